import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { linesOf } from "../lib/robots/parse-file";
import { robotsOf, type Snapshot } from "../lib/robots/snapshot";
import { CodeLine } from "./code-line";
import type { Tone } from "./icon";
import { VirtualList } from "./virtual-list";

type Props = { snapshot: Snapshot; focus?: { line: number; tone: Tone }; maxHeight: number };

/** The whole file as crawlers read it, scrolled to one line. */
export function FileView({ snapshot, focus, maxHeight }: Props): JSX.Element {
  const lines = useMemo(() => linesOf(robotsOf(snapshot).file), [snapshot]);
  return (
    <VirtualList
      label="Lines of robots.txt"
      count={lines.length}
      rowHeight={20}
      maxHeight={maxHeight}
      scrollTo={focus && focus.line - 1}
      row={(index) => (
        <CodeLine
          number={index + 1}
          text={lines[index] ?? ""}
          class={index + 1 === focus?.line ? `deciding ${focus.tone}` : ""}
        />
      )}
    />
  );
}
