import { cpSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { BrowserName } from "../harness/find-browser";

export const BROWSER_LABELS: Record<BrowserName, string> = { chrome: "Chromium", firefox: "Firefox" };

/** The new text of some of the extension's files. Each function gets the old text, if there was one. */
export type Changes = Record<string, (text: string) => string>;

/** A changed copy of the built extension, in the form that the browser's store installs: packed for Firefox. */
export async function writeTwin(name: BrowserName, scratch: string, ...changes: Changes[]): Promise<string> {
  const folder = mkdtempSync(join(scratch, `${name}-`));
  cpSync(`.output/${name}-mv3`, folder, { recursive: true });
  for (const [file, change] of changes.flatMap((files) => Object.entries(files))) {
    const path = join(folder, file);
    writeFileSync(path, change(readFileSync(path, { encoding: "utf8", flag: "a+" })));
  }
  if (name === "chrome") return folder;

  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => [file, readFileSync(join(folder, file))]);
  writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(files)));
  return `${folder}.zip`;
}
