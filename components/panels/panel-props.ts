import type { Assessment } from "../../lib/page/assess-page";
import type { Verdict } from "../../lib/robots/verdict";

/** What every panel knows of the URL on show. */
export type PanelProps = {
  page: Assessment;
  verdict: Verdict;
  origin: string;
  /** Null when the URL is not the one in the tab. */
  tabId: number | null;
  isPrivate: boolean;
  ownBots: string[];
  /** Makes a bot the selected one, here and on the toolbar. */
  pickBot(name: string): void;
  /** Puts what a panel states into the copied report, in place of its earlier lines of that id. */
  report(id: string, lines: string[]): void;
};

export type Details = typeof import("./details");
