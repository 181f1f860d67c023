import { useEffect, useState } from "preact/hooks";
import browser, { type Tabs } from "webextension-polyfill";
import { tabUrlOf } from "../../lib/extension/tab-url";
import type { Subject } from "./subject";

/** The subject, following its tab while the popup is open. */
export function useTab(opened: Subject): Subject & { loads: number } {
  const [subject, setSubject] = useState({ ...opened, loads: 0 });
  useEffect(() => {
    function onUpdated(tabId: number, { url, status }: Tabs.OnUpdatedChangeInfoType, tab: Tabs.Tab): void {
      if (tabId !== opened.tabId || (url === undefined && status !== "complete")) return;
      tabUrlOf(tab).then((now) => setSubject(({ loads }) => ({ ...opened, url: now, loads: loads + 1 })));
    }
    browser.tabs.onUpdated.addListener(onUpdated);
    return () => browser.tabs.onUpdated.removeListener(onUpdated);
  }, [opened]);
  return subject;
}
