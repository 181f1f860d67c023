import type { AuditFacts } from "../audit/site/facts";
import {
  type AuditReport,
  OUTCOMES,
  type ReportedIssue,
  type ReportedSection,
  type UrlOutcome,
} from "../audit/site/report";
import { OTHER_FOLDERS, UNLISTED_HOME } from "../audit/site/sections";
import type { Severity } from "../lint/finding";
import { AI_PURPOSES } from "../robots/bot-sets";
import { describeAccesses } from "./access";
import { PURPOSE_NAMES } from "./bots";
import { formatNumber, plural } from "./format";
import { ANSWER_NAMES } from "./page-findings";

export const SEVERITY_NAMES: Record<Severity, string> = { error: "Error", warning: "Warning", info: "Note" };
export const PART_NAMES = { ...ANSWER_NAMES, redirected: "Redirected", "not-fetched": "Not fetched" };
const UNIT_NAMES = { url: "URL", page: "page", finding: "finding", sitemap: "sitemap", host: "host", bot: "crawler" };
const PLACES_SHOWN = 4;

export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "long" });
}

export function countOf({ issues }: AuditReport, severity: Severity): number {
  return issues.filter((issue) => issue.severity === severity).length;
}

export function nameOfIssue({ id, key }: Pick<ReportedIssue, "id" | "key">): string {
  return `${id} ${key}`;
}

/** Shows escaped letters as people write them, as in /größe. Signs and invisible characters stay escaped. */
export function withLetters(address: string): string {
  return address.replace(/(?:%[89A-F][\dA-F])+/gi, (escapes) => {
    const text = new URLSearchParams(`text=${escapes}`).get("text") ?? "";
    return /^[\p{L}\p{M}\p{N}]+$/u.test(text) && !/\p{DI}/u.test(text) ? text : escapes;
  });
}

export function nameOfSection(name: string): string {
  if (name === OTHER_FOLDERS) return "Other folders";
  if (name === UNLISTED_HOME) return "The home page, which no sitemap lists";
  return name === "/" ? "Top level" : withLetters(name);
}

export function headlineOf(report: AuditReport): string {
  if (report.result === "pass") return "No errors or warnings in what was examined";
  if (report.result === "unchecked" && report.notExamined.some(({ id }) => id === "unfinished"))
    return "Nothing found so far";
  if (report.result === "unchecked")
    return report.urls === 0 ? "The site could not be audited" : "Nothing found, but the audit is incomplete";
  const counts = (["error", "warning"] as const).flatMap((severity) =>
    countOf(report, severity) > 0 ? plural(countOf(report, severity), severity) : [],
  );
  return `${counts.join(" and ")} to fix`;
}

/** What was examined, and what came of it. */
export function summaryOf({ urls, fetched, sections, source, bot }: AuditReport): string {
  if (urls === 0) return "No URL was examined.";
  const total = (...answers: UrlOutcome[]): number =>
    sections
      .flatMap((section) => answers.map((answer) => section.answers[answer] ?? 0))
      .reduce((sum, count) => sum + count, 0);
  const found =
    source === "sitemaps"
      ? `The site's sitemaps list ${plural(urls, "URL")}.`
      : `We found ${plural(urls, "URL")} by following links.`;
  const blocked = total("blocked");
  const rules = `We checked ${urls === 1 ? "it" : "each"} against robots.txt, the file that tells crawlers where they may go: ${blocked === 0 ? "none is" : `${formatNumber(blocked)} ${blocked === 1 ? "is" : "are"}`} blocked for ${bot}.`;
  const kept = total("refused", "error", "noindex", "canonical-elsewhere");
  const isSample = total(...OUTCOMES) < urls;
  const pages = `We fetched ${isSample ? "a sample of " : ""}${plural(fetched, "page")}, and found ${kept === 0 ? "none" : formatNumber(kept)} that cannot be indexed or ${kept === 1 ? "asks" : "ask"} not to be.`;
  const moved = total("redirected");
  const redirects =
    moved > 0 &&
    `${formatNumber(moved)} ${kept > 0 ? "more " : ""}${moved === 1 ? "redirects" : "redirect"} elsewhere.`;
  const unknown = total("unknown") > 0 && `For ${plural(total("unknown"), "URL")} we got no clear answer.`;
  return [found, rules, fetched > 0 && pages, redirects, unknown].filter(Boolean).join(" ");
}

function isSampled({ places }: ReportedIssue): boolean {
  return places.some(({ examined, size }) => examined < size);
}

/** Such as "30 URLs", or "12 sampled pages" where others in their sections were not fetched. */
export function describeCount(issue: ReportedIssue): string {
  return plural(issue.count, `${isSampled(issue) ? "sampled " : ""}${UNIT_NAMES[issue.unit]}`);
}

