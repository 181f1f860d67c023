import { type DirectiveKind, kindOfKey, positionOf, scanLine } from "./scan-line";

export type Token = { from: number; to: number; kind: DirectiveKind | "comment" | "wildcard" };

/** The parts of one line that are worth a colour, in order, as the parser reads them. */
export function tokenise(line: string): Token[] {
  const comment = positionOf("#", line, 0);
  const spans = scanLine(line, 0, comment, positionOf(":", line, 0));
  const tokens: Token[] = [];
  if (spans) {
    const kind = spans.readable ? kindOfKey(line.slice(spans.keyStart, spans.keyEnd)) : "unreadable";
    tokens.push({ from: spans.keyStart, to: spans.keyEnd, kind });
    const value = kind === "allow" || kind === "disallow" ? line.slice(spans.valueStart, spans.valueEnd) : "";
    for (const { index, 0: special } of value.matchAll(/\*+|\$$/g)) {
      tokens.push({ from: spans.valueStart + index, to: spans.valueStart + index + special.length, kind: "wildcard" });
    }
  }
  if (comment < line.length) tokens.push({ from: comment, to: line.length, kind: "comment" });
  return tokens;
}
