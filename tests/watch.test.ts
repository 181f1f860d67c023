import { expect, test } from "vitest";
import { BLOCK_ALL, BLOCK_PRIVATE, isFirefox, ownBrowser, useBrowser } from "./browser";
import { serve } from "./sites";
import { ageStatus, checkAfter, ringAlarm, takeNotifications, watchRecord } from "./watching";

const lab = useBrowser();

test("a blocked staging page is calm, an open one is the alarm, and the pair can be compared", async () => {
  const production = await serve({ "/robots.txt": BLOCK_PRIVATE });
  const staging = await serve({ "/robots.txt": BLOCK_ALL });
  const tab = await lab.visit(`${staging.origin}/private/a`);
  let popup = await lab.driver.openPopup();
  await popup.click("Site");
  await popup.click("Staging");
  await popup.waitFor("Staging passes: robots.txt blocks this page", "header.info");
  await lab.badgeOf(tab).toBe("OK");
  await popup.fill("#pair", production.origin, true);
  await popup.click("Test production's file");
  await popup.waitFor("Production's file would give Blocked line 2 Disallow: /private/");
  await (await lab.driver.pageOpenedBy(() => popup.click("Compare the pair"))).waitFor(
    "/ blocked (line 2) → allowed (no rule)",
  );
  await lab
    .titleOf(await lab.visit(production.origin))
    .toBe("Allowed · Googlebot · Production passes: the page is open to crawlers");

  staging.routes["/robots.txt"] = { status: 403 };
  await tab.page.bringToFront();
  await tab.page.reload();
  await lab.badgeOf(tab).toBe("FAIL");
  popup = await lab.driver.openPopup();
  await popup.waitFor("Staging fails: the page is open to crawlers", "header.bad");
  staging.routes["*"] = { status: 403, body: "Keep out" };
  await popup.click("Refresh");
  await popup.waitFor("Staging passes: an anonymous request for the page is refused");
  await lab.badgeOf(tab).toBe("OK");
});

async function clickNotification(id) {
  const { driver } = lab;
  if (isFirefox)
    return driver.inFirefoxChrome(
      `await extension.wakeupBackground(); extension.apiManager.getAPI("notifications", extension, "addon_parent").notificationsMap.get(${JSON.stringify(id)}).observe(null, "alertclickcallback", ${JSON.stringify(id)});`,
    );
  const worker = await (await driver.browser.waitForTarget((target) => target.type() === "service_worker")).worker();
  await worker.evaluate((clicked) => chrome.notifications.onClicked.dispatch(clicked), id);
  await worker.client.detach();
}

test("watch, change, one quiet sighting, a notification, recovery, and accepting a new file", async () => {
  const { origin, routes } = await serve({ "/robots.txt": "User-agent: *\nDisallow: /cached/\n" });
  const popup = await lab.popupOn(`${origin}/page`);
  routes["/robots.txt"] = BLOCK_PRIVATE;
  await popup.click("Site");
  await popup.click("Watch this site");
  await popup.waitFor("Watched: As expected Checked 1 URL against robots.txt, and fetched 1 page");
  await lab.driver.closePopup();
  const check = async (minutes) => checkAfter(lab, origin, minutes).then(() => takeNotifications(lab));

  routes["/robots.txt"] = `# a comment\n${BLOCK_PRIVATE}`;
  expect([await check(60), await check(60)]).toEqual([[], []]);
  expect(await lab.stored(`history ${origin}`)).toHaveLength(2);
  routes["/robots.txt"] = { status: 500 };
  expect([await check(60), await check(3), await check(60)]).toEqual([[], [origin], []]);
  routes["/robots.txt"] = BLOCK_PRIVATE;
  expect([await check(60), await check(60)]).toEqual([[origin], []]);
  // As in a browser that is never open for the second look.
  routes["/robots.txt"] = { status: 500 };
  expect([await check(600), await check(600), await check(600)]).toEqual([[], [], [origin]]);
  routes["/robots.txt"] = BLOCK_PRIVATE;
  expect(await check(60)).toEqual([origin]);

  routes["/robots.txt"] = BLOCK_ALL;
  expect(await check(60)).toEqual([]);
  await checkAfter(lab, origin, 3);
  const workbench = await lab.driver.pageOpenedBy(() => clickNotification(origin));
  await workbench.waitFor(
    /only while the browser is open.*Needs attention.*now blocks 1 watched URL: \/page.*500 Server Error.*\/ allowed \(no rule\) → blocked \(line 2\)/,
  );
  await workbench.click("Approve the new file");
  await workbench.waitFor("As expected");
  expect(atob((await lab.stored(`watch ${origin}`)).approved.body)).toBe(BLOCK_ALL);
  expect(await check(60)).toEqual([]);
});

