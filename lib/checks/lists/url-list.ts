import { crawlUrl, readAddress } from "../../robots/urls";
import { readTable, type TableRow } from "./read-table";

export const MAX_URLS = 2_000_000;
export const MAX_LIST_BYTES = 256 * 1024 * 1024;

export type RowProblem = "not-a-url" | "needs-site" | "not-utf8" | "several-urls" | "broken-quote";

export type ListRow =
  | { kind: "url"; row: number; text: string; url: string }
  /** A title or header above the first URL. */
  | { kind: "heading"; row: number; text: string }
  | { kind: "problem"; row: number; text: string; problem: RowProblem };

/** How a list was read. A null delimiter means one address per line. */
export type Layout = { delimiter: string | null; column: number; header: string | null };

const DELIMITERS = ["\t", ",", ";", "|"];
const SAMPLE_CHARACTERS = 64 * 1024;
const URL_HEADER = /^(?:urls?|address|adresse|(?:top |landing )?pages?|page url|full url|loc|link|path)$/i;
const FILE_NAME = /^[^/]*\.(?:csv|tsv|txt|xlsx?|xml|html?|php|aspx?|pdf|js|css|json|png|jpe?g|gif)$/i;
const PADDING = /^[\s\p{Cf}]+|(?<![\s\p{Cf}])[\s\p{Cf}]+$/gu;
const WRAPPED = /^(?:"(.*)"|“(.*)”|<(.*)>|'(.*?)'?)$/s;

function clean(cell: string): string {
  const text = cell.replace(PADDING, "");
  const inner = WRAPPED.exec(text)
    ?.slice(1)
    .find((part) => part !== undefined);
  return inner?.trim() ?? text;
}

/** 3 for a full URL, 2 for a path, 1 for a host with no scheme, and 0 for anything else. */
function likeness(cell: string): number {
  const text = clean(cell);
  if (/^https?:\/\//i.test(text)) return 3;
  if (text.startsWith("/")) return 2;
  return !FILE_NAME.test(text) && !text.includes("://") && readAddress(text) ? 1 : 0;
}

function layoutWith(delimiter: string, sample: string): (Layout & { width: number; score: number }) | null {
  const rows = [...readTable(sample, delimiter)].map(({ cells }) => cells);
  const firstData = rows.findIndex((cells) => cells.some((cell) => likeness(cell) > 0) && cells.length > 1);
  const data = rows.slice(firstData).filter((cells) => cells.some((cell) => likeness(cell) > 0));
  const header = rows
    .slice(0, Math.max(0, firstData))
    .findLast((cells) => cells.filter((cell) => cell.trim() !== "").length > 0);
  const width = data[0]?.length ?? 0;
  if (
    firstData === -1 ||
    rows.filter((cells) => cells.length === 1 && likeness(cells[0] as string) > 0).length > data.length / 2
  )
    return null;

  const scores = Array.from({ length: width }, (_, column) =>
    data.reduce((sum, cells) => sum + likeness(cells[column] ?? ""), 0),
  );
  const score = Math.max(...scores);
  const named =
    header?.findIndex((name, column) => URL_HEADER.test(clean(name)) && (scores[column] ?? 0) >= data.length / 2) ?? -1;
  const column = named === -1 ? scores.indexOf(score) : named;

  // URLs may hold commas, semicolons and bars, so a first column of them needs more proof that it is a table.
  const isRegular = data.length > 1 && data.every((cells) => cells.length === width);
  const isSpaced = data.every((cells) => cells.length === 1 || /^\s|^$|^https?:/.test(cells[1] as string));
  const isTable =
    delimiter === "\t" || column > 0 || (header?.length ?? 0) > 1 || sample.includes(`"${delimiter}`) || isSpaced;
  if (!isTable && !(isRegular && data.every((cells) => !/[?=@]/.test(cells[0] as string) || cells.length > 2)))
    return null;
  return { delimiter, column, header: header?.[column]?.trim() || null, width: header?.length ?? 0, score };
}

/** Finds the separator and the column of URLs from the first rows. */
export function detectLayout(text: string): Layout {
  const sample = text.length > SAMPLE_CHARACTERS ? text.slice(0, text.lastIndexOf("\n", SAMPLE_CHARACTERS)) : text;
  const layouts = DELIMITERS.flatMap(
    (delimiter) => (sample.includes(delimiter) && layoutWith(delimiter, sample)) || [],
  );
  const [best] = layouts.sort((one, other) => other.width - one.width || other.score - one.score);
  return best
    ? { delimiter: best.delimiter, column: best.column, header: best.header }
    : { delimiter: null, column: 0, header: null };
}

function* readLines(text: string): Generator<TableRow> {
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    yield { cells: [text.slice(start, end)], broken: false };
    start = end;
  }
}

function readCell(text: string, row: number, origin: string | undefined): ListRow {
  const problem = (kind: RowProblem): ListRow => ({ kind: "problem", row, text, problem: kind });
  if (text.includes("\ufffd")) return problem("not-utf8");
  if (/\s(?:https?:\/)?\/\S/i.test(text)) return problem(likeness(text) > 0 ? "several-urls" : "not-a-url");
  const url = FILE_NAME.test(text) ? null : readAddress(text, origin);
  if (url) return { kind: "url", row, text, url: crawlUrl(url) };
  return problem(text.startsWith("/") ? "needs-site" : "not-a-url");
}

export type UrlList = { layout: Layout; rows: Iterable<ListRow> };

/** Reads a list or a table export. Every row that is not blank comes back, as a URL, a heading or a problem. */
export function readUrlList(input: string, origin?: string): UrlList {
  const text = input.includes("\r") ? input.replace(/\r\n?/g, "\n") : input;
  const layout = detectLayout(text);
  function* rows(): Generator<ListRow> {
    let row = 0;
    let inHeadings = true;
    for (const { cells, broken } of layout.delimiter ? readTable(text, layout.delimiter) : readLines(text)) {
      row++;
      const cell = clean(cells[layout.column] ?? "");
      if (cell === "" && cells.every((other) => clean(other) === "")) continue;
      const read = readCell(cell, row, origin);
      const whole = (): string => cells.join(layout.delimiter ?? "").trim();
      // A mistyped address at the top is a problem, not a title.
      inHeadings &&= read.kind === "problem" && !/^\/|^\S*:\/|^www\./.test(cell);
      if (inHeadings) yield { kind: "heading", row, text: whole() };
      else if (broken) yield { kind: "problem", row, text: whole(), problem: "broken-quote" };
      else yield cell === "" ? { ...read, text: whole() } : read;
    }
  }
  return { layout, rows: rows() };
}
