import * as v from "valibot";
import { EXPECTATION_CAUSES } from "../../page/expectation";
import type { Problem } from "../../watch/problem";
import type { WatchStatus } from "../../watch/status";
import { count, failure, role, snapshot, text, time, webUrl } from "./fields";

const texts = v.array(text);
const status = v.nullable(v.number());
const cause = v.picklist(EXPECTATION_CAUSES);
const declarationKind = v.picklist([
  "content-signal",
  "content-usage",
  "ai-training",
  "license",
  "crawl-delay",
  "sitemap",
]);
const someUrls = { total: count, urls: texts };

const PROBLEM: v.GenericSchema<Problem> = v.variant("kind", [
  v.object({ kind: v.literal("file-failing"), status, failure: v.nullable(failure) }),
  v.object({
    kind: v.literal("file-changed"),
    goneWith: status,
    blocked: v.object(someUrls),
    bots: v.nullable(texts),
    declarations: v.array(v.object({ kind: declarationKind, before: texts, after: texts })),
  }),
  v.object({ kind: v.literal("production-blocked"), bots: texts, ...someUrls }),
  v.object({
    kind: v.literal("page"),
    url: webUrl,
    role: v.nullable(role),
    bots: texts,
    cause,
    isUnread: v.boolean(),
    status,
    failure: v.nullable(failure),
    finalUrl: text,
    canonical: v.nullable(text),
  }),
  v.object({ kind: v.literal("expectation"), role, bot: text }),
  v.object({ kind: v.literal("approved-file-damaged") }),
]);

export const STATUS: v.GenericSchema<WatchStatus> = v.object({
  checkedAt: time,
  offline: v.boolean(),
  problems: v.array(
    v.intersect([PROBLEM, v.object({ since: time, untoldSince: v.nullable(time), isRepeat: v.optional(v.boolean()) })]),
  ),
  notified: texts,
  fileToldAt: time,
  coverage: v.nullable(v.object({ urls: count, blocked: count, pages: count, unread: count, accepted: count })),
  rotation: v.object({ again: texts, next: count, sinceAlarm: count }),
});

export const WATCH = v.object({
  /** The file that each check is held against. */
  approved: snapshot,
  pages: v.array(webUrl),
  bots: texts,
  accepted: v.record(
    text,
    v.array(v.object({ role: v.nullable(role), bot: text, cause, status, otherHost: v.nullable(text) })),
  ),
});
