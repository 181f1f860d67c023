import { pageHeadersOf } from "../../audit/page-headers";
import { challengerOf } from "../../net/challenge";
import { headerValue } from "../../net/request";
import type { PageHeaders } from "../../page/facts";
import type { Failure, Hop } from "../../robots/snapshot";
import { webUrlOf } from "../../robots/urls";
import { browser, type WebRequest } from "../browser";
import { headerListOf, JOINS_HEADERS } from "../request/own-requests";
import type { TabView } from "./tab-view";

/** Going back makes no request, so a tab's earlier loads are kept too. */
const LOADS_PER_TAB = 12;
const CANCELLED = /ABORTED|CANCELLED/;

/** How one document arrived. `redirects` led to it, and have no say in its headers. */
export type Load = {
  url: string;
  requestId: string;
  at: number;
  redirects: Hop[];
  status: number | null;
  headers: PageHeaders | null;
  failure: Failure | null;
};

/** `address` is the one that the tab last navigated to. */
export type TabRecord = { loads: Load[]; address?: string; view?: TabView };

/** A private tab's record is kept nowhere else. The others are copied to session storage when the page is read. */
const records = new Map<number, Promise<TabRecord>>();
const redirecting = new Map<number, { requestId: string; hops: Hop[] }>();

const tabKey = (tabId: number): string => `tab ${tabId}`;

export function recordOf(tabId: number): Promise<TabRecord> {
  const key = tabKey(tabId);
  const record =
    records.get(tabId) ??
    browser.storage.session.get(key).then((stored) => (stored[key] ?? { loads: [] }) as TabRecord);
  records.set(tabId, record);
  return record;
}

/** A record that does not fit must not leave an older one in its place. */
export async function saveRecord(tabId: number): Promise<void> {
  const record = await records.get(tabId);
  if (record && records.has(tabId))
    await browser.storage.session
      .set({ [tabKey(tabId)]: record })
      .catch(() => browser.storage.session.remove(tabKey(tabId)));
}

export function forgetTab(tabId: number): Promise<void> {
  records.delete(tabId);
  redirecting.delete(tabId);
  return browser.storage.session.remove(tabKey(tabId));
}

type Details = { tabId: number; requestId: string; url: string; timeStamp: number };

function redirectsOf({ tabId, requestId }: Details): Hop[] {
  const known = redirecting.get(tabId);
  return known?.requestId === requestId ? known.hops : [];
}

async function noteLoad(details: Details, answer: Pick<Load, "status" | "headers" | "failure">): Promise<void> {
  const { tabId, requestId, timeStamp: at } = details;
  const load = { url: webUrlOf(details.url) ?? details.url, requestId, at, redirects: redirectsOf(details), ...answer };
  const record = await recordOf(tabId);
  // Chromium reports an error page with no body as a failed request, after its headers.
  if (load.status === null && record.loads[0]?.requestId === requestId) return;
  record.loads = [load, ...record.loads.filter(({ url }) => url !== load.url)].slice(0, LOADS_PER_TAB);
}

/** True if the page was read before its headers were reported, as happens in Firefox. */
export async function noteResponse(details: WebRequest.OnHeadersReceivedDetailsType): Promise<boolean> {
  const { tabId, requestId, url, statusCode: status } = details;
  if (tabId < 0) return false;
  const headers = headerListOf(details.responseHeaders);
  if (status >= 300 && status < 400 && status !== 304 && headerValue(headers, "location")) {
    redirecting.set(tabId, { requestId, hops: [...redirectsOf(details), { url: webUrlOf(url) ?? url, status }] });
    return false;
  }
  const firewall = challengerOf({ headers });
  // The browser fills in a 304 from its cache, so a header that is gone would still show.
  const isCached = status === 304 || (details as { fromCache?: boolean }).fromCache;
  await noteLoad(details, {
    status: status === 304 ? 200 : status,
    headers: isCached ? null : pageHeadersOf(headers, JOINS_HEADERS),
    failure: firewall ? { cause: "challenge", detail: firewall } : null,
  });
  const { view } = await recordOf(tabId);
  return view?.url === webUrlOf(url) && view.trail?.headers === null;
}

export function noteFailure(details: WebRequest.OnErrorOccurredDetailsType): void {
  if (details.tabId >= 0 && !CANCELLED.test(details.error))
    noteLoad(details, { status: null, headers: null, failure: { cause: "network", detail: details.error } });
}
