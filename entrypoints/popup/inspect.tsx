import { type JSX, render } from "preact";
import * as details from "../../components/panels/details";
import type { Inspection } from "../../components/panels/inspection";
import { Inspector } from "../../components/panels/inspector";
import { StartFailure } from "../../components/panels/start-failure";
import { startInspection } from "../../components/panels/start-inspection";
import { withTimeout } from "../../lib/extension/with-timeout";

/** The longest that a drawn answer stays, with its controls off, for the working popup to catch up with it. */
const CATCH_UP_MS = 1_000;

/** At once, unless session storage had no room for the facts. Then the background must be asked for them. */
function untilAnswered(inspection: Inspection): Promise<void> {
  return new Promise((resolve) => {
    const check = (): unknown => inspection.shown?.facts.trail && resolve();
    inspection.subscribe(check);
    check();
  });
}

function show(screen: JSX.Element): void {
  document.body.replaceChildren();
  document.body.ariaBusy = null;
  render(screen, document.body);
}

/** Puts the working popup in place of the drawn one. */
export async function inspect(): Promise<void> {
  try {
    const inspection = await startInspection({ followsActiveTab: false });
    const showsAnswer = document.getElementById("panel") !== null;
    if (showsAnswer) await withTimeout(CATCH_UP_MS, untilAnswered(inspection));
    show(<Inspector inspection={inspection} details={details} />);
  } catch (error) {
    show(<StartFailure error={error} />);
  }
}
