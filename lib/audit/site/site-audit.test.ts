import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { urlset } from "../../../harness/sitemap-xml";
import { replyOf } from "../../net/request";
import { botNamed } from "../../robots/bots";
import { textOf } from "../../robots/snapshot";
import { describePlaces } from "../../text/audit";
import { reportOn } from "../../text/audit-report";
import { otherHostsOf } from "./hosts";
import { mendOf, proposeMend } from "./propose-edit";
import { AUDIT_REPORT } from "./report";
import { SiteAudit } from "./site-audit";

const SITE = "https://shop.test";
const NOINDEX = '<meta name="robots" content="noindex,follow">';
const many = (stem, count) => Array.from({ length: count }, (_, at) => `${stem}${at}`);
const moved = (location) => ({ status: 301, headers: { location } });

/** Audits a site that lives in memory. `answer` gives a body, a response, a failure, or nothing for a plain page. */
async function audit({ rules = "", paths = ["/"], answer = () => undefined, origin = SITE, ...plan } = {}) {
  const asked = [];
  const cancel = new AbortController();
  const listed = plan.standsFor ?? origin;
  async function request(url, options) {
    asked.push(url);
    const path = url.slice(new URL(url).origin.length);
    let given = await answer(path, { url, cancel, ...options });
    if (given === undefined && !url.startsWith(`${origin}/`)) given = { cause: "network" };
    if (path === "/robots.txt")
      given ??= {
        body: `User-agent: *\n${rules || "Disallow:"}\n${paths ? `Sitemap: ${listed}/sitemap.xml` : ""}\n`,
        headers: { "content-type": "text/plain" },
      };
    if (path === "/sitemap.xml") given ??= paths ? urlset(paths.map((each) => listed + each)) : { status: 404 };
    if (given?.cause) return given;
    const { body, headers, status } = typeof given === "object" ? given : { body: given ?? "<p>A page" };
    return replyOf(new Response(body, { status, headers: { "content-type": "text/html", ...headers } }));
  }
  const run = new SiteAudit({ url: `${origin}/`, bot: botNamed("Googlebot"), request, signal: cancel.signal, ...plan });
  await run.run();
  const { report, judgement } = await reportOn(run.facts, plan.earlier);
  v.parse(AUDIT_REPORT, JSON.parse(JSON.stringify(report)));
  return {
    ...report,
    report,
    asked,
    ids: report.issues.filter(({ severity }) => severity !== "info").map(({ id }) => id),
    gaps: report.notExamined.filter(({ isGap }) => isGap).map(({ id }) => id),
    issue: (id) => report.issues.find((issue) => issue.id === id),
    file: run.facts.snapshot && textOf(run.facts.snapshot),
    /** As a worker makes it, from a copy. */
    editOf(draft, id = judgement.issues[0].id) {
      const issue = judgement.issues.find((each) => each.id === id);
      return proposeMend(draft, structuredClone(mendOf(issue, run.facts)));
    },
  };
}

const changed = ({ edit }) => edit.lines.filter(({ mark }) => "+-".includes(mark)).map(({ mark, text }) => mark + text);

