import type { Snapshot } from "../robots/snapshot";
import { sendMessage } from "./messages";
import { type PackedSnapshot, unpack } from "./packed-snapshot";
import { readCached, snapshotKey } from "./session-cache";

/** Reading session storage spares waking the worker. */
export async function keptSnapshot(origin: string): Promise<Snapshot | undefined> {
  const packed = await readCached<PackedSnapshot>(snapshotKey(origin));
  return packed && unpack(packed);
}

/** An origin's robots.txt for one of our pages: the kept copy, or else the background's shared fetch. */
export async function getSnapshot(origin: string, options: { isPrivate: boolean; fresh?: boolean }): Promise<Snapshot> {
  const kept = options.isPrivate || options.fresh ? undefined : await keptSnapshot(origin);
  return kept ?? unpack(await sendMessage("getSnapshot", { origin, ...options }));
}
