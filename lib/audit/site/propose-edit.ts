import { parametersOf, type Scope } from "../../edit/edit-request";
import { everyoneIn } from "../../edit/intent";
import { applyEdits, rewrite } from "../../edit/line-edits";
import { type Proposal, proposeText } from "../../edit/prove-edit";
import { suggestEdit } from "../../edit/suggest-edit";
import { lintWithFixes, proposeFixes } from "../../lint/fixes";
import type { Bot } from "../../robots/bots";
import { type Directive, linesOf } from "../../robots/parse-file";
import { parseRobots } from "../../robots/robots";
import { hasRules, robotsOf, type Snapshot, snapshotOfText, textOf } from "../../robots/snapshot";
import { originOf, pathOf } from "../../robots/urls";
import { decide } from "../../robots/verdict";
import { workLimit } from "../../robots/work-limit";
import type { AuditFacts } from "./facts";
import type { Issue } from "./issue";
import { languageFolderOf } from "./language-folders";
import { endsInsideName } from "./listing-issues";

export type Edit = Extract<Proposal, { kind: "edit" }>;

/** What an issue asks of robots.txt, without the rest of the audit, so that it can be sent to a worker. */
export type Mend =
  | { kind: "fix"; id: string; origin: string }
  | { kind: "repeat"; rule: Directive; folders: string[]; origin: string; bot: Bot }
  | { kind: "open"; urls: string[]; bot: Bot };

/** Up to this many URLs get an Allow each. */
const FEW_URLS = 3;
/** Issues that this leaves no time for come without an edit. */
const EDITS_LIMIT_MS = 3_000;
const ALREADY_SO: Proposal = { kind: "already-so", exceptions: [] };

function commonFolderOf(paths: string[]): string {
  let folder = paths[0]?.replace(/\?.*/, "").replace(/[^/]*$/, "") ?? "/";
  for (const path of paths) while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

function botsUnder(rule: Directive, path: string, snapshot: Snapshot): Bot[] {
  const robots = robotsOf(snapshot);
  return everyoneIn(robots).filter((bot) => robots.check(path, bot).rule?.line === rule.line);
}

/** The ways to open these paths, the narrowest first. */
function* openings(rule: Directive, paths: string[], snapshot: Snapshot, isTooBroad: boolean): Generator<Proposal> {
  const text = textOf(snapshot);
  const bot = botsUnder(rule, paths[0] as string, snapshot);
  const intent = [{ bots: bot.map(({ name }) => name), patterns: [rule.escapedValue], allow: true }];
  const lines = linesOf(robotsOf(snapshot).file);
  const replacing = (...values: string[]): Proposal =>
    proposeText(
      text,
      applyEdits(text, [rewrite({ lines }, rule, ...values.map((value) => `Disallow: ${value}`))]),
      intent,
    );
  const allowing = (scopes: Scope[]): Proposal =>
    suggestEdit(
      text,
      scopes.map((scope) => ({ ...scope, bot, allow: true, keepsExceptions: true })),
    );

  if (isTooBroad) yield replacing(`${rule.value}/`, `${rule.value}$`, `${rule.value}?`);
  const folder = commonFolderOf(paths);
  const isAll = rule.value === "/";
  if (!isAll && paths.length <= FEW_URLS && !paths.includes(rule.value))
    yield allowing(paths.map((url) => ({ scope: "page", url })));
  if (!isAll && folder.length > (rule.escapedValue.split("*")[0] as string).length)
    yield allowing([{ scope: "folder", url: folder }]);
  // Taking out a rule for all queries would open every filter and sort order, where only one parameter is listed.
  const [start, ...otherStarts] = new Set(paths.map((path) => /^.*?\?[^=&]+=/.exec(path)?.[0]));
  const [name, ...otherNames] = new Set(paths.map((path) => parametersOf(path)[0]));
  if (rule.value.endsWith("?")) {
    if (start && otherStarts.length === 0) yield allowing([{ scope: "prefix", path: start }]);
    if (name && otherNames.length === 0) yield allowing([{ scope: "parameter", parameter: name }]);
  }
  yield replacing();
  yield replacing("");
}

/** The first edit that is proved, and that really lets `bot` fetch every one of the URLs. */
function opening(urls: string[], file: Snapshot, bot: Bot): Proposal | null {
  const robots = robotsOf(file);
  const blocked = urls.filter((url) => !robots.check(url, bot).allowed);
  const rule = blocked[0] === undefined ? null : robots.check(blocked[0], bot).rule;
  if (!rule) return ALREADY_SO;
  const isTooBroad = blocked.every((url) => endsInsideName(rule, url));
  for (const proposal of openings(rule, blocked.map(pathOf), file, isTooBroad)) {
    const after = proposal.kind === "edit" && parseRobots(proposal.text);
    if (after && urls.every((url) => after.check(url, bot).allowed)) return proposal;
  }
  return null;
}

/** Null for an issue whose mend does not lie in the site's robots.txt. */
export function mendOf({ id, cause, rows, severity, targets }: Issue, { origin, bot }: AuditFacts): Mend | null {
  if (cause.kind === "file") return cause.findings.some(({ fix }) => fix) ? { kind: "fix", id, origin } : null;
  if (severity === "info") return null;
  if (cause.kind === "language") {
    const folders = [...new Set(rows.flatMap(({ url }) => languageFolderOf(url) ?? []))];
    return { kind: "repeat", rule: cause.rule, folders, origin, bot };
  }
  const urls = cause.kind === "rule" ? rows.map(({ url }) => url) : [...(targets ?? [])].sort();
  if (urls.length === 0 || urls.some((url) => originOf(url) !== origin)) return null;
  return { kind: "open", urls, bot: (cause.kind === "page" && cause.finding.target?.bot) || bot };
}

/** `file` may be a draft, whose lines are not those that the audit saw, so each rule and finding is looked up in it. */
function proposalFor(mend: Mend, file: Snapshot): Proposal | null {
  if (mend.kind === "open") return opening(mend.urls, file, mend.bot);
  if (mend.kind === "fix") {
    const findings = lintWithFixes(file, mend.origin)?.filter(({ id, fix }) => id === mend.id && fix) ?? [];
    return findings.length > 0 ? proposeFixes(textOf(file), findings) : ALREADY_SO;
  }
  const { value, escapedValue } = mend.rule;
  const { rule } = decide(file, mend.origin + escapedValue, mend.bot);
  if (/[*$]/.test(value) || rule?.kind !== "disallow") return null;
  const bots = botsUnder(rule, escapedValue, file);
  return suggestEdit(
    textOf(file),
    mend.folders.map((folder) => ({ scope: "prefix", path: folder + escapedValue, bot: bots, allow: false })),
  );
}

/** The proved edit of the live file for each mend, where there is one. */
export function proposeEdits(file: Snapshot, mends: (Mend | null)[]): (Edit | undefined)[] {
  const isOver = workLimit(EDITS_LIMIT_MS);
  return mends.map((mend) => {
    const proposal = mend && hasRules(file) && !isOver() ? proposalFor(mend, file) : null;
    return proposal?.kind === "edit" ? proposal : undefined;
  });
}

/** The same edit, made and proved afresh for a draft. */
export function proposeMend(draft: string, mend: Mend): Proposal {
  return proposalFor(mend, snapshotOfText(draft)) ?? { kind: "impossible", why: "outranked" };
}
