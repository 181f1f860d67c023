import type { AuditReport, ReportedIssue } from "../../lib/audit/site/report";
import {
  closingListsOf,
  describeChange,
  describeCount,
  describePlaces,
  describeSection,
  describeSince,
  headlineOf,
  nameOfSection,
  SEVERITY_NAMES,
  summaryOf,
} from "../../lib/text/audit";
import { clip, formatNumber } from "../../lib/text/format";
import { type Line, paint, type Tone } from "../output";

const EXAMPLES_SHOWN = 3;
const SEVERITY_TONES = { error: "bad", warning: "warning", info: "faint" } as const;
const RESULT_TONES = { pass: "good", found: "bad", unchecked: "warning" } as const;
const MARK_TONES: Record<string, Tone> = { "+": "good", "-": "bad" };

function labelled(label: string, texts: string[]): Line[] {
  return texts.map((text, at) => [paint("faint", `  ${at === 0 ? label : ""}`.padEnd(12)), text]);
}

function issueLines(issue: ReportedIssue): Line[] {
  const { severity, title, id, cost, causes, fix, examples, edit } = issue;
  const facts = [describeCount(issue), describeChange(issue), id].filter(Boolean).join(", ");
  return [
    "",
    [paint(SEVERITY_TONES[severity], SEVERITY_NAMES[severity]), "  ", paint("strong", title), `  (${facts})`],
    ...labelled("Cost", [cost]),
    ...labelled("Where", describePlaces(issue)),
    ...labelled("Examples", issue.places.length > 0 ? examples.slice(0, EXAMPLES_SHOWN) : []),
    ...labelled("Cause", causes),
    ...labelled("Fix", [fix]),
    ...(edit?.lines ?? []).map(
      ({ mark, text }): Line => [
        " ".repeat(12),
        paint(MARK_TONES[mark] ?? "faint", mark === "@" ? `robots.txt, from ${text}` : `${mark} ${text}`),
      ],
    ),
    ...labelled("Effect", edit?.effects ?? []),
  ];
}

function listUnder(heading: string, items: string[]): Line[] {
  return items.length > 0 ? ["", [paint("strong", heading)], ...items.map((item) => `  ${item}`)] : [];
}

/** The answer comes last, where a terminal leaves it in view. */
export function auditAsText(report: AuditReport): Line[] {
  const names = report.sections.map(({ name }) => clip(nameOfSection(name), 50));
  const width = Math.max(0, ...names.map(({ length }) => length));
  const sections = report.sections.map(
    (section, at) =>
      `${names[at]?.padEnd(width)}  ${formatNumber(section.urls).padStart(7)}  ${describeSection(section)}`,
  );
  const since = describeSince(report);
  return [
    [paint("strong", `Audit of ${report.origin}`), ` for ${report.bot}`],
    ...report.issues.flatMap(issueLines),
    ...listUnder("Fixed", report.since?.fixed.map((issue) => `${issue.title} (was ${describeCount(issue)})`) ?? []),
    ...listUnder("Sections", sections),
    ...closingListsOf(report).flatMap((list) => listUnder(...list)),
    "",
    summaryOf(report),
    ...(since ? [since] : []),
    [paint(RESULT_TONES[report.result], `${headlineOf(report)}.`)],
  ];
}
