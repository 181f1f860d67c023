import {
  AI_TRAINING_PREFERENCE,
  type Bot,
  botNamed,
  CATALOGUE,
  catalogueWith,
  PURPOSES,
  type Purpose,
} from "../robots/bots";
import type { Directive } from "../robots/parse-file";
import type { Robots } from "../robots/robots";
import { hasRules, robotsOf, type Snapshot } from "../robots/snapshot";
import { type Decision, decide } from "../robots/verdict";
import { workLimit } from "./work-limit";

const ALL_BOTS_LIMIT_MS = 1_000;

const NOT_JUDGED = { state: "unknown", rule: null } as const;

export type BotRow = Pick<Decision, "state" | "rule"> & { bot: Bot };
export type BotSection = { purpose: Purpose | "named"; rows: BotRow[] };

/** The product token that a User-agent line starts with, or null for `*` and for lines that name nobody. */
export function tokenOf(agent: Directive): string | null {
  return /^\w[\w. -]*/.exec(agent.value)?.[0].trim() ?? null;
}

/** The names in the files that none of `known` answers to. */
export function strangersIn(files: Robots[], known: readonly Bot[] = CATALOGUE): Bot[] {
  const taken = new Set(
    [...known, AI_TRAINING_PREFERENCE].flatMap((bot) => bot.tokens.map((token) => token.toLowerCase())),
  );
  const strangers: Bot[] = [];
  for (const agent of files.flatMap(({ file }) => file.groups).flatMap((group) => group.agents)) {
    const token = tokenOf(agent);
    if (token === null || taken.has(token.toLowerCase())) continue;
    taken.add(token.toLowerCase());
    strangers.push(botNamed(token));
  }
  return strangers;
}

/** Every bot's verdict for one URL, by purpose. The bots that only the file names come last. */
export function judgeAllBots(snapshot: Snapshot, url: string, ownBots: string[]): BotSection[] {
  const known = catalogueWith(ownBots);
  const strangers = hasRules(snapshot) ? strangersIn([robotsOf(snapshot)], known) : [];
  const isOver = workLimit(ALL_BOTS_LIMIT_MS);
  const rowsOf = (bots: Bot[]): BotRow[] =>
    bots.map((bot) => ({ bot, ...(isOver() ? NOT_JUDGED : decide(snapshot, url, bot)) }));
  const sections: BotSection[] = PURPOSES.map((purpose) => ({
    purpose,
    rows: rowsOf(known.filter((bot) => bot.purpose === purpose)),
  }));
  return [...sections, { purpose: "named" as const, rows: rowsOf(strangers) }].filter(({ rows }) => rows.length > 0);
}