describe("the sample", () => {
  const paths = [...many("/shop/item-", 30_000), ...many("/help/page-", 40), ...many("/shop/tag-", 40)];
  const answer = (path) => (/^\/help|tag-/.test(path) ? NOINDEX : undefined);

  test("sees a small section and a small template beside a huge one, whatever the sitemap's order", async () => {
    const one = await audit({ paths, answer });
    expect(one.ids).toEqual(["noindex"]);
    expect(describePlaces(one.issue("noindex"))).toEqual([
      "/help/: 40 of 40 URLs",
      "/shop/: 40 of 440 sampled, in a section of 30,040",
    ]);
    expect(one.sections[0]).toEqual({ name: "/shop/", urls: 30_040, answers: { noindex: 40, indexable: 400 } });
    const other = await audit({ paths: paths.toReversed(), answer });
    expect(other.asked.toSorted()).toEqual(one.asked.toSorted());
    expect(other.issues).toEqual(one.issues);
  });

  test("reaches each of 300 sections, and takes more where a fault shows", async () => {
    const spread = many("/s", 300).flatMap((folder) => many(`${folder}/page-`, 50));
    const { issue, asked } = await audit({
      paths: spread,
      answer: (path) => (path.startsWith("/s299/") ? NOINDEX : undefined),
    });
    expect(issue("noindex").count).toBe(50);
    expect(asked.length).toBeLessThan(600);
  });

  const name = (at) => (at + 1_000).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const names = (count, pathOf) => Array.from({ length: count }, (_, at) => pathOf(name(at), at));
  test.each([
    ["a parameter's value", many("/index.php?route=item&id=", 9_000), many("/index.php?route=help&id=", 12)],
    ["a deep folder", names(9_000, (end) => `/en/a/b/item/${end}`), names(12, (end) => `/en/a/b/gift/${end}`)],
    [
      "the mark of a number",
      names(9_000, (end, at) => `/${end}-p${at}.html`),
      names(12, (end, at) => `/${end}-c${at}.html`),
    ],
    [
      "a folder among dates",
      names(9_000, (end, at) => `/blog/${1970 + (at % 55)}/${(at % 12) + 1}/${end}`),
      names(12, (end) => `/blog/tag/x/${end}`),
    ],
    [
      "one of 600 folders in 30 languages",
      names(12_000, (end, at) => `/l${at % 30}/s${Math.floor(at / 30) % 20}/${end}`),
      names(12, (end) => `/l7/help/${end}`),
    ],
  ])("tells a small template from a large one by %s", async (_, sound, faulty) => {
    const { issue, asked } = await audit({
      paths: [...sound, ...faulty],
      answer: (path) => (faulty.includes(path) ? NOINDEX : undefined),
    });
    expect(issue("noindex").count).toBe(12);
    expect(asked.length).toBeLessThanOrEqual(1_000);
  });

  test("says which groups it had no room for", async () => {
    const { notExamined } = await audit({ paths: names(8_000, (end, at) => `/a/s${at % 800}/${end}`) });
    expect(notExamined.find(({ id }) => id === "families-unsampled").message).toContain("80 groups");
  });

  test("makes no section of a single post or a month", async () => {
    const dated = names(120, (end, at) => `/2024/${(at % 12) + 1}/${end}/`);
    const { sections } = await audit({ paths: [...names(20, (end) => `/${end}/`), ...dated] });
    expect(sections.map((section) => section.name)).toEqual(["/2024/", "/"]);
  });

  test("stays under 1,000 requests when every page redirects", async () => {
    const { asked, ids } = await audit({
      paths,
      answer: (path) => (/^\/(shop|help)/.test(path) ? moved(`/new${path}`) : undefined),
    });
    expect(ids).toEqual(["redirected"]);
    expect(asked.length).toBeLessThanOrEqual(1_000);
  });

  test("is every page with isAll, but never a blocked one", async () => {
    const { fetched, asked } = await audit({
      paths: [...many("/a/", 700), "/b/1"],
      rules: "Disallow: /b/",
      isAll: true,
    });
    expect(fetched).toBe(700);
    expect(asked).not.toContain(`${SITE}/b/1`);
  });

  test("gives up on a section that never answers, and on nothing else", async () => {
    const { result, gaps, sections } = await audit({
      paths: [...many("/a/", 100), ...many("/hung/", 90)],
      answer: (path) => (path.startsWith("/hung") ? { cause: "timeout" } : undefined),
    });
    expect([result, gaps]).toEqual(["unchecked", ["pages-unseen"]]);
    expect(sections.map(({ answers }) => answers)).toEqual([{ indexable: 100 }, { unknown: 3 }]);
  });
});

