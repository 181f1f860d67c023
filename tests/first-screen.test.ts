import { expect, test } from "vitest";
import { BLOCK_ALL, useBrowser } from "./browser";
import { serve } from "./sites";

const lab = useBrowser({ recording: true });

const drawnIn = (popup) => popup.run((view) => view.drawn);
const screens = () => lab.driver.api(async (api) => (await api.storage.session.get("first-screens"))["first-screens"]);

test("the first screen is whole before the popup's own code runs, and a site's text stays text in it", async () => {
  const site = await serve({
    "/robots.txt": 'Sitemap: "><b>bold</b>',
    "/": `<meta name="robots" content="noindex">`,
  });
  await lab.titleOf(await lab.visit(site.origin)).toContain("noindex");
  const drawn = await drawnIn(await lab.driver.openPopup());
  expect(drawn).toMatch(/^Allowed, but not indexable: noindex Googlebot .* Status 200 OK Robots tags .*noindex/);
  expect(drawn).toContain('Sitemaps "><b>bold</b> (not a full URL)');
  expect(drawn).not.toMatch(/just now| ago/);
});

test("it follows the bot and the file, and goes with its tab", async () => {
  const site = await serve({ "/robots.txt": "User-agent: GPTBot\nDisallow: /" });
  const tab = await lab.visit(site.origin);
  await lab.store("settings", { bot: "GPTBot" });
  await lab.titleOf(tab).toMatch(/^Blocked/);
  expect(await drawnIn(await lab.driver.openPopup())).toMatch(/^Blocked GPTBot/);
  await lab.driver.closePopup();

  site.routes["/robots.txt"] = "";
  await tab.page.reload();
  await lab.titleOf(tab).toBe("Allowed · GPTBot");
  expect(await drawnIn(await lab.driver.openPopup())).toMatch(/^Allowed GPTBot/);
  await lab.driver.closePopup();

  await tab.page.close();
  await expect.poll(async () => JSON.stringify(await screens())).not.toContain(site.origin);
});

test.each([
  ["whose file is due again", { freshUntil: 0 }],
  ["of another address", { address: "http://other.test/" }],
  ["of another tab", { tabId: -2 }],
])("a screen %s is never shown", async (_, change) => {
  await lab.visit((await serve({ "/robots.txt": BLOCK_ALL })).origin);
  await expect.poll(async () => (await screens())?.[0]?.html).toContain("Blocked");
  const wrong = { ...(await screens())[0], html: '<header class="stack allowed"><h1>Allowed</h1></header>', ...change };
  await lab.driver.api((api, screen) => api.storage.session.set({ "first-screens": [screen] }), wrong);
  expect((await lab.headersShownByPopup()).filter((header) => header.includes("Allowed"))).toEqual([]);
});