test("the Watch view starts a watch, names a page that gains noindex, and lists the marked sites", async () => {
  const { origin, routes } = await serve({ "/robots.txt": { status: 500 } });
  const workbench = await lab.driver.openWorkbench();
  await workbench.click("Watch");
  await workbench.click("Try an example");
  await workbench.waitFor("now blocks 2 watched URLs");
  await workbench.fill("[name=watch]", `${origin}/pricing`, true);
  await workbench.waitFor("needs a readable robots.txt, but it answers 500");
  routes["/robots.txt"] = BLOCK_PRIVATE;
  await workbench.click("Start watching");
  await workbench.waitFor("As expected", ".watched-site");
  await workbench.fill("#watched-role", "production");
  await workbench.waitFor(/Marked sites \S+ Production/);

  routes["/pricing"] = { headers: { "x-robots-tag": "noindex" } };
  await workbench.click("Check now");
  await workbench.waitFor("The page /pricing has noindex for all search engines");
  await workbench.click("Remove /pricing");
  await workbench.waitFor(/As expected.*Checked robots.txt only/, ".watched-site");
});

test("after a browser restart, the watch's own alarm takes the second look and notifies", async () => {
  const { origin, routes } = await serve({ "/robots.txt": BLOCK_PRIVATE });
  const own = await ownBrowser();
  const workbench = await own.driver.openWorkbench();
  await workbench.click("Watch");
  await workbench.fill("[name=watch]", origin, true);
  await workbench.waitFor("As expected");
  routes["/robots.txt"] = BLOCK_ALL;
  await workbench.click("Check now");
  await workbench.waitFor("Seen once, checking again");
  // The second look is then due in 15 s, while the alarm that was set before the restart is still minutes away.
  await ageStatus(own, origin, 2.75);
  await own.driver.browser.close();

  await own.start();
  await expect.poll(() => own.driver.api((api) => api.alarms.get("watch"))).toBeTruthy();
  await own.driver.stopBackground();
  await expect.poll(() => takeNotifications(own), { timeout: 90_000, interval: 500 }).toEqual([origin]);
});

test("200 sites, some of them hanging, finish a round although the worker is stopped", async () => {
  const site = await serve({
    "/robots.txt": ({ headers }) => (/^s\d*50\./.test(headers.host) ? undefined : BLOCK_PRIVATE),
  });
  const origins = Array.from({ length: 200 }, (_, at) => `http://s${at}.test:${site.port}`);
  const records = Object.fromEntries(
    origins.map((origin) => [`watch ${origin}`, { format: 1, value: watchRecord(origin, BLOCK_PRIVATE) }]),
  );
  const statuses = () =>
    lab.driver.api(
      async (api, keys) => Object.values(await api.storage.local.get(keys)).map(({ value }) => value),
      origins.map((origin) => `status ${origin}`),
    );
  await lab.driver.api((api, all) => api.storage.local.set(all), records);
  await expect.poll(() => site.requests.length, { timeout: 40_000, interval: 5 }).toBeGreaterThan(20);
  await lab.driver.stopBackground();
  expect((await statuses()).length).toBeLessThan(200);
  expect(await lab.driver.api((api) => api.alarms.get("watch"))).toMatchObject({ periodInMinutes: 1 });

  await ringAlarm(lab);
  await expect.poll(statuses, { timeout: 90_000, interval: 500 }).toHaveLength(200);
  expect((await statuses()).flatMap(({ problems }) => problems.map(({ kind }) => kind))).toEqual([
    "file-failing",
    "file-failing",
  ]);
  expect(site.requestsFor("/robots.txt").length).toBeLessThanOrEqual(216);
});
