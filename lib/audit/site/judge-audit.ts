import { type AccessSummary, summariseAccess } from "../../access/summarise-access";
import { type Coverage, coverageOf } from "./coverage";
import type { AuditFacts } from "./facts";
import { byUrl, type Issue, SEVERITY_ORDER } from "./issue";
import { languageFolderOf, languagesOf } from "./language-folders";
import { endsInsideName } from "./listing-issues";
import { type AuditReport, CHECKS, type Check, type ReportedIssue } from "./report";
import { inTurns } from "./sample";
import { groupBy } from "./sections";
import { accessIssues, fileIssues, hostIssues, sitemapIssues } from "./site-issues";

export type PlacedIssue = Issue & Pick<ReportedIssue, "places" | "examples">;

export type Judgement = Coverage & {
  result: AuditReport["result"];
  /** The worst first. */
  issues: PlacedIssue[];
  passed: Check[];
  access: AccessSummary | null;
};

/** The key of the issue that takes together the many small ones of an id. */
export const POOLED = "(others)";
const MAX_ISSUES_OF_ID = 12;
export const MAX_EXAMPLES = 50;

function pooled(alike: Issue[]): Issue[] {
  const sorted = alike.sort((one, other) => other.rows.length - one.rows.length || (one.key < other.key ? -1 : 1));
  const rest = sorted.slice(MAX_ISSUES_OF_ID - 1);
  if (rest.length < 2) return sorted;
  const rows = [...new Set(rest.flatMap((issue) => issue.rows))];
  return [...sorted.slice(0, MAX_ISSUES_OF_ID - 1), { ...(rest[0] as Issue), key: POOLED, rows }];
}

/** A folder such as /it/ may be a department's, and only the site's other URLs can tell. */
function withRealLanguages(issue: Issue, facts: AuditFacts): Issue[] {
  if (issue.cause.kind !== "language") return [issue];
  const languages = languagesOf(facts);
  const rows = issue.rows.filter(({ url }) => languages.has(languageFolderOf(url) ?? ""));
  return rows.length > 0 ? [{ ...issue, rows }] : [];
}

function refined(issue: Issue): Issue {
  const { cause, rows } = issue;
  if (cause.kind !== "rule" || !rows.every(({ url }) => endsInsideName(cause.rule, url))) return issue;
  return { ...issue, cause: { ...cause, isTooBroad: true } };
}

/** Examples come from each section in turn, so that they show the whole issue and are a fair test of its mend. */
function placed(issue: Issue): PlacedIssue {
  const groups = [...groupBy(issue.rows, ({ section }) => section)].sort(
    ([one, ones], [other, others]) => others.length - ones.length || ((one?.name ?? "") < (other?.name ?? "") ? -1 : 1),
  );
  const places = groups.flatMap(([section, { length: count }]) => {
    if (!section) return [];
    const size = section.rows.length;
    const examined = issue.cause.kind === "page" ? section.rows.filter(({ page }) => page).length : size;
    return { section: section.name, count, examined, size };
  });
  const firsts = groups.slice(0, MAX_EXAMPLES).map(([, rows]) => rows.slice(0, MAX_EXAMPLES).map(({ url }) => url));
  return { ...issue, places, examples: [...inTurns(firsts)].slice(0, MAX_EXAMPLES) };
}

/** How many URLs it may touch. It only ranks issues, and is never shown. */
function reachOf({ places, rows, severity, check }: PlacedIssue): number {
  if (check === "file" && severity === "error") return Number.MAX_SAFE_INTEGER;
  // What keeps a page out of search comes before what only mars it.
  const weight = check === "resources" ? 0.01 : 1;
  const estimate = places.reduce((sum, { count, examined, size }) => sum + (count / examined) * size, 0);
  return weight * Math.max(estimate, rows.length);
}

const summaries = new WeakMap<AuditFacts, AccessSummary>();

/** Remembered, as a running audit is judged several times a second. */
function accessOf(facts: AuditFacts): AccessSummary | null {
  const { snapshot, origin, home, probe, finishedAt } = facts;
  if (!snapshot) return null;
  const known = finishedAt === undefined ? summaries.get(facts) : undefined;
  const summary = known ?? summariseAccess({ snapshot, url: `${origin}/`, page: home?.page.trail ?? null, probe });
  summaries.set(facts, summary);
  return summary;
}

/** Makes ranked issues of the facts so far. A pass needs a finished audit that left no gap. */
export function judgeAudit(facts: AuditFacts): Judgement {
  const access = accessOf(facts);
  const coverage = coverageOf(facts, access);
  const noted = [...facts.urlIssues.values()].flatMap((issue) => withRealLanguages(issue, facts));
  const ofUrls = [...groupBy(noted, ({ id, severity }) => `${id} ${severity}`).values()].flatMap(pooled);
  if (facts.finishedAt !== undefined) for (const { rows } of ofUrls) rows.sort(byUrl);
  const found = [...ofUrls.map(refined), ...fileIssues(facts), ...sitemapIssues(facts), ...hostIssues(facts)];
  const issues = [...found, ...(access ? accessIssues(access) : [])]
    .map(placed)
    .sort(
      (one, other) =>
        SEVERITY_ORDER.indexOf(one.severity) - SEVERITY_ORDER.indexOf(other.severity) ||
        reachOf(other) - reachOf(one) ||
        (one.id + one.key < other.id + other.key ? -1 : 1),
    );
  const failed = new Set(
    issues.flatMap(({ check, severity }) => (check === "file" && severity === "info" ? [] : check)),
  );
  // A redirect that ends in an error is reported as that error.
  if (issues.some(({ check, rows }) => check === "status" && rows.some(({ url, page }) => page?.finalUrl !== url)))
    failed.add("redirects");
  const passed = CHECKS.filter((check) => coverage.made.has(check) && !failed.has(check));
  const hasGap = coverage.omissions.some(({ isGap }) => isGap);
  const result = issues.some(({ severity }) => severity !== "info") ? "found" : hasGap ? "unchecked" : "pass";
  return { ...coverage, result, issues, passed, access };
}
