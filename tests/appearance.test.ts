import { mkdirSync } from "node:fs";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { redirect } from "../harness/loopback-site";
import { BLOCK_ALL, BLOCK_PRIVATE, isFirefox, useBrowser } from "./browser";
import { deadOrigin, serve } from "./sites";
import { watchRecord } from "./watching";

const FOLDER = ".output/screenshots";
const LONG = "very-long-name-".repeat(20);

// Firefox's popup is no page that can be photographed or sent keys.
describe.skipIf(isFirefox)("in Chromium", () => {
  const lab = useBrowser();

  /** Saves a screenshot in each theme, and expects no axe violation and no sideways scrolling. */
  async function inspect(page, name) {
    mkdirSync(FOLDER, { recursive: true });
    await page.evaluate(axe.source);
    for (const theme of ["light", "dark"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
      const { violations } = await page.evaluate(() => window.axe.run());
      await page.screenshot({ path: `${FOLDER}/${name}-${theme}.png`, fullPage: name.includes("zoomed") });
      expect.soft(violations.map(({ id, nodes }) => `${name} ${theme}: ${id} at ${nodes[0].target}`)).toEqual([]);
    }
    const isWide = (selector) =>
      [...document.querySelectorAll(selector)].some((box) => box.scrollWidth > box.clientWidth + 1);
    expect.soft([name, await page.evaluate(isWide, "body, #panel")]).toEqual([name, false]);
  }

  async function inspectPopup(name) {
    const page = await lab.driver.popupPage();
    await inspect(page, `popup-${name}`);
    return page;
  }

  test("the popup's first screen in each state, which needs no scrolling", async () => {
    const { shop, cdn, ...outcomes } = lab.demo;
    const urls = { allowed: `${shop.origin}/thanks`, blocked: `${shop.origin}/old/offer`, down: await deadOrigin() };
    for (const [name, { origin }] of Object.entries(outcomes)) urls[name] = `${origin}/`;
    for (const [name, url] of Object.entries(urls)) {
      await lab.popupOn(url);
      const page = await inspectPopup(name);
      expect
        .soft([
          name,
          await page.$eval(
            "#panel",
            (panel) => panel.scrollHeight > panel.clientHeight || document.body.offsetHeight > 600,
          ),
        ])
        .toEqual([name, false]);
    }
    await lab.driver.openTab("about:blank");
    await lab.driver.openPopup();
    await inspectPopup("internal");
    await lab.driver.openTab((await serve({ "/robots.txt": () => undefined })).origin);
    await lab.driver.openPopup();
    await inspectPopup("loading");
  });

  async function inspectTabs(popup, prefix) {
    const steps = {
      File: [],
      Bots: ["AI training"],
      Page: [],
      Resources: ["Outline"],
      Crawler: ["Fetch as", "Compare hosts"],
      Site: ["Staging", "Watch this"],
      Summary: ["Get status"],
    };
    for (const [tab, clicks] of Object.entries(steps)) {
      for (const name of [tab, ...clicks]) await popup.click(name);
      await expect.poll(() => popup.text("#panel")).not.toMatch(/Fetching…|Checking…|Checked \d/);
      await inspectPopup(`${prefix}${tab.toLowerCase()}`);
    }
  }

  test("the popup's tabs", async () => {
    const popup = await lab.popupOn(`${lab.demo.shop.origin}/gallery`);
    await inspectTabs(popup, "");
    await popup.click("Googlebot");
    await inspectPopup("picker");
  });

  async function longSite() {
    const site = await serve({}, `${"sub-".repeat(14)}domain.test`);
    Object.assign(site.routes, {
      "/robots.txt": redirect(`/${LONG}.txt`),
      [`/${LONG}.txt`]: `User-agent: ${LONG}\nUser-agent: *\nAllow: /${LONG.slice(50)}\nDisallow: /${LONG}\nDisalow: ${LONG}\nLicense: ${LONG}\n${`Sitemap: ${site.origin}/${LONG}.xml\n`.repeat(30)}`,
      "*": `<meta name=robots content="${LONG}"><link rel=canonical href="/${LONG}2"><img src="/${LONG}.png"><a href="/${LONG}">a</a>`,
    });
    return site;
  }

  test("the popup at 200% zoom, with very long values", async () => {
    const popup = await lab.popupOn(`${(await longSite()).origin}/${LONG}`);
    // Chromium never zooms a popup, so this gives it the room that 200% leaves of the largest one.
    await (await lab.driver.popupPage()).setViewport({ width: 400, height: 300, deviceScaleFactor: 2 });
    await inspectTabs(popup, "zoomed-");
  });

  async function inspectWorkbench(origin, prefix) {
    const text = `${BLOCK_PRIVATE}Disalow: /tmp/\nDisallow: /*.css$\nDisallow: /blog/post-1\n${prefix ? `Disallow: /${LONG}\n` : ""}\nUser-agent: GPTBot\nDisallow: /\n`;
    await lab.store(`draft ${origin}`, { text, base: "", cut: false, revision: "a", savedAt: 1 });
    await lab.store(`watch ${origin}`, watchRecord(origin, BLOCK_ALL));
    await expect.poll(() => lab.stored(`history ${origin}`), { timeout: 40_000 }).toHaveLength(1);
    const workbench = await lab.driver.openWorkbench(origin);
    if (prefix) await workbench.page.setViewport({ width: 640, height: 400, deviceScaleFactor: 2 });
    const steps = [
      ["editor", [], "2 problems"],
      ["compare", ["Compare"], "URLs that change"],
      ["generate", ["Generate", "Block AI"], "GPTBot"],
      ["urls", ["Test URLs", "Sitemaps", "Run test"], /with problems/],
      ["watch", ["Watch"], "URLs that change"],
      ["settings", ["Settings"], "Your data"],
    ];
    for (const [name, clicks, shown] of steps) {
      for (const control of clicks) await workbench.click(control);
      await workbench.waitFor(shown);
      await expect.poll(() => workbench.text("[aria-busy=true]")).toBe("");
      await inspect(workbench.page, `workbench-${prefix}${name}`);
    }
  }

  test("the workbench at 200% zoom, with very long values", async () =>
    inspectWorkbench((await longSite()).origin, "zoomed-"));

  test("the workbench", async () => {
    await inspectWorkbench(lab.demo.shop.origin, "");
  });

  test("the popup works by keyboard alone", async () => {
    const popup = await lab.popupOn(`${lab.demo.shop.origin}/`);
    const { keyboard } = await lab.driver.popupPage();
    const press = async (...keys) => {
      for (const key of keys) await keyboard.press(key, { delay: 30 });
    };
    await press("Tab", "Enter", "c", "c", "ArrowDown", "ArrowUp", "Enter");
    await popup.waitFor("Blocked CCBot", "header");
    await press("Tab", "Tab", "ArrowRight");
    await popup.waitFor("Disallow: /", ".deciding");
    await press("End", "Tab", "Tab", "Enter");
    await popup.waitFor("Watched: As expected");
  });

  test("the workbench works by keyboard alone, and the editor is no trap", async () => {
    const workbench = await lab.driver.openWorkbench();
    const { keyboard } = workbench.page;
    const focused = () =>
      workbench.run(({ document: { activeElement } }) => activeElement.ariaLabel ?? activeElement.textContent);
    for (let presses = 0; presses < 12 && (await focused()) !== "robots.txt"; presses++) await keyboard.press("Tab");
    await keyboard.type("User-agent: *\nDisallow: /");
    await workbench.waitFor("line 2 Blocked", ".test-urls");
    await keyboard.press("Tab");
    expect(await focused()).toBe("Googlebot");
  });
});
