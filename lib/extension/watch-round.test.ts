import * as fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { fakeSite, resetBrowser } from "../../tests/fake-watch";
import { SITE, served } from "../../tests/samples";
import { REQUESTS_PER_HOST } from "../net/host-gate";
import { botNamed } from "../robots/bots";
import { describeCoverage } from "../text/watch";
import { isBlocked } from "../watch/file-problems";
import { IMPORTANT_URLS_PER_CHECK } from "../watch/rotation";
import { markSite } from "./storage/expectations";
import { readRecord, updateRecord } from "./storage/records";
import { acceptPages, approveFile, stopWatching, unwatchPage, watchPage, watchSite } from "./storage/watches";
import { schedule } from "./watch-round";

const APPROVED = "User-agent: *⏎Disallow: /tmp/⏎";
const NOINDEX = "<meta name=robots content=noindex>";
const redirect = (location) => ({ status: 302, headers: { location } });
const pathsOf = (count) => Array.from({ length: count }, (_, at) => `/p/${at}`);

beforeEach(resetBrowser);

async function watched({ approved = APPROVED, important = [], role = null, routes = {} } = {}) {
  await watchSite(SITE, served(approved), `${SITE}/page`);
  await updateRecord("list", SITE, () => ({ urls: important.map((path) => SITE + path) }));
  await markSite(SITE, role);
  const site = fakeSite(SITE, { "/robots.txt": approved, ...routes });
  await site.check(1);
  /** Changes a route, and gives what the next check and its second look notify. */
  const deploy = (answer, path = "/robots.txt") => {
    site.routes[path] = answer;
    return site.check(60, 3);
  };
  return Object.assign(site, { deploy });
}
const saying = (text) => [expect.stringContaining(text)];
const approveNewest = async () => approveFile(SITE, (await readRecord("history", SITE))[0]);

test.each([
  [`${APPROVED}User-agent: bingbot⏎Disallow: /`, "differ from the approved file for bingbot."],
  [`${APPROVED}User-agent: Yeti⏎Disallow: /`, "now blocks 1 watched URL: /page."],
  [`${APPROVED}Crawl-delay: 30`, "Crawl-delay: added 30."],
  [`${APPROVED}Content-Signal: ai-train=yes`, "Content-Signal: added ai-train=yes."],
  [`${APPROVED}Sitemap: https://staging.example.com/s.xml`, "Sitemap: added https://staging"],
  [404, "robots.txt has disappeared: it answers 404"],
  [503, "robots.txt answers 503"],
  [{ cause: "timeout" }, "Could not read robots.txt: the server did not finish"],
])("%j is notified once, and so is its end", async (answer, words) => {
  const site = await watched();
  expect(await site.deploy(answer)).toEqual(saying(words));
  expect([await site.check(60, 3), await site.state()]).toEqual([[], "incident"]);
  expect([await site.deploy(APPROVED), await site.state()]).toEqual([saying("Recovered"), "calm"]);
});

test.each(["# new⏎User-agent: *⏎Disallow: /tmp/*", `${APPROVED}User-agent: Unwatched⏎Disallow: /`])(
  "%j is no change for the watched bots",
  async (text) => {
    const site = await watched();
    expect([await site.deploy(text), await site.state()]).toEqual([[], "calm"]);
  },
);

test("a first sighting is checked again in minutes, and a blip or a look too soon stays quiet", async () => {
  const site = await watched();
  site.routes["/robots.txt"] = 500;
  expect([await site.check(60, 1), await site.state()]).toEqual([[], "confirming"]);
  expect((await schedule())[0].dueAt - Date.now()).toBe(3 * 60_000);
  expect(await site.deploy(APPROVED)).toEqual([]);
});

test.each([
  ["/robots.txt", [500, { cause: "timeout" }, 502, { cause: "network" }]],
  ["/page", [500, { cause: "timeout" }, 502, { cause: "network" }]],
  ["/robots.txt", [500, 404]],
])("%s failing as %j is one incident, notified on the second check", async (path, answers) => {
  const site = await watched();
  const counts = [];
  for (const answer of answers) {
    site.routes[path] = answer;
    counts.push((await site.check(3)).length);
  }
  expect(counts).toEqual([0, 1, 0, 0].slice(0, answers.length));
});

