import type { Snapshot } from "../../robots/snapshot";
import { sendMessage } from "../messages";
import { type PackedSnapshot, unpack } from "./packed-snapshot";
import { readCached } from "./session-cache";
import { snapshotKey } from "./session-copies";

/** The copy in session storage, if it is fresh. It contacts no site. */
export async function keptSnapshot(origin: string): Promise<Snapshot | undefined> {
  const kept = await readCached<PackedSnapshot>(snapshotKey(origin));
  return kept && unpack(kept);
}

/** An origin's robots.txt for one of our pages. The kept copy spares waking the background for its shared fetch. */
export async function getSnapshot(origin: string, options: { isPrivate: boolean; fresh?: boolean }): Promise<Snapshot> {
  const kept = options.isPrivate || options.fresh ? undefined : await keptSnapshot(origin);
  return kept ?? unpack(await sendMessage("getSnapshot", { origin, ...options }));
}
