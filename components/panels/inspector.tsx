import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { panelOf, Tabs } from "../tabs";
import { Header } from "./header";
import type { Inspection } from "./inspection";
import { NoVerdict } from "./no-verdict";
import { PagePanel } from "./page/page-panel";
import type { Details, PanelProps } from "./panel-props";

const TAB_NAMES = { page: "Page", bots: "Bots", file: "File", site: "Site" };
type TabId = keyof typeof TAB_NAMES;

/** The answer for a URL and its four panels, as the popup and the side panel show them. */
export function Inspector({
  inspection,
  details,
  isSidePanel = false,
}: {
  inspection: Inspection;
  details?: Details;
  isSidePanel?: boolean;
}): JSX.Element {
  const [, setState] = useState(inspection.state);
  const [tab, showTab] = useState<TabId>("page");
  // A panel stays mounted once it has been opened, so that what the user has checked stays.
  const [opened] = useState(new Set<TabId>());
  opened.add(tab);
  useLayoutEffect(() => inspection.subscribe(() => setState(inspection.state)), []);

  const { shown, state } = inspection;
  function pickBot(name: string): void {
    inspection.update({ pickedBot: name });
    details?.pickBot(inspection, name);
  }
  const header = <Header inspection={inspection} pickBot={pickBot} />;
  if (!shown) {
    return (
      <>
        {header}
        <main>
          <NoVerdict inspection={inspection} details={details} />
        </main>
      </>
    );
  }

  const { page, tabId } = shown;
  const origin = inspection.origin as string;
  const { isPrivate, settings } = state;
  const panel: PanelProps = {
    page,
    verdict: page.verdict,
    origin,
    tabId,
    isPrivate,
    ownBots: settings.ownBots,
    pickBot,
    report: inspection.report,
  };
  const panels: Record<TabId, JSX.Element | undefined> = {
    page: (
      <PagePanel
        inspection={inspection}
        shown={shown}
        panel={panel}
        details={details}
        showFile={() => showTab("file")}
      />
    ),
    bots: details && <details.BotsPanel {...panel} />,
    file: details && <details.FilePanel key={`${page.url} ${page.bot.name} ${tab === "file"}`} {...panel} />,
    site: details && (
      <>
        <details.SitePanel key={origin} {...panel} />
        <details.HostVariants key={`hosts ${origin}`} {...panel} onCompare={() => details.loadFile(inspection, true)} />
      </>
    ),
  };
  const isBusy =
    !details ||
    (tabId !== null && (!shown.facts.trail || state.timing === undefined)) ||
    state.visits?.isLoading === true;
  return (
    <>
      {header}
      <main>
        <div class="tab-bar">
          <Tabs names={TAB_NAMES} selected={tab} onSelect={showTab} />
          {details && <details.Shortcuts offersSidePanel={!isSidePanel && state.tabId !== null} />}
        </div>
        <div aria-busy={isBusy} {...panelOf(tab)}>
          {[...opened].map((id) => (
            <div key={id} class="stack" hidden={id !== tab}>
              {panels[id]}
            </div>
          ))}
        </div>
        {details ? <details.Footer inspection={inspection} shown={shown} /> : <footer />}
      </main>
    </>
  );
}
