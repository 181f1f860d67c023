import browser from "webextension-polyfill";
import { takeHandoff } from "../../lib/extension/handoff";
import { tabUrlOf } from "../../lib/extension/tab-url";
import { webUrlOf } from "../../lib/robots/urls";

/** What the popup was opened for: the active tab, or a link from the context menu. `url` is null off the web. */
export type Subject = { url: string | null; tabId: number | null; isPrivate: boolean };

export async function findSubject(): Promise<Subject> {
  if (location.hash !== "") {
    const { url, isPrivate } = await takeHandoff();
    return { url: webUrlOf(url), tabId: null, isPrivate };
  }
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  return { url: tab ? await tabUrlOf(tab) : null, tabId: tab?.id ?? null, isPrivate: tab?.incognito ?? false };
}
