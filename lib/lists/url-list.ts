import { clean, continuesUrl, isBlank, mentionsUrl } from "./cells";
import { detectLayout, type Layout } from "./detect-layout";
import { canBeHeading, isComment } from "./headings";
import { MAX_URLS } from "./limits";
import { type CellProblem, readCell } from "./read-cell";
import { TableReader, type TableRow } from "./read-table";
import { metricsOf } from "./traffic";
import { UrlSet } from "./url-set";

const MAX_HEADING_ROWS = 6;

export type RowProblem = CellProblem | "cut-url" | "other-column" | "no-target" | "two-targets";

/** A URL of a list. `text` is the address as the user wrote it, and `cells` its whole row. */
export type ListEntry = { row: number; text: string; url: string; cells: string[] };

export type ListRow =
  | ({ kind: "url" } & ListEntry)
  /** A URL that an earlier row has named. */
  | ({ kind: "duplicate" } & ListEntry)
  /** A title, the columns' names or a comment. */
  | { kind: "heading"; row: number; text: string }
  | { kind: "problem"; row: number; text: string; problem: RowProblem };

export type SkippedRow = Extract<ListRow, { kind: "heading" | "problem" }>;

/** What has been read of a list. `unread` counts its problems, and `isCut` says that it was longer than the limit. */
export type ListTally = { urls: number; duplicates: number; unread: number; isCut: boolean };

/** Reads a list that arrives in pieces. Every row that is not blank comes back, as one of the kinds of `ListRow`. */
export class ListReader {
  readonly tally: ListTally = { urls: 0, duplicates: 0, unread: 0, isCut: false };
  private readonly table: TableReader;
  private readonly seen = new UrlSet();
  private readonly isCountNext: boolean;
  private row = 0;
  private headingRows = 0;

  /** `origin` is the site of bare paths. */
  constructor(
    private readonly layout: Layout,
    private readonly origin?: string,
    private readonly maxUrls = MAX_URLS,
  ) {
    this.table = new TableReader(layout.delimiter);
    this.isCountNext = metricsOf(layout.headings).some(({ column }) => column === layout.column + 1);
  }

  *read(piece: string, isLast: boolean): Generator<ListRow> {
    const { tally } = this;
    if (this.layout.question || tally.isCut) return;
    for (const tableRow of this.table.read(piece, isLast)) {
      for (const row of this.readRow(tableRow, ++this.row)) {
        tally.isCut = row.kind === "url" && tally.urls === this.maxUrls;
        if (tally.isCut) return;
        if (row.kind === "url") tally.urls++;
        else if (row.kind === "duplicate") tally.duplicates++;
        else if (row.kind === "problem") tally.unread++;
        yield row;
      }
    }
  }

  private readRow({ cells, broken }: TableRow, row: number): ListRow[] {
    const { column, delimiter } = this.layout;
    const cell = clean(cells[column] ?? "");
    if (cell === "" && cells.every(isBlank)) return [];
    const whole = (): string => cells.join(delimiter === "\t" ? "  " : (delimiter ?? "")).trim();
    if (this.isHeading(cells, cell)) return [{ kind: "heading", row, text: whole() }];
    const problem = broken ? "broken-quote" : this.problemOfShape(cells);
    if (problem || cell === "") return [{ kind: "problem", row, text: whole(), problem: problem ?? "not-a-url" }];
    return readCell(cell, this.origin).map((reading): ListRow => {
      if ("problem" in reading) return { kind: "problem", row, ...reading };
      return {
        kind: this.seen.add(reading.url) ? "url" : "duplicate",
        row,
        text: reading.text,
        url: reading.url,
        cells,
      };
    });
  }

  private isHeading(cells: string[], cell: string): boolean {
    const { column, headings } = this.layout;
    // Exports that were joined end to end repeat their header.
    if (isComment(cells) || (cell !== "" && cell === headings[column])) return true;
    return this.tally.urls === 0 && this.headingRows++ < MAX_HEADING_ROWS && canBeHeading(cells, column);
  }

  private problemOfShape(cells: string[]): RowProblem | null {
    const { column, delimiter, headings, isNamed } = this.layout;
    const isTooWide = cells.length > headings.length && !cells.slice(headings.length).every(isBlank);
    if (cells.length === 1) return null;
    // A row that lacks its last cells is no wider for being cut, but has the rest of its URL in place of a count.
    if (delimiter !== "\t" && this.isCountNext && /\w{2}[/=]\w{2}|\/.*\./.test(cells[column + 1] ?? ""))
      return "cut-url";
    if (isNamed && !isTooWide) return null;
    if (cells.some((cell, at) => at !== column && mentionsUrl(cell))) return "other-column";
    if (delimiter === "\t") return null;
    const after = cells.slice(column + 1);
    const goesOn = continuesUrl(cells[column] ?? "", after[0] ?? "");
    // A space after the separator shows that it is a title's, and not the URL's.
    if (isTooWide) return goesOn || !after.some((cell) => cell.startsWith(" ")) ? "cut-url" : null;
    return goesOn && !headings[column + 1] ? "cut-url" : null;
  }
}

type UrlList = { layout: Layout; rows: Iterable<ListRow> };

/** Reads a whole list or table. It has no rows while `layout.question` is open, which `column` answers. */
export function readUrlList(text: string, origin?: string, column?: string): UrlList {
  const layout = detectLayout(text, column);
  return { layout, rows: new ListReader(layout, origin).read(text, true) };
}

/** URLs as the text of a list. The heading keeps their commas from being read as columns. */
export function writeUrlList(urls: string[]): string {
  return ["URL", ...urls].join("\n");
}
