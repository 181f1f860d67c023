import { type Aim, answeringTo, anyChangeFor, type Intent, tokensOf, WHOLE_SITE } from "../edit/intent";
import type { LineEdit } from "../edit/line-edits";
import { type Directive, isRule } from "../robots/parse-file";
import { parseRobots, type Robots } from "../robots/robots";

const EVERYTHING = /^(?:\/|\/?\*+\$?)$/;
const MEANT_AS_AGENT = /^[^\w/]*(?:u[a-z]{1,4}[^\w/]?_?a[a-z]{2,5}|[a-z]{0,5}\W?agents?)\s*[:=;]|^[^\w#]*user\W?agent/i;

const isAgent = ({ kind }: Directive): boolean => kind === "user-agent";

/** What rules say, for these bots. An empty Disallow says that all is allowed. */
function aimsOf(rules: Directive[], bots: Aim["bots"]): Intent {
  return [true, false].map((allow) => ({
    bots,
    allow,
    patterns: rules
      .filter(({ kind, value }) => (kind === "allow" || value === "") === allow)
      .map(({ escapedValue }) => escapedValue || WHOLE_SITE),
  }));
}

/** Whether a blank line or another directive parts the User-agent lines on these two line numbers. */
function hasGap(lines: string[], from: number, to: number): boolean {
  return lines.slice(from, to - 1).some((text) => !/^\s*#/.test(text) && !MEANT_AS_AGENT.test(text));
}

/** The rules that a User-agent line on `line` heads. Those of a block further down are not written for it. */
function rulesHeadedBy(line: number, lines: string[], following: Directive[]): Directive[] {
  const start = following.findIndex(isRule);
  const lastAgent = following.slice(0, start).findLast(isAgent);
  if (lastAgent && hasGap(lines, line, lastAgent.line)) return [];
  const end = following.findIndex((directive, at) => at > start && isAgent(directive));
  return following.slice(0, end === -1 ? undefined : end).filter(isRule);
}

/**
 * The User-agent lines that a reader takes this line to stand under. Crawlers may join more to them, across a gap,
 * and see none in one that is misspelt or commented out.
 */
function headingOf({ file }: Robots, lines: string[], line: number): Directive[] {
  const agents = file.groups.findLast(({ agents }) => (agents[0]?.line ?? line) < line)?.agents ?? [];
  const above = agents.filter((agent) => agent.line < line);
  if (lines.slice(above.at(-1)?.line, line - 1).some((text) => MEANT_AS_AGENT.test(text))) return [];
  const hasGapAbove = (agent: Directive, at: number): boolean =>
    at === 0 || hasGap(lines, above[at - 1]?.line ?? 0, agent.line);
  return above.slice(above.findLastIndex(hasGapAbove));
}

type RepairIntent = {
  /** What the repaired lines say, to the bots that they name. */
  written: Intent;
  /** What the mistake did by accident, which ends with it. Someone may have come to rely on that. */
  undone: Intent;
};

/** What a repair may change. Null if it would wake a rule for the whole site, which is never one click's work. */
export function intentOfRepair(
  robots: Robots,
  lines: string[],
  { line, remove, insert }: LineEdit,
): RepairIntent | null {
  const { directives, groups } = robots.file;
  const old = remove === 0 ? undefined : directives.find((directive) => directive.line === line);
  const fresh = parseRobots(insert.join("\n")).file.directives;
  const firstAgent = fresh.findIndex(isAgent);
  const rules = (firstAgent === -1 ? fresh : fresh.slice(0, firstAgent)).filter((each) => isRule(each) && each.value);
  if (rules.some(({ value }) => EVERYTHING.test(value))) return null;

  const readers = rules.length > 0 ? answeringTo(robots, tokensOf(headingOf(robots, lines, line))) : [];
  const written = aimsOf(rules, readers);
  const undone: Intent = [];
  if (old && isRule(old) && old.value && rules.length > 0)
    undone.push({ bots: readers, patterns: [old.escapedValue], allow: old.kind !== "allow" });

  if (firstAgent !== -1) {
    const tokens = tokensOf(fresh.filter(isAgent));
    const below = directives.filter((directive) => directive.line >= line + remove);
    const own = fresh.slice(firstAgent).map((directive) => ({ ...directive, line }));
    written.push(...aimsOf(rulesHeadedBy(line, lines, [...own, ...below]), answeringTo(robots, tokens)));
    // A bot that gets a group of its own leaves the rules of `*`.
    if (old) undone.push({ bots: answeringTo(robots, tokens), patterns: [WHOLE_SITE], allow: true });
    // The misspelt name itself is no bot.
    const lost = tokensOf(old && isAgent(old) ? [old] : []).filter((token) => token !== "*" && !tokens.includes(token));
    written.push(...anyChangeFor(lost));
  }
  const wasInPlace = old && (isAgent(old) || (isRule(old) && firstAgent === -1));
  if (fresh.length > 0 && !wasInPlace) {
    // A line that ends a group frees the bots above it from the rules below it.
    const above = groups.findLast(({ agents }) => (agents[0]?.line ?? line) < line);
    const bots = answeringTo(robots, tokensOf(above?.agents.filter((agent) => agent.line < line) ?? []));
    const blocks = above?.rules.filter((rule) => rule.line >= line + remove && rule.kind === "disallow" && rule.value);
    undone.push({ bots, patterns: blocks?.map(({ escapedValue }) => escapedValue) ?? [], allow: true });
  }
  return { written, undone };
}
