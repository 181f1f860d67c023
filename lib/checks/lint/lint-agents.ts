import { distance } from "fastest-levenshtein";
import { isStar } from "../../robots/agent-index";
import { CATALOGUE } from "../../robots/bots";
import type { Directive } from "../../robots/parse-file";
import { tokenOf } from "../all-bots";
import { insertAfter, rewrite } from "../edits";
import { type Finding, finding, type LintContext } from "./finding";

const TOKENS = new Map(CATALOGUE.flatMap(({ tokens }) => tokens).map((token) => [token.toLowerCase(), token]));
const squash = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");
const BY_LETTERS = new Map([...TOKENS.values()].map((token) => [squash(token), token]));

/** Names that their operators no longer list, and the token that took over. */
const RETIRED = new Map([
  ["anthropic-ai", "ClaudeBot"],
  ["claude-web", "ClaudeBot"],
  ["adsbot-google-mobile-apps", "AdsBot-Google-Mobile"],
  ["google favicon", "Googlebot-Image"],
]);
/** Company names that people write for a crawler. */
const NICKNAMES = new Map([
  ["google", "Googlebot"],
  ["bing", "bingbot"],
  ["baidu", "Baiduspider"],
  ["yahoo", "Slurp"],
  ["openai", "GPTBot"],
]);
/** Names that look misspelt but are another bot's, or that their bot does answer to. */
const LOOKALIKES = /^(?:roverbot|yandex bot)\b/;

function intendedToken(value: string): string | undefined {
  const name = value.replace(/\/.*/, "").trim().toLowerCase();
  const letters = squash(name);
  if (LOOKALIKES.test(name)) return undefined;
  const exact = NICKNAMES.get(name) ?? BY_LETTERS.get(letters);
  if (exact || letters.length < 6) return exact;
  const sorted = [...letters].sort().join("");
  for (const [known, token] of BY_LETTERS) {
    if (known.length < 6 || known[0] !== letters[0] || Math.abs(known.length - letters.length) > 1) continue;
    const slips = distance(known, letters);
    const isSwap = slips === 2 && [...known].sort().join("") === sorted;
    // In a short name, one changed letter is more often another bot.
    if (isSwap || (slips === 1 && (known.length > 6 || known.length !== letters.length))) return token;
  }
}

function lintAgent(context: LintContext, agent: Directive, named: Set<string>): Finding | undefined {
  const { line, key, value } = agent;
  const lower = value.toLowerCase();
  const fixTo = (...names: string[]): Partial<Finding> => ({
    fix: rewrite(context, agent, ...names.map((name) => `${key}: ${name}`)),
  });
  // Once the right name is in the file too, the wrong one does no harm.
  const unlessNamed = (token: string, more: Partial<Finding>): Partial<Finding> =>
    named.has(token.toLowerCase()) ? { severity: "info" } : more;
  if (value === "*" || TOKENS.has(lower)) return undefined;

  const successor = RETIRED.get(lower);
  if (successor)
    return finding(
      "retired-bot",
      line,
      successor,
      unlessNamed(successor, { fix: insertAfter(line, `${key}: ${successor}`) }),
    );
  const intended = TOKENS.has(lower.replace(/\/.*/, "").trim())
    ? undefined
    : intendedToken(value.replace(/(?<=\w)\*$/, ""));
  if (intended && `${intended.toLowerCase()}*` !== lower)
    return finding("misspelt-bot", line, intended, unlessNamed(intended, fixTo(intended)));

  const words = value.split(/[\s,;|]+/).filter(Boolean);
  const isList =
    /^[\w*./-]+(?:\s*[,;|]\s*[\w*./-]+)+$/.test(value) ||
    words.slice(1).some((word) => word === "*" || TOKENS.has(word.toLowerCase()));
  if (
    isList &&
    words.every((word) => /^[\w*./-]+$/.test(word)) &&
    (/[,;|]/.test(value) || words.every((word) => word === "*" || TOKENS.has(word.toLowerCase()) || /bot/i.test(word)))
  ) {
    return finding("several-agents", line, words[0], fixTo(...words));
  }
  if (isStar(agent)) return undefined;
  const inside =
    lower.startsWith("mozilla/") || lower.startsWith("*")
      ? lower.split(/[^\w-]+/).find((word) => TOKENS.has(word))
      : undefined;
  const token = inside && TOKENS.get(inside);
  if (token) return finding("names-nobody", line, token, unlessNamed(token, fixTo(token)));
  if (value === "" || /^[*"'“]/.test(value)) return finding("names-nobody", line);
  // Google stops reading a name at a digit, where the standard reading goes on.
  const cut = /^([a-z_-]+)\d/.exec(lower)?.[1];
  const isGoogles = CATALOGUE.some((bot) => bot.dialect === "google" && bot.name.toLowerCase() === cut);
  return isGoogles ? finding("readings-differ", line, value) : undefined;
}

export function* lintAgents(context: LintContext): Generator<Finding> {
  const agents = context.robots.file.groups.flatMap((group) => group.agents);
  const named = new Set(agents.map((agent) => tokenOf(agent)?.toLowerCase() ?? ""));
  for (const agent of agents) {
    const found = lintAgent(context, agent, named);
    if (found) yield found;
  }
}
