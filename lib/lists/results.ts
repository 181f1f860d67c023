import type { Bot } from "../robots/bots";
import type { Directive } from "../robots/parse-file";
import type { Snapshot } from "../robots/snapshot";
import { decide, type Reason, type State } from "../robots/verdict";

/**
 * One URL judged for one bot. `liveState` is set when a draft was judged in place of the live file, and is unknown if
 * that file is failing, since its rules are then out of sight.
 */
export type Result = {
  url: string;
  bot: Bot;
  state: State;
  reason: Reason;
  rule: Directive | null;
  snapshot: Snapshot;
  liveState: State | null;
};

type Counts = Record<State, number>;

export function noCounts(): Counts {
  return { allowed: 0, blocked: 0, unknown: 0 };
}

export function flips({ state, liveState }: Result): boolean {
  return liveState !== null && liveState !== "unknown" && liveState !== state;
}

function liveStateOf(live: Snapshot, url: string, bot: Bot): State {
  const { state, reason } = decide(live, url, bot);
  return reason === "server-error" || reason === "rate-limited" ? "unknown" : state;
}

export function resultOf(url: string, bot: Bot, live: Snapshot, draft?: Snapshot): Result {
  const snapshot = draft ?? live;
  const { state, reason, rule } = decide(snapshot, url, bot);
  return { url, bot, state, reason, rule, snapshot, liveState: draft ? liveStateOf(live, url, bot) : null };
}
