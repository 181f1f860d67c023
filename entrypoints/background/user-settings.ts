import { onRecordChange, readRecord, sitesWith } from "../../lib/extension/storage/records";
import { readSettings, type Settings } from "../../lib/extension/storage/settings";
import type { Role } from "../../lib/page/expectation";

/** What the user has chosen that bears on every page. It is held in memory, so that a page load reads no disk. */
type UserSettings = { settings: Settings; roles: Map<string, Role | undefined> };

let known: Promise<UserSettings> | undefined;

async function readUserSettings(): Promise<UserSettings> {
  const [settings, marked] = await Promise.all([readSettings(), sitesWith("expectation")]);
  const roles = marked.map(async (site) => [site, (await readRecord("expectation", site))?.role] as const);
  return { settings, roles: new Map(await Promise.all(roles)) };
}

export function userSettings(): Promise<UserSettings> {
  known ??= readUserSettings();
  return known;
}

/** `onChange` gets the site whose role changed, or an empty one for the settings. */
export function followUserSettings(onChange: (site: string) => void): void {
  onRecordChange((kind, site) => {
    if (kind !== "settings" && kind !== "expectation") return;
    known = undefined;
    onChange(site);
  });
}
