import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { redirect } from "../harness/loopback-site";
import { BLOCK_ALL, BLOCK_PRIVATE, interceptOutput, isFirefox, outputsOf, useBrowser } from "./browser";
import { FIELD_CASES } from "./field-cases";
import { deadOrigin, RAW_PATHS, serve, withRawHeaders } from "./sites";

const lab = useBrowser();

test.each(FIELD_CASES)(
  "field case %#: $bot on $path is $verdict",
  async ({ body, status, bot, path, verdict, told, tab }) => {
    await lab.store("settings", { bot });
    const site = await serve({ "/robots.txt": { status, body } }, "field.test");
    const popup = await lab.popupOn(site.origin + path);
    await popup.click(tab);
    await popup.waitFor(told);
    await popup.click("Page");
    await popup.waitFor(/./, ".rule");
    expect(
      `${(await popup.text("h1")).split(",")[0]} ${(await popup.text(".rule .line-number")).replace("line ", "")}`.trim(),
    ).toBe(verdict);
  },
);

test("field case: a noindex on a blocked page is never seen", async () => {
  const popup = await lab.popupOn(`${lab.demo.shop.origin}/old/offer`);
  expect(await popup.waitFor("cannot get in to see it, so the URL can stay indexed")).not.toMatch(/not indexable/i);
  expect(await popup.text("#panel")).toMatch(/200 OK · \d+ B · .*Crawl-delay 2 s. Googlebot ignores it/);
});

test("the bot picker is searchable and remembered, and takes a token of one's own", async () => {
  let popup = await lab.popupOn(`${lab.demo.shop.origin}/`);
  await popup.click("Googlebot");
  await popup.fill("[role=combobox]", "openai");
  await popup.click("ChatGPT-User");
  await popup.waitFor("Blocked by the file, but this bot may ignore it", "h1");
  await popup.click("ChatGPT-User");
  await popup.fill("[role=combobox]", "ExampleScraper");
  await popup.click("ExampleScraper");
  await expect.poll(() => lab.stored("settings")).toMatchObject({ bot: "ExampleScraper", ownBots: ["ExampleScraper"] });
  popup = await lab.driver.openPopup();
  await popup.waitFor("ExampleScraper has a group of its own");
});

test("another URL can be tried, and another site is contacted only on Enter", async () => {
  const other = await serve({ "/robots.txt": BLOCK_ALL });
  const popup = await lab.popupOn(`${lab.demo.shop.origin}/`);
  await popup.fill("header input", "/shop/x");
  await popup.waitFor("Blocked", "h1");
  await popup.fill("header input", `${other.origin}/a`);
  await popup.waitFor("Press Enter", "h1");
  expect(other.requests).toEqual([]);
  await popup.fill("header input", `${other.origin}/a`, true);
  await popup.waitFor("The whole site is blocked");
  await popup.click("Back to this page");
  await popup.waitFor("Allowed", "h1");
});

test("an open popup follows its tab", async () => {
  const tab = await lab.visit((await serve({ "/robots.txt": BLOCK_PRIVATE })).origin);
  const popup = await lab.driver.openPopup();
  await tab.page.evaluate(() => history.pushState(null, "", "/private/"));
  await popup.waitFor("Blocked", "h1");
});

test("Refresh fetches again, and the toolbar follows", async () => {
  const site = await serve({ "/robots.txt": redirect("/a.txt", 301), "/a.txt": redirect("/b.txt"), "/b.txt": "" });
  const tab = await lab.visit(site.origin);
  const popup = await lab.driver.openPopup();
  await popup.waitFor(/301 \S+robots.txt → 302 \S+a.txt → 200 \S+b.txt/);
  site.routes["/b.txt"] = BLOCK_ALL;
  await popup.click("Refresh");
  await popup.waitFor("Blocked", "h1");
  await lab.titleOf(tab).toMatch(/^Blocked/);
});

function stream(write) {
  return (_, response) => void write(response.writeHead(200, { "content-type": "text/plain" }));
}

function pour(response, chunk) {
  const more = () => response.destroyed || (response.write(chunk) ? setImmediate(more) : response.once("drain", more));
  response.write(BLOCK_ALL);
  more();
}

const BOMB = gzipSync(`${BLOCK_ALL}${"#".repeat(2 ** 27)}`);