describe("a sound site passes", () => {
  test.each([
    [
      "with rules and a sitemap",
      { rules: "Disallow: /cart/\nDisallow: /*?sort=", paths: ["/", "/en/a", "/en/cartoons"] },
    ],
    ["with no robots.txt", { answer: (path) => (path === "/robots.txt" ? { status: 404 } : undefined) }],
    [
      "whose home page leads to a language",
      { paths: ["/en/"], answer: (path) => (path === "/" ? moved("/en/") : undefined) },
    ],
    [
      "with no sitemap, whose links lead to closed pages too",
      {
        paths: null,
        rules: "Disallow: /cart",
        answer: (path) =>
          ({
            "/": '<a href="/cart"></a><a href="/thanks"></a><a href="/me"></a>',
            "/thanks": NOINDEX,
            "/me": { status: 401 },
          })[path],
      },
    ],
    ["that shuts out a regional engine", { rules: "Disallow:\n\nUser-agent: Baiduspider\nDisallow: /" }],
    [
      "whose news sitemap is empty",
      {
        rules: `Disallow:\nSitemap: ${SITE}/news.xml`,
        answer: (path) => (path === "/news.xml" ? urlset([]) : undefined),
      },
    ],
    [
      "that blocks Cloudflare's script",
      {
        rules: "Disallow: /cdn-cgi/",
        answer: (path) => (path === "/" ? '<script src="/cdn-cgi/scripts/email-decode.min.js"></script>' : undefined),
      },
    ],
    [
      "whose mail links Cloudflare hides",
      {
        paths: null,
        answer: (path) =>
          ({ "/": '<a href="/cdn-cgi/l/email-protection#1"></a>', "/cdn-cgi/l/email-protection": { status: 404 } })[
            path
          ],
      },
    ],
    [
      "whose tracker blocks crawlers",
      {
        answer: (path, { url }) =>
          url === "https://ads.test/robots.txt"
            ? "User-agent: *\nDisallow: /"
            : path === "/"
              ? '<script src="https://ads.test/a.js"></script>'
              : undefined,
      },
    ],
  ])("%s", async (_, site) => {
    expect(await audit(site)).toMatchObject({ result: "pass", ids: [], gaps: [] });
  });
});

test("one dropped connection does not spoil a pass", async () => {
  const failures = [{ cause: "network" }];
  const { result } = await audit({ paths: ["/a"], answer: (path) => (path === "/a" ? failures.pop() : undefined) });
  expect(result).toBe("pass");
});

describe("a site that was not examined does not pass", () => {
  const at = (wanted, given) => ({ paths: ["/", "/a"], answer: (path) => (path === wanted ? given : undefined) });
  test.each([
    [at("/robots.txt", { cause: "network" }), "robots-unread"],
    [at("/robots.txt", { status: 403 }), "robots-withheld"],
    [at("/sitemap.xml", { status: 403 }), "sitemaps-unread"],
    [at("/sitemap.xml", { cause: "timeout" }), "sitemaps-unread"],
    [at("/a", { status: 429, headers: { "retry-after": "0" } }), "pages-unseen"],
    [{ paths: null, answer: (path) => (path === "/" ? { cause: "network" } : undefined) }, "no-pages"],
    [
      { paths: null, answer: (path, { url }) => (url.startsWith(SITE) ? moved(`https://new.test${path}`) : "<p>New") },
      "site-moved",
    ],
    [
      {
        answer: (path, { url }) =>
          ({
            [`${SITE}/robots.txt`]: {
              body: "Sitemap: https://live.test/s.xml",
              headers: { "content-type": "text/plain" },
            },
            "https://live.test/robots.txt": { status: 404 },
            "https://live.test/s.xml": urlset(["https://live.test/a"]),
          })[url] ?? (path === "/a" ? "<p>Live" : undefined),
      },
      "other-site",
    ],
  ])("%#", async (site, gap) => {
    const { result, gaps } = await audit(site);
    expect(result).not.toBe("pass");
    expect(gaps).toContain(gap);
  });

  test("pages left for a long Retry-After are not counted as fetched", async () => {
    let pages = 0;
    const { fetched, asked, gaps } = await audit({
      paths: many("/a/", 400),
      answer: (path) =>
        path.startsWith("/a/") && ++pages === 20 ? { status: 429, headers: { "retry-after": "3600" } } : undefined,
    });
    expect(gaps).toEqual(["pages-unseen", "sent-away"]);
    expect(fetched).toBe(asked.filter((url) => url.includes("/a/")).length);
  });

  test("a cancelled audit keeps what it has", async () => {
    let pages = 0;
    const { issue, gaps, fetched } = await audit({
      paths: many("/a/", 400),
      answer(path, { cancel }) {
        if (path.startsWith("/a/") && ++pages === 20) cancel.abort();
        return path.startsWith("/a/") ? NOINDEX : undefined;
      },
    });
    expect(gaps).toEqual(["cancelled"]);
    expect(fetched).toBeGreaterThan(10);
    expect(issue("noindex").count).toBe(fetched);
  });
});

