import type { PageFacts } from "../page/facts";
import type { Bot } from "../robots/bots";
import { parseRobots } from "../robots/robots";
import { hasRules, isSuccess, robotsOf, type Snapshot, snapshotOfText } from "../robots/snapshot";
import { NO_SITE } from "../robots/urls";
import { accessOf, type BotAccess, isPolicyKnown } from "./bot-access";
import { MAIN_BOTS, OTHER_AI_BOTS, PROBED_BOTS } from "./companies";
import { type Contradiction, contradictionsOf, isMistake } from "./contradictions";
import { filePreferences, type Preference, pagePreferences } from "./preferences";
import { judgeProbe, type Probe, type ProbeResult } from "./probe";
import { type ProductUse, productUseOf } from "./product-use";
import { PRODUCTS } from "./products";

export type AccessFacts = {
  snapshot: Snapshot;
  /** The page that products and page preferences are judged for. For a site, its home page. */
  url: string;
  page: PageFacts | null;
  probe?: Probe;
};

/** Which AI can use a page and its site. */
export type AccessSummary = AccessFacts & {
  /** False if robots.txt could not be read, which makes every answer unknown. */
  isKnown: boolean;
  accesses: Map<Bot, BotAccess>;
  /** Empty without a probe. */
  probed: Map<Bot, ProbeResult>;
  products: ProductUse[];
  preferences: Preference[];
  contradictions: Contradiction[];
};

export function summariseAccess(facts: AccessFacts, now: number = Date.now()): AccessSummary {
  const { snapshot, url, probe } = facts;
  // An error page's tags say nothing of the page that was asked for.
  const page = isSuccess(facts.page?.status ?? 200) ? facts.page : null;
  const isKnown = isPolicyKnown(snapshot);
  const robots = hasRules(snapshot) ? robotsOf(snapshot) : parseRobots("");
  const all = accessOf(snapshot, url, [...new Set([...MAIN_BOTS, ...OTHER_AI_BOTS, ...PROBED_BOTS])]);
  const accesses = new Map(all.map((access) => [access.bot, access]));
  const results = probe ? all.flatMap((access) => judgeProbe(probe, access, snapshot) ?? []) : [];
  const probed = new Map(results.map((result) => [result.bot, result]));
  const products = PRODUCTS.map((product) => {
    const access = accesses.get(product.bot) as BotAccess;
    return productUseOf(product, { url, robots, page, access, probe: probed.get(product.bot), now });
  });
  const inFile = filePreferences(robots);
  const onPage = page ? pagePreferences(page) : [];
  const contradictions = contradictionsOf({ robots, url, inFile, onPage, accesses: all }).filter(
    ({ id }) => isKnown || id === "preferences-disagree",
  );
  return { ...facts, page, isKnown, accesses, probed, products, preferences: [...inFile, ...onPage], contradictions };
}

/** The contradictions in a file that its author cannot have meant. */
export function mistakesIn(text: string): Contradiction[] {
  const facts = { snapshot: snapshotOfText(text), url: `${NO_SITE}/`, page: null };
  return summariseAccess(facts).contradictions.filter(isMistake);
}

export function accessesOf({ accesses }: AccessSummary, bots: readonly Bot[]): BotAccess[] {
  return bots.flatMap((bot) => accesses.get(bot) ?? []);
}
