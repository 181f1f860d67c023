import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ErrorNotice, Notice } from "../../components/notice";
import { StateMark } from "../../components/state-mark";
import { useAction, useSave } from "../../components/use-action";
import type { Role } from "../../lib/checks/expectation";
import { getSnapshot } from "../../lib/extension/get-snapshot";
import { openWorkbench } from "../../lib/extension/handoff";
import { type Expectation, setExpectation } from "../../lib/extension/storage/expectations";
import type { Snapshot } from "../../lib/robots/snapshot";
import { readOrigin } from "../../lib/robots/urls";
import { judge } from "../../lib/robots/verdict";
import type { Lens } from "./lens";
import { Reasoning } from "./summary";
import { WatchControl } from "./watch-control";

const ROLES: [Role | null, string][] = [
  [null, "Not marked"],
  ["production", "Production: must be crawlable"],
  ["staging", "Staging: must be closed"],
];

function PairActions({
  lens: { verdict, isPrivate },
  role,
  pair,
}: {
  lens: Lens;
  role: Role;
  pair: string;
}): JSX.Element {
  const [production, setProduction] = useState<Snapshot>();
  const action = useAction();
  const there = production && judge(production, verdict.url, verdict.bot);
  return (
    <>
      <div class="row">
        <button
          type="button"
          onClick={() => openWorkbench({ isPrivate, url: verdict.url, view: "compare", compareWith: pair })}
        >
          Compare the pair
        </button>
        {role === "staging" && (
          <button
            type="button"
            disabled={action.busy}
            onClick={() => action.run(async () => setProduction(await getSnapshot(pair, { isPrivate, fresh: true })))}
          >
            Test production's file on this page
          </button>
        )}
      </div>
      <ErrorNotice error={action.error} />
      {there && (
        <div class="card rule stack tight">
          <div class="row">
            <h3 class="grow">Production's file would give</h3>
            <StateMark state={there.state} />
          </div>
          <Reasoning verdict={there} />
        </div>
      )}
    </>
  );
}

export function SitePanel({ lens, expectation }: { lens: Lens; expectation: Expectation | null }): JSX.Element {
  const { origin, isPrivate } = lens;
  const save = useSave();
  if (isPrivate)
    return (
      <Notice tone="info">Nothing is saved from a private window, so sites cannot be marked or watched here.</Notice>
    );

  function pairWith(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("pair")).trim();
    const pair = readOrigin(typed);
    save.run(() => {
      if ((typed !== "" && pair === null) || pair === origin)
        throw new Error("type the other site's address, such as www.example.com.");
      return setExpectation(origin, expectation?.role ?? null, pair);
    });
  }
  return (
    <>
      <WatchControl lens={lens} />
      <fieldset class="stack tight">
        <legend>What this site is</legend>
        {ROLES.map(([role, label]) => (
          <label key={role}>
            <input
              type="radio"
              name="role"
              checked={role === (expectation?.role ?? null)}
              onChange={() => save.run(() => setExpectation(origin, role, expectation?.pair))}
            />{" "}
            {label}
          </label>
        ))}
      </fieldset>
      {expectation && (
        <form key={expectation.pair} class="row" onSubmit={pairWith}>
          <label for="pair">Its {expectation.role === "staging" ? "production" : "staging"} site</label>
          <input id="pair" name="pair" type="text" class="grow mono" defaultValue={expectation.pair ?? ""} />
          <button type="submit">Pair</button>
        </form>
      )}
      <ErrorNotice error={save.error} />
      {expectation?.pair && (
        <PairActions key={expectation.pair} lens={lens} role={expectation.role} pair={expectation.pair} />
      )}
    </>
  );
}
