import { ANY_BOT, type Bot, CATALOGUE } from "../../robots/bots";
import { parseRobots, type Robots } from "../../robots/robots";
import type { RuleSet } from "../../robots/rule-set";
import { hasRules, robotsOf, type Snapshot } from "../../robots/snapshot";
import { siteWideDecision } from "../../robots/verdict";
import { strangersIn } from "../all-bots";
import { workLimit } from "../work-limit";
import { COMPARE_LIMIT_MS, type Comparison, compareRobots } from "./compare-robots";

/** Bots for which an edit has the same effect. */
export type Outcome = Comparison & { bots: Bot[] };

export type SiteComparison = {
  /** `same` is a proof. `unknown` means that a side could not be read, or that the work limit stopped the search. */
  result: "same" | "different" | "unknown";
  outcomes: Outcome[];
};

const NO_RULES = parseRobots("");

/** The rules that a fetch leaves a bot with. Null if it failed, since a failing site has no rules to compare. */
export function rulesInForce(snapshot: Snapshot): Robots | null {
  if (hasRules(snapshot)) return robotsOf(snapshot);
  const isOpen = CATALOGUE.every((bot) => siteWideDecision(snapshot, bot)?.state === "allowed");
  return isOpen ? NO_RULES : null;
}

/** Compares by meaning for `chosen`, or else for `*`, the catalogue and every bot that either file names. */
export function compareSites(beforeSnapshot: Snapshot, afterSnapshot: Snapshot, chosen?: Bot[]): SiteComparison {
  const before = rulesInForce(beforeSnapshot);
  const after = rulesInForce(afterSnapshot);
  if (!before || !after) return { result: "unknown", outcomes: [] };

  const isOver = workLimit(COMPARE_LIMIT_MS);
  const byRuleSets = new Map<RuleSet, Map<RuleSet, Outcome>>();
  const byEffect = new Map<string, Outcome>();
  for (const bot of chosen ?? [ANY_BOT, ...CATALOGUE, ...strangersIn([before, after])]) {
    const oldRules = before.select(bot).rules;
    const newRules = after.select(bot).rules;
    const compared = byRuleSets.get(oldRules) ?? new Map<RuleSet, Outcome>();
    let outcome = compared.get(newRules);
    if (!outcome) {
      const comparison = isOver() ? { changes: [], complete: false } : compareRobots(before, after, bot, isOver);
      const effect = JSON.stringify(comparison);
      outcome = byEffect.get(effect) ?? { ...comparison, bots: [] };
      byEffect.set(effect, outcome);
      byRuleSets.set(oldRules, compared.set(newRules, outcome));
    }
    outcome.bots.push(bot);
  }

  const outcomes = [...byEffect.values()].sort(
    (one, other) => Number(other.changes.length > 0) - Number(one.changes.length > 0),
  );
  if (outcomes.some(({ changes }) => changes.length > 0)) return { result: "different", outcomes };
  return { result: outcomes.every(({ complete }) => complete) ? "same" : "unknown", outcomes };
}
