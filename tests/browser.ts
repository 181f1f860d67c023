import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { startDemo, stopDemo } from "../demo/start-demo";
import { Driver } from "../harness/driver";
import { withRecorders } from "./recorders";

export const isFirefox = process.env.BROWSER_NAME === "firefox";

/** One browser and one demo site for a test file, with a clean slate for each test. `recording` keeps what was shown. */
export function useBrowser({ recording = false, ...options } = {}) {
  let copy = "";
  const lab = {
    driver: undefined,
    demo: undefined,
    /** Opens a page and waits until its toolbar has an answer. */
    async visit(url) {
      const tab = await lab.driver.openTab(url);
      await lab.titleOf(tab).toMatch(/^(Allowed|Blocked|Unknown)/);
      return tab;
    },
    /** Opens a page and its popup, with every part of the popup loaded. */
    async popupOn(url) {
      await lab.visit(url);
      const popup = await lab.driver.openPopup();
      await popup.waitFor(/./, "#panel[aria-busy=false]");
      return popup;
    },
    /** Every header, by its colour and heading, that the popup has shown since its first render. */
    async headersShownByPopup() {
      const popup = await lab.driver.openPopup();
      await popup.waitFor(/./, "#panel[aria-busy=false]");
      return popup.run((view) => view.shown);
    },
    /** Gives a function for every title that the background has set on any tab from now on. */
    async recordTitles() {
      const ask = () => lab.driver.api((api) => api.storage.session.get("titles-shown"));
      await lab.driver.api((api) => api.storage.session.set({ "titles-shown": [] }));
      return async () => (await ask())["titles-shown"];
    },
    titleOf: (tab) => expect.poll(async () => (await lab.driver.toolbar(tab.id)).title),
    badgeOf: (tab) => expect.poll(async () => (await lab.driver.toolbar(tab.id)).badge),
    store: (key, value) =>
      lab.driver.api((api, name, data) => api.storage.local.set({ [name]: { format: 1, value: data } }), key, value),
    stored: (key) => lab.driver.api(async (api, name) => (await api.storage.local.get(name))[name]?.value, key),
    everythingIn: (area) =>
      lab.driver.api(async (api, name) => JSON.stringify(await api.storage[name].get(null)), area),
  };
  beforeAll(async () => {
    lab.demo = await startDemo();
    if (recording) copy = withRecorders(process.env.BROWSER_NAME);
    lab.driver = await Driver.start(process.env.BROWSER_NAME, { folder: copy || undefined, ...options });
  });
  afterEach(() => lab.driver.reset());
  afterAll(async () => {
    await lab.driver?.browser.close();
    stopDemo(lab.demo);
    if (copy) rmSync(copy, { recursive: true });
  });
  return lab;
}

/** A browser for one test, whose profile lasts when it is closed and started again. */
export async function ownBrowser() {
  const userDataDir = mkdtempSync(join(tmpdir(), "robots-lens-"));
  const own = {
    driver: undefined,
    async start() {
      own.driver = await Driver.start(process.env.BROWSER_NAME, { userDataDir });
    },
  };
  onTestFinished(async () => {
    await own.driver?.browser.close();
    rmSync(userDataDir, { recursive: true, maxRetries: 5 });
  });
  await own.start();
  return own;
}

/** Keeps what a page would download, copy or ask, in place of doing it. */
export function interceptOutput(view) {
  return view.run((page) => {
    page.outputs = [];
    page.confirm = () => page.outputs.push("confirm") > 0 && page.answer !== false;
    page.navigator.clipboard.writeText = async (text) => page.outputs.push(text);
    page.HTMLAnchorElement.prototype.click = async function () {
      page.outputs.push(await (await page.fetch(this.href)).text());
    };
  });
}

export const outputsOf = (view) => view.run((page) => page.outputs);

export const BLOCK_PRIVATE = "User-agent: *\nDisallow: /private/\n";
export const BLOCK_ALL = "User-agent: *\nDisallow: /\n";
