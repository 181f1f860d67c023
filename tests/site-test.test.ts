import { expect, test } from "vitest";
import { BLOCK_ALL, BLOCK_PRIVATE, interceptOutput, outputsOf, useBrowser } from "./browser";
import { deadOrigin, serve, sitemapIndex, urlset } from "./sites";

const lab = useBrowser();

async function testUrlsOn(origin) {
  const workbench = await lab.driver.openWorkbench(origin);
  await workbench.waitFor(/Live file|Draft/);
  await workbench.click("Test URLs");
  return workbench;
}

test("a spreadsheet export is judged by each origin's file, then filtered, sorted, grouped and exported", async () => {
  const site = await serve({ "/robots.txt": `${BLOCK_PRIVATE}Disallow: /idle/` });
  const other = await serve({ "/robots.txt": BLOCK_ALL });
  const rows = [
    "Report",
    "Clicks\tPage",
    "1\t/open",
    `2\t${site.origin}/private/ü`,
    "3\toops",
    `4\t${other.origin}/a`,
    `5\t${await deadOrigin()}/`,
  ];
  const workbench = await testUrlsOn(site.origin);
  await workbench.giveFile(".short .cm-content", "export.txt", Buffer.from(`\ufeff${rows.join("\r\n")}`, "utf16le"));
  await workbench.waitFor("Clicks");
  await workbench.click("Run test");
  await workbench.waitFor(
    /4 URLs: 2 blocked, 1 allowed, 1 unknown.*\/private\/ 1 of 1 blocked.*Row 5 is not a URL: oops.*1 rule decided no URL/,
  );

  await workbench.click("Verdict");
  await workbench.waitFor(/^Blocked Blocked Unknown Allowed$/, ".result-row .mark");
  await workbench.click("line 2, Disallow: /private/");
  await workbench.waitFor("2 Disallow: /private/", "dialog .deciding");
  await workbench.click("Close");
  await workbench.click("Group by rule");
  await workbench.waitFor(/1 row Blocked line 2, Disallow: \/private\//, ".results");
  await workbench.fill("[type=search]", "private");
  await interceptOutput(workbench);
  await workbench.click("Export 1 row");
  await expect
    .poll(() => outputsOf(workbench))
    .toEqual([
      expect.stringContaining(`${site.origin}/private/%C3%BC,Googlebot,blocked,blocked,200,2,Disallow: /private/\r\n`),
    ]);

  await workbench.click("Save as important URLs");
  await workbench.waitFor("Saved 2 URLs. Left out 3 rows");
});

test("against the draft, for two bots, the URLs that flip are shown", async () => {
  const site = await serve({ "/robots.txt": "" });
  await lab.store(`draft ${site.origin}`, {
    text: "User-agent: GPTBot\nDisallow: /a",
    base: "",
    cut: false,
    revision: "a",
    savedAt: 1,
  });
  await lab.store(`list ${site.origin}`, { urls: [`${site.origin}/a`, `${site.origin}/b`] });
  const workbench = await testUrlsOn(site.origin);
  await workbench.click("Load 2 important URLs");
  await workbench.click("Add a bot");
  await workbench.click("GPTBot");
  await workbench.click("against the draft");
  await workbench.click("Run test");
  await workbench.waitFor("2 URLs for 2 bots: 1 blocked, 3 allowed. The draft flips 1");
  await workbench.fill("[aria-label=Show]", "flipped");
  await workbench.waitFor(/^\S+\/a GPTBot Blocked live: allowed line 2, Disallow: \/a$/, ".virtual-row");
});

test("the popup hands over a page's links, and its sitemaps", async () => {
  let popup = await lab.popupOn(`${lab.demo.shop.origin}/gallery`);
  await popup.click("Resources");
  await (await lab.driver.pageOpenedBy(() => popup.click("Test in workbench"))).waitFor("4 URLs: 2 blocked, 2 allowed");
  popup = await lab.popupOn(`${lab.demo.shop.origin}/`);
  await (await lab.driver.pageOpenedBy(() => popup.click("Test URLs"))).waitFor(
    /16 URLs: 2 blocked.*1 sitemap, 0 with problems.*\/shop\/cart Googlebot Blocked line 5/,
  );
});

test("a sitemap run survives a broken child, and keeps its rows when cancelled", async () => {
  const { origin, routes } = await serve({
    "/robots.txt": BLOCK_PRIVATE,
    "/hangs.xml": () => undefined,
    "/html.xml": "<!doctype html>",
  });
  routes["/sitemap.xml"] = sitemapIndex(["good", "hangs", "html"].map((name) => `${origin}/${name}.xml`));
  routes["/good.xml"] = urlset([`${origin}/a`, `${origin}/private/b`]);
  const workbench = await testUrlsOn(origin);
  await workbench.click("Sitemaps");
  await workbench.click("Run test");
  await workbench.waitFor(/2 URLs: 1 blocked.*An HTML page is served/);
  await workbench.click("Cancel");
  await workbench.waitFor(/2 URLs: 1 blocked, 1 allowed Cancelled: the totals are partial.*private\/b/);
});
