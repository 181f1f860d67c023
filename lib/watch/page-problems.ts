import { type Accepted, acceptanceOf, covers } from "./acceptance";
import { keyOf, type PageProblem } from "./problem";

/** A page with its faults, one for each bot that has any. */
export type FetchedFaults = { url: string; wasRequested: boolean; faults: PageProblem[] };

/** `problems` are the faults that are not on record as intended. `accepted` is that record from now on. */
export type CheckedPage = FetchedFaults & { problems: PageProblem[]; accepted: Accepted[string] };

export function isUnread({ faults }: FetchedFaults): boolean {
  return faults.some((fault) => fault.isUnread);
}

/** A page that could not be read counts even if its alarm is off, or the next check would be calm without it. */
export function isInTrouble(page: CheckedPage): boolean {
  return page.problems.length > 0 || isUnread(page);
}

/** How a page of an unmarked site stands at its first check is what the user chose to watch, unless it is failing. */
function isStartingPoint({ role, isUnread, status }: PageProblem): boolean {
  return role === null && !isUnread && (status ?? 0) < 500;
}

function mergeBots(faults: PageProblem[]): PageProblem[] {
  const byKey = new Map<string, PageProblem>();
  for (const fault of faults) {
    const first = byKey.get(keyOf(fault));
    byKey.set(keyOf(fault), first ? { ...first, bots: [...first.bots, ...fault.bots] } : fault);
  }
  return [...byKey.values()];
}

/** Sorts a page's faults into problems and those on record as intended. A fault that has ended leaves that record. */
export function sortFaults(page: FetchedFaults, watch: { pages: string[]; accepted: Accepted }): CheckedPage {
  const { url, wasRequested, faults } = page;
  const known =
    watch.accepted[url] ?? (watch.pages.includes(url) ? faults.filter(isStartingPoint).flatMap(acceptanceOf) : []);
  const isIntended = (fault: PageProblem): boolean =>
    acceptanceOf(fault).every((one) => known.some((accepted) => covers(accepted, one)));
  // A block hides a page's faults, and ends only that of being open.
  const hidden = wasRequested ? [] : known.filter(({ cause }) => cause !== "open");
  return {
    ...page,
    problems: mergeBots(faults.filter((fault) => !isIntended(fault))),
    accepted: faults.length > 0 ? known : hidden,
  };
}

/** The record of intended faults after a check. */
export function acceptedAfter(checked: CheckedPage[], watch: { pages: string[]; accepted: Accepted }): Accepted {
  const all = { ...watch.accepted, ...Object.fromEntries(checked.map(({ url, accepted }) => [url, accepted])) };
  return Object.fromEntries(
    Object.entries(all).filter(([url, faults]) => faults.length > 0 || watch.pages.includes(url)),
  );
}
