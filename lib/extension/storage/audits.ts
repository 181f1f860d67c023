import { readRecord, updateRecord } from "./records";
import type { Stored } from "./schemas";

const AUDITS_PER_SITE = 10;

type SavedAudit = Stored<"audits">[number];

/** Newest first. */
export async function readAudits(origin: string): Promise<SavedAudit[]> {
  return (await readRecord("audits", origin)) ?? [];
}

export function saveAudit(origin: string, audit: SavedAudit): Promise<void> {
  return updateRecord("audits", origin, (earlier) => [audit, ...(earlier ?? [])].slice(0, AUDITS_PER_SITE));
}
