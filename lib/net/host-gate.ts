import pLimit, { type LimitFunction } from "p-limit";
import { headerValue, type Reply } from "./request";

export const REQUESTS_PER_HOST = 4;
const MAX_WAIT_SECONDS = 60;
const DEFAULT_WAIT_SECONDS = 2;

/** How long a reply asks us to stay away, or null if it does not. */
export function retryAfterSeconds({ status, headers }: Pick<Reply, "status" | "headers">): number | null {
  const value = headerValue(headers, "retry-after")?.trim();
  if (status !== 429 && !(status === 503 && value)) return null;
  const seconds = /^\d+$/.test(value ?? "") ? Number(value) : (Date.parse(value ?? "") - Date.now()) / 1000;
  return Number.isNaN(seconds) ? DEFAULT_WAIT_SECONDS : Math.max(0, seconds);
}

function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    signal.addEventListener("abort", wake);
  });
}

/** Keeps one run polite: a few jobs per host at a time, and none while the host has asked for a pause. */
export class HostGate {
  private readonly hosts = new Map<string, { limit: LimitFunction; pausedUntil: number }>();

  constructor(private readonly signal: AbortSignal) {}

  private hostOf(url: string): { limit: LimitFunction; pausedUntil: number } {
    const { hostname } = new URL(url);
    const host = this.hosts.get(hostname) ?? { limit: pLimit(REQUESTS_PER_HOST), pausedUntil: 0 };
    this.hosts.set(hostname, host);
    return host;
  }

  pause(url: string, seconds: number): void {
    const host = this.hostOf(url);
    host.pausedUntil = Math.max(host.pausedUntil, Date.now() + seconds * 1000);
  }

  /** Gives null, with no request, if the run is cancelled or the host wants a longer pause than we wait. */
  run<Result>(url: string, job: () => Promise<Result>): Promise<Result | null> {
    const host = this.hostOf(url);
    return host.limit(async () => {
      while (!this.signal.aborted) {
        const wait = host.pausedUntil - Date.now();
        if (wait <= 0) return job();
        if (wait > MAX_WAIT_SECONDS * 1000) break;
        await sleep(wait, this.signal);
      }
      return null;
    });
  }
}
