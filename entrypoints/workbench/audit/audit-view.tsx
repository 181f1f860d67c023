import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AuditDocument } from "../../../components/audit/audit-document";
import { ErrorNotice, Notice } from "../../../components/notice";
import { useAsync } from "../../../components/use-async";
import { mendOf } from "../../../lib/audit/site/propose-edit";
import type { ReportedIssue } from "../../../lib/audit/site/report";
import { browserRequest } from "../../../lib/extension/request/browser-request";
import { readAudits, saveAudit } from "../../../lib/extension/storage/audits";
import { onRecordChange } from "../../../lib/extension/storage/records";
import { botNamed, DEFAULT_BOT } from "../../../lib/robots/bots";
import { originOf } from "../../../lib/robots/urls";
import { describeProgress, headlineOf, nameOfIssue } from "../../../lib/text/audit";
import { formatTime, withoutScheme } from "../../../lib/text/format";
import { loadedLog } from "../logs/loaded-log";
import type { Workspace } from "../workspace";
import { AuditExports } from "./audit-exports";
import { AuditOptions, type Choices } from "./audit-options";
import { EXAMPLE_ORIGIN, exampleRequest } from "./example-shop";
import { IssueControls } from "./issue-controls";
import { useAudit } from "./use-audit";
import "../../../components/access/access.css";
import "../../../components/audit/audit.css";
import "./audit-view.css";

export function AuditView({ workspace }: { workspace: Workspace }): JSX.Element {
  const { origin, handoff } = workspace;
  const saved = useAsync(() => (origin ? readAudits(origin) : undefined), [origin], onRecordChange).value ?? [];
  const { live: latest, start, cancel } = useAudit();
  const work = useAsync();
  const [choices, setChoices] = useState<Choices>({ botName: DEFAULT_BOT });
  const { botName, ...switches } = choices;
  const bot = botNamed(botName);
  const [chosenTime, setChosenTime] = useState<number>();

  async function auditSite(site: string): Promise<void> {
    setChosenTime(undefined);
    const earlier = (await readAudits(site)).find((each) => each.bot === bot.name);
    const url = handoff.url && originOf(handoff.url) === site ? handoff.url : `${site}/`;
    const { report } = await start({ url, bot, request: browserRequest(), earlier, ...switches });
    // An audit that saw nothing would only push a real one out.
    if (!handoff.isPrivate && report.urls + report.issues.length > 0) await saveAudit(site, report);
  }
  const showExample = (): Promise<void> =>
    work.run(() => start({ url: `${EXAMPLE_ORIGIN}/`, bot, request: exampleRequest }));
  useEffect(() => {
    if (handoff.start && handoff.view === "audit" && origin) work.run(() => auditSite(origin));
  }, []);

  const report = saved.find(({ startedAt }) => startedAt === chosenTime) ?? latest?.report ?? saved[0];
  const live = report?.startedAt === latest?.report.startedAt ? latest : undefined;
  const isExample = report?.origin === EXAMPLE_ORIGIN;
  const log = !isExample && loadedLog.value?.origin === origin ? loadedLog.value.report : undefined;
  const auditButton = origin && (
    <button
      type="button"
      class={report && !isExample ? "" : "primary"}
      disabled={work.busy}
      onClick={() => work.run(() => auditSite(origin))}
    >
      {report && !isExample ? "Audit again" : "Audit site"}
    </button>
  );
  const options = origin && (
    <AuditOptions choices={choices} ownBots={workspace.settings.ownBots} onChange={setChoices} />
  );

  if (!report) {
    return (
      <div class="welcome stack">
        <h2>{origin ? `Audit ${withoutScheme(origin)}` : "Open a site above to audit it"}</h2>
        <p class="muted">
          We read its robots.txt and sitemaps, and fetch a sample of about 500 pages, four at a time and with no login.
          You get a ranked list of what keeps pages out of search, and a report to hand over.
        </p>
        <div class="row">
          {auditButton}
          <button type="button" onClick={showExample}>
            Try an example
          </button>
        </div>
        {options}
        <ErrorNotice error={work.error} />
      </div>
    );
  }

  function controls(reported: ReportedIssue): JSX.Element {
    const issue = reported.edit && live?.judgement.issues.find((each) => nameOfIssue(each) === nameOfIssue(reported));
    const mend = live && issue && live.facts.origin === origin ? mendOf(issue, live.facts) : null;
    return (
      <IssueControls issue={reported} workspace={workspace} mend={mend} hasLinks={!isExample && !handoff.isPrivate} />
    );
  }

  return (
    <div class="stack audit-view" aria-busy={work.busy}>
      {work.busy && live ? (
        <div class="row audit-tools">
          <progress
            aria-label="Audit"
            value={live.facts.stage === "pages" ? live.facts.visited : undefined}
            max={live.facts.planned || 1}
          />
          <span class="grow">{describeProgress(live.facts)}</span>
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </div>
      ) : (
        <div class="row top audit-tools">
          {auditButton}
          <div class="grow">{options}</div>
          {saved.length > 1 && (
            <select
              aria-label="Saved audits"
              value={report.startedAt}
              onChange={({ currentTarget }) => setChosenTime(Number(currentTarget.value))}
            >
              {saved.map(({ startedAt, bot: name }) => (
                <option key={startedAt} value={startedAt}>
                  {formatTime(startedAt)}
                  {name !== DEFAULT_BOT && `, ${name}`}
                </option>
              ))}
            </select>
          )}
          <AuditExports
            report={report}
            live={live}
            log={log}
            onError={(error) => work.run(() => Promise.reject(error))}
          />
        </div>
      )}
      <p class="hidden-label" role="status">
        {work.busy ? "Auditing" : headlineOf(report)}
      </p>
      <ErrorNotice error={work.error} />
      {isExample && <Notice tone="info">This is a made-up shop. No request was made, and nothing is saved.</Notice>}
      <AuditDocument report={report} log={log} controls={controls} />
    </div>
  );
}
