import { PageChecker } from "../../lib/audit/page-checker";
import { type Sites, shareSites } from "../../lib/audit/sites";
import { getSnapshot, keptSnapshot } from "../../lib/extension/cache/get-snapshot";
import { sendMessage } from "../../lib/extension/messages";
import { unpackVisit } from "../../lib/extension/page/tab-view";
import { browserRequest } from "../../lib/extension/request/browser-request";
import { selectBot } from "../../lib/extension/storage/settings";
import { HostGate } from "../../lib/net/host-gate";
import { isWorthFollowing } from "../../lib/page/named-urls";
import type { Snapshot } from "../../lib/robots/snapshot";
import { originOf } from "../../lib/robots/urls";
import { messageOf } from "../../lib/text/format";
import type { Inspection } from "./inspection";

/** With `fresh` the site is asked again. Otherwise the background's copy serves. */
export async function loadFile(inspection: Inspection, fresh = false): Promise<void> {
  const { origin, state } = inspection;
  if (origin === null) return;
  const earlier = state.file?.origin === origin ? state.file.snapshot : undefined;
  const file = { origin, snapshot: earlier, isLoading: true };
  inspection.update({ file, ...(fresh && { otherFiles: undefined, followed: undefined }) });
  const loaded = await getSnapshot(origin, { isPrivate: state.isPrivate, fresh }).then(
    (snapshot) => ({ snapshot: snapshot.fetchedAt === earlier?.fetchedAt ? earlier : snapshot }),
    (error) => ({ error: messageOf(error) }),
  );
  if (inspection.state.file === file) inspection.update({ file: { origin, ...loaded } });
}

export function pickBot(inspection: Inspection, name: string): void {
  selectBot(name).catch((error) => inspection.update({ error: messageOf(error) }));
}

/** Requests the page with no cookies, and with `asBot` once more with the bot's User-Agent. */
export async function fetchPage(inspection: Inspection, { fresh = true, asBot = false } = {}): Promise<void> {
  const { shown, botName: bot, state } = inspection;
  if (!shown) return;
  const { key, page } = shown;
  const asking = { url: page.url, bot, isPrivate: state.isPrivate, fresh };
  inspection.update({
    error: undefined,
    visits: { ...(state.visits?.key === key && state.visits), key, isLoading: true },
  });
  try {
    const anonymous = unpackVisit(await sendMessage("getVisit", { ...asking, asBot: false }));
    const forBot = asBot ? unpackVisit(await sendMessage("getVisit", { ...asking, asBot })) : undefined;
    if (inspection.state.visits?.key === key) inspection.update({ visits: { key, bot, anonymous, asBot: forBot } });
  } catch (error) {
    inspection.update({ visits: { key }, error: messageOf(error) });
  }
}

/** Fetches the file again, and the page too if we had, so that a fault that we know of cannot turn green unseen. */
export async function refresh(inspection: Inspection): Promise<void> {
  const { anonymous, asBot } = inspection.shown?.facts ?? {};
  await loadFile(inspection, true);
  if (anonymous) await fetchPage(inspection, { asBot: asBot !== undefined });
}

/** Other sites' files, each of which joins the answer as it arrives. */
function sitesOf(inspection: Inspection): Sites {
  const sites = shareSites((origin) => getSnapshot(origin, { isPrivate: inspection.state.isPrivate }));
  return async (origin, source) => {
    const file = await sites(origin, source);
    const { otherFiles } = inspection.state;
    if (!otherFiles?.has(origin)) inspection.update({ otherFiles: new Map(otherFiles).set(origin, file) });
    return file;
  };
}

/** The other sites that the page names, whose files we do not hold. */
export function uncheckedOrigins(inspection: Inspection): string[] {
  const unchecked = inspection.shown?.page.named.filter(({ decision }) => !decision) ?? [];
  return [...new Set(unchecked.map(({ url }) => originOf(url)))];
}

/** Takes up the files that were fetched a moment ago, as when the popup was last open. It contacts no site. */
export async function recallFiles(inspection: Inspection, origins: string[]): Promise<void> {
  if (inspection.state.isPrivate) return;
  const kept = new Map<string, Snapshot>();
  for (const origin of origins) {
    const file = await keptSnapshot(origin);
    if (file) kept.set(origin, file);
  }
  if (kept.size > 0) inspection.update({ otherFiles: new Map([...kept, ...(inspection.state.otherFiles ?? [])]) });
}

export async function checkOtherSites(inspection: Inspection): Promise<void> {
  const sites = sitesOf(inspection);
  await Promise.all(uncheckedOrigins(inspection).map((origin) => sites(origin, inspection.url ?? undefined)));
}

export async function followNamedUrls(inspection: Inspection): Promise<void> {
  const page = inspection.shown?.page;
  if (!page) return;
  const checker = new PageChecker({
    gate: new HostGate(browserRequest(), new AbortController().signal),
    sites: sitesOf(inspection),
  });
  const followed = await checker.followAll(page.named.filter(isWorthFollowing), page.url, new Map());
  inspection.update({ followed: new Map([...(inspection.state.followed ?? []), ...followed]) });
}
