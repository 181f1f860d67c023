import { AI_PURPOSES, type AiPurpose } from "../robots/bot-sets";
import { AI_TRAINING_PREFERENCE, type Bot, botNamed } from "../robots/bots";
import { snapshotOfText } from "../robots/snapshot";
import { NO_SITE } from "../robots/urls";
import { accessOf } from "./bot-access";
import { COMPANIES, MAIN_BOTS, OTHER_AI_BOTS } from "./companies";

/** Whether each bot that the user has switched is to be blocked. By name, since a worker gets only copies of bots. */
export type Wishes = ReadonlyMap<string, boolean>;

type PolicyRow = { name: string; bots: Record<AiPurpose, Bot[]> };

function rowOf(name: string, bots: readonly Bot[]): PolicyRow {
  // A search engine's crawler has another purpose, so no AI switch ever takes a site out of search.
  const byPurpose = AI_PURPOSES.map((purpose) => [purpose, bots.filter((bot) => bot.purpose === purpose)]);
  return { name, bots: Object.fromEntries(byPurpose) };
}

export function botsIn({ bots }: PolicyRow): Bot[] {
  return Object.values(bots).flat();
}

export const POLICY_ROWS: readonly PolicyRow[] = [
  ...COMPANIES.map(({ name, bots }) => rowOf(name, Object.values(bots))),
  { name: "Any company", bots: { "ai-training": [AI_TRAINING_PREFERENCE], "ai-search": [], "user-fetch": [] } },
].filter((row) => botsIn(row).length > 0);

/** Switched only on their own, since naming them all makes a long edit. */
export const LESSER_ROW: PolicyRow = rowOf("Lesser-known", OTHER_AI_BOTS);

export const POLICY_BOTS: readonly Bot[] = POLICY_ROWS.flatMap(botsIn);
export const SWITCHED_BOTS: readonly Bot[] = [...POLICY_BOTS, ...OTHER_AI_BOTS];

export function policyBotsFor(purpose: AiPurpose): Bot[] {
  return POLICY_ROWS.flatMap(({ bots }) => bots[purpose]);
}

/** `mostly`: the whole site is closed, but for the paths that an Allow opens. */
export type Blocked = boolean | "mostly";

/** How a file stands for each bot with a switch, and for the search engines that write AI answers. */
export function blockedBy(text: string): Map<Bot, Blocked> {
  const accesses = accessOf(snapshotOfText(text), `${NO_SITE}/`, [...SWITCHED_BOTS, ...MAIN_BOTS]);
  return new Map(accesses.map(({ bot, site }) => [bot, site.exception ? "mostly" : site.access === "closed"]));
}

export function switched(wishes: Wishes, bots: readonly Bot[], block: boolean): Wishes {
  return new Map([...wishes, ...bots.map((bot) => [bot.name, block] as const)]);
}

/** A switch that is put back asks for no edit. */
export function unmet(wishes: Wishes, blocked: ReadonlyMap<Bot, Blocked>): Wishes {
  return new Map([...wishes].filter(([name, wish]) => wish !== blocked.get(botNamed(name))));
}
