import type { Verdict } from "../../lib/robots/verdict";

export const TAB_NAMES = {
  summary: "Summary",
  file: "File",
  bots: "Bots",
  page: "Page",
  resources: "Resources",
  crawler: "Crawler",
  site: "Site",
};
export type TabId = keyof typeof TAB_NAMES;

/** What every panel knows. */
export type Lens = {
  verdict: Verdict;
  origin: string;
  /** Null when the URL is not the one in the tab. */
  tabId: number | null;
  /** Goes up each time that the tab finishes loading. */
  loads: number;
  isPrivate: boolean;
  ownBots: string[];
  showTab(tab: TabId): void;
  pickBot(name: string): void;
  refresh(): void;
};
