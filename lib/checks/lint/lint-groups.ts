import { isStar } from "../../robots/agent-index";
import { botNamed, CATALOGUE } from "../../robots/bots";
import { siteWideBlock } from "../../robots/explain";
import type { Directive, Group } from "../../robots/parse-file";
import type { Pattern } from "../../robots/pattern";
import type { RuleSet } from "../../robots/rule-set";
import { strangersIn, tokenOf } from "../all-bots";
import { shapeOf } from "../compare/shapes";
import { insertAfter } from "../edits";
import { type Finding, finding, type LintContext, SEARCH_ENGINES } from "./finding";

const ENGINE_TOKENS = new Set(
  SEARCH_ENGINES.flatMap((name) => botNamed(name).tokens).map((token) => token.toLowerCase()),
);

function isWidelyMeant(agent: Directive): boolean {
  return isStar(agent) || ENGINE_TOKENS.has(tokenOf(agent)?.toLowerCase() ?? "");
}

/** User-agent lines that look like separate blocks, but share the rules that follow. */
function* lintJoins({ lines }: LintContext, { agents, rules, others }: Group): Generator<Finding> {
  const [firstRule] = rules;
  const lastAgent = agents.at(-1);
  if (!firstRule || !lastAgent || !rules.some(({ kind, value }) => kind === "disallow" && value !== "")) return;
  const hasBlank = (from: number, to: number): boolean => lines.slice(from, to - 1).some((line) => line.trim() === "");
  const isDoubleSpaced = hasBlank(lastAgent.line, firstRule.line);
  const otherAt = new Map(others.map((other) => [other.line, other]));

  for (const [at, next] of agents.entries()) {
    const previous = agents[at - 1];
    if (!previous || previous.value.toLowerCase() === next.value.toLowerCase()) continue;
    let end = next.line - 1;
    while (end > previous.line && !otherAt.has(end)) end--;
    // Long lists of bots are often spaced out on purpose, so a mere gap counts only where much is at stake.
    const isRisky = isStar(previous) || isStar(next) || (isWidelyMeant(previous) && !isWidelyMeant(next));
    const byGap = isRisky && !isDoubleSpaced && hasBlank(previous.line, next.line);
    if (end > previous.line || byGap) {
      const fix = insertAfter(end, "Disallow:");
      yield finding("groups-joined", next.line, previous.value, { otherLine: previous.line, fix });
    }
  }
}

function* lintCrawlDelays({ agents, others }: Group): Generator<Finding> {
  const delays = others.filter(({ kind }) => kind === "crawl-delay");
  if (delays.length === 0) return;
  const ignores = (agent: Directive): boolean => {
    const token = tokenOf(agent)?.toLowerCase();
    return CATALOGUE.find(({ tokens }) => tokens.some((own) => own.toLowerCase() === token))?.crawlDelay === "no";
  };
  const allIgnore = agents.every(ignores);
  if (!allIgnore && !agents.some(isStar)) return;
  for (const { line } of delays)
    yield finding(
      "crawl-delay-ignored",
      line,
      allIgnore ? agents[0]?.value : "*",
      allIgnore ? {} : { severity: "info" },
    );
}

/** A named group replaces `*`. Its author often expects it to add to `*`. */
function* lintDroppedRules({ robots }: LintContext): Generator<Finding> {
  const seen = new Set<Group | undefined>();
  const starBlocks = new Map<RuleSet, Pattern[]>();
  for (const bot of [...CATALOGUE, ...strangersIn([robots])]) {
    const { token, agents, groups, rules } = robots.select(bot);
    if (token === null || token === "*" || !bot.readsStar || seen.has(groups[0]) || siteWideBlock(rules)) continue;
    seen.add(groups[0]);
    const star = robots.select({ tokens: [], dialect: bot.dialect }).rules;
    const blocks =
      starBlocks.get(star) ??
      (siteWideBlock(star)
        ? []
        : star.patterns.filter(
            (pattern) =>
              pattern.rule.kind === "disallow" &&
              /^[/*]/.test(pattern.rule.value) &&
              star.strongest(shapeOf(pattern)) === pattern,
          ));
    starBlocks.set(star, blocks);

    const isCovered = (pattern: Pattern): boolean => rules.strongest(shapeOf(pattern))?.rule.kind === "disallow";
    const dropped = blocks.find((pattern) => !isCovered(pattern));
    if (!dropped || !agents[0]) continue;
    // Repeating some of the rules, or opening the site in so many words, shows that the author knows.
    const own = groups.flatMap((group) => group.rules);
    const opensAll =
      own.length > 0 && own.every(({ kind, value }) => (kind === "allow" ? /^\/?\*?$/.test(value) : value === ""));
    const repeats = rules.patterns.some(
      (pattern) => pattern.rule.kind === "disallow" && star.strongest(shapeOf(pattern))?.rule.kind === "disallow",
    );
    const severity = opensAll || repeats ? "info" : "warning";
    yield finding("star-rules-dropped", agents[0].line, agents[0].value, { severity, otherLine: dropped.rule.line });
  }
}

export function* lintGroups(context: LintContext): Generator<Finding> {
  for (const group of context.robots.file.groups) {
    yield* lintJoins(context, group);
    yield* lintCrawlDelays(group);
  }
  yield* lintDroppedRules(context);
}
