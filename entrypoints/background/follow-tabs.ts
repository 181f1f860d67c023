import { browser } from "../../lib/extension/browser";
import { dropCached } from "../../lib/extension/cache/session-cache";
import { forgetFirstScreens, keepFirstScreen } from "../../lib/extension/first-screens";
import { forgetTab, noteFailure, noteResponse, recordOf } from "../../lib/extension/page/tab-loads";
import { originOf, webUrlOf } from "../../lib/robots/urls";
import { snapshots, visits } from "./fetches";
import { cancelLooks, scheduleLooks } from "./look-timers";
import { updateAllToolbars, updateToolbar } from "./toolbar";
import { followUserSettings, userSettings } from "./user-settings";

type Navigation = { tabId: number; frameId: number; url: string };

/** Asking for the same page again asks for the file again, so that a developer sees an edit at once. */
async function refetch(tabId: number, url: string): Promise<void> {
  const [{ incognito: isPrivate }, { settings }] = await Promise.all([browser.tabs.get(tabId), userSettings()]);
  if (!isPrivate) forgetFirstScreens(originOf(url));
  await visits.forgetUnder(`${url} `, isPrivate);
  if (settings.automatic) snapshots.get(originOf(url), { isPrivate, freshness: "fresh" });
  else await snapshots.forget(originOf(url), isPrivate);
  await updateToolbar(tabId);
}

/** Gives the address if the tab was there already: a reload, by script too, or Enter in the address bar. */
async function noteAddress({ tabId, frameId, url: address }: Navigation): Promise<string | null> {
  if (frameId !== 0) return null;
  const url = webUrlOf(address);
  const record = await recordOf(tabId);
  const isAgain = record.address === url;
  record.address = url ?? undefined;
  return isAgain ? url : null;
}

function followNavigations(): void {
  const { onCommitted, onErrorOccurred, onHistoryStateUpdated } = browser.webNavigation;
  onCommitted.addListener(async (navigation) => {
    const again = await noteAddress(navigation);
    const isReload = navigation.frameId === 0 && navigation.transitionType === "reload";
    const url = again ?? (isReload ? webUrlOf(navigation.url) : null);
    if (url && !navigation.transitionQualifiers.includes("forward_back")) await refetch(navigation.tabId, url);
  });
  // A page that fails to load is never committed.
  onErrorOccurred.addListener(async (navigation) => {
    const { error = "" } = navigation as { error?: string };
    const url = /ABORTED|2152398850/.test(error) ? null : await noteAddress(navigation);
    if (url) await refetch(navigation.tabId, url);
  });
  onHistoryStateUpdated.addListener(async (navigation) => {
    if (navigation.frameId === 0 && !(await noteAddress(navigation))) await updateToolbar(navigation.tabId);
  });
  const documents = { urls: ["http://*/*", "https://*/*"], types: ["main_frame" as const] };
  browser.webRequest.onHeadersReceived.addListener(
    (details) => void noteResponse(details).then(async (isLate) => isLate && updateToolbar(details.tabId)),
    documents,
    ["responseHeaders"],
  );
  browser.webRequest.onErrorOccurred.addListener(noteFailure, documents);
}

function clearMemory(): void {
  snapshots.clearMemory();
  visits.clearMemory();
}

async function startAfresh(): Promise<void> {
  clearMemory();
  await dropCached(() => true);
  await updateAllToolbars();
}

/** Keeps every tab's toolbar in step with its page, the settings and the file. */
export function followTabs(): void {
  browser.action.setBadgeTextColor({ color: "#ffffff" });
  browser.tabs.onUpdated.addListener((tabId, { url, status }, tab) => {
    if (url !== undefined || status !== undefined)
      scheduleLooks(tabId, tab.status === "loading", () => updateToolbar(tabId));
  });
  browser.tabs.onActivated.addListener(({ tabId }) => updateToolbar(tabId));
  browser.tabs.onRemoved.addListener((tabId) => {
    cancelLooks(tabId);
    forgetTab(tabId);
    keepFirstScreen(tabId, null);
  });
  // Memory is the only place that knows of private windows.
  browser.windows.onRemoved.addListener(clearMemory);
  followNavigations();

  snapshots.onFetched = (origin) => updateAllToolbars((url) => url.startsWith(`${origin}/`));
  visits.onFetched = (key) => updateAllToolbars((url) => key.startsWith(`${url} `));
  followUserSettings((site) => updateAllToolbars((url) => url.startsWith(site)));
  browser.permissions.onAdded.addListener(startAfresh);
  browser.permissions.onRemoved.addListener(startAfresh);
  browser.runtime.onInstalled.addListener(() => updateAllToolbars());
  browser.runtime.onStartup.addListener(() => updateAllToolbars());
}
