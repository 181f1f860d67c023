import { setTimeout as sleep } from "node:timers/promises";
import { Driver } from "../harness/driver";
import { startSite } from "../harness/loopback-site";
import type { Sample } from "./inputs";
import { printTable } from "./measure";

const NAVIGATIONS = 1_000;
const HOSTS = 250;

export async function benchMemory(sample: Sample): Promise<void> {
  const site = await startSite({ "/robots.txt": { body: sample.bytes } });
  const driver = await Driver.start("chrome");
  const { page } = await driver.openTab(site.origin);
  const target = await driver.browser.waitForTarget((candidate) => candidate.type() === "service_worker");
  const worker = await target.createCDPSession();
  const rows: (string | number)[][] = [];
  for (let count = 1; count <= NAVIGATIONS; count++) {
    await page.goto(`http://host-${count % HOSTS}.test:${site.port}/page-${count}`);
    if (count % HOSTS !== 0) continue;
    await sleep(500);
    await worker.send("HeapProfiler.collectGarbage");
    const { usedSize } = await worker.send("Runtime.getHeapUsage");
    const stored = await driver.api(async (api) => JSON.stringify(await api.storage.session.get(null)).length);
    rows.push([count, `${(usedSize / 1e6).toFixed(2)} MB`, `${(stored / 1e6).toFixed(2)} MB`]);
  }
  printTable(`Memory over navigations among ${HOSTS} hosts`, ["Navigations", "Worker heap", "Session storage"], rows);
  await driver.browser.close();
  site.close();
}
