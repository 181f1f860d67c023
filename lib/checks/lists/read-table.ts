import Papa from "papaparse";

const WINDOW = 256 * 1024;

/** `broken` marks a row with a quote that never closes. */
export type TableRow = { cells: string[]; broken: boolean };

/** The rows of delimited text with `\n` line ends, read a window at a time so that the caller can pause. */
export function* readTable(text: string, delimiter: string): Generator<TableRow> {
  for (let start = 0; start < text.length; ) {
    const rows: (TableRow & { end: number })[] = [];
    Papa.parse<string[]>(text.slice(start, start + WINDOW), {
      delimiter,
      newline: "\n",
      step: ({ data, errors, meta }) => rows.push({ cells: data, broken: errors.length > 0, end: meta.cursor }),
    });
    // The window may have cut its last row, which the next window then reads whole.
    if (start + WINDOW < text.length && rows.length > 1) rows.pop();
    const brokenAt = rows.findIndex(({ broken }) => broken);
    if (brokenAt === -1) {
      yield* rows;
      start += rows.at(-1)?.end || WINDOW;
      continue;
    }
    // A stray quote swallows the rows after it, so only its own line is given up.
    yield* rows.slice(0, brokenAt);
    const lineStart = start + (rows[brokenAt - 1]?.end ?? 0);
    start = text.indexOf("\n", lineStart) + 1 || text.length;
    yield { cells: text.slice(lineStart, start).trimEnd().split(delimiter), broken: true };
  }
}
