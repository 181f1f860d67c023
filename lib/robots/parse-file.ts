import { escapeOctets } from "./escapes";
import { type DirectiveKind, kindOfKey, positionOf, scanLine } from "./scan-line";

/** Crawlers read this much of a file (500 KiB) and drop the rest. */
export const MAX_FILE_BYTES = 512_000;
/** Google reads this much of a line. */
export const MAX_LINE_BYTES = 16_663;

/** One line that is neither blank nor a comment. */
export type Directive = {
  /** Counted from 1. */
  line: number;
  kind: DirectiveKind;
  /** Key and value as the author wrote them. */
  key: string;
  value: string;
  /** The value with its bytes outside ASCII percent-encoded. */
  escapedValue: string;
};

export type Group = {
  agents: Directive[];
  /** Allow and Disallow lines, empty ones too. */
  rules: Directive[];
  /** Every other line up to the next group. */
  others: Directive[];
};

export type RobotsFile = {
  /** The bytes that crawlers read. */
  bytes: Uint8Array;
  truncated: boolean;
  lineCount: number;
  directives: Directive[];
  /** As the standard forms them. `Robots.select` gives them as one bot does. */
  groups: Group[];
  /** User-agent, Allow and Disallow lines that count only because a misspelt key or a missing colon is forgiven. */
  lenientLines: Set<Directive>;
};

/** Nearly every line has one of these, so they skip the search for misspellings. */
const USUAL_KEYS = new Map<string, DirectiveKind>([
  ["User-agent", "user-agent"],
  ["Disallow", "disallow"],
  ["Allow", "allow"],
  ["Sitemap", "sitemap"],
]);
const BOM = [0xef, 0xbb, 0xbf];
// Google's parser holds a line in a C string, so NUL ends it as a comment does.
const CONTENT = /[^\r\n#\0]*/y;
const ORDINARY = /[^#\0\u0080-\uffff]*/y;
// One character per byte, so that an offset in the text is an offset in the file.
const bytewise = new TextDecoder("latin1");
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

function endOfRun(run: RegExp, text: string, start: number): number {
  run.lastIndex = start;
  run.test(text);
  return run.lastIndex;
}

function skipBom(file: Uint8Array): Uint8Array {
  let length = 0;
  while (length < BOM.length && file[length] === BOM[length]) length++;
  return length === 0 ? file : file.subarray(length);
}

function shapesGroups(kind: DirectiveKind): boolean {
  return kind === "disallow" || kind === "allow" || kind === "user-agent";
}

function readDirectives(bytes: Uint8Array): Pick<RobotsFile, "directives" | "lineCount" | "lenientLines"> {
  const text = bytewise.decode(bytes);
  const directives: Directive[] = [];
  const lenientLines = new Set<Directive>();
  let line = 0;
  // Each of these is searched for once, not once a line.
  let nextLf = -1;
  let nextCr = -1;
  let nextColon = -1;
  let nextOdd = -1;
  let key = "";
  let kind: DirectiveKind = "other";
  let isMisspelt = false;

  for (let start = 0; start < text.length;) {
    line++;
    if (nextLf < start) nextLf = positionOf("\n", text, start);
    if (nextCr < start) nextCr = positionOf("\r", text, start);
    if (nextColon < start) nextColon = positionOf(":", text, start);
    if (nextOdd < start) nextOdd = endOfRun(ORDINARY, text, start);
    const end = Math.min(nextLf, nextCr);
    const contentEnd = nextOdd < end ? endOfRun(CONTENT, text, nextOdd) : end;
    const spans = scanLine(text, start, Math.min(contentEnd, start + MAX_LINE_BYTES), nextColon);
    start = nextLf === end + 1 ? end + 2 : end + 1;
    if (!spans) continue;

    const { keyStart, keyEnd, valueStart, valueEnd, readable } = spans;
    const isAscii = contentEnd <= nextOdd;
    const nextKey = isAscii ? text.slice(keyStart, keyEnd) : utf8.decode(bytes.subarray(keyStart, keyEnd));
    // Lines come in long runs of one key.
    if (nextKey !== key) {
      key = nextKey;
      const usual = USUAL_KEYS.get(key);
      kind = usual ?? kindOfKey(key);
      isMisspelt = usual === undefined && key.toLowerCase() !== kind;
    }
    const value = isAscii ? text.slice(valueStart, valueEnd) : utf8.decode(bytes.subarray(valueStart, valueEnd));
    const escapedValue = isAscii ? value : escapeOctets(bytes.subarray(valueStart, valueEnd));
    const directive: Directive = { line, kind: readable ? kind : "unreadable", key, value, escapedValue };
    directives.push(directive);
    if ((isMisspelt || nextColon >= valueEnd) && shapesGroups(directive.kind)) lenientLines.add(directive);
  }
  return { directives, lineCount: line, lenientLines };
}

export function isRule(directive: Directive): boolean {
  return directive.kind === "disallow" || directive.kind === "allow";
}

/** Only a User-agent line after a rule opens a new group: blank lines, Sitemap and Crawl-delay close nothing. */
export function groupDirectives(directives: Directive[]): Group[] {
  const groups: Group[] = [];
  let group: Group | undefined;
  for (const directive of directives) {
    if (directive.kind !== "user-agent") {
      (isRule(directive) ? group?.rules : group?.others)?.push(directive);
    } else if (group && group.rules.length === 0) {
      group.agents.push(directive);
    } else {
      group = { agents: [directive], rules: [], others: [] };
      groups.push(group);
    }
  }
  return groups;
}

export function parseFile(file: Uint8Array): RobotsFile {
  const truncated = file.length > MAX_FILE_BYTES;
  const bytes = truncated ? file.subarray(0, MAX_FILE_BYTES) : file;
  const { directives, lineCount, lenientLines } = readDirectives(skipBom(bytes));
  return { bytes, truncated, lineCount, directives, groups: groupDirectives(directives), lenientLines };
}

export function holdsRules({ groups }: RobotsFile): boolean {
  return groups.some(({ rules }) => rules.length > 0);
}

/** The lines of a file as a person sees them, numbered as the parser numbers them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export function linesOf({ bytes }: RobotsFile): string[] {
  return splitLines(new TextDecoder().decode(bytes));
}
