import { render } from "preact";
import pieces from "../../components/pieces.css?inline";
import theme from "../../components/theme.css?inline";
import { keptSnapshot } from "../../lib/extension/get-snapshot";
import { readSettings } from "../../lib/extension/storage/settings";
import { originOf } from "../../lib/robots/urls";
import { App } from "./app";
import popup from "./popup.css?inline";
import { findSubject } from "./subject";

// With the file in session storage, the very first render holds the verdict.
async function start(): Promise<void> {
  const settings = readSettings();
  const finding = findSubject();
  // A linked style sheet would be one more request before this script may run.
  document.head.append(Object.assign(document.createElement("style"), { textContent: theme + pieces + popup }));
  const subject = await finding;
  const kept = subject.url && !subject.isPrivate ? await keptSnapshot(originOf(subject.url)) : undefined;
  render(<App opened={subject} kept={kept} initialSettings={await settings} />, document.body);
}

start();
