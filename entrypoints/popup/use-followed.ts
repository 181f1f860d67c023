import { useEffect, useState } from "preact/hooks";
import type { Settings } from "../../lib/extension/storage/settings";
import { loadBrowserSide } from "./load-browser-side";
import type { Subject } from "./subject";

/** The subject and the settings, from those of the first render until the popup closes. */
export function useFollowed(
  opened: Subject,
  initialSettings: Settings,
): Subject & { loads: number; settings: Settings } {
  const [page, setPage] = useState({ url: opened.url, loads: 0 });
  const [settings, setSettings] = useState(initialSettings);
  useEffect(() => {
    loadBrowserSide().then(({ followSettings, followTab }) => {
      followSettings(setSettings);
      if (opened.tabId !== null)
        followTab(opened.tabId, opened.url, (url) => setPage(({ loads }) => ({ url, loads: loads + 1 })));
    });
  }, [opened]);
  return { ...opened, ...page, settings };
}
