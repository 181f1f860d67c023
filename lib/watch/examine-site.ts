import { liveSites } from "../audit/sites";
import { rulesInForce } from "../compare/compare-sites";
import type { HostGate } from "../net/host-gate";
import type { Role } from "../page/expectation";
import { botNamed, DEFAULT_BOT } from "../robots/bots";
import { type Snapshot, statusOf } from "../robots/snapshot";
import type { Accepted } from "./acceptance";
import { type Sighting, sightingWithoutRules } from "./advance";
import { findFileChange, findProductionBlocks, isBlocked } from "./file-problems";
import { pageCheckFor } from "./page-check";
import { acceptedAfter, type CheckedPage, isInTrouble, isUnread, sortFaults } from "./page-problems";
import { takeTurn } from "./rotation";
import type { Rotation } from "./status";
import { botsForFile, botsForPages, botsThatMustReach } from "./watched-bots";

type WatchedSite = {
  origin: string;
  approved: Snapshot;
  /** The file that the user was last notified of. */
  told: Snapshot | undefined;
  pages: string[];
  important: string[];
  bots: string[];
  role: Role | null;
  accepted: Accepted;
  rotation: Rotation;
};

type Examination = Sighting & { file: Snapshot; accepted: Accepted };

/** Fetches a site's file, its watched pages and a share of its important URLs, and says what is wrong with them. */
export async function examineSite(site: WatchedSite, gate: HostGate): Promise<Examination> {
  const { origin, approved, told, pages, role } = site;
  const file = await liveSites(gate)(origin);
  if (!rulesInForce(file)) {
    const failing = { kind: "file-failing" as const, status: statusOf(file), failure: file.failure };
    return { ...sightingWithoutRules(failing, site.rotation), file, accepted: site.accepted };
  }

  const urls = [...new Set([...pages, ...site.important])];
  const checkPage = pageCheckFor({ origin, file, role, bots: botsForPages(site.bots, role === "staging") }, gate);
  const check = (some: string[]): Promise<CheckedPage[]> =>
    Promise.all(some.map(async (url) => sortFaults(await checkPage(url), site)));
  const [watched, { checked: important, ...turn }] = await Promise.all([
    check(pages),
    takeTurn(urls.slice(new Set(pages).size), site.rotation, check),
  ]);
  const checked = [...watched, ...important];
  const changed = findFileChange({ approved, told, current: file }, { urls, bots: botsForFile(site.bots) });
  const blocks =
    role === "production" ? findProductionBlocks(approved, file, { urls, bots: botsThatMustReach(site.bots) }) : [];

  const googlebot = botNamed(DEFAULT_BOT);
  return {
    file,
    problems: [...(changed ? [changed.change] : []), ...blocks, ...checked.flatMap(({ problems }) => problems)],
    isFileWorse: changed?.isWorse ?? false,
    coverage: {
      urls: urls.length,
      blocked: urls.filter((url) => isBlocked(approved, url, googlebot)).length,
      pages: checked.filter(({ wasRequested }) => wasRequested).length,
      unread: checked.filter(isUnread).length,
      accepted: checked.filter((page) => page.faults.length > 0 && !isInTrouble(page)).length,
    },
    accepted: acceptedAfter(checked, site),
    ...turn,
  };
}
