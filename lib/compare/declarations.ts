import { AI_TRAINING_PREFERENCE, type Bot } from "../robots/bots";
import { crawlDelayOf, sitemapsOf } from "../robots/extras";
import type { Directive } from "../robots/parse-file";
import type { Robots } from "../robots/robots";
import type { Hop } from "../robots/snapshot";
import { originOf } from "../robots/urls";

const GROUP_KINDS = ["content-signal", "content-usage"] as const;
type GroupKind = (typeof GROUP_KINDS)[number];

/** What a file states besides which URLs may be fetched. */
export type DeclarationKind = GroupKind | "crawl-delay" | "ai-training" | "license" | "sitemap";

/** `before` and `after` hold the values that differ. */
export type Difference = { kind: DeclarationKind; before: string[]; after: string[] };

/** `bots` is empty where the declaration holds for the whole file. */
export type DeclarationChange = Difference & { bots: Bot[] };

function isOfKind({ kind, key }: Directive, wanted: DeclarationKind): boolean {
  return kind === "other" && key.toLowerCase() === wanted;
}

function without(values: string[], others: string[]): string[] {
  const taken = new Set(others);
  return [...new Set(values)].filter((value) => !taken.has(value));
}

function difference(kind: DeclarationKind, before: string[], after: string[]): Difference[] {
  const [removed, added] = [without(before, after), without(after, before)];
  return removed.length + added.length > 0 ? [{ kind, before: removed, after: added }] : [];
}

/** One entry for each use, so that their order and spacing are no change. Of a repeated use, the last counts. */
function usesIn(value: string): string[] {
  const path = /^\/\S*/.exec(value)?.[0] ?? "";
  const pairs = value.slice(path.length).replace(/\s/g, "").split(",").filter(Boolean);
  // A path with no uses withdraws the site's preferences there.
  if (path && pairs.length === 0) return [path];
  return [...new Map(pairs.map((pair) => [pair.split("=")[0], `${path} ${pair}`.trim()])).values()];
}

function valuesOf(kind: GroupKind, lines: Directive[]): string[] {
  return lines.filter((line) => isOfKind(line, kind)).flatMap(({ value }) => usesIn(value));
}

function groupDifferences(before: Directive[], after: Directive[]): Difference[] {
  return GROUP_KINDS.flatMap((kind) => difference(kind, valuesOf(kind, before), valuesOf(kind, after)));
}

export function delayDifferences(before: Robots, after: Robots, bot: Bot): Difference[] {
  const delayIn = (robots: Robots): string[] => {
    const value = crawlDelayOf(robots, bot)?.value;
    return value ? [/^\d+(?:\.\d+)?$/.test(value) ? String(Number(value)) : value] : [];
  };
  return difference("crawl-delay", delayIn(before), delayIn(after));
}

/** The preferences that change in the groups that `bot` reads. */
export function usageDifferences(before: Robots, after: Robots, bot: Bot): Difference[] {
  const linesOf = (robots: Robots): Directive[] => robots.select(bot).groups.flatMap(({ others }) => others);
  return groupDifferences(linesOf(before), linesOf(after));
}

/** No group states no preference, which is not the same as a group that allows everything. */
export function trainingDifferences(before: Robots, after: Robots, changesPaths: boolean): Difference[] {
  const [was, is] = [before, after].map((robots) =>
    robots
      .select(AI_TRAINING_PREFERENCE)
      .groups.flatMap(({ rules }) => (rules.length > 0 ? rules.map(({ kind, value }) => `${kind} ${value}`) : "allow"))
      .map((rule) => rule.trim()),
  ) as [string[], string[]];
  if (!changesPaths && was.length > 0 === is.length > 0) return [];
  return [{ kind: "ai-training", before: without(was, is), after: without(is, was) }];
}

type FetchedRobots = { robots: Robots; hops: Hop[] };

/** Two sites that each name the same sitemap on their own host do not differ. */
function sitemapDifferences(before: FetchedRobots, after: FetchedRobots): Difference[] {
  const hostOf = (url: string): string => new URL(url).host;
  const areTwoSites = new Set([before, after].map(({ hops: [first] }) => first && originOf(first.url))).size > 1;
  const [was, is] = [before, after].map(({ robots, hops }) => {
    const ownHosts = areTwoSites ? hops.map(({ url }) => hostOf(url)) : [];
    return sitemapsOf(robots).map(({ url, directive }) => ({
      address: url ?? directive.value,
      ownPath: url && ownHosts.includes(hostOf(url)) ? url.slice(originOf(url).length) : null,
    }));
  });
  const unmatched = (own: typeof was = [], other: typeof was = []): string[] => {
    const addresses = new Set(other.map(({ address }) => address));
    const paths = new Set(other.map(({ ownPath }) => ownPath));
    return own
      .filter(({ address, ownPath }) => !addresses.has(address) && !(ownPath && paths.has(ownPath)))
      .map(({ address }) => address);
  };
  return difference("sitemap", unmatched(was, is), unmatched(is, was));
}

/** What changes for the whole file: sitemaps, licences, and lines that stand above the first group. */
export function fileDifferences(before: FetchedRobots, after: FetchedRobots): Difference[] {
  const licences = ({ robots: { file } }: FetchedRobots): string[] =>
    file.directives.filter((line) => isOfKind(line, "license")).map(({ value }) => value);
  const ungrouped = ({ robots: { file } }: FetchedRobots): Directive[] =>
    file.directives.filter(({ line }) => line < (file.groups[0]?.agents[0]?.line ?? Infinity));
  return [
    ...groupDifferences(ungrouped(before), ungrouped(after)),
    ...difference("license", licences(before), licences(after)),
    ...sitemapDifferences(before, after),
  ];
}
