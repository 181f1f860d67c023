import { AI_PURPOSES, type AiPurpose, botSet } from "../robots/bot-sets";
import { type Bot, botNamed, KNOWN_BOTS } from "../robots/bots";
import type { Use } from "./read-usage";

type Company = { name: string; bots: Partial<Record<AiPurpose, Bot>> };

// Google, Microsoft and Apple write their AI answers from what their ordinary search crawler fetches.
const BOT_NAMES: Partial<Record<AiPurpose, string>>[] = [
  { "ai-training": "GPTBot", "ai-search": "OAI-SearchBot", "user-fetch": "ChatGPT-User" },
  { "ai-training": "ClaudeBot", "ai-search": "Claude-SearchBot", "user-fetch": "Claude-User" },
  { "ai-training": "Google-Extended", "ai-search": "Googlebot", "user-fetch": "Google-Agent" },
  { "ai-search": "bingbot" },
  { "ai-search": "PerplexityBot", "user-fetch": "Perplexity-User" },
  { "ai-training": "meta-externalagent", "ai-search": "meta-webindexer", "user-fetch": "meta-externalfetcher" },
  { "ai-training": "Applebot-Extended", "ai-search": "Applebot" },
  { "ai-training": "Amazonbot", "ai-search": "Amzn-SearchBot", "user-fetch": "Amzn-User" },
  { "ai-training": "MistralAI-Training", "ai-search": "MistralAI-Index", "user-fetch": "MistralAI-User" },
  { "ai-search": "DuckAssistBot" },
  { "ai-training": "CCBot" },
  { "ai-training": "Bytespider" },
];

/** The companies that publishers ask about, each with the bot that governs a purpose. */
export const COMPANIES: readonly Company[] = BOT_NAMES.map((names) => {
  const bots = Object.entries(names).map(([purpose, name]) => [purpose, botNamed(name)] as const);
  return { name: bots[0]?.[1].operator ?? "", bots: Object.fromEntries(bots) };
});

export function mainBotsFor(purpose: AiPurpose): Bot[] {
  return COMPANIES.flatMap(({ bots }) => bots[purpose] ?? []);
}

export const MAIN_BOTS: readonly Bot[] = AI_PURPOSES.flatMap(mainBotsFor);

/** The main bots whose work is each use. Closing a search engine's crawler is no way to refuse its AI answers alone. */
export const BOTS_OF_USE: Record<Use, Bot[]> = {
  training: mainBotsFor("ai-training"),
  answers: MAIN_BOTS.filter(({ purpose }) => purpose === "ai-search" || purpose === "user-fetch"),
  search: ["Googlebot", "bingbot"].map(botNamed),
};

/** The AI and search bots whose User-Agent is known. */
export const PROBED_BOTS: readonly Bot[] = [...new Set([...MAIN_BOTS, ...botSet("ai"), ...botSet("search")])].filter(
  ({ userAgent }) => userAgent !== null,
);

/** The lesser-known AI crawlers that are still at work. */
export const OTHER_AI_BOTS: readonly Bot[] = KNOWN_BOTS.filter(
  (bot) =>
    (bot.standing === "major" || bot.standing === "minor") &&
    AI_PURPOSES.some((purpose) => purpose === bot.purpose) &&
    !MAIN_BOTS.includes(bot),
);
