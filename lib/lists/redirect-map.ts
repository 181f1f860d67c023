import { originOf } from "../robots/urls";
import { clean } from "./cells";
import { detectLayout, findColumn, type Layout } from "./detect-layout";
import { readCell } from "./read-cell";
import { type ListEntry, ListReader, type SkippedRow } from "./url-list";

export const MAX_REDIRECTS_MAPPED = 100_000;

const OLD_HEADING = /(?:^|[^a-z])(?:old|from|source|origin|legacy|before|previous|current)/i;
const NEW_HEADING = /(?:^|[^a-z])(?:new|to(?![a-z])|target|destination|expected|after|redirects?(?: url)?$)/i;
const BETWEEN_URLS = /(?<=\S) +(?:(?:[-=]>|→) +)?(?=\/|https?:\/\/|30[1-8]!?\s*$)/gim;

/** An old URL, and the `target` that it should lead to. */
export type Redirect = ListEntry & { target: string };

/** The columns that the user named, as `findColumn` takes them. */
export type MapChoice = { column?: string; targetColumn?: string };

/** `layout.column` has the old URLs. */
export type MapLayout = { text: string; layout: Layout; targetColumn: number; question?: MapQuestion };
export type MapQuestion = "needs-two-columns" | "which-columns" | "no-such-column";

type RedirectMap = { redirects: Redirect[]; skipped: SkippedRow[]; duplicates: number; isCut: boolean };

function chooseColumns({ urlColumns, headings }: Layout, choice: MapChoice): (number | undefined)[] {
  const only = (fits: (heading: string, index: number) => boolean): number | undefined => {
    const [found, rival] = urlColumns.filter(({ heading, index }) => fits(heading, index));
    return rival ? undefined : found?.index;
  };
  const named = (name: string | undefined): number | undefined =>
    name === undefined ? undefined : findColumn(headings, name);
  const [namedOld, namedNew] = [named(choice.column), named(choice.targetColumn)];
  const old = namedOld ?? only((heading, index) => index !== namedNew && OLD_HEADING.test(heading));
  const target = namedNew ?? only((heading, index) => index !== old && NEW_HEADING.test(heading));
  if (urlColumns.length > 2) return [old, target];
  const first = old ?? urlColumns.find(({ index }) => index !== target)?.index;
  return [first, target ?? urlColumns.find(({ index }) => index !== first)?.index];
}

/** Finds the two columns. Without a heading that says otherwise, the old URL comes first. */
export function detectMapLayout(input: string, choice: MapChoice = {}): MapLayout {
  const isTable = detectLayout(input, "1").urlColumns.length > 1;
  const text = isTable ? input : input.replace(BETWEEN_URLS, "\t");
  const layout = detectLayout(text, "1");
  const [column, targetColumn] = chooseColumns(layout, choice);
  const asking = (question: MapQuestion): MapLayout => ({ text, layout, targetColumn: -1, question });
  if (layout.urlColumns.length < 2) return asking("needs-two-columns");
  if (column === -1 || targetColumn === -1) return asking("no-such-column");
  if (column === undefined || targetColumn === undefined || column === targetColumn) return asking("which-columns");
  return { text, layout: { ...layout, column }, targetColumn };
}

/** `origin` is the site of old URLs that are bare paths. A bare target is on its old URL's site. */
export function readRedirectMap({ text, layout, targetColumn }: MapLayout, origin?: string): RedirectMap {
  const reader = new ListReader(layout, origin, MAX_REDIRECTS_MAPPED);
  const redirects = new Map<string, Redirect>();
  const skipped: SkippedRow[] = [];
  let duplicates = 0;
  for (const row of reader.read(text, true)) {
    if (row.kind === "heading" || row.kind === "problem") {
      skipped.push(row);
      continue;
    }
    const [target, rival] = readCell(clean(row.cells[targetColumn] ?? ""), originOf(row.url));
    const whole = { kind: "problem", row: row.row, text: row.cells.join(" ") } as const;
    const earlier = redirects.get(row.url);
    if (!target || rival || "problem" in target) skipped.push({ ...whole, problem: "no-target" });
    else if (!earlier) redirects.set(row.url, { ...row, target: target.url });
    else if (earlier.target === target.url) duplicates++;
    else skipped.push({ ...whole, problem: "two-targets" });
  }
  return { redirects: [...redirects.values()], skipped, duplicates, isCut: reader.tally.isCut };
}
