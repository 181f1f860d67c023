import type { Bot } from "./bots";
import type { Directive } from "./parse-file";
import type { Robots } from "./robots";
import { webUrlOf } from "./urls";

export type SitemapLine = {
  directive: Directive;
  /** Null unless the value is an http or https URL. */
  url: string | null;
};

export function sitemapsOf({ file }: Robots): SitemapLine[] {
  return file.directives
    .filter(({ kind, value }) => kind === "sitemap" && value !== "")
    .map((directive) => ({ directive, url: webUrlOf(directive.value) }));
}

/** The first Crawl-delay line in the groups that `bot` obeys. */
export function crawlDelayOf(robots: Robots, bot: Bot): Directive | undefined {
  return robots
    .select(bot)
    .groups.flatMap((group) => group.others)
    .find(({ kind }) => kind === "crawl-delay");
}
