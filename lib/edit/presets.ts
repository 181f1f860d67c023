import { policyBotsFor, switched } from "../access/policy";
import { proposePolicy } from "../access/propose-policy";
import { ANY_BOT } from "../robots/bots";
import { sitemapsOf } from "../robots/extras";
import { splitLines } from "../robots/parse-file";
import { parseRobots, type Robots } from "../robots/robots";
import { botsFor, type EditRequest } from "./edit-request";
import { GroupEditor } from "./group-editor";
import { appendBlock, applyEdits } from "./line-edits";
import { type Proposal, proposeText } from "./prove-edit";
import { aimOf, editableTextOf, suggestEdit } from "./suggest-edit";

type Preset = {
  requestsFor(robots: Robots): EditRequest[];
  /** Writes the requests, for a preset that changes more than rules. */
  propose?(text: string): Proposal;
  /** Where such a site usually has its sitemap. */
  sitemap: string | null;
};

function blocking(path: string): EditRequest {
  return { scope: "prefix", path, allow: false, bot: "all", keepsExceptions: true };
}

/** An exception to a preset's own rule must not let in the bots that the file shuts out. */
function sparing(path: string, robots: Robots): EditRequest {
  const bot = botsFor(blocking(path), robots).filter((each) => robots.check("/", each).allowed);
  return { scope: "prefix", path, allow: true, bot, keepsExceptions: true };
}

export const PRESETS = {
  production: {
    requestsFor: () => [{ scope: "site", allow: true, bot: ANY_BOT, keepsExceptions: true }],
    sitemap: "/sitemap.xml",
  },
  staging: { requestsFor: () => [{ scope: "site", allow: false, bot: "all" }], sitemap: null },
  wordpress: {
    requestsFor: (robots) => [blocking("/wp-admin/"), sparing("/wp-admin/admin-ajax.php", robots)],
    sitemap: "/wp-sitemap.xml",
  },
  // /_next/ and /api/ stay open: pages are rendered from them.
  nextjs: { requestsFor: () => [blocking("/api/auth/"), blocking("/api/draft/")], sitemap: "/sitemap.xml" },
  "no-ai-training": {
    requestsFor: () => [{ scope: "site", allow: false, bot: policyBotsFor("ai-training") }],
    propose: (text) => proposePolicy(text, switched(new Map(), policyBotsFor("ai-training"), true)),
    sitemap: null,
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

function withStarGroup(text: string): string {
  const robots = parseRobots(text);
  const editor = new GroupEditor(robots, splitLines(text));
  if (robots.select(ANY_BOT).token === null) editor.addGroup("*", []);
  return applyEdits(text, editor.edits());
}

/** The file's own sitemap is the real one. With no known site there is none, since a made-up one could be published. */
function withSitemap(text: string, origin: string | null, path: string | null): string {
  const robots = parseRobots(text);
  if (!origin || !path || robots.file.truncated || sitemapsOf(robots).length > 0) return text;
  return applyEdits(text, [appendBlock({ lines: splitLines(text) }, [`Sitemap: ${origin}${path}`])]);
}

/** Adds a preset to a file. All that the file says about other URLs and bots stays. */
export function proposePreset(original: string, name: PresetName, origin: string | null): Proposal {
  const preset: Preset = PRESETS[name];
  const before = parseRobots(original);
  const start = editableTextOf(original, before);
  if (start === null) return { kind: "impossible", why: "not-text" };
  const requests = preset.requestsFor(before);
  const base = withStarGroup(start);
  const rules = preset.propose?.(base) ?? suggestEdit(base, requests);
  if (rules.kind === "impossible") return rules;

  const text = withSitemap(rules.kind === "edit" ? rules.text : base, origin, preset.sitemap);
  const proposal = proposeText(
    original,
    text,
    requests.map((request) => aimOf(request, before)),
  );
  return proposal.kind === "impossible" ? proposal : { ...proposal, exceptions: rules.exceptions };
}
