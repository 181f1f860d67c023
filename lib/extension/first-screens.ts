// The browser's own API: even loading the polyfill would delay the popup's first paint.
import { browser } from "wxt/browser";

const KEY = "first-screens";
/** Enough for the tab in front of each window. Any other tab is drawn again when it is shown. */
const SCREENS_KEPT = 4;

/** The popup's first screen for a tab, as HTML. It holds until `freshUntil`, when its robots.txt is due again. */
export type FirstScreen = { address: string; freshUntil: number; html: string };
type Kept = FirstScreen & { tabId: number };

async function readAll(): Promise<Kept[]> {
  // Without a screen the popup is only slower, so a failed read must stop neither it nor the toolbar.
  const stored = await browser.storage.session.get(KEY).catch(() => undefined);
  return (stored?.[KEY] ?? []) as Kept[];
}

/** Screens that do not fit must not leave older ones in their place. */
function replaceScreens(isReplaced: (kept: Kept) => boolean, added: Kept[] = []): Promise<void> {
  return navigator.locks.request(KEY, async () => {
    const before = await readAll();
    if (added.length === 0 && !before.some(isReplaced)) return;
    const screens = [...added, ...before.filter((kept) => !isReplaced(kept))].slice(0, SCREENS_KEPT);
    await browser.storage.session.set({ [KEY]: screens }).catch(() => browser.storage.session.remove(KEY));
  });
}

/** Replaces a tab's screen, or with null, forgets it. */
export function keepFirstScreen(tabId: number, screen: FirstScreen | null): Promise<void> {
  return replaceScreens((kept) => kept.tabId === tabId, screen ? [{ ...screen, tabId }] : []);
}

/** A screen must not outlast the copy of robots.txt that it was drawn from, whichever tab gave that up. */
export function forgetFirstScreens(origin: string): Promise<void> {
  return replaceScreens(({ address }) => URL.parse(address)?.origin === origin);
}

/** For the active tab. All screens share one key, so that the two questions are asked at once. It wakes no worker. */
export async function readFirstScreen(): Promise<string | undefined> {
  const [[tab], screens] = await Promise.all([browser.tabs.query({ active: true, currentWindow: true }), readAll()]);
  const screen = screens.find(({ tabId, address }) => tabId === tab?.id && address === tab.url);
  return screen && tab?.status === "complete" && Date.now() < screen.freshUntil ? screen.html : undefined;
}
