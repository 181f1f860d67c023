import type { Directive } from "../../robots/parse-file";
import type { Snapshot } from "../../robots/snapshot";
import { originOf } from "../../robots/urls";
import { decide } from "../../robots/verdict";
import type { AuditFacts, Row } from "./facts";
import { noteIssue } from "./issue";
import { languageFolderOf, withoutFolder } from "./language-folders";

/** Whether a rule's text stops inside a name of the URL, as /news does in /newsletter and /news-archive/. */
export function endsInsideName({ escapedValue }: Directive, url: string): boolean {
  const path = url.slice(originOf(url).length);
  return /\w$/.test(escapedValue) && path.startsWith(escapedValue) && /^[\w-]/.test(path.slice(escapedValue.length));
}

/** Cloudflare adds these links and scripts to pages, and tells sites to block them. Its resized images are content. */
export function isCdnHelper(url: string): boolean {
  return /^\/cdn-cgi\/(?!image)/.test(url.slice(originOf(url).length));
}

/** The rule that would block the URL but for a first folder that may be a language. */
function missedRule({ url, rule }: Row, snapshot: Snapshot, { bot }: AuditFacts): Directive | null {
  const folder = languageFolderOf(url);
  // An Allow for this language is a choice.
  if (!folder || rule?.value.startsWith(folder)) return null;
  const bare = withoutFolder(url, folder);
  const decision = decide(snapshot, bare, bot);
  const missed = decision.state === "blocked" ? decision.rule : null;
  return missed && /^\/\w/.test(missed.value) && !endsInsideName(missed, bare) ? missed : null;
}

/** Takes a URL into the audit, and judges it by its site's file. */
export function addUrl(facts: AuditFacts, url: string, snapshot: Snapshot, source: string | undefined): void {
  if (facts.rows.has(url)) return;
  const { state, rule } = decide(snapshot, url, facts.bot);
  // With every field there from the start, a million rows take much less memory.
  const row: Row = { url, source, state, rule, section: undefined, page: undefined };
  facts.rows.set(url, row);
  const isOwn = originOf(url) === facts.origin;
  if (state === "blocked" && rule) {
    // A link to a blocked page, such as the cart, is usually meant. Listing one in a sitemap is a contradiction.
    const severity = facts.source === "sitemaps" || url === `${facts.origin}/` ? "error" : "info";
    const key = isOwn ? rule.value : `${originOf(url)} ${rule.value}`;
    noteIssue(facts, { id: "blocked", key, severity, check: "listing", cause: { kind: "rule", rule, snapshot } }, row);
  }
  const missed = state === "allowed" && isOwn && missedRule(row, snapshot, facts);
  if (missed) {
    const cause = { kind: "language", rule: missed } as const;
    noteIssue(facts, { id: "rule-misses-language", key: missed.value, severity: "warning", check: "file", cause }, row);
  }
}

/** A home page that no sitemap lists is still the way in, unless the file opens only chosen folders. */
export function noteBlockedHome(facts: AuditFacts, row: Row, snapshot: Snapshot): void {
  const { state, rule } = row;
  if (state !== "blocked" || !rule || facts.urlIssues.has(`blocked ${rule.value}`)) return;
  const severity = rule.value === "/" ? "info" : "error";
  const cause = { kind: "rule", rule, snapshot } as const;
  noteIssue(facts, { id: "blocked", key: rule.value, severity, check: "listing", cause }, row);
}
