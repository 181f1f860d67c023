import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "puppeteer-core";
import { Driver } from "../harness/driver";
import type { BrowserName } from "../harness/find-browser";
import { FIREFOX_ID } from "../harness/launch";
import { type Site, startSite } from "../harness/loopback-site";
import type { Sample } from "./inputs";
import { duration, median, printTable } from "./measure";

const CLICKS = 25;

/** Clicks an extension's toolbar icon, stops its background, and wakes both backgrounds. */
type Toolbar = { click(id: string): Promise<unknown>; stop(id: string): Promise<unknown>; wake(): Promise<unknown> };

/** Both popups get this script, which reports when the heading first holds a verdict, and then closes the popup. */
function addProbe(folder: string, reportTo: string): void {
  const probe = `const observer = new MutationObserver(() => {
    if (!/^(Allowed|Blocked)/.test(document.querySelector("h1")?.textContent)) return;
    observer.disconnect();
    const at = performance.timeOrigin + performance.now();
    setTimeout(() => fetch("${reportTo}?" + at, { mode: "no-cors" }).finally(() => close()), 300);
  });
  observer.observe(document, { childList: true, subtree: true, characterData: true });`;
  writeFileSync(join(folder, "probe.js"), probe);
  const page = join(folder, "popup.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<head>", '<head><script src="probe.js"></script>'));
}

/** The same extension with nothing in its popup, so that the two differ only in what we measure. */
function writeStaticTwin(original: string, folder: string): void {
  cpSync(original, folder, { recursive: true });
  const manifest = join(folder, "manifest.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace(FIREFOX_ID, "@static"));
  writeFileSync(join(folder, "popup.html"), "<!doctype html><head></head><h1>Allowed</h1>");
}

/** Detaches the debugger from everything, since it would slow each popup's start. */
async function chromiumToolbar(driver: Driver, url: string): Promise<Toolbar> {
  const connection = (await driver.browser.target().createCDPSession()).connection() as Connection;
  await connection.send("Target.setAutoAttach", { autoAttach: false, waitForDebuggerOnStart: false, flatten: true });
  const find = async (type: string, part: string): Promise<string | undefined> =>
    (await connection.send("Target.getTargets", { filter: [{ type }] })).targetInfos.find((target) =>
      target.url.includes(part),
    )?.targetId;
  const targetId = (await find("tab", url)) as string;
  return {
    click: (id) => connection.send("Extensions.triggerAction", { id, targetId }),
    stop: async (id) =>
      find("service_worker", id).then(
        async (worker) => worker && connection.send("Target.closeTarget", { targetId: worker }),
      ),
    wake: async () =>
      connection.send(
        "Target.closeTarget",
        await connection.send("Target.createTarget", { url: "about:blank", background: true }),
      ),
  };
}

function firefoxToolbar(driver: Driver): Toolbar {
  const of = (id: string): string => `WebExtensionPolicy.getByID("${id}").extension`;
  return {
    click: (id) =>
      driver.inFirefoxChrome(
        `extension.apiManager.global.browserActionFor(${of(id)}).triggerAction(Services.wm.getMostRecentWindow("navigator:browser"))`,
      ),
    stop: (id) => driver.inFirefoxChrome(`await ${of(id)}.terminateBackground({ disableResetIdleForTest: true })`),
    wake: () => driver.inFirefoxChrome(`await extension.wakeupBackground(); await ${of("@static")}.wakeupBackground()`),
  };
}

async function timeClick(reports: Site, click: () => Promise<unknown>): Promise<number> {
  const reported = new Promise<number>((resolve) => {
    reports.routes["/"] = ({ url }) => {
      resolve(Number(url?.slice(2)));
      return "";
    };
  });
  const start = performance.timeOrigin + performance.now();
  await click();
  const elapsed = (await reported) - start;
  await sleep(300);
  return elapsed;
}

async function measure(name: BrowserName, label: string, sample: Sample, scratch: string): Promise<string[][]> {
  const [site, reports] = await Promise.all([startSite({ "/robots.txt": { body: sample.bytes } }), startSite()]);
  const ours = join(scratch, `${name}-${site.port}`);
  cpSync(`.output/${name}-mv3`, ours, { recursive: true });
  writeStaticTwin(ours, `${ours}-static`);
  for (const folder of [ours, `${ours}-static`]) addProbe(folder, `${reports.origin}/`);

  const driver = await Driver.start(name, { folder: ours });
  const ids = [driver.id, await driver.browser.installExtension(`${ours}-static`)];
  if (name === "chrome")
    for (const extensionId of ids) await driver.configureChromium({ extensionId, pinnedToToolbar: true });
  await driver.openTab(`${site.origin}/shop/item`);
  await driver.closeControl();
  // The toolbar's later looks at the page would otherwise fall into the first clicks.
  await sleep(5_000);
  const toolbar = name === "chrome" ? await chromiumToolbar(driver, site.origin) : firefoxToolbar(driver);

  const rows: string[][] = [];
  for (const worker of ["warm", "stopped"]) {
    const times: number[][] = [[], []];
    for (let click = 0; click < CLICKS * 2; click++) {
      const id = ids[click % 2] as string;
      await (worker === "warm" ? toolbar.wake() : toolbar.stop(id));
      await sleep(400);
      times[click % 2]?.push(await timeClick(reports, () => toolbar.click(id)));
    }
    const [own, empty] = times.map(median) as [number, number];
    rows.push([
      name === "chrome" ? "Chromium" : "Firefox",
      label,
      worker,
      duration(own),
      duration(empty),
      `${(own / empty).toFixed(2)}x`,
    ]);
  }
  await driver.browser.close();
  for (const server of [site, reports]) server.close();
  return rows;
}

export async function benchPopup(small: Sample, large: Sample, scratch: string): Promise<void> {
  const rows: string[][] = [];
  for (const name of ["chrome", "firefox"] as const) {
    rows.push(...(await measure(name, "median", small, scratch)), ...(await measure(name, "500 KiB", large, scratch)));
  }
  printTable(
    "Toolbar click to verdict in the DOM",
    ["Browser", "File", "Worker", "Ours", "Static popup", "Ratio"],
    rows,
  );
}
