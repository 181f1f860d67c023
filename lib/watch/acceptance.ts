import { otherHostOf, type PageProblem } from "./problem";

/** One fault that is on record as intended for a page. It holds only while the site keeps its role. */
export type Acceptance = Pick<PageProblem, "role" | "cause" | "status"> & { bot: string; otherHost: string | null };

/** By URL. A watched page has an entry, even an empty one, from its first check on. */
export type Accepted = Record<string, Acceptance[]>;

export function acceptanceOf(problem: PageProblem): Acceptance[] {
  const { role, cause, status, bots } = problem;
  return bots.map((bot) => ({ role, cause, status, bot, otherHost: otherHostOf(problem) }));
}

function isServerError({ cause, status }: Acceptance): boolean {
  return cause === "error" && (status ?? 0) >= 500;
}

/** An outage stays accepted as it changes form, but a page that could not be read may not turn calm by answering 500. */
export function covers(accepted: Acceptance, fault: Acceptance): boolean {
  if (accepted.role !== fault.role || accepted.bot !== fault.bot) return false;
  if (fault.cause === "page-unknown") return accepted.cause === "page-unknown" || isServerError(accepted);
  if (isServerError(fault)) return isServerError(accepted);
  return (["cause", "status", "otherHost"] as const).every((field) => accepted[field] === fault[field]);
}
