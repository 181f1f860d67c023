import panels from "../../components/panels/panels.css?inline";
import pieces from "../../components/pieces.css?inline";
import theme from "../../components/theme.css?inline";
import { readFirstScreen } from "../../lib/extension/first-screens";
import popup from "./popup.css?inline";

const CHECKING = '<header class="stack unknown"><h1>Checking…</h1></header><footer></footer>';

/** Shows the screen that the background drew with the toolbar, and then loads the popup that can act on it. */
async function start(): Promise<void> {
  // With a hash, the popup is for a link from the context menu, and not for the tab.
  const reading = location.hash === "" ? readFirstScreen() : undefined;
  // A linked style sheet would be one more request before this script may run.
  const style = Object.assign(document.createElement("style"), { textContent: theme + pieces + panels + popup });
  document.head.append(style);
  // Preact wrote this HTML, and escaped all that came from the site.
  document.body.innerHTML = (await reading) ?? CHECKING;
  document.body.ariaBusy = "true";
  for (const control of document.querySelectorAll("button, input")) control.toggleAttribute("disabled", true);
  await (await import("./inspect")).inspect();
}

start();
