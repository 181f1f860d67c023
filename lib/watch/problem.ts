import type { Difference } from "../compare/declarations";
import type { ExpectationResult, Role } from "../page/expectation";
import type { Failure } from "../robots/snapshot";

/** How many URLs, and the first few. */
export type SomeUrls = { total: number; urls: string[] };

/** All the ways in which a readable robots.txt departs from the approved one. */
export type FileChange = {
  kind: "file-changed";
  /** The status that answers in the place of a file that has gone. */
  goneWith: number | null;
  /** Watched pages and important URLs that the approved file allows. */
  blocked: SomeUrls;
  /** Those for which some URL changes verdict. Null if the comparison did not finish, and found none. */
  bots: string[] | null;
  declarations: Difference[];
};

/** A page that is not as open as it was, or as open or closed as its site's role demands. */
export type PageProblem = {
  kind: "page";
  url: string;
  role: Role | null;
  bots: string[];
  cause: ExpectationResult["why"];
  /** The check could not tell, so this is no proof of a fault. */
  isUnread: boolean;
  status: number | null;
  failure: Failure | null;
  finalUrl: string;
  canonical: string | null;
};

export type Problem =
  | { kind: "file-failing"; status: number | null; failure: Failure | null }
  | FileChange
  | ({ kind: "production-blocked"; bots: string[] } & SomeUrls)
  | PageProblem
  /** Format 1 named no page. The next check puts the pages in its place. */
  | { kind: "expectation"; role: Role; bot: string }
  | { kind: "approved-file-damaged" };

/** What a problem is about. A second sighting of any trouble with the same thing confirms the first. */
export function topicOf(problem: Problem): string {
  if (problem.kind === "page") return problem.url;
  return problem.kind === "file-failing" || problem.kind === "file-changed" ? "file" : problem.kind;
}

/** The other host that a fault points to. */
export function otherHostOf({ cause, finalUrl, canonical }: PageProblem): string | null {
  if (cause === "leaves-site") return new URL(finalUrl).host;
  return cause === "canonical-other-host" && canonical ? new URL(canonical).host : null;
}

/** What is wrong with a page, whichever page it is. A 500, a hang and a reset are one outage, and a 404 is not. */
export function faultOf(problem: PageProblem): string {
  const { cause, isUnread, status } = problem;
  if (cause === "error" && (status === 404 || status === 410)) return "gone";
  if (isUnread || cause === "error" || cause === "robots-failing") return "failing";
  return [cause, otherHostOf(problem)].filter(Boolean).join(" ");
}

/** Trouble that may pass by itself, or lie with this machine's network. */
export function isOutage(problem: Problem): boolean {
  return problem.kind === "page" ? faultOf(problem) === "failing" : problem.kind === "file-failing";
}

/** Sightings with one key are one problem. */
export function keyOf(problem: Problem): string {
  return problem.kind === "page" ? `page ${problem.url} ${faultOf(problem)}` : problem.kind;
}

/** Each of these is notified once. A fault that spreads to a further bot is news. */
export function newsKeysOf(problem: Problem): string[] {
  const key = keyOf(problem);
  return problem.kind === "page" ? problem.bots.map((bot) => `${key} ${bot}`) : [key];
}

/** Whether the trouble behind a key goes on, if only as another fault of the same page. */
export function continues(key: string, problem: Problem): boolean {
  return problem.kind === "page" ? key.startsWith(`page ${problem.url} `) : key === problem.kind;
}

export function isAboutRole(problem: Problem): boolean {
  return problem.kind === "production-blocked" || ("role" in problem && problem.role !== null);
}
