// The browser's own API: even loading the polyfill would delay the popup's first paint.
import { browser } from "wxt/browser";

const KEY = "first-screens";
/** Enough for the tab in front of each window. Any other tab is drawn again when it is shown. */
const SCREENS_KEPT = 4;

/** The popup's first screen for a tab, as HTML. It holds until `freshUntil`, when its robots.txt is due again. */
export type FirstScreen = { address: string; freshUntil: number; html: string };
type Kept = FirstScreen & { tabId: number };

async function readAll(): Promise<Kept[]> {
  return ((await browser.storage.session.get(KEY))[KEY] ?? []) as Kept[];
}

/** Replaces a tab's screen, or with null, forgets it. One that does not fit must not leave an older one in its place. */
export function keepFirstScreen(tabId: number, screen: FirstScreen | null): Promise<void> {
  return navigator.locks.request(KEY, async () => {
    const before = await readAll();
    if (!screen && !before.some((kept) => kept.tabId === tabId)) return;
    const others = before.filter((kept) => kept.tabId !== tabId);
    const screens = (screen ? [{ ...screen, tabId }, ...others] : others).slice(0, SCREENS_KEPT);
    await browser.storage.session.set({ [KEY]: screens }).catch(() => browser.storage.session.remove(KEY));
  });
}

/** For the active tab. All screens share one key, so that the two questions are asked at once. It wakes no worker. */
export async function readFirstScreen(): Promise<string | undefined> {
  const [[tab], screens] = await Promise.all([browser.tabs.query({ active: true, currentWindow: true }), readAll()]);
  const screen = screens.find(({ tabId, address }) => tabId === tab?.id && address === tab.url);
  return screen && tab?.status === "complete" && Date.now() < screen.freshUntil ? screen.html : undefined;
}
