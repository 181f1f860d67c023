import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import type { Snapshot } from "../robots/snapshot";

/** Storage and messages carry JSON only, so the body travels as base64. */
export type PackedSnapshot = Omit<Snapshot, "body"> & { body: string };

export function pack(snapshot: Snapshot): PackedSnapshot {
  return { ...snapshot, body: toBase64(snapshot.body) };
}

export function unpack(packed: PackedSnapshot): Snapshot {
  return { ...packed, body: fromBase64(packed.body) };
}
