import { browser } from "../../lib/extension/browser";
import { pack } from "../../lib/extension/cache/packed-snapshot";
import { forgetFirstScreens } from "../../lib/extension/first-screens";
import { onMessage, type Protocol } from "../../lib/extension/messages";
import { outlineLinks } from "../../lib/extension/page/links";
import { reloadAndRecord } from "../../lib/extension/page/resource-timing";
import { tabUrlOf } from "../../lib/extension/page/tab-url";
import { packVisit } from "../../lib/extension/page/tab-view";
import { fetchDocument } from "../../lib/net/fetch-document";
import { request, snapshots, visitKey, visits } from "./fetches";
import { checkNow } from "./keep-watch";
import { drawOutlines } from "./outlines";
import { updateToolbar } from "./toolbar";
import { keepView, viewTab } from "./view-tab";

type Handlers = {
  [Type in keyof Protocol]: (...data: Parameters<Protocol[Type]>) => Promise<ReturnType<Protocol[Type]>>;
};

const handlers: Handlers = {
  async getSnapshot({ origin, fresh, isPrivate }) {
    if (fresh && !isPrivate) forgetFirstScreens(origin);
    if (fresh) await visits.forgetUnder(`${origin}/`, isPrivate);
    return pack(await snapshots.get(origin, { isPrivate, freshness: fresh ? "fresh" : "any" }));
  },
  async getVisit({ url, bot, asBot, fresh, isPrivate }) {
    return packVisit(await visits.get(visitKey(url, bot, asBot), { isPrivate, freshness: fresh ? "fresh" : "any" }));
  },
  async readTab({ tabId, bot }) {
    const tab = await browser.tabs.get(tabId);
    const url = await tabUrlOf(tab);
    const view = url === null ? null : await viewTab(tab, url, bot);
    if (view && (await keepView(tab, view))) updateToolbar(tabId);
    return view;
  },
  async outlineLinks({ tabId, bot }) {
    const tab = await browser.tabs.get(tabId);
    const url = await tabUrlOf(tab);
    if (bot === null || url === null) return { outlined: await outlineLinks(tabId, [], null), unknown: 0 };
    // The site's own links need not wait for other sites' files.
    await drawOutlines(tab, url, bot, "kept");
    return drawOutlines(tab, url, bot, "any");
  },
  async getStatus({ url, source }) {
    const { hops, failure } = (await fetchDocument(url, request, { source, maxBytes: 0 })).snapshot;
    return { hops, failure };
  },
  recordResources: ({ tabId, url }) => reloadAndRecord(tabId, url),
  checkWatch: ({ origin }) => checkNow(origin),
};

export function answerPages(): void {
  for (const [type, handle] of Object.entries(handlers)) {
    onMessage(type as keyof Protocol, ({ data, sender }) => {
      // A script that we injected runs in a site's process, and may not make us fetch.
      if (!sender.url?.startsWith(browser.runtime.getURL("/")))
        throw new Error("Only the extension's own pages may ask.");
      return handle(data as never) as never;
    });
  }
}
