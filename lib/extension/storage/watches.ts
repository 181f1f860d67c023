import type { Snapshot } from "../../robots/snapshot";
import { acceptanceOf } from "../../watch/acceptance";
import { withoutProblems } from "../../watch/advance";
import { findProductionBlocks } from "../../watch/file-problems";
import { keyOf, type PageProblem } from "../../watch/problem";
import { UNCHECKED, type WatchStatus } from "../../watch/status";
import { botsThatMustReach } from "../../watch/watched-bots";
import { type PackedSnapshot, pack, unpack } from "../cache/packed-snapshot";
import { withVersion } from "./history";
import { exclusively, readRecord, removeRecords, writeRecords } from "./records";
import type { Stored } from "./schemas";

const MAX_WATCHED_PAGES = 50;

export type Watch = Stored<"watch">;
type WatchRecords = { watch: Watch; status: WatchStatus };

/** Changes a watch and its status in one step. The site is then due for a check, since the last one covered another. */
function changeWatch(
  origin: string,
  change: (records: WatchRecords) => Partial<WatchRecords> | Promise<Partial<WatchRecords>>,
): Promise<void> {
  return exclusively(async () => {
    const [watch, status] = await Promise.all([readRecord("watch", origin), readRecord("status", origin)]);
    if (!watch) return;
    const due = { watch, status: { ...(status ?? UNCHECKED), checkedAt: 0 } };
    await writeRecords(origin, { ...due, ...(await change(due)) });
  });
}

/** Starts to watch a site, with `snapshot` as its approved file. A site that is already watched stays as it is. */
export function watchSite(origin: string, snapshot: Snapshot, page: string): Promise<void> {
  return exclusively(async () => {
    if (await readRecord("watch", origin)) return;
    const approved = pack(snapshot);
    await writeRecords(origin, {
      watch: { approved, pages: [page], bots: [], accepted: {} },
      status: UNCHECKED,
      history: withVersion((await readRecord("history", origin)) ?? [], approved),
    });
  });
}

export function watchPage(origin: string, url: string): Promise<void> {
  return changeWatch(origin, ({ watch }) => {
    if (watch.pages.includes(url)) return {};
    if (watch.pages.length >= MAX_WATCHED_PAGES)
      throw new Error(`A site can have ${MAX_WATCHED_PAGES} watched pages. Save further ones as important URLs.`);
    return { watch: { ...watch, pages: [...watch.pages, url] } };
  });
}

export function unwatchPage(origin: string, url: string): Promise<void> {
  return changeWatch(origin, ({ watch, status }) => {
    const { [url]: _, ...accepted } = watch.accepted;
    return {
      watch: { ...watch, pages: watch.pages.filter((page) => page !== url), accepted },
      status: withoutProblems(status, (problem) => problem.kind === "page" && problem.url === url),
    };
  });
}

/** Ends what was wrong with the file. What is wrong with pages stays open, and is not notified again. */
export function approveFile(origin: string, approved: PackedSnapshot): Promise<void> {
  return changeWatch(origin, async ({ watch, status }) => {
    const [expectation, list] = await Promise.all([readRecord("expectation", origin), readRecord("list", origin)]);
    const file = unpack(approved);
    const scope = { urls: [...new Set([...watch.pages, ...(list?.urls ?? [])])], bots: botsThatMustReach(watch.bots) };
    const blocks = expectation?.role === "production" ? findProductionBlocks(file, file, scope) : [];
    const settled = ["file-changed", "production-blocked"];
    const rest = withoutProblems(status, ({ kind }) => settled.includes(kind));
    const notified = [...rest.notified.filter((key) => !settled.includes(key)), ...blocks.map(keyOf)];
    const problems = [...blocks.map((block) => ({ ...block, since: Date.now(), untoldSince: null })), ...rest.problems];
    return {
      watch: { ...watch, approved },
      status: { ...rest, problems, notified },
    };
  });
}

/** Puts these faults on record as intended. Any other fault of the same pages is still reported. */
export function acceptPages(origin: string, problems: PageProblem[]): Promise<void> {
  return changeWatch(origin, ({ watch, status }) => {
    const accepted = { ...watch.accepted };
    for (const problem of problems)
      accepted[problem.url] = [...(accepted[problem.url] ?? []), ...acceptanceOf(problem)];
    const keys = new Set(problems.map(keyOf));
    return { watch: { ...watch, accepted }, status: withoutProblems(status, (problem) => keys.has(keyOf(problem))) };
  });
}

export function setWatchedBots(origin: string, bots: string[]): Promise<void> {
  return changeWatch(origin, ({ watch }) => ({ watch: { ...watch, bots: [...new Set(bots)] } }));
}

/** A watched site's file over time, oldest first. Each version was first seen at its `fetchedAt`. */
export async function readVersions(origin: string): Promise<(Snapshot & { appearedAfter?: number })[]> {
  return ((await readRecord("history", origin)) ?? []).map(unpack).reverse();
}

export function stopWatching(origin: string): Promise<void> {
  return removeRecords(origin, "watch", "status", "history");
}
