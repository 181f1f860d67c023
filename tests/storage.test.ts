import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { View } from "../harness/view";
import { BLOCK_ALL, BLOCK_PRIVATE, interceptOutput, isFirefox, outputsOf, ownBrowser, useBrowser } from "./browser";
import { serve } from "./sites";
import { typeInEditor } from "./typing";
import { watchRecord } from "./watching";

const lab = useBrowser();

function failWrites(view, isFull) {
  return view.run(({ browser }, fails) => {
    browser.storage.local.realSet ??= browser.storage.local.set;
    browser.storage.local.set = fails
      ? () => Promise.reject(new Error("Storage is full."))
      : browser.storage.local.realSet;
  }, isFull);
}

test("a failed write is shown, and two tabs never overwrite each other's draft", async () => {
  const first = await lab.driver.openWorkbench();
  const second = await lab.driver.openWorkbench();
  await Promise.all([first.click("Editor"), second.click("Editor")]);
  await typeInEditor(first, "# shared");
  await second.waitFor("# shared");

  await failWrites(second, true);
  await typeInEditor(second, " two");
  await second.waitFor("Could not save: Storage is full.");
  await typeInEditor(first, " one");
  await expect.poll(async () => (await lab.stored("draft")).text).toBe("# shared one");
  await failWrites(second, false);
  await second.click("Try again");
  await second.waitFor(/Another tab has saved a different draft.*# shared two/);
  expect((await lab.stored("draft")).text).toBe("# shared one");
  await second.click("Keep this one");
  await first.waitFor("# shared two");
});

test("two tabs that change settings at once both succeed", async () => {
  const [first, second] = [await lab.driver.openWorkbench(), await lab.driver.openWorkbench()];
  await first.click("Settings");
  await second.click("Watch");
  await second.waitFor("Check every");
  await Promise.all([first.click("Check every page automatically"), second.fill("select", "15")]);
  await expect.poll(() => lab.stored("settings")).toMatchObject({ automatic: false, watchMinutes: 15 });
});

test("export and import through the settings, where a bad file or Cancel changes nothing", async () => {
  // The fixture's sites are watched, so they are given the port of one on loopback.
  const { port } = await serve();
  const fixture = readFileSync("tests/fixtures/export-format-1.json", "utf8").replaceAll(".test", `.test:${port}`);
  const workbench = await lab.driver.openWorkbench();
  await workbench.click("Settings");
  await workbench.giveFile("[type=file]", "bad.json", fixture.replace('"role": "staging"', '"role": "test"'));
  await workbench.waitFor(/Nothing was imported.*staging.test:\d+” is damaged: value.role/);
  await workbench.click("Check every page automatically");
  await expect.poll(() => lab.stored("settings")).toBeTruthy();
  await workbench.giveFile("[type=file]", "good.json", fixture);
  await workbench.waitFor("The file has a different version of your settings.");
  await workbench.click("Cancel");
  expect(await lab.everythingIn("local")).not.toContain("blocked.test");
  await workbench.giveFile("[type=file]", "good.json", fixture);
  await workbench.click("Replace mine");
  await workbench.waitFor(/HouseBot.*Imported your settings, 2 drafts, 1 list of important URLs.*11 watches/);
  await interceptOutput(workbench);
  await workbench.click("Export everything");
  const key = `draft http://blocked.test:${port}`;
  await expect
    .poll(async () => JSON.parse((await outputsOf(workbench))[0]).records[key])
    .toEqual(JSON.parse(fixture).records[key]);
});

test("a draft survives a browser restart, and a missed check is caught up", async () => {
  const site = await serve({ "/robots.txt": BLOCK_PRIVATE });
  const own = await ownBrowser();
  const workbench = await own.driver.openWorkbench(site.origin);
  await workbench.waitFor("Live file");
  await typeInEditor(workbench, "# mine");
  await workbench.waitFor("Draft, saved");
  const status = { checkedAt: Date.now() - 3_600_000 + 4_000, offline: false, problems: [], notified: [] };
  const records = {
    [`watch ${site.origin}`]: { format: 1, value: watchRecord(site.origin, BLOCK_PRIVATE) },
    [`status ${site.origin}`]: { format: 1, value: status },
  };
  await own.driver.api((api, all) => api.storage.local.set(all), records);
  await own.driver.browser.close();

  site.routes["/robots.txt"] = BLOCK_ALL;
  await own.start();
  const reopened = await own.driver.openWorkbench(site.origin);
  await reopened.waitFor("# mine");
  await reopened.click("Watch");
  await reopened.waitFor("Seen once, checking again", "body", 45_000);
});

test("a workbench that a private window opened saves no choice of bot, and starts no watch", async () => {
  const workbench = await lab.driver.pageOpenedBy(() =>
    lab.driver.api((api) => api.tabs.create({ url: "/workbench.html#private-new" })),
  );
  for (const name of ["Settings", "Googlebot", "GPTBot"]) await workbench.click(name);
  await workbench.waitFor("Show the answer for GPTBot");
  await workbench.click("Watch");
  await workbench.waitFor("a watch cannot be started or changed here");
  expect(await lab.everythingIn("local")).toBe("{}");
});

test("the popup and side panel of a private window save nothing", async () => {
  const { driver } = lab;
  await driver.allowPrivateWindows();
  const site = await serve({ "/robots.txt": "User-agent: GPTBot\nDisallow: /" }, "secret.test");
  const opened = await driver.api((api, url) => api.windows.create({ url, incognito: true }), site.origin);
  onTestFinished(() => driver.api((api, id) => api.windows.remove(id), opened.id).catch(() => undefined));
  await lab.titleOf(opened.tabs[0]).toMatch(/^Allowed/);
  let openers = [() => driver.openPopup(), () => driver.openSidePanel()];
  if (isFirefox) {
    // Firefox shows a private window's pages only to another of its pages.
    const inWindow = { windowId: opened.id, url: "/workbench.html#new", active: false };
    const { page } = await driver.pageOpenedBy(() => driver.api((api, tab) => api.tabs.create(tab), inWindow));
    const viewOf = (path) =>
      new View(page, `browser.extension.getViews().find((view) => view.location.pathname === "${path}")`);
    openers = [
      () => driver.api((api) => api.action.openPopup()).then(() => viewOf("/popup.html")),
      () => driver.openSidePanel().then(() => viewOf("/sidepanel.html")),
    ];
  }
  for (const open of openers) {
    const view = await open();
    await view.waitFor(/Allowed.*Googlebot/, "header");
    await view.click("Googlebot");
    await view.fill("[role=combobox]", "GPTBot");
    await view.click("GPTBot");
    await view.waitFor("Blocked GPTBot", "header");
    await view.click("Site");
    await view.waitFor("Nothing is saved from a private window");
  }
  expect(await lab.everythingIn("local")).toBe("{}");
  expect(await lab.everythingIn("session")).not.toMatch(/secret.test|GPTBot/);
});
