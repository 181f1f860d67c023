import { renderToString } from "preact-render-to-string";
import type { Inspection } from "../../components/panels/inspection";
import { Inspector } from "../../components/panels/inspector";
import type { Tabs } from "../../lib/extension/browser";
import { freshUntil } from "../../lib/extension/cache/session-copies";
import type { FirstScreen } from "../../lib/extension/first-screens";

/** What a click on the icon would show now. Null for a tab that is not ready for a click, or must leave no trace. */
export function firstScreenOf(tab: Tabs.Tab, inspection: Inspection | undefined): FirstScreen | null {
  if (!inspection?.shown || tab.url === undefined || !tab.active || tab.status !== "complete" || tab.incognito)
    return null;
  const html = renderToString(<Inspector inspection={inspection} />);
  return { address: tab.url, freshUntil: freshUntil(inspection.shown.facts.file), html };
}
