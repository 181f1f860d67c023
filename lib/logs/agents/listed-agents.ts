import crawlers from "crawler-user-agents";

/** A tool fetches what a person told it to. A library may be inside a tool, or inside a crawler that adds its name. */
export type Role = "crawler" | "tool" | "library";

/** An entry of the public list. `words` are plain texts, one of which is in every User-Agent that it matches. */
type ListedAgent = { pattern: string; words: string[]; role: Role };

const LIBRARY_TAGS = ["http-library", "browser-automation"];
const TOOL_TAGS = [...LIBRARY_TAGS, "feed-reader", "monitoring"];
/** The list calls these libraries, but they are made to follow links. */
const CRAWLING_LIBRARY = /crawl|colly/i;

function wordsOf(pattern: string): string[] {
  return pattern
    .replace(/\[(\w)\w\]/g, "$1")
    .replace(/(?<!\\)\([^)]*\)|\[[^\]]*\]|\\[dsS]|(?<!\\)[$*+^]/g, "\n")
    .split("|")
    .map((choice) => choice.split("\n").reduce((one, other) => (other.length > one.length ? other : one)))
    .map((word) => word.replace(/\\(.)/g, "$1"));
}

function roleOf(pattern: string, tags: string[]): Role {
  if (tags.length === 0 || !tags.every((tag) => TOOL_TAGS.includes(tag))) return "crawler";
  if (!tags.every((tag) => LIBRARY_TAGS.includes(tag))) return "tool";
  return CRAWLING_LIBRARY.test(pattern) ? "crawler" : "library";
}

export function listedAgents(): ListedAgent[] {
  return crawlers.map(({ pattern, tags = [] }: { pattern: string; tags?: string[] }) => ({
    pattern,
    words: wordsOf(pattern),
    role: roleOf(pattern, tags),
  }));
}
