import type { Layout } from "./detect-layout";
import type { Item } from "./rows";
import { addTraffic, type Metric, metricsOf, trafficOf } from "./traffic";
import { type ListEntry, ListReader, type SkippedRow } from "./url-list";

const ROWS_PER_STEP = 500;

/** A list that is held whole. `uncounted` is the number of rows whose clicks or impressions are no number. */
type CollectedList = {
  items: Item[];
  skipped: SkippedRow[];
  duplicates: number;
  isCut: boolean;
  metrics: Metric[];
  uncounted: number;
};

/** A URL with several rows, as for each query or #fragment, gets the traffic of them all. */
function* addRepeats(
  items: Item[],
  repeats: ListEntry[],
  count: (item: Item, row: ListEntry) => void,
): Generator<void> {
  const rowsByUrl = new Map<string, Map<string, ListEntry>>();
  for (const [at, row] of repeats.entries()) {
    if (at % ROWS_PER_STEP === 0) yield;
    rowsByUrl.set(row.url, (rowsByUrl.get(row.url) ?? new Map()).set(row.cells.join("\n"), row));
  }
  for (const [at, item] of items.entries()) {
    if (at % ROWS_PER_STEP === 0) yield;
    // A row that was pasted twice is not twice the traffic.
    for (const [text, row] of rowsByUrl.get(item.url) ?? []) if (text !== item.cells?.join("\n")) count(item, row);
  }
}

/** Reads a list in steps. */
export function* collectList(text: string, layout: Layout, origin: string | undefined): Generator<void, CollectedList> {
  const reader = new ListReader(layout, origin);
  const metrics = metricsOf(layout.headings);
  const items: Item[] = [];
  const skipped: SkippedRow[] = [];
  const repeats: ListEntry[] = [];
  let uncounted = 0;
  function count(item: Item, row: ListEntry): void {
    const traffic = trafficOf(row, metrics);
    if (traffic.some(Number.isNaN)) uncounted++;
    item.traffic ??= [];
    addTraffic(item.traffic, traffic);
  }
  for (const row of reader.read(text, true)) {
    if (row.row % ROWS_PER_STEP === 0) yield;
    if (row.kind === "url") {
      items.push(row);
      if (metrics.length > 0) count(row, row);
    } else if (row.kind !== "duplicate") skipped.push(row);
    else if (metrics.length > 0) repeats.push(row);
  }
  if (repeats.length > 0) yield* addRepeats(items, repeats, count);
  const { duplicates, isCut } = reader.tally;
  return { items, skipped, duplicates, isCut, metrics, uncounted };
}
