import pMap from "p-map";
import { accessOf, type BotAccess, isPolicyKnown } from "../../access/bot-access";
import { judgeProbe, type Probe, type ProbeResult } from "../../access/probe";
import type { HostGate } from "../../net/host-gate";
import type { Bot } from "../../robots/bots";
import type { Snapshot } from "../../robots/snapshot";
import { originOf } from "../../robots/urls";
import { liveSites } from "../sites";
import { probePage } from "./probe-page";

/** Each site gets one request at first, so this many keep a few slow ones from holding up the rest. */
export const SITES_AT_ONCE = 16;

export type CheckedSite = {
  url: string;
  origin: string;
  /** Set if robots.txt could not be read. */
  unread: Snapshot | null;
  accesses: BotAccess[];
  probe: { facts: Probe; results: ProbeResult[] } | null;
};

/** `probed` are the bots in whose name each site's page is requested. */
type SitesPlan = { gate: HostGate; bots: readonly Bot[]; probed?: readonly Bot[] };

async function checkSite(url: string, { gate, bots, probed }: SitesPlan): Promise<CheckedSite> {
  const origin = originOf(url);
  // Not shared between sites, which would keep every file until the end.
  const snapshot = await liveSites(gate)(origin);
  const accesses = accessOf(snapshot, url, bots);
  const site = { url, origin, unread: isPolicyKnown(snapshot) ? null : snapshot, accesses, probe: null };
  if (!probed) return site;
  const facts = await probePage(url, probed, gate);
  return {
    ...site,
    probe: { facts, results: accesses.flatMap((access) => judgeProbe(facts, access, snapshot) ?? []) },
  };
}

/** Hands over each site as soon as it is checked. After the gate is cancelled, it hands over no more. */
export async function checkSites(
  urls: string[],
  plan: SitesPlan,
  onSite: (site: CheckedSite, index: number) => void,
): Promise<void> {
  async function check(url: string, index: number): Promise<void> {
    const site = await checkSite(url, plan);
    if (!plan.gate.signal.aborted) onSite(site, index);
  }
  await pMap(urls, check, { concurrency: SITES_AT_ONCE });
}
