import QuickLRU from "quick-lru";
import type { HostGate } from "../net/host-gate";
import { type Assessment, assessPage } from "../page/assess-page";
import { type GatheredFacts, onPreview, type Preview, type Trail } from "../page/facts";
import { type NamedUrl, namedUrlsOf } from "../page/named-urls";
import { isSameSite } from "../page/same-site";
import type { Bot } from "../robots/bots";
import { leadsInward } from "../robots/private-address";
import { type Failure, type Hop, isSuccess, type Snapshot, snapshotOfFailure } from "../robots/snapshot";
import { originOf } from "../robots/urls";
import { decide } from "../robots/verdict";
import { type Asking, noResponse, type PageResponse, requestPage } from "./page-response";
import type { Sites } from "./sites";

/** Google follows this many for a page. */
const MAX_PAGE_REDIRECTS = 10;
/** Of those that one page names. */
const MAX_FOLLOWED = 500;
const REMEMBERED_RESPONSES = 10_000;

export type PagePlan = {
  gate: HostGate;
  /** The files in use, which may be a draft's. */
  sites: Sites;
  /** The origin that the sites under test are a preview of. It is never contacted. */
  standsFor?: string;
  /** Which of the URLs that a page names are followed through their redirects. The default is all. */
  follow?: (named: NamedUrl) => boolean;
  /** A redirect to another site ends the walk. */
  staysOnSite?: boolean;
  /** Ask as this bot. */
  userAgent?: string;
};

type Walk = { bots: Bot[]; isAsset: boolean; source?: string; files: Map<string, Snapshot>; standsFor?: Preview };

/** Gathers pages' facts for one run, as a crawler would: it requests each address once, and none that the file blocks. */
export class PageChecker {
  private readonly responses = new QuickLRU<string, Promise<PageResponse>>({ maxSize: REMEMBERED_RESPONSES });

  constructor(private readonly plan: PagePlan) {}

  /** One assessment for each bot. `source` is the page or sitemap that named the URL, if the user did not. */
  async check(url: string, bots: Bot[], source?: string): Promise<Assessment[]> {
    const facts = await this.gather(url, bots, source);
    return bots.map((bot) => assessPage(facts, bot));
  }

  async gather(url: string, bots: Bot[], source?: string): Promise<GatheredFacts & { trail: Trail }> {
    const live = this.plan.standsFor;
    const standsFor = live === undefined ? undefined : { live, preview: originOf(url) };
    const files = new Map<string, Snapshot>();
    const trail = await this.walk(url, { bots, isAsset: false, source, files, standsFor });
    const named = isSuccess(trail.status) ? bots.flatMap((bot) => namedUrlsOf(trail, bot)) : [];
    const followed = await this.followAll(named.filter(this.plan.follow ?? Boolean), trail.url, files, standsFor);
    const file = files.get(originOf(url)) ?? snapshotOfFailure(trail.failure ?? { cause: "no-permission" });
    return { url, file, files: (origin) => files.get(origin), trail, followed, standsFor };
  }

  /** Follows the URLs that the page at `source` names. The files on their ways are added to `files`. */
  async followAll(
    named: NamedUrl[],
    source: string,
    files: Map<string, Snapshot>,
    standsFor?: Preview,
  ): Promise<Map<string, Trail>> {
    const walks = new Map<string, Walk>();
    for (const { url, kind, bot } of named) {
      const address = onPreview(url, standsFor);
      const isAsset = kind !== "canonical" && kind !== "alternate";
      const walk = walks.get(address) ?? { bots: [], isAsset, source, files, standsFor };
      walk.bots.push(bot);
      if (walks.size < MAX_FOLLOWED) walks.set(address, walk);
    }
    return new Map(
      await Promise.all([...walks].map(async ([url, walk]) => [url, await this.walk(url, walk)] as const)),
    );
  }

  private async walk(start: string, { bots, isAsset, files, standsFor, ...walk }: Walk): Promise<Trail> {
    const hops: Hop[] = [];
    const end = ({ url, status, headers, markup, failure }: PageResponse): Trail => ({
      url,
      status,
      headers,
      markup,
      failure,
      hops,
      fetchedAt: Date.now(),
    });
    const isVisited = (address: string): boolean => hops.some((hop) => hop.url === address);
    const giveUp = (response: PageResponse, failure: Failure): Trail => end({ ...response, failure });

    for (let url = start, source = walk.source, admitted = bots; ;) {
      const origin = originOf(url);
      if (origin === standsFor?.live || (this.plan.staysOnSite && !isSameSite(start, url))) return end(noResponse(url));
      const file = await this.plan.sites(origin, source);
      files.set(origin, file);
      admitted = admitted.filter((bot) => decide(file, url, bot).state === "allowed");
      if (admitted.length === 0) return end(noResponse(url));
      // Asked here too, since a response that another page was allowed to ask for may be remembered.
      if (source && leadsInward(source, url)) return end(noResponse(url, { cause: "private-address", detail: url }));

      const response = await this.request(url, { isAsset, source, userAgent: this.plan.userAgent });
      if (response.status !== null) hops.push({ url, status: response.status });
      if (response.next === null) return end(response);
      // A preview that only passes its visitors on to the live site leaves, and does not loop.
      const own = onPreview(response.next, standsFor);
      source = url;
      url = isVisited(own) ? response.next : own;
      if (isVisited(url)) return giveUp(response, { cause: "redirect-loop", detail: url });
      if (hops.length > MAX_PAGE_REDIRECTS) return giveUp(response, { cause: "too-many-redirects", detail: url });
    }
  }

  private request(url: string, asking: Asking): Promise<PageResponse> {
    const key = asking.isAsset ? `asset ${url}` : url;
    const known = this.responses.get(key) ?? this.responses.get(url);
    if (known) return known;
    const response = requestPage(url, this.plan.gate, asking);
    this.responses.set(key, response);
    return response;
  }
}
