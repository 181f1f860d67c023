import { render } from "preact";
import * as details from "../../components/panels/details";
import { Inspector } from "../../components/panels/inspector";
import { startInspection } from "../../components/panels/start-inspection";

/** Puts the working popup in place of the drawn one. */
export async function inspect(): Promise<void> {
  const inspection = await startInspection({ followsActiveTab: false });
  document.body.replaceChildren();
  document.body.ariaBusy = null;
  render(<Inspector inspection={inspection} details={details} />, document.body);
}
