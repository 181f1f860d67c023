import { expect, test } from "vitest";
import { BLOCK_ALL, BLOCK_PRIVATE, useBrowser } from "./browser";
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

test("it claims nothing of resources that were not counted, and has the working popup's height", async () => {
  const site = await serve({ "/robots.txt": BLOCK_PRIVATE, "/": "<img src=/private/a.png>" });
  await lab.visit(site.origin);
  await expect.poll(async () => (await screens())?.[0]?.html).toContain("Resources");
  const popup = await lab.driver.openPopup();
  await popup.waitFor("1 of 1 URL blocked", ".fact-resources:not(:has(.allowed))");
  expect(await drawnIn(popup)).toContain("Resources Not counted yet");
  expect(await popup.run((view) => Math.abs(view.document.body.offsetHeight - view.drawnHeight))).toBeLessThan(2);
});

test("a drawn answer stays when session storage has lost the facts behind it", async () => {
  const site = await serve({ "/robots.txt": "", "/": "<meta name=robots content=noindex>" });
  const tab = await lab.visit(site.origin);
  await expect.poll(async () => (await screens())?.[0]?.html).toContain("noindex");
  await lab.driver.api((api, keys) => api.storage.session.remove(keys), [`robots ${site.origin}`, `tab ${tab.id}`]);
  expect(await lab.headersShownByPopup()).toEqual(["warning: Allowed, but not indexable: noindex"]);
});

test("it goes when its file is asked for again: by Refresh, or by a reload in another tab", async () => {
  const site = await serve({ "/robots.txt": "" });
  const other = await lab.visit(`${site.origin}/other`);
  await lab.visit(site.origin);
  const kept = () => expect.poll(async () => (await screens()).map(({ address }) => address));
  const askers = [
    async () => (await lab.driver.openPopup()).click("Refresh"),
    () => lab.driver.api((api, id) => api.tabs.reload(id), other.id),
  ];
  for (const ask of askers) {
    await kept().toContain(`${site.origin}/`);
    const held = new Promise((release) => {
      site.routes["/robots.txt"] = (_, response) => void release(response);
    });
    await ask();
    const response = await held;
    await kept().not.toContain(`${site.origin}/`);
    response.end();
    await lab.driver.closePopup();
  }
});

test("an open popup takes up another site's file that was fetched since", async () => {
  const cdn = await serve({ "/robots.txt": BLOCK_ALL });
  const site = await serve({ "/robots.txt": "", "/": `<script src="${cdn.origin}/app.js"></script>` });
  const popup = await lab.popupOn(site.origin);
  await popup.waitFor("1 on other sites not checked");
  const message = { type: "getSnapshot", timestamp: 0, data: { origin: cdn.origin, isPrivate: false } };
  await lab.driver.api((api, asking) => api.runtime.sendMessage(asking), message);
  await popup.waitFor("1 of 1 URL blocked");
});

test.each(["local", "session"])("a popup that cannot read %s storage says so, and can try again", async (area) => {
  await lab.visit((await serve({ "/robots.txt": BLOCK_ALL })).origin);
  await lab.driver.api((_, name) => localStorage.setItem("unreadable", name), area);
  const popup = await lab.driver.openPopup();
  await popup.waitFor(/^Unknown.*could not start: IO error/);
  await popup.click("Try again");
  await popup.waitFor("Blocked", "body:not([aria-busy]) h1");
});
