import { useEffect, useRef, useState } from "preact/hooks";
import type { AuditFacts } from "../../../lib/audit/site/facts";
import { type AuditPlan, SiteAudit } from "../../../lib/audit/site/site-audit";
import { type Outcome, reportOn, reportSoFar } from "../../../lib/text/audit-report";
import { analyse } from "../analyse";
import { createPacer } from "../pacer";

const LOOK_MS = 50;
const REPAINT_MS = 400;
/** Judging a huge site takes long, and must leave the audit most of the time. */
const REST_PER_REPAINT = 8;

/** An audit made in this tab. Only it has the rows, which are not stored. */
export type LiveAudit = Outcome & { facts: AuditFacts };

type Runner = {
  live: LiveAudit | undefined;
  start(plan: Omit<AuditPlan, "signal" | "breathe">): Promise<LiveAudit>;
  cancel(): void;
};

export function useAudit(): Runner {
  const [live, setLive] = useState<LiveAudit>();
  const running = useRef<AbortController | null>(null);
  const cancel = (): void => running.current?.abort();
  useEffect(() => cancel, []);

  async function start(plan: Omit<AuditPlan, "signal" | "breathe">): Promise<LiveAudit> {
    cancel();
    running.current = new AbortController();
    const audit = new SiteAudit({ ...plan, signal: running.current.signal, breathe: createPacer() });
    const show = (outcome: Outcome): LiveAudit => {
      const shown = { ...outcome, facts: audit.facts };
      setLive(shown);
      return shown;
    };
    let due = 0;
    let issuesShown = 0;
    function repaint(): void {
      const started = performance.now();
      const isFirstIssue = issuesShown === 0 && audit.facts.urlIssues.size > 0;
      if (started < due && !isFirstIssue) return;
      issuesShown = show(reportSoFar(audit.facts)).facts.urlIssues.size;
      due = performance.now() + Math.max(REPAINT_MS, (performance.now() - started) * REST_PER_REPAINT);
    }
    repaint();
    const timer = setInterval(repaint, LOOK_MS);
    await audit.run().finally(() => clearInterval(timer));
    // An audit is worth keeping even if its edits cannot be worked out.
    return show(await reportOn(audit.facts, plan.earlier, (...args) => analyse("auditEdits", args).catch(() => [])));
  }

  return { live, start, cancel };
}
