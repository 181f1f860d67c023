import { mistakesIn } from "../../lib/access/summarise-access";
import { proposeEdits } from "../../lib/audit/site/propose-edit";
import { compareFiles } from "../../lib/compare/compare-files";
import type { SiteComparison } from "../../lib/compare/compare-sites";
import { type DiffLine, textDiff } from "../../lib/compare/text-diff";
import { lintWithFixes } from "../../lib/lint/fixes";
import type { Snapshot } from "../../lib/robots/snapshot";
import { runEditJob } from "./edits/edit-jobs";

const JOBS = {
  edit: runEditJob,
  auditEdits: proposeEdits,
  mistakes: mistakesIn,
  lint: lintWithFixes,
  compare: (
    before: Snapshot,
    after: Snapshot,
    verdictsOnly: boolean,
  ): { meaning: SiteComparison; lines: DiffLine[] | null } => ({
    meaning: compareFiles(before, after, undefined, { verdictsOnly }),
    lines: textDiff(before, after),
  }),
};
export type Jobs = typeof JOBS;

addEventListener("message", ({ data: { job, args } }: MessageEvent<{ job: keyof Jobs; args: never[] }>) => {
  postMessage((JOBS[job] as (...values: never[]) => unknown)(...args));
});