test.each([
  ["a 403", { status: 403 }, "Allowed", "may give the real crawler a file"],
  ["a 429", { status: 429 }, "Blocked for now", "counts as a server error"],
  ["a challenge", { status: 403, headers: { "cf-mitigated": "challenge" } }, "Unknown", "Cloudflare answered"],
  ["a loop", redirect("/robots.txt"), "Allowed", "redirects in a loop"],
  ["a redirect to nowhere", { status: 302 }, "Unknown", "without saying where"],
  ["an endless body", stream((response) => pour(response, "# filler\n".repeat(8_000))), "Blocked", "over 500 KiB"],
  ["a gzip bomb", { headers: { "content-encoding": "gzip" }, body: BOMB }, "Blocked", "over 500 KiB"],
  [
    "a cut body",
    (_, response) =>
      void response
        .writeHead(200, { "content-length": 999 })
        .write(BLOCK_ALL, () => setTimeout(() => response.destroy(), 50)),
    "Unknown",
    "broke off",
  ],
  [
    "a dripping body",
    stream((response) =>
      response.on(
        "close",
        clearInterval.bind(
          null,
          setInterval(() => response.write("#"), 300),
        ),
      ),
    ),
    "Unknown",
    "within 10 seconds",
  ],
  ["a dropped connection", (request) => void request.socket.destroy(), "Unknown", "keeps out of the whole site"],
])("%s", async (_, route, headline, told) => {
  const popup = await lab.popupOn((await serve({ "/robots.txt": route })).origin);
  await popup.waitFor(told);
  expect(await popup.text("h1")).toBe(headline);
});

test.each(RAW_PATHS)("headers in raw %s are read as bytes", async (encoding, path) => {
  const site = await serve({
    "/robots.txt": withRawHeaders(302, ["Location: /é.txt"], encoding),
    [path]: BLOCK_ALL,
    "/": withRawHeaders(200, ["X-Robots-Tag: noindex, é"], encoding),
  });
  await lab.titleOf(await lab.visit(site.origin)).toBe("Blocked, so its noindex is never seen · Googlebot, line 2");
});

test("a typed | or ^ is judged as written, whatever the browser would escape", async () => {
  const popup = await lab.popupOn((await serve({ "/robots.txt": "User-agent: *\nDisallow: /é|^" })).origin);
  await popup.fill("header input", "/é|^");
  await popup.waitFor(/Blocked.*Written as .%C3%A9%7C%5E, it is allowed/);
});

test("a site that is down, and a page of the browser's own", async () => {
  await (await lab.popupOn(await deadOrigin())).waitFor(/Unknown.*refused the connection/);
  await lab.driver.openTab("about:blank");
  await (await lab.driver.openPopup()).waitFor("No web page here", "h1");
});

test("a public site cannot send us to localhost, by redirect, sitemap or link", async () => {
  const local = await serve({ "/robots.txt": BLOCK_ALL });
  const site = await serve(
    { "/robots.txt": redirect(`${local.origin}/robots.txt`), "/": `<a href="${local.origin}/a">a</a>` },
    "public.test",
  );
  const popup = await lab.popupOn(site.origin);
  await popup.waitFor(/Unknown.*private address/);
  site.routes["/robots.txt"] = `Sitemap: ${local.origin}/sitemap.xml\nSitemap: ${site.origin}/gone.xml`;
  await popup.click("Refresh");
  await popup.click("Get status");
  await popup.waitFor(/which we do not request.*404 Not Found/);
  await popup.click("Resources");
  await popup.click("Outline blocked links");
  await popup.waitFor("1 could not be checked");
  expect(local.requests).toEqual([]);
});

test("a file of 30,000 lines opens at its rule, with few lines in the page", async () => {
  const rules = Array.from({ length: 30_000 }, (_, at) => `Disallow:/${at}$`);
  const popup = await lab.popupOn(
    `${(await serve({ "/robots.txt": `User-agent: *\n${rules.join("\n")}` })).origin}/25000`,
  );
  await popup.click("File");
  await popup.waitFor("25002 Disallow:/25000$", ".deciding");
  expect(await popup.run((view) => view.document.querySelectorAll(".code-line").length)).toBeLessThan(60);
});

test("thousands of wildcard rules against a very long URL", async () => {
  const rules = Array.from({ length: 8_000 }, (_, at) => `Disallow: /*a*a*a*a*a*a*a*ab${at}*c$`);
  const site = await serve({ "/robots.txt": `User-agent: *\n${rules.join("\n")}` });
  const popup = await lab.popupOn(`${site.origin}/${"a".repeat(30_000)}b7777c`);
  await popup.waitFor("line 7779", ".rule");
});

