import { expect, test } from "vitest";
import { redirect } from "../../harness/loopback-site";
import { checkPage } from "../../lib/node";
import { RULES, run, saved } from "../../tests/command";
import { serve } from "../../tests/sites";

const canonical = (url) => `<link rel=canonical href="${url}">`;
const ROUTES = {
  "/robots.txt": RULES,
  "/hidden": '<meta name="robots" content="noindex">',
  "/gone": { status: 404 },
  "/staff": { status: 401 },
  "/old": redirect("/private/new"),
  "/copy": canonical("/"),
  "/strict": { headers: { "content-security-policy": "a".repeat(50_000), "x-robots-tag": "noindex" }, body: "<p>" },
  "/dropped": ({ socket }) => void socket.destroy(),
};

test.each([
  ["/", "indexable", 0, 1],
  ["/private/a", "blocked", 1, 0],
  ["/old", "blocked", 1, 0],
  ["/hidden", "noindex", 1, 0],
  ["/strict", "noindex", 1, 0],
  ["/staff", "refused", 1, 0],
  ["/gone", "error", 1, 2],
  ["/copy", "canonical-elsewhere", 1, 1],
  ["/dropped", "unknown", 2, 2],
])("%s is %s, for both gates and the library", async (path, answer, ifIndexable, ifClosed) => {
  const { origin, requests } = await serve(ROUTES);
  const { code, json } = await run("check", "--json", "--pages", origin + path);
  expect([json[0].page.answer, code]).toEqual([answer, ifIndexable]);
  expect((await run("check", "--expect", "closed", origin + path)).code).toBe(ifClosed);
  expect(await checkPage(new URL(path, origin))).toEqual(json[0].page);
  expect(requests.filter(({ path }) => path.startsWith("/private/"))).toEqual([]);
});

test("without pages, the output says what was not examined", async () => {
  const { origin, requests } = await serve(ROUTES);
  expect((await run("check", `${origin}/hidden`)).out).toContain("Only robots.txt was examined");
  expect((await run("check", "--json", `${origin}/hidden`)).err).toContain("Only robots.txt was examined");
  expect(requests.map(({ path }) => path)).toEqual(["/robots.txt", "/robots.txt"]);
});

test("a file under test decides what is requested, but not on a site that a page only leads to", async () => {
  const other = await serve({ "/robots.txt": RULES });
  const site = await serve({ "/out": redirect(`${other.origin}/private/a`) });
  const draft = saved("draft.txt", "User-agent: *⏎Disallow: /new");
  const { json } = await run("check", "--json", "--pages", "--robots", draft, "--site", site.origin, "/new", "/out");
  expect(json.map(({ page }) => page.answer)).toEqual(["blocked", "blocked"]);
  expect([...site.requests, ...other.requests].map(({ path }) => path)).toEqual(["/out", "/robots.txt"]);
  expect((await run("check", "--pages", "--robots", draft, "/a")).code).toBe(2);
});

test("a preview stands for the live site, which is never contacted", async () => {
  const live = await serve();
  const { origin, routes } = await serve({ "/a": canonical(`${live.origin}/a`) });
  const check = (...args) => run("check", "--pages", "--stands-for", live.origin, ...args);
  expect((await check(`${origin}/a`)).code).toBe(0);
  expect((await check("--site", origin, `${live.origin}/a`)).code).toBe(0);
  expect((await check(`${live.origin}/a`)).code).toBe(2);
  routes["/robots.txt"] = redirect(`${live.origin}/robots.txt`);
  expect((await check(`${origin}/a`)).code).toBe(2);
  expect(live.requests).toEqual([]);
});

test("a --site that no URL is on is refused, since a pass would say nothing of it", async () => {
  const live = await serve();
  const preview = await serve({ "/robots.txt": RULES });
  const check = (...args) => run("check", "--site", preview.origin, ...args);
  const url = `${live.origin}/private/a`;
  expect(await check(url)).toMatchObject({ code: 2, out: "", err: expect.stringContaining("--stands-for") });
  expect((await check("--pages", "--robots", saved("open.txt", "User-agent: *⏎Allow: /"), url)).code).toBe(2);
  expect((await check("--stands-for", "http://other.test", url)).err).toContain("or http://other.test.");
  expect(live.requests).toEqual([]);
  expect((await check("--stands-for", live.origin, url)).code).toBe(1);
  expect((await check("--robots", `${preview.origin}/robots.txt`, url)).code).toBe(1);

  const urls = [...Array.from({ length: 20_000 }, (_, at) => `${url}${at}`), `${preview.origin}/a`];
  const { code, json } = await check("--json", "--urls", saved("mixed.txt", urls.join("\n")));
  expect([code, json.map((row) => row.url)]).toEqual([0, urls]);

  const elsewhere = saved("elsewhere.txt", Array.from({ length: 200_000 }, (_, at) => `${url}${at}`).join("\n"));
  expect(await check("--urls", elsewhere)).toMatchObject({ code: 2, err: expect.stringContaining("first 100,000") });
});

test("a long list keeps its order, and Markdown shows the rows that fail, as text", async () => {
  const paths = Array.from({ length: 20_000 }, (_, at) => (at % 100 ? `/${at}` : `/private/${at}|x`));
  const args = [
    "--robots",
    saved("r.txt", `${RULES}*|*⏎Disallow: /<b>`),
    "--urls",
    saved("long.txt", paths.join("\n")),
  ];
  const { out, code } = await run("check", "--markdown", ...args);
  expect(code).toBe(1);
  expect(out).toContain("| Blocked | `/private/0\\|x` | Googlebot | line 2, Disallow: /private/\\*\\|\\* |");
  expect(out).toContain("And 100 more rows");
  expect((await run("check", "--json", ...args)).json.map(({ url }) => url)).toEqual(paths);
});

test.each([
  [{ status: 401 }, "behind a login wall"],
  [{ body: Buffer.from(`\ufeff${RULES}`, "utf16le") }, "saved as UTF-16"],
])("a file that gives crawlers no rules allows every URL, and each format says why", async (answer, why) => {
  const { origin } = await serve({ "/robots.txt": answer });
  const check = (format) => run("check", format, `${origin}/private/a`);
  expect(await check("--markdown")).toMatchObject({ code: 0, out: expect.stringContaining(why) });
  expect((await check("--json")).err).toContain(why);
});
