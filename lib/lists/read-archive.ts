import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { isAddress, isBlank, isPageAddress } from "./cells";
import { decodeList, isBinary } from "./decode-list";
import { detectLayout, SAMPLE_CHARACTERS } from "./detect-layout";
import { isUrlHeading } from "./headings";
import { MAX_LIST_BYTES } from "./limits";

/** A file of a ZIP, or a sheet of a workbook, as text. */
export type Sheet = { name: string; text: string; isList: boolean };

export type ArchiveProblem = { id: "damaged" | "too-large" | "no-list" } | { id: "not-text"; name: string };
type Archive = { sheets: Sheet[] } | { problem: ArchiveProblem };

const SYSTEM_FILE = /^__MACOSX\/|(?:^|\/)(?:\.DS_Store|Thumbs\.db)$|\/$/;

/** How Search Console's Queries, Filters and Metadata begin. They may name a URL, and are no lists of them. */
const SIDE_TABLE =
  /^"?(?:[^,;\t\n]*(?:queries|suchanfragen|requêtes|consultas|クエリ)[^,;\t\n]*|filt(?:er|re|ro)|property|eigenschaft|propriété|propiedad)"?[,;\t]/i;

/** One address is enough. The user then chooses the sheet, and none is passed over by a guess. */
function isList(text: string): boolean {
  if (detectLayout(text).urlColumns.some(({ heading }) => isUrlHeading(heading))) return true;
  if (SIDE_TABLE.test(text)) return false;
  const cells = text
    .slice(0, SAMPLE_CHARACTERS)
    .split(/[\r\n\t,;|]/)
    .filter((cell) => !isBlank(cell));
  return /https?:\/\//i.test(text) || cells.some(isPageAddress) || cells.filter(isAddress).length * 2 > cells.length;
}

function sheetOf(name: string, text: string): Sheet {
  return { name, text, isList: isList(text) };
}

/** The library reads an error, and a formula that was never calculated, as an empty cell. Their rows must not vanish. */
function withErrorsAsText(sheetXml: Uint8Array): Uint8Array {
  const xml = strFromU8(sheetXml)
    .replace(/(<c [^<>]*)t="e"/g, '$1t="str"')
    .replace(/<c (r="\w+")(?: s="\d+")?><f>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g, '<c $1 t="str"><v>#FORMULA</v></c>');
  return strToU8(xml);
}

async function sheetsOfWorkbook(files: Record<string, Uint8Array>): Promise<Sheet[]> {
  for (const [name, content] of Object.entries(files))
    if (/^xl\/worksheets\/[^/]+\.xml$/.test(name)) files[name] = withErrorsAsText(content);
  // The library would inflate large parts in a worker made from a string, which an extension's page may not start.
  const stored = zipSync(files, { level: 0 });
  return (await readWorkbook(stored.buffer as ArrayBuffer)).map(({ sheet, data }) => {
    const rows = data.map((cells) =>
      cells.map((cell) => (cell instanceof Date ? cell.toISOString().replace("T00:00:00.000Z", "") : (cell ?? ""))),
    );
    return sheetOf(sheet, Papa.unparse(rows, { delimiter: "\t", newline: "\n" }));
  });
}

/** The files of a ZIP or the sheets of a workbook, of which at least one is a list. */
export async function readArchive(bytes: Uint8Array): Promise<Archive> {
  let sheets: Sheet[];
  try {
    let size = 0;
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += originalSize;
        return size <= MAX_LIST_BYTES && !SYSTEM_FILE.test(name);
      },
    });
    if (size > MAX_LIST_BYTES) return { problem: { id: "too-large" } };
    sheets =
      "xl/workbook.xml" in files
        ? await sheetsOfWorkbook(files)
        : Object.entries(files).map(([name, content]) => sheetOf(name, decodeList(content)));
  } catch {
    return { problem: { id: "damaged" } };
  }
  const unreadable = sheets.find(({ text }) => isBinary(text));
  if (unreadable) return { problem: { id: "not-text", name: unreadable.name } };
  return sheets.some((sheet) => sheet.isList) ? { sheets } : { problem: { id: "no-list" } };
}