test("a site's text stays text in every tab", async () => {
  const markup = "<img src=x id=injected>";
  const robots = `User-agent: *\nUser-agent: ${markup}\nDisallow: /*\nDisallow: /${markup}\nCrawl-delay: ${markup}\nContent-Signal: ${markup}\nLicense: javascript:alert(1)\nSitemap: javascript:alert(1)\nSitemap: ${markup}`;
  const page = {
    headers: { "x-robots-tag": markup, link: "<javascript:alert(1)>; rel=canonical" },
    body: `<meta name=robots content="${markup}">`,
  };
  const popup = await lab.popupOn((await serve({ "/robots.txt": robots, "/": page })).origin);
  for (const tab of ["Page", "Robots tags", "File", "Bots"]) {
    await popup.click(tab);
    await popup.waitFor("<img");
    expect(
      await popup.run((view) => view.document.querySelectorAll("#injected, #panel a:not([href^=http])").length),
    ).toBe(0);
  }
});

test("a report can be copied as Markdown or JSON", async () => {
  const url = `${lab.demo.shop.origin}/old/offer`;
  const popup = await lab.popupOn(url);
  await interceptOutput(popup);
  await popup.click("Copy report");
  await popup.click("as JSON");
  const [markdown, json] = await outputsOf(popup);
  expect(markdown).toContain("- Rule: line 7, `Disallow: /old/`");
  expect(JSON.parse(json)).toMatchObject({
    url,
    bot: "Googlebot",
    verdict: "blocked",
    line: 7,
    status: 200,
    page: { answer: "blocked" },
    findings: [{ id: "blocked" }, { id: "noindex-unseen" }],
  });
});

test("the context menu checks a link without visiting it", async () => {
  const { driver } = lab;
  const site = await serve({ "/robots.txt": BLOCK_PRIVATE });
  const info = JSON.stringify({ menuItemId: "check-link", linkUrl: `${site.origin}/private/a` });
  const view = await driver.pageOpenedBy(async () => {
    if (isFirefox)
      return driver.inFirefoxChrome(
        `await extension.wakeupBackground(); extension.emit("webext-menu-menuitem-click", ${info}, null);`,
      );
    await lab.visit(lab.demo.shop.origin);
    const worker = await (await driver.browser.waitForTarget((target) => target.type() === "service_worker")).worker();
    await worker.evaluate(`chrome.contextMenus.onClicked.dispatch(${info})`);
    await worker.client.detach();
  });
  await view.waitFor("Blocked", "h1");
  expect(site.requests.map(({ path }) => path)).toEqual(["/robots.txt"]);
  await view.page.close();
  expect(await driver.api((api) => api.commands.getAll())).toMatchObject([
    { name: "_execute_action", shortcut: "Alt+Shift+L" },
  ]);
});

test("with site access withdrawn, the answer is Unknown and says why", async () => {
  const { driver } = lab;
  const site = await serve({ "/robots.txt": "" });
  if (isFirefox) await driver.api((api) => api.permissions.remove({ origins: ["http://*/*", "https://*/*"] }));
  else await driver.configureChromium({ hostAccess: "ON_CLICK" });
  const tab = await driver.openTab(site.origin);
  await (await driver.openPopup()).waitFor(/Unknown.*no permission.*Grant access to this site/);
  await lab.titleOf(tab).not.toMatch(/^Allowed/);
  expect(site.requestsFor("/robots.txt")).toEqual([]);
});

test("with site access on click, a click gives that site's verdict", async () => {
  const { driver } = lab;
  const site = await serve(
    { "/robots.txt": BLOCK_ALL, "/": { headers: { "set-cookie": "me=1" }, body: "Home" } },
    "click.test",
  );
  if (isFirefox) await driver.api((api) => api.permissions.remove({ origins: ["http://*/*", "https://*/*"] }));
  else await driver.configureChromium({ hostAccess: "ON_CLICK" });
  const tab = await driver.openTab(site.origin);
  await lab.titleOf(tab).toMatch(/^Unknown/);
  await (await driver.clickToolbar(tab)).waitFor(/^Blocked.*line 2/);
  await lab.titleOf(tab).toMatch(/^Blocked/);
  expect(new Set(site.requestsFor("/robots.txt").map(({ headers }) => headers.cookie))).toEqual(new Set([undefined]));
});
