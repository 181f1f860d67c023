import { render } from "preact";
import { takeHandoff } from "../../lib/extension/handoff";
import { readSettings } from "../../lib/extension/storage/settings";
import { App } from "./app";
import "../../components/theme.css";
import "../../components/pieces.css";
import "./workbench.css";

async function start(): Promise<void> {
  const [handoff, settings] = await Promise.all([takeHandoff(), readSettings()]);
  render(<App handoff={handoff} initialSettings={settings} />, document.body);
}

start();
