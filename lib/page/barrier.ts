import type { Bot } from "../robots/bots";
import type { Hop, Snapshot } from "../robots/snapshot";
import { originOf } from "../robots/urls";
import { type Decision, decide, type Verdict } from "../robots/verdict";
import type { Files, Trail } from "./facts";

/** An address that the crawler may not request, or of which we cannot tell. `hops` are the responses before it. */
export type Barrier = Decision & { url: string; snapshot: Snapshot; hops: Hop[] };

/** Every address on the way, with the last one even if it was never requested. */
function addressesOn(start: string, trail: Trail | null | undefined): string[] {
  const answered = trail?.hops.map(({ url }) => url) ?? [];
  return trail && answered.at(-1) === trail.url ? answered : [...answered, trail?.url ?? start];
}

/**
 * The first address on a trail that robots.txt does not allow. `unjudged` if a file on the way has not been fetched.
 * `judged` spares matching its URL a second time.
 */
export function barrierOn(
  start: string,
  trail: Trail | null | undefined,
  files: Files,
  bot: Bot,
  judged?: Verdict,
): Barrier | "unjudged" | null {
  for (const [at, url] of addressesOn(start, trail).entries()) {
    const snapshot = files(originOf(url));
    if (!snapshot) return "unjudged";
    const { state, reason, rule } = judged?.url === url ? judged : decide(snapshot, url, bot);
    if (state !== "allowed") return { state, reason, rule, url, snapshot, hops: trail?.hops.slice(0, at) ?? [] };
  }
  return null;
}
