import type { ComponentChildren, JSX } from "preact";
import { tokenise } from "../lib/robots/tokenise";
import { clip, printable } from "../lib/text/format";

const SHOWN_CHARACTERS = 1_000;

export function CodeLine({
  number,
  text,
  class: extraClass = "",
}: {
  number: number | string;
  text: string;
  class?: string;
}): JSX.Element {
  const shown = printable(clip(text, SHOWN_CHARACTERS).replaceAll("\t", " "));
  const parts: ComponentChildren[] = [];
  let position = 0;
  for (const { from, to, kind } of tokenise(shown)) {
    parts.push(shown.slice(position, from), <span class={`token-${kind}`}>{shown.slice(from, to)}</span>);
    position = to;
  }
  return (
    <div class={`code-line ${extraClass}`}>
      <span class="line-number">{number}</span>
      <span>
        {parts}
        {shown.slice(position)}
      </span>
    </div>
  );
}
