import { expect, test } from "vitest";
import { BLOCK_PRIVATE, interceptOutput, outputsOf, useBrowser } from "./browser";
import { serve } from "./sites";

const lab = useBrowser({ keepsWelcome: true });

test("an install opens the welcome page, whose switch stops automatic checks", async () => {
  const welcome = lab.driver.viewOf("/welcome.html");
  await welcome.waitFor(/Pin the icon.*we request robots.txt from each site that you visit/);
  await expect.poll(() => welcome.run(({ document }) => document.querySelector("input").checked)).toBe(true);
  await welcome.click("Check every page automatically");
  await expect.poll(() => lab.stored("settings")).toMatchObject({ automatic: false });
});

test("help is in the package, and each of its links leads somewhere", async () => {
  await lab.driver.api((api) => api.tabs.create({ url: "/help.html" }));
  const help = lab.driver.viewOf("/help.html");
  await help.waitFor("A page's answer");
  const deadLinks = ({ document }) =>
    [...document.querySelectorAll("a[href^='#']")]
      .map(({ hash }) => hash.slice(1))
      .filter((id) => !document.getElementById(id));
  expect(await help.run(deadLinks)).toEqual([]);
});

test("the side panel follows the active tab, and lists its pages in memory only", async () => {
  const site = await serve(
    { "/robots.txt": BLOCK_PRIVATE, "/thanks": "<meta name=robots content=noindex>" },
    "panel.test",
  );
  const first = await lab.visit(`${site.origin}/`);
  const panel = await lab.driver.openSidePanel();
  await panel.waitFor(/^Allowed$/, "h1");
  await panel.fill("header input", "/typed");
  await first.page.goto(`${site.origin}/thanks`);
  await panel.waitFor("not indexable: noindex", "h1");
  await lab.visit(`${site.origin}/private/a`);
  await panel.waitFor(/3 pages visited.*\/private\/a Blocked \/thanks Noindex \/ Indexable/);
  await first.page.bringToFront();
  await panel.waitFor("not indexable: noindex", "h1");

  await interceptOutput(panel);
  await panel.click("Export CSV");
  await expect
    .poll(() => outputsOf(panel))
    .toEqual([expect.stringContaining("/thanks,Googlebot,allowed,noindex,200,")]);
  await (await lab.driver.pageOpenedBy(() => panel.click("Test as a list"))).waitFor("3 URLs: 1 blocked");
  expect(await lab.everythingIn("local")).not.toContain("/thanks");
});

test("the open panel repeats no page that is merely browsed, and respects the switch", async () => {
  await lab.visit(lab.demo.shop.origin);
  const panel = await lab.driver.openSidePanel();
  const guarded = await serve({ "/robots.txt": { status: 403 } });
  const tab = await lab.visit(`${guarded.origin}/one-time`);
  await panel.waitFor(/may need a login.*Fetch the file with my login/);
  await panel.waitFor(/./, "#panel[aria-busy=false]");
  expect([guarded.requestsFor("/one-time").length, guarded.requestsFor("/robots.txt").length]).toEqual([1, 1]);

  // The change of bot shows when the background and the panel have both heard of the switch.
  await lab.store("settings", { automatic: false, bot: "bingbot" });
  await lab.titleOf(tab).toContain("bingbot");
  await panel.waitFor("bingbot", ".picker");
  const site = await serve();
  await lab.driver.openTab(site.origin);
  await panel.waitFor("Not checked", "h1");
  expect(site.requestsFor("/robots.txt")).toEqual([]);
  await panel.click("Check this site");
  await panel.waitFor("Allowed", "h1");
});
