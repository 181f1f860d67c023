import { crawlDelayOf, type SitemapLine, sitemapsOf } from "../robots/extras";
import { MAX_FILE_BYTES } from "../robots/parse-file";
import { hasRules, robotsOf, statusOf } from "../robots/snapshot";
import type { Verdict } from "../robots/verdict";
import { formatSize, formatStatus } from "./format";
import { describeCrawlDelay } from "./verdict";

export function describeFetch({ snapshot }: Verdict): string {
  const size = snapshot.body.length > MAX_FILE_BYTES ? "over 500 KiB" : formatSize(snapshot.body.length);
  return [formatStatus(statusOf(snapshot)), hasRules(snapshot) && size].filter(Boolean).join(" · ");
}

/** `sitemaps` is null where there is no file to list any, and `noSitemaps` is what to say if it lists none. */
type FileExtras = { crawlDelay: string | null; sitemaps: SitemapLine[] | null; noSitemaps: string };

export function fileExtrasOf({ snapshot, bot, reason }: Verdict): FileExtras {
  const robots = hasRules(snapshot) && reason !== "login-wall" ? robotsOf(snapshot) : null;
  const delay = robots && crawlDelayOf(robots, bot);
  return {
    crawlDelay: delay ? describeCrawlDelay(delay.value, bot) : null,
    sitemaps: robots && sitemapsOf(robots),
    noSitemaps: robots?.file.truncated ? "None in the part that crawlers read" : "None listed",
  };
}
