import Papa from "papaparse";

const SMALLEST_WINDOW = 256;
const LARGEST_WINDOW = 256 * 1024;

/** `broken` marks a row with a quote that never closes, or one too long to be a row. */
export type TableRow = { cells: string[]; broken: boolean };

type ParsedRow = TableRow & { end: number; hasStrayQuote: boolean };

function parse(text: string, delimiter: string): ParsedRow[] {
  const rows: ParsedRow[] = [];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors, meta }) =>
      rows.push({
        cells: data,
        broken: errors.length > 0,
        end: meta.cursor,
        hasStrayQuote: errors[0]?.code === "InvalidQuotes",
      }),
  });
  return rows;
}

/** Reads rows from text that arrives in pieces. With a null delimiter, each line is one cell. */
export class TableReader {
  private rest = "";
  private endedInReturn = false;

  constructor(private readonly delimiter: string | null) {}

  /** The rows that `piece` completes. */
  *read(piece: string, isLast: boolean): Generator<TableRow> {
    const fresh = piece.slice(this.endedInReturn && piece.startsWith("\n") ? 1 : 0).replace(/\r\n?/g, "\n");
    if (piece !== "") this.endedInReturn = piece.endsWith("\r");
    this.rest += fresh;
    if (!isLast && !fresh.includes("\n")) return;
    const text = isLast ? this.rest : this.rest.slice(0, this.rest.lastIndexOf("\n") + 1);
    const used = yield* this.delimiter === null ? readLines(text) : readCells(text, this.delimiter, isLast);
    this.rest = this.rest.slice(used);
  }
}

function* readLines(text: string): Generator<TableRow, number> {
  for (let start = 0; start < text.length;) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    yield { cells: [text.slice(start, text[end - 1] === "\n" ? end - 1 : end)], broken: false };
    start = end;
  }
  return text.length;
}

/** Reads a window at a time, so that the caller can pause. Returns how much of the text it has used. */
function* readCells(text: string, delimiter: string, isLast: boolean): Generator<TableRow, number> {
  let start = 0;
  for (let size = SMALLEST_WINDOW; start < text.length;) {
    const rows = parse(text.slice(start, start + size), delimiter);
    const reachesEnd = start + size >= text.length;
    // The window may have cut its last row, which a later window then reads whole.
    const cut = reachesEnd && isLast ? undefined : rows.pop();
    const brokenAt = rows.findIndex(({ broken }) => broken);
    const sound = brokenAt === -1 ? rows : rows.slice(0, brokenAt);
    yield* sound;
    start += sound.at(-1)?.end ?? 0;
    if (brokenAt === -1 && reachesEnd) break;
    if (brokenAt === -1 && (rows.length > 0 || (size < LARGEST_WINDOW && !cut?.hasStrayQuote))) {
      size = Math.min(size * 2, LARGEST_WINDOW);
      continue;
    }
    // A stray quote swallows the rows after it, so only its own line is given up. The rest is read again.
    const end = text.indexOf("\n", start) + 1 || text.length;
    yield { cells: text.slice(start, end).trimEnd().split(delimiter), broken: true };
    start = end;
    size = SMALLEST_WINDOW;
  }
  return start;
}