/** Such as "/shop/: 12 of 12 sampled, in a section of 1,200". */
export function describePlaces({ places }: ReportedIssue): string[] {
  const shown = places.length > PLACES_SHOWN + 1 ? places.slice(0, PLACES_SHOWN) : places;
  const lines = shown.map(({ section, count, examined, size }) => {
    const share = `${formatNumber(count)} of ${formatNumber(examined)}`;
    return `${nameOfSection(section)}: ${examined < size ? `${share} sampled, in a section of ${formatNumber(size)}` : `${share} ${size === 1 ? "URL" : "URLs"}`}`;
  });
  return shown === places ? lines : [...lines, "And other sections"];
}

/** Such as "/shop/, a section of 1,200". It tells a reader of the summary how much lies behind a sample. */
export function describeReach({ places: [first, ...others] }: ReportedIssue): string | null {
  if (!first || first.section === UNLISTED_HOME) return null;
  const size = first.examined < first.size ? `, a section of ${formatNumber(first.size)} URLs` : "";
  const more = others.length > 0 ? `, and ${others.length === 1 ? "one other section" : "other sections"}` : "";
  return nameOfSection(first.section) + size + more;
}

export function describeChange({ change, earlierCount = 0, count }: ReportedIssue): string | null {
  if (change !== "changed") return change ? { new: "New", unchanged: "Unchanged" }[change] : null;
  return earlierCount === count ? "In other sections" : `Was ${formatNumber(earlierCount)}`;
}

export function describeSince({ issues, since }: AuditReport): string | null {
  if (!since) return null;
  const having = (change: ReportedIssue["change"]): number => issues.filter((issue) => issue.change === change).length;
  const counts = [
    `${having("new")} new`,
    `${since.fixed.length} fixed`,
    `${having("unchanged")} unchanged`,
    having("changed") > 0 && `${having("changed")} changed in extent`,
    since.unlisted.length > 0 && `${since.unlisted.length} no longer in the sitemaps`,
    since.notRechecked.length > 0 && `${since.notRechecked.length} not examined again`,
  ];
  return `Since the audit of ${formatDate(since.startedAt)}: ${counts.filter(Boolean).join(", ")}.`;
}

export function unexaminedIn({ notExamined, since }: AuditReport): string[] {
  const earlier = (since?.notRechecked ?? []).map(
    (issue) => `Found earlier and not examined again, so it may remain: ${issue.title} (${describeCount(issue)}).`,
  );
  const unlisted = (since?.unlisted ?? []).map(
    (issue) => `Found earlier on URLs that the sitemaps no longer list: ${issue.title} (${describeCount(issue)}).`,
  );
  return [...earlier, ...unlisted, ...notExamined.map(({ message }) => message)];
}

type Part = keyof typeof PART_NAMES;

/** A section's URLs by answer, the worst first and those that were not fetched last. */
export function partsOf({ urls, answers }: ReportedSection): [Part, number][] {
  const parts = OUTCOMES.map((outcome): [Part, number] => [outcome, answers[outcome] ?? 0]);
  parts.push(["not-fetched", parts.reduce((left, [, count]) => left - count, urls)]);
  return parts.filter(([, count]) => count > 0);
}

export function describeSection(section: ReportedSection): string {
  return partsOf(section)
    .map(([part, count]) => `${formatNumber(count)} ${PART_NAMES[part].toLowerCase()}`)
    .join(", ");
}

/** One line for each use that AI companies make of a site. */
function describeAiAccess({ access }: AuditReport): string[] {
  if (!access) return ["Unknown, as robots.txt gave no policy."];
  const lines = AI_PURPOSES.map((purpose, at) => {
    const accesses = access.companies.flatMap(({ cells }) => cells[at]?.access ?? []);
    return `${PURPOSE_NAMES[purpose]}: ${describeAccesses(accesses)}`;
  });
  return [...lines, ...access.notes];
}

export function describeHosts({ hosts }: AuditReport): string[] {
  return hosts.map(({ origin, message }) => `${origin}: ${message}`);
}

/** The lists that close a report in text or Markdown. `more` goes before what passed. */
export function closingListsOf(report: AuditReport, ...more: [string, string[]][]): [string, string[]][] {
  return [
    ["AI crawlers, by robots.txt", describeAiAccess(report)],
    ["Other addresses", describeHosts(report)],
    ...more,
    ["Passed", report.passed.map(({ message }) => message)],
    ["Not examined", unexaminedIn(report)],
  ];
}

export function describeProgress({ stage, rows, visited, planned }: AuditFacts): string {
  if (stage === "robots") return "Reading robots.txt…";
  if (stage === "listing") return `Finding URLs: ${formatNumber(rows.size)} so far…`;
  if (stage !== "pages") return "Writing the report…";
  if (planned === 0) return "Choosing pages…";
  return `Fetching pages: ${formatNumber(visited)} of ${formatNumber(planned)}…`;
}
