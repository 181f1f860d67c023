import { compareSites, type SiteComparison } from "../compare/compare-sites";
import type { Bot } from "../robots/bots";
import { mayBeLoginWall } from "../robots/login-wall";
import { hasRules, isSameBytes, type Snapshot, statusOf } from "../robots/snapshot";
import { decide } from "../robots/verdict";
import { departsFromBoth } from "./departs-from-both";
import type { FileChange, Problem, SomeUrls } from "./problem";

const EXAMPLES = 20;
const EXAMPLE_VALUES = 10;

/** `urls` are the watched pages and the important URLs. */
type Scope = { urls: string[]; bots: Bot[] };

export function isBlocked(file: Snapshot, url: string, bot: Bot): boolean {
  return decide(file, url, bot).state === "blocked";
}

function someOf(urls: string[]): SomeUrls {
  return { total: urls.length, urls: urls.slice(0, EXAMPLES) };
}

function isSameFile(one: Snapshot, other: Snapshot): boolean {
  return hasRules(one) && hasRules(other) && isSameBytes(one, other);
}

function hasGone(earlier: Snapshot, current: Snapshot): boolean {
  return (hasRules(earlier) && !hasRules(current)) || (!mayBeLoginWall(earlier) && mayBeLoginWall(current));
}

function changedBots({ outcomes }: SiteComparison): Bot[] {
  return outcomes.flatMap(({ changes, bots }) => (changes.length > 0 ? bots : []));
}

/** The URLs that `current` blocks for a bot that each of the `earlier` files let in. */
function newlyBlocked(earlier: Snapshot[], current: Snapshot, { urls, bots }: Scope): string[] {
  return urls.filter((url) =>
    bots.some((bot) => isBlocked(current, url, bot) && !earlier.some((file) => isBlocked(file, url, bot))),
  );
}

/** Whether `current` departs from the approved file in some way that `told` did not. A step back towards it is not. */
function isWorse(
  [approved, told, current]: [Snapshot, Snapshot, Snapshot],
  sinceApproved: SiteComparison,
  scope: Scope,
): boolean {
  if (isSameFile(told, current)) return false;
  if (hasGone(approved, current) && hasGone(told, current)) return true;
  const sinceTold = compareSites(told, current, scope.bots);
  if (sinceTold.result === "same") return false;
  const declared = new Set(differingValues(sinceApproved));
  return (
    differingValues(sinceTold).some((value) => declared.has(value)) ||
    newlyBlocked([approved, told], current, scope).length > 0 ||
    departsFromBoth(current, { ...sinceApproved, file: approved }, { ...sinceTold, file: told })
  );
}

/** Each declared value that came or went, once for each bot that it holds for. */
function differingValues({ declarations }: SiteComparison): string[] {
  return declarations.flatMap(({ kind, before, after, bots }) => {
    const values = [...before.map((value) => `-${value}`), ...after.map((value) => `+${value}`)];
    const names = bots.length > 0 ? bots.map(({ name }) => name) : [""];
    return names.flatMap((name) => values.map((value) => `${kind} ${name} ${value}`));
  });
}

/** How a readable file departs from the approved one. `told` is the file that the user was last notified of. */
export function findFileChange(
  { approved, told, current }: { approved: Snapshot; told: Snapshot | undefined; current: Snapshot },
  scope: Scope,
): { change: FileChange; isWorse: boolean } | null {
  if (isSameFile(approved, current)) return null;
  const comparison = compareSites(approved, current, scope.bots);
  const goneWith = hasGone(approved, current) ? statusOf(current) : null;
  if (comparison.result === "same" && goneWith === null) return null;

  const changed = changedBots(comparison);
  const isComplete = comparison.result !== "unknown" && comparison.outcomes.every(({ complete }) => complete);
  const change: FileChange = {
    kind: "file-changed",
    goneWith,
    blocked: someOf(newlyBlocked([approved], current, { ...scope, bots: isComplete ? changed : scope.bots })),
    bots: isComplete || changed.length > 0 ? changed.map(({ name }) => name) : null,
    declarations: comparison.declarations.slice(0, EXAMPLES).map(({ kind, before, after }) => ({
      kind,
      before: before.slice(0, EXAMPLE_VALUES),
      after: after.slice(0, EXAMPLE_VALUES),
    })),
  };
  return { change, isWorse: !told || isWorse([approved, told, current], comparison, scope) };
}

/** Approving a file does not make it right for production to block the URLs that the user called important. */
export function findProductionBlocks(approved: Snapshot, current: Snapshot, { urls, bots }: Scope): Problem[] {
  const staysBlocked = (url: string, bot: Bot): boolean =>
    isBlocked(current, url, bot) && isBlocked(approved, url, bot);
  const blocked = urls.filter((url) => bots.some((bot) => staysBlocked(url, bot)));
  const names = bots.filter((bot) => blocked.some((url) => staysBlocked(url, bot))).map(({ name }) => name);
  return blocked.length > 0 ? [{ kind: "production-blocked", bots: names, ...someOf(blocked) }] : [];
}
