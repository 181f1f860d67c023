import { Run, type RunRow } from "../../../lib/audit/run";
import { type Conclusion, conclude } from "../../../lib/audit/run-conclusion";
import { liveSites } from "../../../lib/audit/sites";
import { browserRequest } from "../../../lib/extension/request/browser-request";
import { collectList } from "../../../lib/lists/collect-list";
import type { Layout } from "../../../lib/lists/detect-layout";
import { judgeRedirect } from "../../../lib/lists/judge-redirect";
import { MAX_URLS } from "../../../lib/lists/limits";
import { type MapLayout, readRedirectMap } from "../../../lib/lists/redirect-map";
import { ResultSet } from "../../../lib/lists/result-set";
import type { Item, Row } from "../../../lib/lists/rows";
import type { Metric } from "../../../lib/lists/traffic";
import type { SkippedRow } from "../../../lib/lists/url-list";
import { HostGate } from "../../../lib/net/host-gate";
import type { Transport } from "../../../lib/net/request";
import type { Bot } from "../../../lib/robots/bots";
import { snapshotOfText } from "../../../lib/robots/snapshot";
import { NO_SITE } from "../../../lib/robots/urls";
import { describeUncounted, ownColumnsOf, type ResultShape } from "../../../lib/text/list-results";
import { describeDuplicates, describeLayout } from "../../../lib/text/lists";
import { summarisePage } from "../../../lib/text/page-findings";
import { describeMapLayout, MAP_TOO_LONG, summariseRedirect } from "../../../lib/text/redirects";
import { createPacer, runPaced } from "../pacer";
import { withExampleSite } from "./example";

const URLS_PER_BATCH = 5_000;

/** What is tested. `page` is the page that a list was taken from, if the user did not write it. */
export type TestInput =
  | { kind: "list"; text: string; layout: Layout; page?: string }
  | { kind: "sitemaps"; start: string }
  | { kind: "redirects"; map: MapLayout };

type TestPlan = {
  /** The site of bare paths. */
  origin: string | null;
  bots: Bot[];
  /** Stands in for the file of its origin, or with no origin, for every site's. */
  draft?: { text: string; origin: string | null };
  pages: boolean;
  /** For robots.txt and sitemaps. Pages are always fetched as an anonymous visitor gets them. */
  transport: Transport;
  /** The sites for which `transport` uses the user's login. */
  logins: string[];
};

/** Keeps of a page only what the table shows. */
function rowOf(row: RunRow<Item>): Row {
  if (!row.page) return row;
  const { page, ...rest } = row;
  const { answer, status, finalUrl } = page;
  const { target } = row.item;
  const verdict = target ? judgeRedirect(page, target) : undefined;
  const why = target && verdict ? summariseRedirect(verdict, page, target) : summarisePage(page);
  return { ...rest, outcome: { answer, status, finalUrl, why, redirect: verdict?.result } };
}

function* batchesOf(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += URLS_PER_BATCH) yield items.slice(at, at + URLS_PER_BATCH);
}

/** Feeds one input to the runner, and holds all that the view shows of it. */
export class UrlTest {
  readonly run: Run<Item>;
  readonly results: ResultSet;
  readonly shape: ResultShape;
  readonly notes: string[] = [];
  skipped: SkippedRow[] = [];
  metrics: Metric[] = [];
  /** How many URLs there are, once that is known. */
  expected: number | undefined;
  private readonly controller = new AbortController();

  constructor(
    readonly input: TestInput,
    readonly plan: TestPlan,
  ) {
    const { bots, draft, pages, transport, logins } = plan;
    const { signal } = this.controller;
    const gate = new HostGate(withExampleSite(transport), signal);
    this.results = new ResultSet(bots);
    this.shape = { hasPages: pages, hasTargets: input.kind === "redirects", own: [] };
    if (input.kind === "list") this.shape.own = ownColumnsOf(input.layout);
    if (input.kind === "redirects") this.shape.own = ownColumnsOf(input.map.layout, input.map.targetColumn);
    this.run = new Run<Item>({
      gate,
      pageGate: logins.length > 0 ? new HostGate(withExampleSite(browserRequest()), signal) : gate,
      sites: liveSites(gate),
      bots,
      pages,
      follow: () => input.kind !== "redirects",
      standIn: draft && { snapshot: snapshotOfText(draft.text), origin: draft.origin },
      // Every URL is a row for each bot, and it is rows that take memory.
      maxUrls: Math.floor(MAX_URLS / bots.length),
      pace: createPacer(),
      onRows: (rows) => this.results.add(rows.map(rowOf)),
    });
  }

  cancel(): void {
    this.controller.abort();
  }

  async start(): Promise<void> {
    const { input, plan } = this;
    if (input.kind === "sitemaps") return this.run.testSitemaps(input.start);
    if (input.kind === "redirects") {
      const { redirects, ...read } = readRedirectMap(input.map, plan.origin ?? undefined);
      if (read.isCut) throw new Error(MAP_TOO_LONG);
      return this.testItems(redirects, read, describeMapLayout(input.map));
    }
    const origin = plan.origin ?? (plan.draft && !plan.pages ? NO_SITE : undefined);
    const list = await runPaced(collectList(input.text, input.layout, origin), this.controller.signal);
    if (!list) return;
    this.metrics = list.metrics;
    if (list.uncounted > 0) this.notes.push(describeUncounted(list.uncounted));
    return this.testItems(list.items, list, describeLayout(input.layout), input.page);
  }

  conclusion(): Conclusion {
    const ofRun = this.run.conclusion();
    if (this.input.kind !== "redirects") return ofRun;
    const { wrong = 0, improvable = 0 } = this.results.all.counts;
    return conclude(ofRun.covered, wrong + improvable, ofRun.gaps);
  }

  private testItems(
    items: Item[],
    { skipped, duplicates, isCut }: { skipped: SkippedRow[]; duplicates: number; isCut: boolean },
    layoutNote: string | null,
    page?: string,
  ): Promise<void> {
    if (layoutNote) this.notes.unshift(layoutNote);
    if (duplicates > 0) this.notes.push(describeDuplicates(duplicates));
    this.skipped = skipped;
    this.expected = items.length;
    this.run.skipRows(skipped.filter(({ kind }) => kind === "problem").length, isCut);
    return this.run.testList(batchesOf(items), page);
  }
}
