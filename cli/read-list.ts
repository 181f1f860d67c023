import { createReadStream, statSync } from "node:fs";
import { decoderFor, isArchive, isBinary } from "../lib/lists/decode-list";
import { detectLayout, type Layout, NO_COLUMNS, SAMPLE_CHARACTERS } from "../lib/lists/detect-layout";
import { MAX_LIST_BYTES } from "../lib/lists/limits";
import { type ListEntry, ListReader, type ListRow, type ListTally } from "../lib/lists/url-list";
import { formatNumber, listOf } from "../lib/text/format";
import {
  describeArchiveProblem,
  describeDuplicates,
  describeLayout,
  describeRow,
  describeSheetChoice,
  LIST_TOO_LARGE,
  NO_URL_IN_LIST,
  NOT_A_TEXT_LIST,
  URL_LIMIT_REACHED,
} from "../lib/text/lists";
import { UsageError, warn } from "./output";
import { withoutLogin } from "./without-login";

const PIECE_SIZE = 64 * 1024;
export const ROWS_NAMED = 100;

/** `site` is the origin of bare paths. */
export type ListOptions = { site?: string; column?: string; sheet?: string };

/** `tally` is complete once `batches` has ended. */
type OpenList = { layout: Layout; tally: ListTally; batches: AsyncIterable<ListEntry[]> };

async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  let length = 0;
  try {
    if (path !== "-" && statSync(path).size > MAX_LIST_BYTES) throw new UsageError(LIST_TOO_LARGE);
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: PIECE_SIZE })) {
      length += chunk.length;
      if (length > MAX_LIST_BYTES) throw new UsageError(LIST_TOO_LARGE);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`Cannot read ${withoutLogin(path)} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** The first pieces of a stream, until they are longer than `length`. The stream goes on from there. */
async function take<Piece extends { length: number }>(stream: AsyncIterator<Piece>, length: number): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (let taken = 0; taken <= length;) {
    const { done, value } = await stream.next();
    if (done) break;
    pieces.push(value);
    taken += value.length;
  }
  return pieces;
}

async function sheetOf(bytes: Uint8Array, wanted: string | undefined): Promise<string> {
  const archive = await (await import("../lib/lists/read-archive")).readArchive(bytes);
  if ("problem" in archive) throw new UsageError(describeArchiveProblem(archive.problem));
  const lists = archive.sheets.filter(({ isList }) => isList);
  const [chosen, rival] =
    wanted === undefined ? lists : archive.sheets.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (!chosen || rival)
    throw new UsageError(
      `Name the list with --sheet. There are URLs in: ${listOf(
        lists.map(({ name }) => name),
        20,
      )}.`,
    );
  warn(describeSheetChoice(chosen, archive.sheets));
  return chosen.text;
}

/** The text of a list in pieces, from a file or from standard input for `-`. Only a ZIP or workbook is held whole. */
export async function* textOfList(path: string, sheet: string | undefined): AsyncGenerator<string> {
  const bytes = bytesOf(path);
  const start = Buffer.concat(await take(bytes, 1024));
  if (isArchive(start)) {
    const text = await sheetOf(Buffer.concat([start, ...(await take(bytes, MAX_LIST_BYTES))]), sheet);
    for (let at = 0; at < text.length; at += PIECE_SIZE) yield text.slice(at, at + PIECE_SIZE);
    return;
  }
  if (sheet !== undefined) throw new UsageError("--sheet is for a ZIP or an .xlsx workbook, and this list is neither.");
  const decoder = decoderFor(start);
  const text = decoder.decode(start, { stream: true });
  if (isBinary(text)) throw new UsageError(NOT_A_TEXT_LIST);
  yield text;
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

export function warnAboutRow(row: Exclude<ListRow, { kind: "url" }>): void {
  warn(describeRow({ ...row, text: withoutLogin(row.text) }));
}

/** Opens a list to be read as it streams. All that is not taken as a URL is named on standard error. */
export async function openList(path: string, { site, column, sheet }: ListOptions): Promise<OpenList> {
  const pieces = textOfList(path, sheet);
  const start = (await take(pieces, SAMPLE_CHARACTERS)).join("");
  const layout = detectLayout(start, column);
  const note = describeLayout(layout);
  if (layout.question) {
    await pieces.return(undefined);
    const lines = layout.question === "columns-or-lines" ? `, or read each line whole with --column ${NO_COLUMNS}` : "";
    throw new UsageError(`${note} Name the one to check with --column, such as --column ${layout.column + 1}${lines}.`);
  }
  if (note) warn(note);

  const reader = new ListReader(layout, site);
  const { tally } = reader;
  let headings = 0;
  function entriesOf(piece: string, isLast: boolean): ListEntry[] {
    const entries: ListEntry[] = [];
    for (const row of reader.read(piece, isLast)) {
      if (row.kind === "url") entries.push(row);
      else if (row.kind !== "duplicate" && (row.kind === "heading" ? ++headings : tally.unread) <= ROWS_NAMED)
        warnAboutRow(row);
    }
    return entries;
  }
  async function* batches(): AsyncGenerator<ListEntry[]> {
    yield entriesOf(start, false);
    for await (const piece of pieces) {
      yield entriesOf(piece, false);
      if (tally.isCut) break;
    }
    yield entriesOf("", true);
    if (tally.unread > ROWS_NAMED) warn(`In all, ${formatNumber(tally.unread)} rows could not be read.`);
    if (tally.duplicates > 0) warn(describeDuplicates(tally.duplicates));
    if (tally.isCut) warn(URL_LIMIT_REACHED);
    if (tally.urls === 0) throw new UsageError(NO_URL_IN_LIST);
  }
  return { layout, tally, batches: batches() };
}