test.each([
  ["Disallow: /a⏎Disallow: /b", 1],
  ["Disallow: /", 1],
  ["Disallow: /a⏎Allow: /tmp/x", 1],
  ["Disallow: /a⏎Crawl-delay: 9", 1],
  ["Disallow: /a⏎User-agent: bingbot⏎Disallow: /", 1],
  ["Disallow: /a # a comment", 0],
  ["Disallow: /a/b", 0],
  ["Disallow: /a⏎Allow: /a/b", 0],
])("after Disallow: /a was notified, %j notifies %i times", async (rules, count) => {
  const site = await watched();
  expect(await site.deploy(`${APPROVED}Disallow: /a`)).toHaveLength(1);
  expect([...(await site.deploy(APPROVED + rules)), ...(await site.check(60, 3))]).toHaveLength(count);
  expect(await site.state()).toBe("incident");
});

test("during an open incident each outage is news, and the known change's return is not", async () => {
  const site = await watched();
  const counts = [];
  for (const answer of [`${APPROVED}Disallow: /a`, 500, `${APPROVED}Disallow: /a`, 500])
    counts.push((await site.deploy(answer)).length);
  expect(counts).toEqual([1, 1, 0, 1]);
});

test.each([null, "production"])("100 blocked URLs are counted, and freeing 11 is no alarm (%s)", async (role) => {
  const site = await watched({ important: pathsOf(100), role });
  expect(await site.deploy(`${APPROVED}Disallow: /p/`)).toEqual(saying("100 watched URLs: /p/0, /p/1, /p/2 and 97"));
  expect(await site.deploy(`${APPROVED}Disallow: /p/⏎Allow: /p/1`)).toEqual([]);
  expect((await site.status()).problems).toMatchObject([{ blocked: { total: 89 } }]);
  await approveNewest();
  expect([await site.check(1, 3, 60), await site.state()]).toEqual([[], role ? "incident" : "calm"]);
});

test.each([
  [NOINDEX, "has noindex for all search engines."],
  ["<meta name=bingbot content=noindex>", "has noindex for bingbot."],
  [404, "answers 404"],
  [403, "turns visitors away with 403"],
  [redirect("/tmp/a"), "redirects to /tmp/a, which is blocked"],
  [redirect("/page"), "fails: it redirects in a loop"],
  ["<link rel=canonical href=https://staging.example.com/page>", "has a canonical on another host"],
])("a page that turns to %j is named with its cause", async (answer, words) => {
  for (const role of [null, "production"]) {
    resetBrowser();
    const site = await watched({ role });
    const told = await site.deploy(answer, "/page");
    expect(told).toEqual(saying(`Check 1 page on example.com\nThe page /page ${words}`));
    await acceptPages(SITE, (await site.status()).problems);
    expect([await site.check(1, 3, 60), await site.state()]).toEqual([[], "calm"]);
    expect(await site.deploy(500, "/page")).toEqual(saying("answers 500"));
  }
});

test("a page that began with noindex is no alarm, until its site is marked as production", async () => {
  const site = await watched({ routes: { "/page": NOINDEX } });
  expect(describeCoverage((await site.status()).coverage)).toContain("1 page has a known fault");
  await markSite(SITE, "production");
  expect(await site.check(1, 3)).toEqual(saying("noindex"));
  await unwatchPage(SITE, `${SITE}/page`);
  expect([await site.check(1), await site.state()]).toEqual([[], "calm"]);
});

test("staging that opens is an alarm, and approving its file neither ends nor repeats it", async () => {
  const site = await watched({ approved: "User-agent: *⏎Disallow: /", role: "staging" });
  expect([site.requests, await site.state()]).toEqual([["/robots.txt"], "calm"]);
  expect(await site.deploy("User-agent: Googlebot⏎Disallow: /")).toEqual(saying("/page is open to bingbot"));
  await approveNewest();
  expect([await site.check(1, 3), await site.state()]).toEqual([[], "incident"]);
});

