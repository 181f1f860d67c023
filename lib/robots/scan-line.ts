export type DirectiveKind = "user-agent" | "allow" | "disallow" | "sitemap" | "crawl-delay" | "other" | "unreadable";

/** Where the parts of one line lie in the text. An unreadable line is all key. */
export type LineSpans = { keyStart: number; keyEnd: number; valueStart: number; valueEnd: number; readable: boolean };

const TWO_WORDS = /^[^ \t]+[ \t]+[^ \t]+$/;

// Google matches keys by prefix and accepts exactly these misspellings.
const KEYS: [RegExp, DirectiveKind][] = [
  [/^(?:disallow|dissallow|dissalow|disalow|diasllow|disallaw)/i, "disallow"],
  [/^user[- ]?agent/i, "user-agent"],
  [/^allow/i, "allow"],
  [/^site-?map/i, "sitemap"],
  [/^crawl-delay/i, "crawl-delay"],
];

export function kindOfKey(key: string): DirectiveKind {
  for (const [spelling, kind] of KEYS) if (spelling.test(key)) return kind;
  return "other";
}

/** Where `character` comes next, or else the end of the text. */
export function positionOf(character: string, text: string, start: number): number {
  const position = text.indexOf(character, start);
  return position === -1 ? text.length : position;
}

function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

/**
 * Splits `text[start, end)`, a line without its comment, into key and value. Blank lines give null.
 * `colon` is the place of the next colon in the text, which may lie past the line.
 */
export function scanLine(text: string, start: number, end: number, colon: number): LineSpans | null {
  let keyStart = start;
  let valueEnd = end;
  while (keyStart < valueEnd && isSpace(text.charCodeAt(keyStart))) keyStart++;
  if (keyStart === valueEnd) return null;
  while (isSpace(text.charCodeAt(valueEnd - 1))) valueEnd--;

  let separator = colon;
  if (colon >= valueEnd) {
    // With no colon, a line of exactly two words still counts.
    const line = text.slice(keyStart, valueEnd);
    separator = TWO_WORDS.test(line) ? keyStart + line.search(/[ \t]/) : keyStart;
  }
  if (separator === keyStart) return { keyStart, keyEnd: valueEnd, valueStart: valueEnd, valueEnd, readable: false };

  let keyEnd = separator;
  let valueStart = separator + 1;
  while (isSpace(text.charCodeAt(keyEnd - 1))) keyEnd--;
  while (valueStart < valueEnd && isSpace(text.charCodeAt(valueStart))) valueStart++;
  return { keyStart, keyEnd, valueStart, valueEnd, readable: true };
}
