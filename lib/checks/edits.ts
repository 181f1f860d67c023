import { splitLines } from "../robots/parse-file";

/** Replaces `remove` lines, from `line` on, with `insert`. Line numbers are those before any edit. */
export type LineEdit = { line: number; remove: number; insert: string[] };

export function replaceLine(line: number, ...insert: string[]): LineEdit {
  return { line, remove: 1, insert };
}

export function insertAfter(line: number, ...insert: string[]): LineEdit {
  return { line: line + 1, remove: 0, insert };
}

export function lineEndingOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
}

export function applyEdits(text: string, edits: LineEdit[]): string {
  let lines = splitLines(text);
  // From the bottom up, so that no edit moves another's line.
  for (const { line, remove, insert } of edits.toReversed().sort((one, other) => other.line - one.line)) {
    lines = lines.slice(0, line - 1).concat(insert, lines.slice(line - 1 + remove));
  }
  return lines.join(lineEndingOf(text));
}