test("a page that cannot be read is never calm, even when its alarm is turned off", async () => {
  const site = await watched({ routes: { "/page": { cause: "timeout" } } });
  expect(await site.check(3)).toEqual(saying("could not be checked"));
  await acceptPages(SITE, (await site.status()).problems);
  expect([await site.check(1, 3), await site.state()]).toEqual([[], "partial"]);
});

test("important URLs take turns, a few requests at a time, and the check says how many", async () => {
  let [open, most] = [0, 0];
  async function slowPage() {
    most = Math.max(most, ++open);
    await new Promise((resolve) => setTimeout(resolve, 1));
    open--;
    return "<title>A page</title>";
  }
  const site = await watched({ important: [...pathsOf(25), "/tmp/a"], routes: { "*": slowPage } });
  expect(site.requests).toHaveLength(2 + IMPORTANT_URLS_PER_CHECK);
  expect(describeCoverage((await site.status()).coverage)).toMatch(/27 URLs.*fetched 11 pages.*turns.*blocks 1 /);
  await site.check(60, 60);
  expect(new Set(site.requests)).toEqual(new Set(["/robots.txt", "/page", ...pathsOf(25)]));
  expect(most).toBeLessThanOrEqual(REQUESTS_PER_HOST);
});

test("noindex on every page alarms once, and its end is seen at once", async () => {
  const site = await watched({ important: pathsOf(100) });
  expect([...(await site.deploy(NOINDEX, "*")), ...(await site.check(60, 3, 60))]).toEqual(saying("Check 11 pages"));
  expect(await site.deploy("<title>A page</title>", "*")).toEqual(saying("Recovered"));
});

test("pages in trouble do not stop the rest from getting their turn", async () => {
  const site = await watched({ important: pathsOf(60) });
  for (const path of pathsOf(30)) site.routes[path] = NOINDEX;
  expect(await site.check(60, 3, 60, 60, 60, 60, 60, 60, 60)).toEqual(saying("noindex"));
  expect((await site.status()).problems).toHaveLength(30);
  for (const [path, answer, words] of [
    ["/p/55", 404, "/p/55 answers 404"],
    ["/p/44", NOINDEX, "/p/44 has noindex"],
  ]) {
    await site.check(60, 60, 60);
    site.routes[path] = answer;
    site.requests.length = 0;
    expect(await site.check(60, 60, 60, 60)).toEqual(saying(words));
    expect(site.requests.length).toBeLessThanOrEqual(4 * (2 + 2 * IMPORTANT_URLS_PER_CHECK));
  }
  for (const path of pathsOf(60)) if (path !== "/p/7") delete site.routes[path];
  expect([await site.check(60, 60, 60, 60), (await site.status()).problems]).toMatchObject([
    [],
    [{ url: `${SITE}/p/7` }],
  ]);
  expect(await site.deploy("", "/p/7")).toEqual(saying("Recovered"));
});

const canonical = (host) => `<link rel=canonical href=https://${host}/page>`;
const NOINDEX_FOR_BING = "<meta name=bingbot content=noindex>";

test.each([
  [NOINDEX_FOR_BING, NOINDEX, "has noindex"],
  ["<meta name=googlebot content=noindex>", `<meta name=googlebot content=noindex>${canonical("b.test")}`, "b.test"],
  [canonical("a.test"), canonical("b.test"), "b.test"],
  [redirect("https://a.test/"), redirect("https://b.test/"), "b.test"],
  [500, 404, "answers 404"],
])("a page that goes from %j to %j is news, whether or not the first was accepted", async (first, second, words) => {
  for (const isAccepted of [false, true]) {
    resetBrowser();
    const site = await watched();
    expect(await site.deploy(first, "/page")).toHaveLength(1);
    if (isAccepted) await acceptPages(SITE, (await site.status()).problems);
    expect(await site.deploy(second, "/page")).toEqual(saying(words));
    expect(await site.check(60, 3)).toEqual([]);
  }
});

test("a noindex that narrows to one bot is no news", async () => {
  const site = await watched();
  await site.deploy(NOINDEX, "/page");
  expect(await site.deploy(NOINDEX_FOR_BING, "/page")).toEqual([]);
});

