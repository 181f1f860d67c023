import type { ResourceTiming } from "../../lib/extension/page/resource-timing";
import { factsOf, type TabView } from "../../lib/extension/page/tab-view";
import type { Settings } from "../../lib/extension/storage/settings";
import { assessTab, type TabAssessment, type TabFacts } from "../../lib/page/assess-tab";
import type { Role } from "../../lib/page/expectation";
import type { Trail } from "../../lib/page/facts";
import { resourcesOf } from "../../lib/page/resources";
import { botNamed } from "../../lib/robots/bots";
import type { Snapshot } from "../../lib/robots/snapshot";
import { originOf, readAddress } from "../../lib/robots/urls";
import type { RowFacts } from "../../lib/text/page-rows";

/** The active tab, or a link from the context menu, which has no tab. `url` is null off the web. */
export type Inspected = { url: string | null; tabId: number | null; isPrivate: boolean };

export type InspectionState = Inspected & {
  settings: Settings;
  /** The page that the user asked about. Those that the tab moves on to are merely browsed. */
  askedUrl: string | null;
  /** A choice holds even if it cannot be saved. */
  pickedBot?: string;
  /** Another address that the user is trying, and the site that they have sent us to with Enter. */
  typed?: string;
  typedOrigin?: string;
  file?: { origin: string; snapshot?: Snapshot; error?: string; isLoading?: boolean };
  marked?: { origin: string; role: Role | undefined };
  view?: TabView;
  /** Null if the tab cannot be read. */
  timing?: ResourceTiming | null;
  /** Our own requests for the page. They hold for one load of one URL, which `Shown.key` names. */
  visits?: Pick<TabFacts, "anonymous" | "asBot"> & { key: string; bot?: string; isLoading?: boolean };
  /** Other sites' files, and where the URLs that the page names lead. */
  otherFiles?: ReadonlyMap<string, Snapshot>;
  followed?: ReadonlyMap<string, Trail>;
  error?: string;
};

export type Waiting = "loading" | "off-the-web" | "not-a-url" | "other-site" | "not-asked" | "broken";

export type Shown = TabAssessment & { facts: TabFacts; rowFacts: RowFacts; key: string; tabId: number | null };

/** All that the popup or the side panel knows, and the answer that follows from it. It asks the browser nothing. */
export class Inspection {
  /** What the panels state beside the answer, for the copied report. */
  readonly reported = new Map<string, string[]>();
  private readonly listeners = new Set<() => void>();
  private derived: Shown | null | undefined;

  constructor(public state: InspectionState) {}

  update(change: Partial<InspectionState>): void {
    this.state = { ...this.state, ...change };
    this.derived = undefined;
    for (const listener of this.listeners) listener();
  }

  subscribe(listener: () => void): void {
    this.listeners.add(listener);
  }

  readonly report = (id: string, lines: string[]): void => void this.reported.set(id, lines);

  get botName(): string {
    return this.state.pickedBot ?? this.state.settings.bot;
  }

  get origin(): string | null {
    const { typedOrigin, url } = this.state;
    return typedOrigin ?? (url && originOf(url));
  }

  get typedUrl(): string | null {
    const { typed } = this.state;
    return typed === undefined ? null : readAddress(typed, this.origin ?? undefined);
  }

  /** A path is judged as it is typed. Another site is contacted only on Enter. */
  get url(): string | null {
    const { typedUrl, origin, state } = this;
    if (state.typed === undefined) return state.url;
    return typedUrl && originOf(typedUrl) === origin ? typedUrl : null;
  }

  /** With automatic checks off, a site is contacted only when the user asks. */
  get mayContactSite(): boolean {
    const { settings, askedUrl, typedOrigin } = this.state;
    return settings.automatic || typedOrigin !== undefined || (askedUrl !== null && originOf(askedUrl) === this.origin);
  }

  /** Why there is no answer, as long as there is none. */
  get waiting(): Waiting {
    if (this.url && !this.mayContactSite) return "not-asked";
    if (this.url) return this.state.file?.error && this.state.file.origin === this.origin ? "broken" : "loading";
    if (this.state.typed === undefined) return "off-the-web";
    return this.typedUrl ? "other-site" : "not-a-url";
  }

  get shown(): Shown | null {
    if (this.derived === undefined) this.derived = this.assess();
    return this.derived;
  }

  private assess(): Shown | null {
    const { url, origin, botName, state } = this;
    const file = state.file?.origin === origin ? state.file.snapshot : undefined;
    if (!url || !file) return null;
    const view = state.view?.url === url ? state.view : { url };
    const inTab = factsOf(view, botName);
    const key = `${url} ${inTab.trail?.fetchedAt}`;
    const visits = state.visits?.key === key ? state.visits : undefined;
    const facts: TabFacts = {
      ...inTab,
      file,
      role: state.marked?.origin === origin ? state.marked.role : inTab.role,
      anonymous: visits?.anonymous ?? inTab.anonymous,
      asBot: (visits?.bot === botName ? visits.asBot : undefined) ?? inTab.asBot,
      resources: inTab.trail && state.timing ? resourcesOf(state.timing.entries) : undefined,
      files: (other) => state.otherFiles?.get(other),
      followed: state.followed,
    };
    const resourceGap = state.timing === undefined ? "unread" : state.timing?.gap;
    const rowFacts = { arrivedBy: facts.arrivedBy, resourceGap: inTab.trail && resourceGap };
    return {
      ...assessTab(facts, botNamed(botName)),
      facts,
      rowFacts,
      key,
      tabId: url === state.url ? state.tabId : null,
    };
  }
}
