import type { AuditReport, ReportedIssue } from "../audit/site/report";
import { logFindings } from "../logs/log-findings";
import type { LogReport } from "../logs/log-report";
import {
  closingListsOf,
  describeChange,
  describeCount,
  describePlaces,
  describeSection,
  describeSince,
  formatDate,
  headlineOf,
  nameOfSection,
  SEVERITY_NAMES,
  summaryOf,
} from "./audit";
import { formatNumber } from "./format";
import { headlineOfLog } from "./logs";
import { describeLogFinding } from "./logs-findings";
import { notesOn } from "./logs-notes";
import { markdownBlock, markdownCode, markdownTable, markdownText } from "./markdown";

const EXAMPLES_SHOWN = 5;

function listUnder(heading: string, items: string[]): string[] {
  return items.length > 0 ? ["", `### ${heading}`, "", ...items.map((item) => `- ${markdownText(item)}`)] : [];
}

function issueLines(issue: ReportedIssue, at: number): string[] {
  const { severity, title, id, cost, causes, fix, examples, edit } = issue;
  const facts = [`**${SEVERITY_NAMES[severity]}**`, describeCount(issue), describeChange(issue), markdownCode(id)];
  return [
    ...["", `### ${at + 1}. ${markdownText(title)}`, "", facts.filter(Boolean).join(" · "), "", markdownText(cost), ""],
    ...describePlaces(issue).map((place) => `- Where: ${markdownText(place)}`),
    ...causes.map((cause) => `- Cause: ${markdownText(cause)}`),
    `- Examples: ${examples.slice(0, EXAMPLES_SHOWN).map(markdownCode).join(", ")}`,
    `- Fix: ${markdownText(fix)}`,
    ...(edit
      ? markdownBlock(
          "diff",
          edit.lines.map(({ mark, text }) => (mark === "@" ? `@@ ${text}` : mark + text)),
        )
      : []),
    ...(edit?.effects.map((effect) => `- ${markdownText(effect)}`) ?? []),
  ];
}

function logLines(log: LogReport): string[] {
  return [headlineOfLog(log), ...logFindings(log).map(describeLogFinding), ...notesOn(log).map(({ text }) => text)];
}

export function auditAsMarkdown(report: AuditReport, log?: LogReport): string[] {
  const { origin, bot, startedAt, issues, sections, since } = report;
  const titles = (some: ReportedIssue[] = []): string[] =>
    some.map((issue) => `${issue.title} (${describeCount(issue)})`);
  return [
    `## Crawl and index audit of ${markdownCode(origin)}`,
    "",
    `**${headlineOf(report)}.** ${formatDate(startedAt)}, for ${markdownText(bot)}.`,
    "",
    markdownText([summaryOf(report), describeSince(report)].filter(Boolean).join(" ")),
    ...issues.flatMap(issueLines),
    ...listUnder("Fixed", titles(since?.fixed)),
    ...(sections.length > 0 ? ["", "### The site by section"] : []),
    ...markdownTable(
      ["Section", "URLs", "Answers"],
      sections.map((section) => [
        markdownText(nameOfSection(section.name)),
        formatNumber(section.urls),
        describeSection(section),
      ]),
    ).slice(0, -1),
    ...closingListsOf(report, ["What crawlers did, by the server's log", log ? logLines(log) : []]).flatMap((list) =>
      listUnder(...list),
    ),
  ];
}
