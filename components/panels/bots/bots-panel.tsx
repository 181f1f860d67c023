import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Scope } from "../../../lib/access/bot-access";
import { isMistake } from "../../../lib/access/contradictions";
import { summariseAccess } from "../../../lib/access/summarise-access";
import { openWorkbench } from "../../../lib/extension/handoff";
import { SCOPE_NAMES } from "../../../lib/text/access";
import { summarisePreferences } from "../../../lib/text/access-preferences";
import { explainProbe } from "../../../lib/text/access-probe";
import { summariseProducts } from "../../../lib/text/access-products";
import { AccessNotices } from "../../access/access-notices";
import { Choice } from "../../access/choice";
import { CompanyTable } from "../../access/company-table";
import { PreferenceList } from "../../access/preference-list";
import { ProductList } from "../../access/product-list";
import type { PanelProps } from "../panel-props";
import { EveryBot } from "./every-bot";
import { useProbe } from "./use-probe";

/** A button, since a link would replace the handoff's key in the address. */
function Jump({ to, children }: { to: string; children: string }): JSX.Element {
  function jump(): void {
    const target = document.getElementById(to);
    target?.focus();
    target?.scrollIntoView();
  }
  return (
    <button type="button" class="link" onClick={jump}>
      {children}
    </button>
  );
}

export function BotsPanel({ verdict, page, ownBots, isPrivate, pickBot, report }: PanelProps): JSX.Element {
  const { snapshot, url } = verdict;
  const { trail } = page;
  const [scope, setScope] = useState<Scope>("page");
  const { probe, button } = useProbe(url);
  const summary = useMemo(() => summariseAccess({ snapshot, url, page: trail, probe }), [snapshot, url, trail, probe]);
  useEffect(() => report("probe", probe ? explainProbe(probe, [...summary.probed.values()]) : []), [summary]);
  const isContradictory = summary.contradictions.some(isMistake);
  return (
    <>
      <div class="row">
        <Choice label="Access to" names={SCOPE_NAMES} chosen={scope} onChoose={setScope} />
        <span class="grow" />
        {button}
      </div>
      <AccessNotices summary={summary} />
      <div class="row small">
        <span class="muted">Further down:</span>
        <Jump to="bot-preferences">{isContradictory ? "Contradicting preferences" : "Preferences"}</Jump>
        <Jump to="bot-products">Products</Jump>
        <Jump to="every-bot">Every bot</Jump>
      </div>
      <div>
        <CompanyTable summary={summary} scope={scope} />
        <details class="bot-fold" open={summary.preferences.length > 0}>
          <summary id="bot-preferences">
            <b>Stated preferences:</b> {summarisePreferences(summary)}
          </summary>
          <PreferenceList summary={summary} />
        </details>
        <details class="bot-fold" open>
          <summary id="bot-products">
            <b>Products:</b> {summariseProducts(summary.products)}
          </summary>
          <ProductList products={summary.products} />
        </details>
      </div>
      <p>
        <button type="button" class="link" onClick={() => openWorkbench({ isPrivate, url, view: "access" })}>
          Set the policy, or compare sites
        </button>
      </p>
      <h2 id="every-bot" tabIndex={-1}>
        What robots.txt tells every bot about this page
      </h2>
      <EveryBot verdict={verdict} ownBots={ownBots} pickBot={pickBot} />
    </>
  );
}