test("an intended fault is still intended after a block has hidden it", async () => {
  const site = await watched({ routes: { "/page": NOINDEX } });
  await site.deploy("User-agent: *⏎Disallow: /");
  expect([await site.deploy(APPROVED), await site.state()]).toEqual([saying("Recovered"), "calm"]);
});

test("a file that fails now and then does not hide a page's fault", async () => {
  const site = await watched();
  site.routes["/page"] = NOINDEX;
  const told = [];
  for (const answer of [APPROVED, 500, APPROVED]) {
    site.routes["/robots.txt"] = answer;
    told.push(...(await site.check(3)));
  }
  expect(told).toEqual(saying("noindex"));
});

test("a second deploy is notified if some URL departs from both the approved file and the first", () => {
  const paths = ["/", "/a", "/ab", "/a/b", "/a/b/c", "/b", "/b.pdf", "/a/b.pdf"];
  const rule = fc.tuple(fc.constantFrom("Allow: ", "Disallow: "), fc.constantFrom(...paths, "/*.pdf", "/a$", "/*b"));
  const text = fc
    .array(rule, { maxLength: 4 })
    .map((rules) => `User-agent: *⏎${rules.map((one) => one.join("")).join("⏎")}`);
  const property = fc.property(text, text, text, async (approved, first, second) => {
    resetBrowser();
    const site = await watched({ approved });
    await site.deploy(first);
    const verdict = (file, path) => isBlocked(served(file), SITE + path, botNamed("Googlebot"));
    const departs = (path) => [approved, first].every((file) => verdict(file, path) !== verdict(second, path));
    const told = await site.deploy(second);
    if (paths.some(departs)) expect(told).toEqual(saying("Check robots.txt"));
  });
  const examples = [["User-agent: *⏎Disallow: /*b", "User-agent: *⏎Disallow: /a", "User-agent: *⏎"]];
  return fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 3, examples });
});

test("what the user changes during a check is not undone by it", async () => {
  const site = await watched();
  site.routes["/page"] = () => watchPage(SITE, `${SITE}/second`).then(() => "");
  await site.check(60);
  expect((await site.status()).coverage.pages).toBe(2);
  site.routes["/page"] = () => stopWatching(SITE).then(() => "");
  await site.check(60);
  expect(await site.status()).toBeNull();
});

test.each([
  ["/robots.txt", { cause: "network" }, { cause: "network" }],
  ["/robots.txt", `${APPROVED}Disallow: /a`, 503],
  ["/page", 500, { cause: "timeout" }],
  ["/page", { cause: "network" }, NOINDEX],
])("%s as %j before a night's sleep does not confirm %j after it", async (path, before, after) => {
  const site = await watched();
  site.routes[path] = before;
  await site.check(60);
  site.routes[path] = after;
  expect([await site.check(600), await site.state()]).toEqual([[], "confirming"]);
  expect((await site.status()).problems).toMatchObject([{ since: Date.now() }]);
  expect(await site.check(3)).toEqual(saying("Check"));
  expect(await site.check(600, 3)).toEqual([]);
});

test.each([
  ["/robots.txt", 503],
  ["/robots.txt", { cause: "network" }],
  ["/page", 500],
])("%s as %j is confirmed by three checks running, in a browser that is only open briefly", async (path, answer) => {
  const site = await watched();
  const sound = site.routes[path];
  site.routes[path] = answer;
  expect(await site.check(600, 600)).toEqual([]);
  site.routes[path] = sound;
  await site.check(600);
  site.routes[path] = answer;
  expect(await site.check(600, 1, 600, 1)).toEqual([]);
  expect(await site.check(600)).toEqual(saying("Check"));
  expect(await site.check(600, 600)).toEqual([]);
});

test("a failure is not confirmed across hours offline, and a deploy is confirmed across a sleep", async () => {
  const site = await watched();
  site.routes["/robots.txt"] = { cause: "network" };
  await site.check(60);
  navigator.onLine = false;
  await site.check(3, 120);
  navigator.onLine = true;
  expect(await site.check(3)).toEqual([]);
  site.routes["/robots.txt"] = `${APPROVED}Disallow: /a`;
  expect(await site.check(600, 600)).toEqual(saying("Check robots.txt"));
});

