import { browser, type Tabs } from "../../lib/extension/browser";
import { keptSnapshot } from "../../lib/extension/cache/get-snapshot";
import { recordOf } from "../../lib/extension/page/tab-loads";
import { readSettings } from "../../lib/extension/storage/settings";
import { originOf } from "../../lib/robots/urls";
import { type Inspected, Inspection, type InspectionState } from "./inspection";
import { findInspected, keepCurrent } from "./keep-current";

/** What the toolbar judged the tab by, so that the very first render holds the whole answer. */
async function keptFacts({ url, tabId, isPrivate }: Inspected, tab?: Tabs.Tab): Promise<Partial<InspectionState>> {
  if (url === null || tabId === null || isPrivate) return {};
  const origin = originOf(url);
  const [snapshot, { view }] = await Promise.all([keptSnapshot(origin), recordOf(tabId)]);
  // The view may be of the page before: while the tab loads, or if a reloaded page is too busy to be read.
  const isCurrent = view?.url === url && tab?.status === "complete" && view.fileAt === snapshot?.fetchedAt;
  return snapshot ? { file: { origin, snapshot }, view: isCurrent ? view : undefined } : {};
}

export async function startInspection({ followsActiveTab }: { followsActiveTab: boolean }): Promise<Inspection> {
  const settings = readSettings();
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  const inspected = await findInspected(tab);
  const kept = await keptFacts(inspected, tab);
  const inspection = new Inspection({ ...inspected, ...kept, askedUrl: inspected.url, settings: await settings });
  keepCurrent(inspection, followsActiveTab);
  return inspection;
}
