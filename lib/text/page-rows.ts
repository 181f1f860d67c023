import type { Assessment } from "../page/assess-page";
import type { PageFinding, PageFindingId } from "../page/findings";
import { isWorthFollowing, type JudgedUrl } from "../page/named-urls";
import { type Hop, isSuccess } from "../robots/snapshot";
import { clip, formatNumber, formatStatus, listOf, plural, shortUrl } from "./format";
import { describePageFinding } from "./page-findings";

export type RowId = "way" | "status" | "tags" | "canonical" | "resources";
type Tone = "allowed" | "unknown" | "warning" | "error";

/** One line of the popup's first screen and of its report. `notes` are the findings that belong under it. */
export type PageRow = { id: RowId; label: string; tone: Tone; text: string; notes: string[] };

/** `resourceGap` is set if the tab's record of its requests is not whole, and is `unread` until we have it. */
export type RowFacts = { arrivedBy?: Hop[]; resourceGap?: string | null };

const HOMES: Partial<Record<PageFindingId, RowId>> = {
  "blocked-hop": "way",
  "robots-failing": "way",
  "robots-unknown": "way",
  "redirect-error": "way",
  "leaves-site": "way",
  "meta-refresh": "way",
  "arrival-blocked": "way",
  "page-unknown": "status",
  "maybe-signed-in": "status",
  refused: "status",
  "sign-in-page": "status",
  "page-error": "status",
  "page-empty": "status",
  "page-cut": "status",
  noindex: "tags",
  "noindex-unseen": "tags",
  "noindex-maybe": "tags",
  nofollow: "tags",
  "canonical-elsewhere": "canonical",
  "canonical-conflict": "canonical",
  "link-header-malformed": "canonical",
};

function homeOf({ id, url, target }: PageFinding): RowId | undefined {
  if (target) return target.kind === "canonical" ? "canonical" : "resources";
  // What the page's own file says is the first row's to tell.
  return id.startsWith("robots-") && url === undefined ? undefined : HOMES[id];
}

type Summary = [text: string, isClear: boolean];

function wayOf({ url, hops, finalUrl }: Assessment, arrivedBy: Hop[]): string {
  const onward = hops.at(-1)?.url === finalUrl ? hops.slice(0, -1) : hops;
  const name = (address: string): string => (address === url ? "here" : shortUrl(address, url, 50));
  const steps = [...arrivedBy, ...onward].map((hop) => `${name(hop.url)} → ${hop.status} → `);
  return steps.length === 0 ? "" : steps.join("") + name(finalUrl);
}

function statusSummary({ trail: { status, headers, failure } }: Assessment): Summary {
  if (status === null) return [failure ? "No answer" : "Not seen", false];
  const type = headers?.contentType?.split(";")[0] ?? "text/html";
  return [formatStatus(status) + (type === "text/html" ? "" : ` · ${clip(type, 40)}`), isSuccess(status)];
}

function tagSummary({ indexing, trail: { headers, markup } }: Assessment): Summary {
  const applied = indexing.directives.filter(({ applies }) => applies !== "no");
  const names = listOf([
    ...new Set(applied.map(({ name, value }) => clip(value === null ? name : `${name}: ${value}`, 50))),
  ]);
  if (headers && markup) return [names || "None", true];
  if (!headers && !markup) return ["Not seen", false];
  return [
    `${names || (markup ? "None in the HTML" : "None in the headers")}; ${markup ? "headers" : "HTML"} not seen`,
    false,
  ];
}

function canonicalSummary({ canonicals: { targets }, trail, url, named }: Assessment): Summary {
  const isSeen = trail.headers !== null && trail.markup !== null;
  if (targets.length === 0) return [isSeen ? "None" : trail.markup ? "None in the HTML" : "Not seen", isSeen];
  const isJudged = named.every(({ kind, decision }) => kind !== "canonical" || decision);
  return [listOf(targets.map((target) => (target === trail.url ? "This page" : shortUrl(target, url)))), isJudged];
}

function resourceSummary({ named: all, trail }: Assessment, gap: RowFacts["resourceGap"]): Summary {
  const named = all.filter(({ kind }) => kind !== "canonical");
  const count = (test: (each: JudgedUrl) => boolean): number => new Set(named.filter(test).map(({ url }) => url)).size;
  if (!trail.markup) return ["Not seen", false];
  if (gap === "unread") return ["Not counted yet", false];
  if (named.length === 0 && !gap) return ["None", true];
  const elsewhere = count(({ decision }) => !decision);
  const unknown = count(({ decision }) => decision?.state === "unknown");
  const gaps = [
    elsewhere > 0 && `${formatNumber(elsewhere)} on other sites not checked`,
    unknown > 0 && `${formatNumber(unknown)} unknown`,
    gap && "not all were recorded",
    count((each) => isWorthFollowing(each) && each.decision?.state === "allowed" && !each.trail) > 0 &&
      "redirects not followed",
  ].filter(Boolean);
  const blocked = count(({ decision }) => decision?.state === "blocked");
  const total = count(() => true);
  const share = `${formatNumber(blocked)} of ${plural(total, "URL")} blocked`;
  // A blocked picture or font is no finding, and no all-clear either.
  return gaps.length > 0 ? [`${share}; partial: ${gaps.join(", ")}`, false] : [share, blocked === 0];
}

/** What bears on this page and bot, beyond its own robots.txt verdict. A row is green only if all of it was seen. */
export function pageRowsOf(page: Assessment, { arrivedBy = [], resourceGap }: RowFacts = {}): PageRow[] {
  const isExamined = page.trail.status !== null || page.trail.markup !== null || page.trail.failure !== null;
  // The tags of an error page or a sign-in page are not this page's.
  const hasContent = isExamined && page.answer !== "refused" && page.answer !== "error" && !page.trail.failure;
  const summaries: [RowId, string, Summary | false][] = [
    ["way", page.finalUrl === page.url ? "Reached by" : "Leads to", [wayOf(page, arrivedBy), true]],
    ["status", "Status", statusSummary(page)],
    ["tags", "Robots tags", (hasContent || page.indexing.noindex === "yes") && tagSummary(page)],
    ["canonical", "Canonical", hasContent && canonicalSummary(page)],
    ["resources", "Resources", hasContent && resourceSummary(page, resourceGap)],
  ];
  return summaries.flatMap(([id, label, summary]): PageRow[] => {
    const findings = page.findings.filter((finding) => homeOf(finding) === id);
    if (!summary || (summary[0] === "" && findings.length === 0)) return [];
    const has = (severity: string): boolean => findings.some((finding) => finding.severity === severity);
    const quiet =
      summary[1] && findings.length === 0 && !(id === "status" && page.trail.failure) ? "allowed" : "unknown";
    const tone = has("error") ? "error" : has("warning") ? "warning" : quiet;
    return [
      { id, label, tone, text: summary[0], notes: findings.map((finding) => describePageFinding(finding, page)) },
    ];
  });
}