test("a page that starts to fail gets its second look in time, behind many others in trouble", async () => {
  const site = await watched({ important: pathsOf(100), routes: { "*": NOINDEX } });
  await site.check(...Array(12).fill(3));
  site.routes["/p/50"] = 500;
  while (!(await site.status()).problems.some(({ status }) => status === 500)) await site.check(60);
  expect(await site.check(3)).toEqual(saying("/p/50 answers 500"));
});

test.each([
  ["accepting", async (site) => acceptPages(SITE, (await site.status()).problems.slice(1))],
  ["unwatching", () => unwatchPage(SITE, `${SITE}/page`)],
])("%s a page while the file is out does not repeat what was told of the file", async (_, settle) => {
  const site = await watched();
  site.routes["/page"] = NOINDEX;
  for (const answer of [`${APPROVED}Disallow: /a`, 500]) expect(await site.deploy(answer)).toHaveLength(1);
  await settle(site);
  expect([await site.deploy(`${APPROVED}Disallow: /a`), await site.state()]).toEqual([[], "incident"]);
});

test("after a file is approved during an outage, a return to the one before is news", async () => {
  const site = await watched();
  await site.deploy(`${APPROVED}Disallow: /a`);
  await site.deploy(500);
  await approveFile(SITE, (await readRecord("history", SITE))[1]);
  expect((await site.status()).notified).toEqual(["file-failing"]);
  expect(await site.deploy(APPROVED)).toEqual(saying("Check robots.txt"));
});

test("a page's accepted outage is not told again as it changes form, and is not calm while unread", async () => {
  const site = await watched();
  await site.deploy(500, "/page");
  await acceptPages(SITE, (await site.status()).problems);
  expect([await site.deploy(502, "/page"), await site.state()]).toEqual([[], "calm"]);
  expect([await site.deploy({ cause: "timeout" }, "/page"), await site.state()]).toEqual([[], "partial"]);
});

test("being offline is no incident", async () => {
  const site = await watched();
  navigator.onLine = false;
  expect([await site.deploy({ cause: "network" }), await site.state()]).toEqual([[], "offline"]);
});

test("a planted blocked URL or unreadable part never ends calm", () => {
  const unreadable = fc.constantFrom(500, 502, { cause: "timeout" }, { cause: "network" }, { cause: "cut-body" });
  const agent = fc.constantFrom("*", "Googlebot", "bingbot", "BINGBOT", "Yandex", "DuckDuckBot", "Baiduspider");
  const rule = fc.constantFrom("Disallow: PATH", "disallow:PATH$", "Disallow: *PATH", "Disallow: / # PATH");
  const plant = fc.oneof(
    fc.tuple(agent, rule).map(([name, line]) => (path) => ({
      "/robots.txt": `${APPROVED}User-agent: ${name}⏎${line.replace("PATH", path)}`,
    })),
    unreadable.map((answer) => () => ({ "/robots.txt": answer })),
    fc
      .oneof(unreadable, fc.constantFrom(NOINDEX, 401, 404, redirect("/tmp/")))
      .map((answer) => (path) => ({ [path]: answer })),
  );
  const world = fc.record({ count: fc.nat(25), at: fc.nat(), role: fc.constantFrom(null, "production"), plant });
  const property = fc.property(world, async ({ count, at, role, plant }) => {
    resetBrowser();
    const site = await watched({ important: pathsOf(count), role });
    const path = ["/page", ...pathsOf(count)][at % (count + 1)];
    const planted = plant(path);
    Object.assign(site.routes, planted);
    site.requests.length = 0;
    const told = [];
    for (let check = 0; check < 4; check++) {
      const [{ dueAt }] = await schedule();
      told.push(...(await site.check((dueAt - Date.now()) / 60_000)));
      if (site.requests.includes(Object.keys(planted)[0])) expect(await site.state()).toMatch(/confirming|incident/);
    }
    expect(told).toEqual(saying("Check"));
  });
  return fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 3 });
});
