import browser from "webextension-polyfill";
import { wasReloaded } from "../../lib/extension/page/read-page";
import { forgetHeaders, noteHeaders } from "../../lib/extension/page/seen-headers";
import { dropCached } from "../../lib/extension/session-cache";
import { onRecordChange } from "../../lib/extension/storage/records";
import { readSettings } from "../../lib/extension/storage/settings";
import { originOf, webUrlOf } from "../../lib/robots/urls";
import { anonymousPages, snapshots } from "./fetches";
import { updateAllToolbars, updateToolbar } from "./toolbar";

/** Scripts often set their tags after load or after pushState, so the page is read again this much later. */
const SECOND_LOOKS_MS = [1_000, 4_000];

const secondLooks = new Map<number, ReturnType<typeof setTimeout>[]>();

function cancelSecondLooks(tabId: number): void {
  for (const timer of secondLooks.get(tabId) ?? []) clearTimeout(timer);
  secondLooks.delete(tabId);
}

/** A reload asks for the file again, so that a developer sees an edit at once. */
async function refetch(tabId: number, url: string): Promise<void> {
  const [{ incognito: isPrivate }, { automatic }] = await Promise.all([browser.tabs.get(tabId), readSettings()]);
  if (automatic) snapshots.get(originOf(url), { isPrivate, freshness: "fresh" });
  else await snapshots.forget(originOf(url), isPrivate);
  await anonymousPages.forget(url, isPrivate);
  await updateToolbar(tabId);
}

function clearMemory(): void {
  snapshots.clearMemory();
  anonymousPages.clearMemory();
}

async function startAfresh(): Promise<void> {
  clearMemory();
  await dropCached(() => true);
  await updateAllToolbars();
}

/** Keeps every tab's toolbar in step with its page, the settings and the file. */
export function followTabs(): void {
  browser.tabs.onUpdated.addListener((tabId, { url, status }) => {
    if (url === undefined && status === undefined) return;
    updateToolbar(tabId);
    cancelSecondLooks(tabId);
    secondLooks.set(
      tabId,
      SECOND_LOOKS_MS.map((delay) => setTimeout(() => updateToolbar(tabId), delay)),
    );
  });
  browser.tabs.onActivated.addListener(({ tabId }) => updateToolbar(tabId));
  browser.tabs.onRemoved.addListener((tabId) => {
    cancelSecondLooks(tabId);
    forgetHeaders(tabId);
  });
  // Memory is the only place that knows of private windows.
  browser.windows.onRemoved.addListener(clearMemory);

  browser.webNavigation.onCommitted.addListener(
    async ({ tabId, frameId, url: address, transitionType, transitionQualifiers }) => {
      const url = frameId === 0 && !transitionQualifiers.includes("forward_back") ? webUrlOf(address) : null;
      if (url && (transitionType === "reload" || (await wasReloaded(tabId)))) await refetch(tabId, url);
    },
  );
  browser.webRequest.onHeadersReceived.addListener(
    (details) => void noteHeaders(details),
    { urls: ["http://*/*", "https://*/*"], types: ["main_frame"] },
    ["responseHeaders"],
  );

  snapshots.onFetched = (origin) => updateAllToolbars((url) => url.startsWith(`${origin}/`));
  anonymousPages.onFetched = (page) => updateAllToolbars((url) => url === page);
  onRecordChange((kind, site) => {
    if (kind === "settings" || kind === "expectation") updateAllToolbars((url) => url.startsWith(site));
  });
  browser.permissions.onAdded.addListener(startAfresh);
  browser.permissions.onRemoved.addListener(startAfresh);
  browser.runtime.onInstalled.addListener(() => updateAllToolbars());
  browser.runtime.onStartup.addListener(() => updateAllToolbars());
}
