import { type Failure, type Hop, statusOf } from "../../robots/snapshot";

export const KEEP_MS = 5 * 60_000;
const KEEP_FAILURE_MS = 20_000;

export type Fetched = { hops: Hop[]; failure: Failure | null; fetchedAt: number };

export function snapshotKey(origin: string): string {
  return `robots ${origin}`;
}

export function freshUntil(fetched: Fetched): number {
  const status = statusOf(fetched) ?? 0;
  const mayPass = fetched.failure !== null || status >= 500 || status === 429;
  return fetched.fetchedAt + (mayPass ? KEEP_FAILURE_MS : KEEP_MS);
}

export function isFresh(fetched: Fetched): boolean {
  return Date.now() < freshUntil(fetched);
}
