import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession, Page } from "puppeteer-core";
import { Driver } from "../harness/driver";
import { launchBrowser } from "../harness/launch";
import { startSite } from "../harness/loopback-site";
import type { Sample } from "./inputs";
import { duration, median, printTable } from "./measure";

const LOADS = 100;
const NAVIGATIONS = 1_000;
const HOSTS = 250;

async function loadTime(page: Page, url: string): Promise<number> {
  await page.goto(url);
  await sleep(150);
  return page.evaluate(
    () => (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).loadEventStart,
  );
}

function spreadOf(times: number[]): string {
  const sorted = times.toSorted((one, other) => one - other);
  return [0.25, 0.75].map((share) => duration(sorted[Math.floor(sorted.length * share)] as number)).join(" to ");
}

export async function benchPageLoads(sample: Sample): Promise<void> {
  const assets = Array.from({ length: 20 }, (_, at) => `<script src="/asset.js?${at}"></script>`).join("");
  const site = await startSite({
    "/robots.txt": { body: sample.bytes },
    "/asset.js": "",
    "*": `<!doctype html>${assets}${"<p>Some text".repeat(500)}`,
  });
  const driver = await Driver.start("chrome");
  const plain = await launchBrowser("chrome");
  const pages = [(await driver.openTab(site.origin)).page, await plain.newPage()];
  const times: number[][] = [[], []];
  for (let load = 0; load < LOADS * 2; load++)
    times[load % 2]?.push(await loadTime(pages[load % 2] as Page, `${site.origin}/page-${load}`));
  await plain.close();
  const rows = ["With the extension", "Without"].map((name, at) => [
    name,
    duration(median(times[at] ?? [])),
    spreadOf(times[at] ?? []),
  ]);
  printTable("Load of a page with 20 scripts, in Chromium", ["Browser", "Median", "Middle half"], rows);

  const worker: CDPSession = await (
    await driver.browser.waitForTarget((target) => target.type() === "service_worker")
  ).createCDPSession();
  const memory: (string | number)[][] = [];
  for (let count = 1; count <= NAVIGATIONS; count++) {
    await pages[0]?.goto(`http://host-${count % HOSTS}.test:${site.port}/page-${count}`);
    if (count % HOSTS !== 0) continue;
    await sleep(500);
    await worker.send("HeapProfiler.collectGarbage");
    const { usedSize } = await worker.send("Runtime.getHeapUsage");
    const stored = await driver.api(async (api) => JSON.stringify(await api.storage.session.get(null)).length);
    memory.push([count, `${(usedSize / 1e6).toFixed(2)} MB`, `${(stored / 1e6).toFixed(2)} MB`]);
  }
  printTable(`Memory over navigations among ${HOSTS} hosts`, ["Navigations", "Worker heap", "Session storage"], memory);
  await driver.browser.close();
  site.close();
}
