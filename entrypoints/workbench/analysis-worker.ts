import { compareSites, type SiteComparison } from "../../lib/checks/compare/compare-sites";
import { type DiffLine, textDiff } from "../../lib/checks/compare/text-diff";
import { lint } from "../../lib/checks/lint/lint";
import type { Snapshot } from "../../lib/robots/snapshot";

const JOBS = {
  lint,
  compare: (before: Snapshot, after: Snapshot): { meaning: SiteComparison; lines: DiffLine[] | null } => ({
    meaning: compareSites(before, after),
    lines: textDiff(before, after),
  }),
};
export type Jobs = typeof JOBS;

addEventListener("message", ({ data: { job, args } }: MessageEvent<{ job: keyof Jobs; args: [never, never] }>) => {
  postMessage(JOBS[job](...args));
});
