import { continues, faultOf, isAboutRole, isOutage, keyOf, newsKeysOf, type Problem, topicOf } from "./problem";
import type { Turn } from "./rotation";
import type { Coverage, Rotation, TrackedProblem, WatchStatus } from "./status";

/** A problem is confirmed by a second sighting at least this much later. */
const CONFIRM_AFTER_MS = 2 * 60_000;
/** Sightings further apart, as across a sleep or a shutdown, may be two unrelated blips. */
const CONFIRM_WITHIN_MS = 30 * 60_000;
/** A fault that was notified for this many pages is taken to be all over the site. */
const WIDESPREAD = 10;

/** What one check saw. */
export type Sighting = Omit<Turn, "checked"> & {
  problems: Problem[];
  /** The file departs from the approved one in a way that it did not when the user was last told. */
  isFileWorse: boolean;
  /** Null if robots.txt gave no rules to check anything by. */
  coverage: Coverage | null;
};

export type Alert = { kind: "incident"; problems: Problem[] } | { kind: "recovered"; coverage: Coverage | null };

export function sightingWithoutRules(problem: Problem, rotation: Rotation): Sighting {
  return { problems: [problem], isFileWorse: false, coverage: null, rotation, waiting: [], share: [], firstLooks: [] };
}

/** What has ended is forgotten, so that its return is news even while another problem stays open. */
function stillNotified(notified: string[], problems: Problem[]): string[] {
  const open = notified.filter((key) => problems.some((problem) => continues(key, problem)));
  // An expectation that was notified without its pages stands for the first ones that are seen to fail it.
  if (notified.includes("expectation")) {
    const failing = problems.filter(isAboutRole);
    const isUnsettled = failing.length > 0 && failing.every((problem) => "isUnread" in problem && problem.isUnread);
    open.push(...failing.flatMap(newsKeysOf), ...(isUnsettled ? ["expectation"] : []));
  }
  // An incident ends only in a recovery.
  return open.length > 0 ? open : notified;
}

/**
 * Any recent trouble with the same thing counts. After a long gap, only the very same fault does, and an outage only
 * the third time running, since a browser that is open briefly never gets a prompt second look.
 */
function carriesOn(problem: Problem, earlier: TrackedProblem, now: number): boolean {
  if (topicOf(earlier) !== topicOf(problem)) return false;
  const isRecent = now - (earlier.untoldSince ?? now) <= CONFIRM_WITHIN_MS;
  return isRecent || (keyOf(earlier) === keyOf(problem) && (!isOutage(problem) || earlier.isRepeat === true));
}

/** The problem with the times of its earlier sightings. */
function track(problem: Problem, isTold: boolean, earlier: TrackedProblem[], now: number): TrackedProblem {
  const related = earlier.filter((other) => carriesOn(problem, other, now));
  const same = earlier.find((other) => keyOf(other) === keyOf(problem));
  const isNew = !same || !related.includes(same);
  const untoldSince = Math.min(now, ...related.map((other) => other.untoldSince ?? now));
  return {
    ...problem,
    since: isNew ? now : same.since,
    untoldSince: isTold ? null : untoldSince,
    ...(same && (isNew || same.isRepeat) && { isRepeat: true }),
  };
}

/** Pages that the rotation only now reaches, and that have a widespread fault, are part of what the user was told. */
function isPartOf(told: Problem[], problem: Problem, firstLooks: string[]): boolean {
  if (problem.kind !== "page" || !firstLooks.includes(problem.url)) return false;
  const alike = told.filter((other) => other.kind === "page" && faultOf(other) === faultOf(problem));
  const bots = new Set(alike.flatMap((other) => (other.kind === "page" ? other.bots : [])));
  return alike.length >= WIDESPREAD && problem.bots.every((bot) => bots.has(bot));
}

/** Pages that await a second look get it first, the newest ahead, or a long queue would make it too late to count. */
function untoldFirst(rotation: Rotation, problems: TrackedProblem[]): Rotation {
  const times = new Map(problems.flatMap((one) => (one.untoldSince === null ? [] : [[topicOf(one), one.untoldSince]])));
  const again = rotation.again.toSorted((one, other) => (times.get(other) ?? 0) - (times.get(one) ?? 0));
  return { ...rotation, again };
}

/** Notifies on a second sighting: once for each problem of an incident, when the file gets worse, and on recovery. */
export function advance(
  before: WatchStatus,
  sighting: Sighting,
  now: number,
): { status: WatchStatus; alert: Alert | null } {
  const { problems: seen, isFileWorse, coverage, rotation, waiting, share, firstLooks } = sighting;
  const checked = { checkedAt: now, offline: false, coverage, rotation };
  // A page that was not looked at has not recovered.
  const unseen = before.problems.filter(
    (problem) => problem.kind === "page" && (!coverage || waiting.includes(problem.url)),
  );
  if (seen.length + unseen.length === 0) {
    const status = { ...checked, problems: [], notified: [], fileToldAt: 0 };
    return { status, alert: before.notified.length > 0 ? { kind: "recovered", coverage } : null };
  }

  const notified = new Set(coverage ? stillNotified(before.notified, [...seen, ...unseen]) : before.notified);
  const isTold = (problem: Problem): boolean =>
    newsKeysOf(problem).every((key) => notified.has(key)) && !(problem.kind === "file-changed" && isFileWorse);
  const problems = seen.map((problem) => track(problem, isTold(problem), before.problems, now));
  function markTold(problem: TrackedProblem): void {
    problem.untoldSince = null;
    for (const key of newsKeysOf(problem)) notified.add(key);
  }
  const news = problems.filter(({ untoldSince }) => now - (untoldSince ?? now) >= CONFIRM_AFTER_MS);
  news.forEach(markTold);
  const told = [...problems, ...unseen].filter(({ untoldSince }) => untoldSince === null);
  problems.filter((problem) => isPartOf(told, problem, news.length > 0 ? share : firstLooks)).forEach(markTold);

  const status = {
    ...checked,
    problems: [...problems, ...unseen],
    rotation: untoldFirst(rotation, [...problems, ...unseen]),
    notified: [...notified],
    fileToldAt: told.some(({ kind }) => kind === "file-changed") ? now : before.fileToldAt,
  };
  if (news.length === 0) return { status, alert: null };
  return {
    status: { ...status, rotation: { ...status.rotation, sinceAlarm: 0 } },
    alert: { kind: "incident", problems: news },
  };
}

/** The status once the user has accepted some problems. Their end is no recovery, and the site is due for a check. */
export function withoutProblems(status: WatchStatus, isAccepted: (problem: Problem) => boolean): WatchStatus {
  const problems = status.problems.filter((problem) => !isAccepted(problem));
  // While the file is out, what was wrong with its rules is not listed, but has not ended.
  const isFileOut = problems.some(({ kind }) => kind === "file-failing");
  const notified = status.notified.filter(
    (key) => problems.some((problem) => continues(key, problem)) || (isFileOut && !key.startsWith("page ")),
  );
  return { ...status, checkedAt: 0, problems, notified };
}