describe("rules and real URLs are joined", () => {
  test.each([
    [["/it/api/a", "/it/help", "/help", "/it/printers"], []],
    [["/it/api/a", "/hr/api/a", "/it/", "/hr/"], []],
    [["/my/api/a", "/to-do/api/a", "/de-luxe/api/a"], []],
    [["/en/", "/it/api/a", "/my-shop/api/a"], ["/it"]],
    [["/it/api/a", "/it/help", "/help", "/it/about", "/about"], ["/it"]],
    [["/it-IT/api/a"], ["/it-IT"]],
    [["/es-419/api/a", "/de-100/api/a"], ["/es-419"]],
    [["/zh-Hant-TW/api/a"], ["/zh-Hant-TW"]],
    [
      ["/de/api/a", "/zh-hans/api/a"],
      ["/de", "/zh-hans"],
    ],
  ])("among %j, a rule for /api/ misses the languages %j", async (paths, folders) => {
    const { issue } = await audit({ rules: "Disallow: /api/", paths: ["/", ...paths] });
    const missed = issue("rule-misses-language");
    expect(missed ? changed(missed) : []).toEqual(folders.map((folder) => `+Disallow: ${folder}/api/`));
  });

  test("a rule that catches more than its folder is one issue, with the edit that narrows it", async () => {
    const { issues, editOf } = await audit({ rules: "Disallow: /news", paths: ["/", ...many("/newsletter/", 30)] });
    expect(issues).toMatchObject([{ id: "blocked", count: 30 }]);
    expect(changed(issues[0])).toEqual([
      "-Disallow: /news",
      "+Disallow: /news/",
      "+Disallow: /news$",
      "+Disallow: /news?",
    ]);
    expect(editOf("# A draft\nUser-agent: *\nDisallow: /a\nDisallow: /news\n").text).toMatch(
      /\/a\nDisallow: \/news\/\n/,
    );
  });

  test("a rule for all queries stays, and only the listed ones are opened", async () => {
    const { issues } = await audit({ rules: "Disallow: /*?", paths: many("/list?page=", 9) });
    expect(changed(issues[0])).toEqual(["+Allow: /list?page="]);
  });

  test("opening a closed site leaves other groups as they are", async () => {
    const { issues } = await audit({ rules: "Disallow: /\n\nUser-agent: GPTBot\nDisallow: /" });
    expect(issues.map(({ id }) => id)).toEqual(["blocked", "bot-blocked"]);
    expect(changed(issues[0])).toEqual(["-Disallow: /", "+Disallow:"]);
  });

  const everywhere = (head) => (path) => (path === "/" ? head : undefined);
  test.each([
    [
      "blocked-hop",
      { rules: "Disallow: /v2/", answer: (path) => ({ "/": moved("/latest"), "/latest": moved("/v2/") })[path] },
    ],
    [
      "share-image-blocked",
      { rules: "Disallow: /api/", answer: everywhere('<meta property="og:image" content="/api/card?id=4">') },
    ],
    ["icon-blocked", { rules: "Disallow: /*.png$", answer: everywhere('<link rel="icon" href="/icon.png">') }],
    [
      "resource-blocked",
      { rules: "Disallow: /*?", answer: everywhere('<script src="/_next/static/app.js?dpl=7"></script>') },
    ],
    [
      "rule-misses-language",
      { rules: "Disallow: /dashboard", paths: ["/en/dashboard", "/de/dashboard/a", "/en/about"] },
    ],
  ])("%s, with a proved edit", async (id, site) => {
    const { ids, issue, editOf, file } = await audit(site);
    expect(ids).toContain(id);
    expect(changed(issue(id))).not.toEqual([]);
    expect(editOf(file, id).kind).toBe("edit");
  });

  test.each([
    ["noindex", { answer: everywhere({ body: "<p>A page", headers: { "x-robots-tag": "noindex" } }) }],
    ["page-empty", { answer: everywhere({ body: "" }) }],
    ["page-cut", { answer: everywhere("a".repeat(2_100_000)) }],
    ["site-blocked", { rules: "Disallow:\n\nUser-agent: Bingbot\nDisallow: /" }],
    ["blocked", { rules: "Disallow: /$", paths: ["/a"] }],
    [
      "resource-blocked",
      {
        origin: "https://preview.test",
        standsFor: SITE,
        rules: "Disallow: /js/",
        answer: everywhere(`<script src="${SITE}/js/a.js"></script>`),
      },
    ],
    ["never-wins", { rules: "Allow: /\n\nUser-agent: GPTBot\nDisallow: /\n\nUser-agent: *\nDisallow: /" }],
    [
      "server-refuses-bots",
      { probes: true, answer: (_, { userAgent }) => (userAgent?.includes("GPTBot") ? { status: 403 } : undefined) },
    ],
    ["sitemap-http-status", { answer: (path) => (path === "/sitemap.xml" ? { status: 404 } : undefined) }],
    ["server-error", { answer: (path) => (path === "/robots.txt" ? { status: 500 } : undefined) }],
    [
      "host-other-rules",
      {
        answer: (_, { url }) => (url === "https://www.shop.test/robots.txt" ? "User-agent: *\nDisallow: /" : undefined),
      },
    ],
    [
      "wrong-location",
      {
        paths: ["/project/a"],
        answer: (path) =>
          ({ "/robots.txt": { status: 404 }, "/project/robots.txt": "User-agent: *\nDisallow: /" })[path],
      },
    ],
  ])("%s", async (id, site) => {
    expect((await audit(site)).ids).toEqual([id]);
  });
});

