import { Inspection, type Shown } from "../../components/panels/inspection";
import { browser, type Tabs } from "../../lib/extension/browser";
import { keepFirstScreen } from "../../lib/extension/first-screens";
import { recordOf } from "../../lib/extension/page/tab-loads";
import { tabUrlOf } from "../../lib/extension/page/tab-url";
import type { TabView } from "../../lib/extension/page/tab-view";
import { withTimeout } from "../../lib/extension/with-timeout";
import { originOf } from "../../lib/robots/urls";
import { type Appearance, appearanceOf, CHECKING, IDLE, UNCHECKED } from "./appearance";
import { snapshots, visitKey, visits } from "./fetches";
import { firstScreenOf } from "./first-screen";
import { userSettings } from "./user-settings";
import { keepView, viewTab } from "./view-tab";

/** A step that ends within this time is not shown on its own, which keeps the badge from flickering. */
const BLINK_MS = 150;

/** The newest update of each tab. An older one that finishes late shows nothing. */
const latest = new Map<number, symbol>();

async function paint(tabId: number, { title, badge, colour }: Appearance): Promise<void> {
  await Promise.all([
    browser.action.setTitle({ tabId, title }),
    browser.action.setBadgeText({ tabId, text: badge }),
    browser.action.setBadgeBackgroundColor({ tabId, color: colour }),
  ]);
}

/** `inspection` is what the popup would hold at that moment. */
type Step = Appearance & { inspection?: Inspection };

/** The appearances of a tab, each better informed than the last. */
async function* appearances(
  tab: Tabs.Tab,
  url: string,
  mayFetch: boolean,
  isNewest: () => boolean,
): AsyncGenerator<Step> {
  const origin = originOf(url);
  const { settings } = await userSettings();
  const wanted = { isPrivate: tab.incognito, freshness: mayFetch && settings.automatic ? "any" : "kept" } as const;
  const kept = await snapshots.get(origin, { ...wanted, freshness: "kept" });
  const fetching = kept ?? snapshots.get(origin, wanted);
  if (!kept) yield wanted.freshness === "any" ? CHECKING : UNCHECKED;
  const file = await fetching;
  if (!file) return;

  const known = { url, askedUrl: url, tabId: tab.id as number, isPrivate: tab.incognito, settings };
  function stepOf(view: TabView): Required<Step> {
    const inspection = new Inspection({ ...known, view, file: { origin, snapshot: file } });
    return { ...appearanceOf(inspection.shown as Shown), inspection };
  }
  const viewing = viewTab(tab, url, settings.bot);
  if (!(await withTimeout(BLINK_MS, viewing))) {
    // A busy page must not keep another's answer on show. Its own earlier one can stay.
    const { view: earlier } = await recordOf(tab.id as number);
    yield stepOf(earlier?.url === url && earlier.fileAt === file.fetchedAt ? earlier : { url });
  }
  const view = await viewing;
  if (isNewest()) await keepView(tab, view);
  const step = stepOf(view);
  // Its arrival updates the toolbar again.
  if (step.inspection.shown?.expectation?.why === "page-unknown" && !view.anonymous)
    visits.get(visitKey(url, settings.bot, false), wanted);
  yield step;
}

/** The one owner of the toolbar. With `mayFetch` false it uses only what is already known. */
export async function updateToolbar(tabId: number, mayFetch = true): Promise<void> {
  const turn = Symbol();
  latest.set(tabId, turn);
  const isNewest = (): boolean => latest.get(tabId) === turn;
  try {
    const tab = await browser.tabs.get(tabId);
    const url = await tabUrlOf(tab);
    if (tab.discarded) return await keepFirstScreen(tabId, null);
    const steps: AsyncIterable<Step> | Step[] = url ? appearances(tab, url, mayFetch || tab.active, isNewest) : [IDLE];
    for await (const step of steps) {
      const now = await browser.tabs.get(tabId);
      if ((await tabUrlOf(now)) !== url || !isNewest()) return;
      await keepFirstScreen(tabId, firstScreenOf(now, step.inspection));
      await paint(tabId, step);
    }
  } catch (error) {
    // A tab that closes in mid-update is no fault.
    if (await browser.tabs.get(tabId).catch(() => null)) throw error;
  } finally {
    if (isNewest()) latest.delete(tabId);
  }
}

/** Background tabs get what is already known, and the rest when they are next shown. */
export async function updateAllToolbars(isAffected: (url: string) => boolean = () => true): Promise<void> {
  const tabs = await browser.tabs.query({});
  const update = async (tab: Tabs.Tab): Promise<unknown> =>
    tab.id !== undefined && isAffected((await tabUrlOf(tab)) ?? "") && updateToolbar(tab.id, false);
  await Promise.all(tabs.map(update));
}

/** Takes up the checks that a stopped worker left on show. Other tabs are updated when they are next shown. */
export async function resumeChecks(): Promise<void> {
  for (const { id: tabId } of await browser.tabs.query({ active: true })) {
    const title = await browser.action.getTitle({ tabId }).catch(() => null);
    if (tabId !== undefined && title === CHECKING.title && !latest.has(tabId)) updateToolbar(tabId);
  }
}
