import type { RunRow } from "../../lib/audit/run";
import type { Conclusion } from "../../lib/audit/run-conclusion";
import { statusOf } from "../../lib/robots/snapshot";
import { disputesAbout, judge } from "../../lib/robots/verdict";
import { MAX_TABLE_ROWS, markdownTable } from "../../lib/text/markdown";
import { describePageFinding, pageReportOf, summarisePage } from "../../lib/text/page-findings";
import { describeDispute } from "../../lib/text/readings";
import { describeConclusion } from "../../lib/text/run";
import { describeLoser, explanationOf, summarise, surprisesOf } from "../../lib/text/verdict";
import { JsonArrayLines, type Line, warn } from "../output";
import { closingLines, markdownOpening, ROW_COLUMNS, rowCells, rowHeading, rowLine } from "../run-output";
import { shownOf, type Target } from "./targets";

type Row = RunRow<Target>;

/** Turns rows into lines as they come, and holds no more than a few. */
type Format = {
  add(rows: Row[]): Iterable<Line>;
  end(totals: string, conclusion: Conclusion): Iterable<Line>;
};

const EXPLAINED_UP_TO = 10;

function* brief(rows: Row[]): Generator<Line> {
  for (const row of rows) {
    yield rowLine(row, shownOf(row.item));
    const { page } = row;
    for (const finding of page?.findings.slice(1) ?? [])
      if (page && finding.severity !== "info") yield `  ${describePageFinding(finding, page)}`;
  }
}

function* explained(row: Row): Generator<Line> {
  const { url, bot, snapshot, page, state } = row;
  const verdict = judge(snapshot, url, bot);
  const ofFile = [
    ...(verdict.rule ? [summarise(verdict, snapshot, bot)] : []),
    ...(verdict.evidence?.losers.slice(0, 3).map(describeLoser) ?? []),
    explanationOf(verdict),
    ...surprisesOf(verdict),
  ];
  yield rowHeading(row, shownOf(row.item));
  if (page && state === "allowed") {
    yield `  ${summarisePage(page)}`;
    for (const finding of page.findings.slice(1)) yield `  ${describePageFinding(finding, page)}`;
    ofFile[0] = `robots.txt allows it. ${verdict.rule ? "By " : ""}${ofFile[0]}`;
  }
  for (const line of ofFile) yield `  ${line}`;
}

/** A few rows are explained in full, so the first are held until it is known whether more follow. */
export function textFormat(): Format {
  let held: Row[] | null = [];
  return {
    add(rows) {
      const due = held?.concat(rows) ?? rows;
      held = held && due.length <= EXPLAINED_UP_TO ? due : null;
      return held ? [] : brief(due);
    },
    *end(totals, conclusion) {
      for (const row of held ?? []) yield* explained(row);
      yield* closingLines(totals, conclusion);
    },
  };
}

function asJson(row: Row): unknown {
  const { url, item, bot, snapshot, state, rule, reason, page } = row;
  const disputes = disputesAbout(row, snapshot, url, bot);
  return {
    url: shownOf(item),
    bot: bot.name,
    verdict: state,
    status: statusOf(snapshot),
    line: rule?.line ?? null,
    reason,
    doubts: disputes.length > 0 ? disputes.map((dispute) => describeDispute(dispute, bot)) : undefined,
    page: page && pageReportOf(page),
  };
}

export function jsonFormat(): Format {
  const lines = new JsonArrayLines();
  return {
    add: (rows) => lines.add(rows, asJson),
    *end(_, conclusion) {
      yield* lines.end();
      describeConclusion(conclusion).forEach(warn);
    },
  };
}

/** Only the rows that are not as expected. */
export function markdownFormat(): Format {
  const cells: string[][] = [];
  let total = 0;
  return {
    add(rows) {
      for (const row of rows)
        if (row.standing !== "met" && total++ < MAX_TABLE_ROWS) cells.push(rowCells(row, shownOf(row.item)));
      return [];
    },
    end: (totals, conclusion) => [
      ...markdownOpening("check", totals, conclusion),
      ...markdownTable(ROW_COLUMNS, cells, total),
    ],
  };
}