describe("an issue has one cause", () => {
  const paths = ["/a/", "/b/", "/c/"].flatMap((folder) => many(folder, 60));
  const auditWith = (answers) => audit({ paths, answer: (path) => answers[path.slice(0, 3)]?.(path) });

  test("canonicals are told apart by what they name", async () => {
    const naming = (href) => `<link rel="canonical" href="${href}">`;
    const { issues } = await auditWith({
      "/a/": () => naming("/"),
      "/b/": (path) => naming(`http://shop.test${path}`),
      "/c/": (path) => naming(`${path}/`),
    });
    expect(issues.map(({ key, count }) => `${key} ${count}`)).toEqual(["home 60", "scheme 60", "spelling 60"]);
  });

  test("a redirect to a missing page is one error, and no pass for redirects", async () => {
    const { issues, passed } = await auditWith({ "/a/": () => moved("/x/"), "/x/": () => ({ status: 404 }) });
    expect(issues).toMatchObject([{ id: "page-error", causes: [expect.stringContaining("redirects to /x/, where")] }]);
    expect(passed.map(({ id }) => id)).not.toContain("redirects");
  });

  test("its examples come from all its sections", async () => {
    const { issue } = await auditWith({ "/a/": () => NOINDEX, "/c/": () => NOINDEX });
    expect(issue("noindex").examples.slice(0, 2)).toEqual([`${SITE}/a/0`, `${SITE}/c/0`]);
  });
});

test("a site whose pages have moved to www, but not its robots.txt, is audited there", async () => {
  const { origin, urls } = await audit({
    origin: "https://www.shop.test",
    url: `${SITE}/`,
    paths: null,
    answer(path, { url }) {
      if (url === `${SITE}/robots.txt`) return "User-agent: *\nDisallow:";
      if (url.startsWith(SITE)) return moved(`https://www.shop.test${path}`);
      return path === "/" ? '<a href="/a"></a>' : undefined;
    },
  });
  expect([origin, urls]).toEqual(["https://www.shop.test", 2]);
});

test("with no sitemap, links are followed two clicks deep on the site only", async () => {
  const links = {
    "/": '<a href="a#top"></a><a href="https://other.test/"></a>',
    "/a": '<a href="/b"></a>',
    "/b": '<a href="/c"></a>',
  };
  const { urls, source, asked } = await audit({ paths: null, answer: (path) => links[path] });
  expect([urls, source]).toEqual([3, "links"]);
  expect(asked.join()).not.toMatch(/other|\/c\b/);
});

test("a site that has moved to www is audited there", async () => {
  const { origin, result } = await audit({
    origin: "https://www.shop.test",
    url: `${SITE}/`,
    answer: (path, { url }) => (url.startsWith(SITE) ? moved(`https://www.shop.test${path}`) : undefined),
  });
  expect([origin, result]).toEqual(["https://www.shop.test", "pass"]);
});

