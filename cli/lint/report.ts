import type { Finding, Severity } from "../../lib/lint/finding";
import { groupFindings } from "../../lib/lint/group-findings";
import { isProblem } from "../../lib/lint/lint";
import { describeFinding } from "../../lib/text/findings";
import { listOf, plural } from "../../lib/text/format";
import { markdownCode, markdownTable, markdownText } from "../../lib/text/markdown";
import { type Line, paint, type Tone } from "../output";

/** `source` is the path or the address that was read. */
type LintReport = { source: string; findings: Finding[]; ignored: number };

const TONES: Record<Severity, Tone> = { error: "bad", warning: "warning", info: "faint" };

const linesOf = (findings: Finding[]): string =>
  listOf(
    findings.map(({ line }) => String(line)),
    10,
  );

function tallyOf({ findings, ignored }: LintReport): string {
  const problems = findings.filter(isProblem).length;
  const tally = `${plural(problems, "problem")}, ${plural(findings.length - problems, "note")}`;
  return ignored > 0 ? `${tally}, ${ignored} ignored` : tally;
}

export function* asText(report: LintReport): Generator<Line> {
  for (const [first, ...rest] of groupFindings(report.findings)) {
    yield [
      `line ${first.line}  `,
      paint(TONES[first.severity], first.severity),
      `  ${first.id}  ${describeFinding(first)}`,
    ];
    if (rest.length > 0)
      yield [paint("faint", `  The same kind on line${rest.length > 1 ? "s" : ""} ${linesOf(rest)}`)];
  }
  yield `${tallyOf(report)} in ${report.source}`;
}

export function asMarkdown(report: LintReport): string[] {
  const rows = groupFindings(report.findings).map((group) => {
    const [first] = group;
    return [linesOf(group), first.severity, markdownCode(first.id), markdownText(describeFinding(first))];
  });
  return [
    `**${tallyOf(report)}** in ${markdownCode(report.source)}`,
    ...markdownTable(["Lines", "Severity", "Id", "Finding"], rows),
  ];
}
