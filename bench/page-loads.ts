import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";
import type { BrowserName } from "../harness/find-browser";
import { launchBrowser } from "../harness/launch";
import { startSite } from "../harness/loopback-site";
import type { Sample } from "./inputs";
import { duration, inTurns, median, printTable } from "./measure";
import { BROWSER_LABELS, writeTwin } from "./twin";

/** The goal is for Chromium, and it takes this many loads to tell 3 ms from the noise. */
const LOADS: Record<BrowserName, number> = { chrome: 750, firefox: 150 };

async function loadTime(page: Page, url: string): Promise<number> {
  await page.goto(url);
  await sleep(150);
  return page.evaluate(
    () => (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).loadEventStart,
  );
}

/** The median difference within a round, and the range that holds the true one 95 times in 100. */
function addedTime(times: number[], plain: number[]): string {
  const sorted = times.map((time, round) => time - (plain[round] as number)).sort((one, other) => one - other);
  const reach = Math.ceil(0.98 * Math.sqrt(sorted.length));
  const [middle, low, high] = [0, -reach, reach].map((step) => sorted[(sorted.length >> 1) + step]?.toFixed(1));
  return `${middle} ms (${low} to ${high})`;
}

async function pageWith(name: BrowserName, extension?: string): Promise<Page> {
  const browser = await launchBrowser(name);
  if (extension) await browser.installExtension(extension);
  // The welcome page opens first, so that ours is the active tab.
  await sleep(2_000);
  return browser.newPage();
}

async function measure(name: BrowserName, origin: string, scratch: string): Promise<string[]> {
  const pages = [
    await pageWith(name),
    await pageWith(name, await writeTwin(name, scratch, { "background.js": () => "" })),
    await pageWith(name, await writeTwin(name, scratch)),
  ];
  // A browser is busy for a while after it starts.
  await sleep(5_000);
  const [plain = [], ...others] = await inTurns(pages, LOADS[name], (page, round) =>
    loadTime(page, `${origin}/${round}`),
  );
  for (const page of pages) await page.browser().close();
  return [
    BROWSER_LABELS[name],
    duration(median(plain)),
    ...others.map((times) => addedTime(times, plain)),
    addedTime(others[1] ?? [], others[0] ?? []),
  ];
}

export async function benchPageLoads(sample: Sample, scratch: string): Promise<void> {
  const assets = Array.from({ length: 20 }, (_, at) => `<script src="/asset.js?${at}"></script>`).join("");
  const site = await startSite({
    "/robots.txt": { body: sample.bytes },
    "/asset.js": "",
    "*": `<!doctype html>${assets}${"<p>Some text".repeat(500)}`,
  });
  const rows = [await measure("chrome", site.origin, scratch), await measure("firefox", site.origin, scratch)];
  printTable(
    "Load of a page with 20 scripts",
    ["Browser", "No extension", "Our permissions add", "Ours adds", "Beyond the permissions"],
    rows,
  );
  site.close();
}
