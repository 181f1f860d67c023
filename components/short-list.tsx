import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../lib/text/format";

const STEP = 200;

type Props<Item> = { items: Item[]; first: number; class?: string; item(item: Item): ComponentChildren };

/** The first few items, and a button for more. For rows of uneven height, which a virtual list cannot take. */
export function ShortList<Item>({
  items,
  first,
  class: listClass = "stack tight",
  item,
}: Props<Item>): JSX.Element | null {
  const [shown, setShown] = useState(first);
  if (items.length === 0) return null;
  return (
    <ul class={listClass}>
      {items.slice(0, shown).map((each, at) => (
        <li key={at}>{item(each)}</li>
      ))}
      {items.length > shown && (
        <li>
          <button type="button" class="link" onClick={() => setShown(shown + STEP)}>
            Show {items.length - shown > STEP ? `${STEP} of ` : ""}
            {formatNumber(items.length - shown)} more
          </button>
        </li>
      )}
    </ul>
  );
}
