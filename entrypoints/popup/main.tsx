import { render } from "preact";
import { keptSnapshot } from "../../lib/extension/get-snapshot";
import { readSettings } from "../../lib/extension/storage/settings";
import { originOf } from "../../lib/robots/urls";
import { App } from "./app";
import { findSubject } from "./subject";
import "../../components/theme.css";
import "../../components/pieces.css";
import "./popup.css";

// With the file in session storage, the very first render holds the verdict.
async function start(): Promise<void> {
  const settings = readSettings();
  const subject = await findSubject();
  const kept = subject.url && !subject.isPrivate ? await keptSnapshot(originOf(subject.url)) : undefined;
  render(<App opened={subject} kept={kept} initialSettings={await settings} />, document.body);
}

start();
