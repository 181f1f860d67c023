import { readAddress } from "../robots/urls";
import { clean, isAddress, isFileName, isPageAddress } from "./cells";

export type CellProblem =
  "not-a-url" | "needs-site" | "not-utf8" | "decomposed" | "several-urls" | "has-space" | "shortened" | "broken-quote";

/** `text` is the address as the user wrote it. */
type Reading = { text: string; url: string } | { text: string; problem: CellProblem };

const SEPARATORS = /[\s,;|]+/;
const BEFORE_FULL_URL = /[\s,;|](?=["<]?https?:\/\/)/i;
const RUN_TOGETHER = /^[^?#]*[a-z\d]https?:\/\//i;
const EXTENSION = /\.(?!com$|org$|net$)[a-z][a-z\d]{1,4}$/i;

/** Tells `/annual report.pdf` and `/?q=red shoes` from an address with a remark after it. */
function hasOwnSpaces(text: string): boolean {
  const [head = "", ...tail] = text.split(" ");
  if (EXTENSION.test(head) || /[^\S ]/.test(text) || tail.some((word) => word === "" || isPageAddress(word)))
    return false;
  return /=[^=&]+$/.test(head) || EXTENSION.test(text) || tail.some((word) => /\p{L}\//u.test(word));
}

function readOne(text: string, origin: string | undefined): Reading {
  if (text.includes("\ufffd")) return { text, problem: "not-utf8" };
  // Some systems split accents off when they save, and the result is another URL.
  if (text.normalize() !== text) return { text, problem: "decomposed" };
  const url = isFileName(text) ? null : readAddress(text, origin);
  if (!url) return { text, problem: text.startsWith("/") ? "needs-site" : "not-a-url" };
  if (/\s/.test(text) && !hasOwnSpaces(text)) return { text, problem: "has-space" };
  if (text.includes('"') && /"[,;|]|^[^"]*"$/.test(text) && !text.includes("?"))
    return { text, problem: "broken-quote" };
  if (RUN_TOGETHER.test(text)) return { text, problem: "several-urls" };
  return text.endsWith("…") || text.endsWith("...") ? { text, problem: "shortened" } : { text, url };
}

/** Every address in a cell or a line, without a `# note` after it. */
export function readCell(cell: string, origin: string | undefined): Reading[] {
  if (!SEPARATORS.test(cell)) return [readOne(cell, origin)];
  const text = clean(cell.split(/\s#/, 1)[0] ?? "");
  const words = text.split(SEPARATORS).filter((word) => word !== "");
  // A query may itself hold a list of addresses.
  if (/^\S*[,;|]https?:\/\//i.test(text.slice(text.indexOf("?") + 1 || text.length)))
    return [{ text, problem: "several-urls" }];
  const isSpaced = /\s/.test(text);
  const areAddresses = words.every(text.includes("/") ? isPageAddress : isAddress) && (isSpaced || !text.includes("?"));
  if (words.length > 0 && (areAddresses || words.length === 1))
    return words.map((word) => readOne(clean(word), origin));
  const pieces = isAddress(words[0] ?? "") ? text.split(BEFORE_FULL_URL) : [text];
  return pieces.map((piece) => readOne(clean(piece.trimEnd().replace(/[,;|]$/, "")), origin));
}
