import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "puppeteer-core";
import { Driver } from "../harness/driver";
import type { BrowserName } from "../harness/find-browser";
import { FIREFOX_ID } from "../harness/launch";
import { type Site, startSite } from "../harness/loopback-site";
import type { Sample } from "./inputs";
import { duration, inTurns, median, printTable } from "./measure";
import { BROWSER_LABELS, type Changes, writeTwin } from "./twin";

const CLICKS = 21;

/** Clicks an extension's toolbar icon, and stops or wakes its background. */
type Toolbar = Record<"click" | "stop" | "wake", (id: string) => Promise<unknown>>;

/** When the heading first held the whole answer, and when the controls began to work. */
type Moments = { answer: number; working: number };

/** Every popup gets this script, which reports its moments and then closes it. */
function probeFor(reportTo: string): Changes {
  const probe = `let answer;
  const observer = new MutationObserver(() => {
    if (!/^(Allowed$|Blocked)/.test(document.querySelector("h1")?.textContent)) return;
    const working = performance.timeOrigin + performance.now();
    answer ??= working;
    if (document.body.ariaBusy) return;
    observer.disconnect();
    const query = new URLSearchParams({ answer, working });
    setTimeout(() => fetch("${reportTo}?" + query, { mode: "no-cors" }).finally(() => close()), 300);
  });
  observer.observe(document, { childList: true, subtree: true, characterData: true });`;
  return {
    "probe.js": () => probe,
    "popup.html": (page) => page.replace("<head>", '<head><script src="probe.js"></script>'),
  };
}

/** The same extension with another popup, so that the two differ only in what we measure. */
function withPopup(id: string, page: string): Changes {
  return { "manifest.json": (manifest) => manifest.replace(FIREFOX_ID, id), "popup.html": () => page };
}

const STATIC = withPopup("@static", "<!doctype html><head></head><h1>Allowed</h1>");

/** A popup that only asks for the tab, and then for its stored file. */
const FLOOR: Changes = {
  ...withPopup("@floor", '<!doctype html><head><script src="floor.js"></script></head><body>'),
  "floor.js": () => `chrome.tabs.query({ active: true, currentWindow: true })
    .then(([tab]) => chrome.storage.session.get("robots " + new URL(tab.url).origin))
    .then(() => { document.documentElement.innerHTML = "<h1>Allowed</h1>"; });`,
};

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
    wake: (id) => driver.inFirefoxChrome(`await ${of(id)}.wakeupBackground()`),
  };
}

async function timeClick(reports: Site, click: () => Promise<unknown>): Promise<Moments> {
  const reported = new Promise<URLSearchParams>((resolve) => {
    reports.routes["/"] = ({ url }) => {
      resolve(new URLSearchParams(url?.slice(1)));
      return "";
    };
  });
  const start = performance.timeOrigin + performance.now();
  await click();
  const moments = await reported;
  await sleep(300);
  return { answer: Number(moments.get("answer")) - start, working: Number(moments.get("working")) - start };
}

async function measure(name: BrowserName, label: string, sample: Sample, scratch: string): Promise<string[][]> {
  const [site, reports] = await Promise.all([startSite({ "/robots.txt": { body: sample.bytes } }), startSite()]);
  const probe = probeFor(`${reports.origin}/`);
  const driver = await Driver.start(name, { folder: await writeTwin(name, scratch, probe) });
  const ids = [driver.id];
  for (const twin of [FLOOR, STATIC])
    ids.push((await driver.browser.installExtension(await writeTwin(name, scratch, twin, probe))).id);
  if (name === "chrome")
    for (const extensionId of ids) await driver.configureChromium({ extensionId, pinnedToToolbar: true });
  for (const page of await driver.browser.pages()) if (page.url().endsWith("/welcome.html")) await page.close();
  await driver.openTab(`${site.origin}/shop/item`);
  await driver.closeControl();
  // The toolbar's later looks at the page would otherwise fall into the first clicks.
  await sleep(5_000);
  const toolbar = name === "chrome" ? await chromiumToolbar(driver, site.origin) : firefoxToolbar(driver);

  const rows: string[][] = [];
  for (const worker of label === "median" ? ["warm", "stopped"] : ["warm"]) {
    const times = await inTurns(ids, CLICKS, async (id) => {
      await (worker === "warm" ? toolbar.wake(id) : toolbar.stop(id));
      await sleep(400);
      return timeClick(reports, () => toolbar.click(id));
    });
    const [own, floor, empty] = times.map((clicks) => median(clicks.map(({ answer }) => answer))) as [
      number,
      number,
      number,
    ];
    const ratios = [own / empty, own / floor].map((ratio) => `${ratio.toFixed(2)}x`);
    const working = median(times[0]?.map((click) => click.working) ?? []);
    rows.push([
      BROWSER_LABELS[name],
      label,
      worker,
      ...[own, empty, floor].map(duration),
      ...ratios,
      duration(working),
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
    "Toolbar click to the whole answer in the DOM",
    ["Browser", "File", "Worker", "Ours", "Static popup", "Floor", "Of static", "Of floor", "Controls work"],
    rows,
  );
}
