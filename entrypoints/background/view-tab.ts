import type { Tabs } from "../../lib/extension/browser";
import { readPage } from "../../lib/extension/page/read-page";
import { recordOf, saveRecord } from "../../lib/extension/page/tab-loads";
import { type PackedVisit, packVisit, type TabView } from "../../lib/extension/page/tab-view";
import { originOf } from "../../lib/robots/urls";
import { snapshots, visitKey, visits } from "./fetches";
import { keepOutlinesCurrent } from "./outlines";
import { userSettings } from "./user-settings";

/** Reads the page in a tab, and adds what we have already fetched of it. It contacts no site. */
export async function viewTab(tab: Tabs.Tab, url: string, bot: string): Promise<TabView> {
  const tabId = tab.id as number;
  const kept = { isPrivate: tab.incognito, freshness: "kept" } as const;
  const { trail, arrivedBy, outlinedFor } = await readPage(tabId, url);
  const role = (await userSettings()).roles.get(originOf(url));
  const { view: earlier } = await recordOf(tabId);
  const isSameLoad = earlier?.url === url && earlier.trail?.fetchedAt === trail.fetchedAt;
  const fileAt = (await snapshots.get(originOf(url), kept))?.fetchedAt;

  async function visitOf(asBot: boolean): Promise<PackedVisit | undefined> {
    const visit = await visits.get(visitKey(url, bot, asBot), kept);
    // What was learnt of this very load outlasts the copy, and a change of bot.
    if (!visit)
      return isSameLoad && (!asBot || earlier.bot === bot) ? earlier[asBot ? "asBot" : "anonymous"] : undefined;
    return (role && !asBot) || visit.fetchedAt > trail.fetchedAt ? packVisit(visit) : undefined;
  }
  const [anonymous, asBot] = await Promise.all([visitOf(false), visitOf(true)]);
  if (outlinedFor !== undefined) keepOutlinesCurrent(tab, url, outlinedFor);
  return { url, bot, trail, arrivedBy, anonymous, asBot, role, fileAt };
}

/** Keeps the view for the popup's first render. False if it is the one that was kept already. */
export async function keepView(tab: Tabs.Tab, view: TabView): Promise<boolean> {
  const record = await recordOf(tab.id as number);
  if (JSON.stringify(record.view) === JSON.stringify(view)) return false;
  record.view = view;
  if (!tab.incognito) await saveRecord(tab.id as number);
  return true;
}
