import { browser, type Tabs } from "../../lib/extension/browser";
import { takeHandoff } from "../../lib/extension/handoff";
import { sendMessage } from "../../lib/extension/messages";
import { readResourceTiming } from "../../lib/extension/page/resource-timing";
import { tabUrlOf } from "../../lib/extension/page/tab-url";
import { guardPrivateWindow } from "../../lib/extension/storage/private-window";
import { onRecordChange, readRecord } from "../../lib/extension/storage/records";
import { followSettings } from "../../lib/extension/storage/settings";
import { webUrlOf } from "../../lib/robots/urls";
import { coalesce } from "../coalesce";
import { fetchPage, loadFile, recallFiles, uncheckedOrigins } from "./actions";
import type { Inspected, Inspection, InspectionState } from "./inspection";

/** A script may change the page's tags at any time, and no event tells us. */
const READ_EVERY_MS = 1_000;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** What the page was opened for: a link from the context menu, or else the tab. */
export async function findInspected(tab: Tabs.Tab | undefined): Promise<Inspected> {
  if (location.hash === "")
    return { url: tab ? await tabUrlOf(tab) : null, tabId: tab?.id ?? null, isPrivate: tab?.incognito ?? false };
  const { url, isPrivate } = await takeHandoff();
  return { url: webUrlOf(url), tabId: null, isPrivate };
}

async function readTab(inspection: Inspection): Promise<void> {
  const { tabId } = inspection.state;
  if (tabId === null) return;
  const [view, timing] = await Promise.all([
    sendMessage("readTab", { tabId, bot: inspection.botName }),
    readResourceTiming(tabId),
  ]);
  // Between two pages, Firefox gives a tab no address.
  if (!view && (await browser.tabs.get(tabId)).status === "loading") return;
  const { state } = inspection;
  if (state.tabId !== tabId) return;
  const url = view?.url ?? null;
  const isNewLoad =
    state.view !== undefined && (url !== state.url || view?.trail?.fetchedAt !== state.view.trail?.fetchedAt);
  if (url !== state.url || !isSame(view ?? undefined, state.view) || !isSame(timing, state.timing))
    inspection.update({
      url,
      view: view ?? undefined,
      timing,
      ...(url !== state.url && { typed: undefined, typedOrigin: undefined }),
      ...(isNewLoad && { followed: undefined, otherFiles: undefined }),
    });
  const { file } = inspection.state;
  const hasNewerFile = view?.fileAt !== undefined && view.fileAt !== file?.snapshot?.fetchedAt;
  if (
    ((isNewLoad && inspection.mayContactSite) || hasNewerFile) &&
    !file?.isLoading &&
    inspection.state.typedOrigin === undefined
  )
    await loadFile(inspection);
}

/** Asks for what the answer lacks and the user need not be asked for. */
function completeAnswer(inspection: Inspection): void {
  const { origin, url, state, shown } = inspection;
  if (!inspection.mayContactSite) return;
  if (url && origin !== state.file?.origin) loadFile(inspection);
  if (!shown?.facts.trail || shown.facts.anonymous || state.visits?.key === shown.key) return;
  if (shown.expectation?.why === "page-unknown") fetchPage(inspection, { fresh: false });
  // A page that is merely browsed may be a link that works only once.
  else if (shown.page.missing.includes("anonymous") && url === state.askedUrl) fetchPage(inspection);
}

/** Follows the tab, the settings and the site's mark. With `followsActiveTab`, it moves on to each tab that is shown. */
export function keepCurrent(inspection: Inspection, followsActiveTab: boolean): void {
  guardPrivateWindow(inspection.state.isPrivate);
  // A worker that stopped in mid-answer is asked again next time.
  const read = coalesce(() => readTab(inspection).catch(() => undefined));
  let markedOrigin: string | null = null;
  async function readMark(): Promise<void> {
    const { origin } = inspection;
    markedOrigin = origin;
    if (origin) inspection.update({ marked: { origin, role: (await readRecord("expectation", origin))?.role } });
  }
  let recalled: string[] = [];
  function onChange(): void {
    const unchecked = uncheckedOrigins(inspection);
    if (!isSame(unchecked, recalled)) recallFiles(inspection, unchecked);
    recalled = unchecked;
    if (inspection.origin !== markedOrigin) readMark();
    completeAnswer(inspection);
  }

  // Site access on click is granted by the click that opened us, so the earlier refusal no longer holds.
  if (inspection.state.file?.snapshot?.failure?.cause === "no-permission") loadFile(inspection, true);
  inspection.subscribe(() => queueMicrotask(onChange));
  onChange();
  read();
  setInterval(() => {
    if (document.hidden) return;
    read();
    // A file may have been on its way when the popup was last closed, or be fetched for another tab.
    recallFiles(inspection, recalled);
  }, READ_EVERY_MS);
  followSettings((settings) =>
    inspection.update({ settings, ...(settings.bot === inspection.state.pickedBot && { pickedBot: undefined }) }),
  );
  onRecordChange((kind) => kind === "expectation" && readMark());
  browser.tabs.onUpdated.addListener(
    (id, { url, status }) => id === inspection.state.tabId && (url ?? status) && read(),
  );
  if (!followsActiveTab) return;
  browser.tabs.onActivated.addListener(async () => {
    const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
    if (tab?.id === inspection.state.tabId) return;
    const ofOldTab: Partial<InspectionState> = {
      typed: undefined,
      typedOrigin: undefined,
      view: undefined,
      timing: undefined,
    };
    inspection.update({ ...ofOldTab, ...(await findInspected(tab)) });
    read();
  });
}
