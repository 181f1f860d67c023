import { COMPANIES } from "../access/companies";
import type { AccessSummary } from "../access/summarise-access";
import { compareAudits } from "../audit/site/compare-audits";
import { type AuditFacts, outcomeOf, type Section } from "../audit/site/facts";
import { type Judgement, judgeAudit } from "../audit/site/judge-audit";
import { type Edit, type Mend, mendOf, proposeEdits } from "../audit/site/propose-edit";
import type { AuditReport, ReportedSection } from "../audit/site/report";
import { OTHER_FOLDERS } from "../audit/site/sections";
import { AI_PURPOSES } from "../robots/bot-sets";
import type { Snapshot } from "../robots/snapshot";
import { describePreference } from "./access-preferences";
import { describeProductUse, PRODUCT_NAMES } from "./access-products";
import { reportOfIssue } from "./audit-issue";
import { describeHost, describeOmission, describePass } from "./audit-scope";
import { printable } from "./format";

const MAX_SECTIONS = 30;
const MAX_PREFERENCES = 8;

function reportOfSection({ name, rows }: Section): ReportedSection {
  const answers: ReportedSection["answers"] = {};
  for (const answer of rows.map(outcomeOf)) if (answer) answers[answer] = (answers[answer] ?? 0) + 1;
  return { name, urls: rows.length, answers };
}

/** The largest sections, and before them any that has a fault. The rest are drawn as one. */
function reportOfSections({ sections }: AuditFacts): ReportedSection[] {
  const isFaulty = ({ rows }: Section): boolean => rows.some((row) => (outcomeOf(row) ?? "indexable") !== "indexable");
  const named = sections.filter(({ name }) => name !== OTHER_FOLDERS);
  const shown = new Set([...new Set([...named.filter(isFaulty), ...named])].slice(0, MAX_SECTIONS));
  const rest = sections.flatMap((section) => (shown.has(section) ? [] : section.rows));
  const others = rest.length > 0 ? [{ name: OTHER_FOLDERS, rows: rest }] : [];
  return [...named.filter((section) => shown.has(section)), ...others].map(reportOfSection);
}

function reportOfAccess(summary: AccessSummary): AuditReport["access"] {
  const companies = COMPANIES.map(({ name, bots }) => ({
    name,
    cells: AI_PURPOSES.map((purpose) => {
      const found = bots[purpose] && summary.accesses.get(bots[purpose]);
      if (!found) return null;
      const hasCommonRules = found.group?.treatment === "everyone" || found.group?.treatment === "named-alike";
      return { bot: found.bot.name, access: found.site.access, hasCommonRules };
    }),
  }));
  // The table shows what the rules close, but not what a tag or the server does.
  const withheld = summary.products.filter(
    ({ answer, cause }) => cause.id !== "rule" && (answer === "no" || answer === "limited"),
  );
  const notes = [
    ...withheld.map(
      (use) =>
        `${PRODUCT_NAMES[use.product.id]} ${use.answer === "no" ? "may not use" : "has limited use of"} the home page. ${describeProductUse(use)}`,
    ),
    ...summary.preferences.slice(0, MAX_PREFERENCES).map((each) => `Stated preference: ${describePreference(each)}`),
  ];
  return { companies, notes: notes.map(printable) };
}

export type Outcome = { report: AuditReport; judgement: Judgement };

type Edits = (Edit | undefined)[];

function reportOf(facts: AuditFacts, judgement: Judgement, edits: Edits): AuditReport {
  const { origin, standsFor, startedAt, finishedAt, requests, source } = facts;
  const { result, fetched, access } = judgement;
  const issues = judgement.issues.map((issue, at) => reportOfIssue(issue, facts, edits[at]));
  return {
    ...{ origin, bot: facts.bot.name, standsFor, startedAt, result, source, all: facts.isAll, requests },
    seconds: Math.round(((finishedAt ?? Date.now()) - startedAt) / 100) / 10,
    urls: facts.rows.size,
    fetched,
    issues,
    sections: reportOfSections(facts),
    passed: judgement.passed.map((id) => ({ id, message: describePass(id, facts, judgement) })),
    notExamined: judgement.omissions.map((omission) => ({
      id: omission.id,
      message: printable(describeOmission(omission, facts)),
      isGap: omission.isGap,
    })),
    hosts: facts.hosts.map((host) => ({ origin: host.origin, message: printable(describeHost(host)) })),
    access: access?.isKnown ? reportOfAccess(access) : null,
  };
}

/** The report on an audit as it stands, with no edits and no comparison. */
export function reportSoFar(facts: AuditFacts): Outcome {
  const judgement = judgeAudit(facts);
  return { report: reportOf(facts, judgement, []), judgement };
}

/** The report on an audit that has ended. Proofs can take seconds, so a page has a worker `propose` the edits. */
export async function reportOn(
  facts: AuditFacts,
  earlier?: AuditReport,
  propose: (file: Snapshot, mends: (Mend | null)[]) => Edits | Promise<Edits> = proposeEdits,
): Promise<Outcome> {
  const judgement = judgeAudit(facts);
  const mends = judgement.issues.map((issue) => mendOf(issue, facts));
  const edits = facts.snapshot && mends.some(Boolean) ? await propose(facts.snapshot, mends) : [];
  const report = reportOf(facts, judgement, edits);
  return { report: earlier ? compareAudits(report, earlier, facts, judgement) : report, judgement };
}
