import type { Problem } from "./problem";

const RECHECK_AFTER_MS = 3 * 60_000;

export type TrackedProblem = Problem & {
  since: number;
  /** Since when it has held something that the user has not been told. Null once they have. */
  untoldSince: number | null;
  /** An outage that the check before saw too, but too long ago to confirm it. */
  isRepeat?: boolean;
};

/** What a check examined, once it had read robots.txt. */
export type Coverage = {
  /** Watched pages and important URLs, each held against the file. */
  urls: number;
  /** Of those, the ones that the approved file blocks for Googlebot too. */
  blocked: number;
  /** Those that were also requested. */
  pages: number;
  /** Of those, the ones that could not be read. */
  unread: number;
  /** Of those, the ones with a fault that is on record as intended. */
  accepted: number;
};

/** Which important URLs the next checks assess. */
export type Rotation = {
  /** Those in trouble, in the order in which they are fetched again. */
  again: string[];
  /** Where the list goes on. */
  next: number;
  /** How far it has moved since the last alarm. */
  sinceAlarm: number;
};

export type WatchStatus = {
  checkedAt: number;
  /** The last check was skipped, as this machine had no network. */
  offline: boolean;
  problems: TrackedProblem[];
  /** The keys of what the user has been told during this incident. */
  notified: string[];
  /** The user has been told of all that was wrong with the file as it stood at this time. */
  fileToldAt: number;
  coverage: Coverage | null;
  rotation: Rotation;
};

export const UNCHECKED: WatchStatus = {
  checkedAt: 0,
  offline: false,
  problems: [],
  notified: [],
  fileToldAt: 0,
  coverage: null,
  rotation: { again: [], next: 0, sinceAlarm: 0 },
};

export function nextCheckAt(status: WatchStatus, intervalMs: number): number {
  const { checkedAt, offline, problems, coverage } = status;
  const hadNoFile = offline || problems.some(({ kind }) => kind === "file-failing" || kind === "approved-file-damaged");
  // A check from format 1 says nothing of what it covered, and is made again at once.
  if (checkedAt === 0 || (!coverage && !hadNoFile)) return 0;
  // Pages get no second look while the file is out.
  const awaitsSecondSighting = problems.some(
    ({ kind, untoldSince }) => untoldSince !== null && (coverage || kind !== "page"),
  );
  return checkedAt + (offline || awaitsSecondSighting ? RECHECK_AFTER_MS : intervalMs);
}

export type WatchState = "unchecked" | "offline" | "calm" | "partial" | "confirming" | "incident";

export function stateOf({ checkedAt, offline, problems, notified, coverage }: WatchStatus): WatchState {
  if (problems.length > 0 && notified.length > 0) return "incident";
  if (checkedAt === 0) return "unchecked";
  if (offline) return "offline";
  if (problems.length > 0) return "confirming";
  if (!coverage) return "unchecked";
  return coverage.unread > 0 ? "partial" : "calm";
}