test("a preview never contacts the site that it stands for", async () => {
  const { result, asked } = await audit({
    origin: "https://preview.test",
    standsFor: SITE,
    paths: ["/a"],
    answer: (path) =>
      path === "/a" ? `<link rel="canonical" href="${SITE}/a"><script src="${SITE}/a.js"></script>` : undefined,
  });
  expect(result).toBe("pass");
  expect(asked.filter((url) => !url.startsWith("https://preview.test/"))).toEqual([]);
});

test("a loopback site's other hosts stay on loopback", () => {
  expect(otherHostsOf("http://127.0.0.1:8080")).toEqual(["https://127.0.0.1:8080"]);
  expect(otherHostsOf("http://shop.localhost:8080")).toEqual(["https://shop.localhost:8080"]);
});

describe("against an earlier audit", () => {
  const paths = [...many("/a/", 2_000), ...many("/b/", 2_000), "/c/1"];
  const faults = (given) => ({ paths, answer: (path) => given[path.slice(0, 3)] });
  const idsOf = (issues) => issues.map(({ id }) => id);

  test("issues are new, unchanged or fixed", async () => {
    const { report: earlier } = await audit(faults({ "/a/": NOINDEX, "/c/": { status: 404 } }));
    const { issues, since } = await audit({ ...faults({ "/b/": { status: 403 }, "/c/": { status: 404 } }), earlier });
    expect(issues.map(({ id, change }) => `${id} ${change}`)).toEqual(["refused new", "page-error unchanged"]);
    expect(idsOf(since.fixed)).toEqual(["noindex"]);
  });

  test.each([
    ["time out", faults({ "/a/": { cause: "timeout" } })],
    ["are now blocked", { paths, rules: "Disallow: /a/" }],
    ["now fail", faults({ "/a/": { status: 500 } })],
    ["were in a sitemap that is unread", faults({ "/si": { status: 403 } })],
    ["are on a site that is down", faults({ "/ro": { cause: "network" } })],
  ])("pages that %s are not fixed, and the issue is not new when it shows again", async (_, site) => {
    const { report: first } = await audit(faults({ "/a/": NOINDEX }));
    const { report: second } = await audit({ ...site, earlier: first });
    expect([idsOf(second.since.fixed), idsOf(second.since.notRechecked)]).toEqual([[], ["noindex"]]);
    expect(idsOf(second.passed)).not.toContain("noindex");
    const third = await audit({ ...faults({ "/a/": NOINDEX }), earlier: second });
    expect(third.issue("noindex").change).toBe("unchanged");
  });

  test("a second cause on the same pages is new, and then fixed", async () => {
    const site = (rules) => ({
      rules,
      answer: (path) => (path === "/" ? '<script src="/a/1.js"></script><script src="/b/1.js"></script>' : undefined),
    });
    const { report: first } = await audit(site("Disallow: /a/"));
    const { report: second } = await audit({ ...site("Disallow: /a/\nDisallow: /b/"), earlier: first });
    expect(second.issues.map(({ change }) => change)).toEqual(["unchanged", "new"]);
    const { since } = await audit({ ...site("Disallow: /a/"), earlier: second });
    expect(since.fixed.map(({ key }) => key)).toEqual(["/b/"]);
  });

  test("a sample of another size is no change", async () => {
    const { report: earlier } = await audit({ ...faults({ "/a/": NOINDEX }), paths: many("/a/", 2_000) });
    const { issue } = await audit({ ...faults({ "/a/": NOINDEX }), earlier });
    expect(issue("noindex").count).not.toBe(earlier.issues[0].count);
    expect(issue("noindex").change).toBe("unchanged");
  });

  test("a sample does not clear what fetching every page found", async () => {
    const { report: earlier } = await audit({ ...faults({ "/a/": NOINDEX }), isAll: true });
    expect(idsOf((await audit({ paths, earlier })).since.notRechecked)).toEqual(["noindex"]);
  });

  test("URLs that have only left the sitemap are not called fixed", async () => {
    const rules = "Disallow: /c/";
    const { report: earlier } = await audit({ ...faults({ "/a/": NOINDEX }), rules });
    const { since } = await audit({ rules, earlier });
    expect([idsOf(since.fixed), idsOf(since.unlisted)]).toEqual([[], ["noindex", "blocked"]]);
    expect(idsOf((await audit({ paths, earlier })).since.fixed)).toEqual(["noindex", "blocked"]);
  });
});
