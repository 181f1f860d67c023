import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { redirect } from "../../harness/loopback-site";
import { serve, sitemapIndex, urlset } from "../../tests/sites";
import { HostGate } from "../net/host-gate";
import { createRequest } from "../node/request";
import { botNamed } from "../robots/bots";
import { snapshotOfText } from "../robots/snapshot";
import { Run } from "./run";
import { liveSites } from "./sites";

const RULES = "User-agent: *\nDisallow: /café\n";

function newRun(plan = {}, signal = new AbortController().signal) {
  const gate = new HostGate(createRequest(null), signal);
  return new Run({ gate, sites: liveSites(gate), bots: [botNamed("Googlebot")], onRows() {}, ...plan });
}

const gapsOf = (run) => run.conclusion().gaps.map(({ id }) => id);

test("a pass needs a finished run over some URLs, by the file that was meant", async () => {
  const { origin } = await serve();
  const list = [[{ url: `${origin}/a` }], [{ url: `${origin}/b` }]];
  async function gapsWith(plan, signal = undefined) {
    const run = newRun(plan, signal);
    await run.testList(list).catch(() => undefined);
    return gapsOf(run);
  }
  const controller = new AbortController();
  const standIn = { snapshot: snapshotOfText("User-agent: *\nDisallow: /"), origin: "https://other.test" };
  expect(gapsOf(newRun())).toEqual(["no-urls"]);
  expect(await gapsWith({})).toEqual([]);
  expect(await gapsWith({ maxUrls: 1 })).toEqual(["url-limit"]);
  expect(await gapsWith({ standIn })).toEqual(["stand-in-unused"]);
  expect(await gapsWith({ expected: "indexable" })).toEqual(["unsettled-checks"]);
  expect(await gapsWith({ onRows: () => controller.abort() }, controller.signal)).toEqual(["cancelled"]);
  expect(await gapsWith({ inOrder: true, onRows: () => Promise.reject(new Error()) })).toEqual(["unfinished"]);
});

test("a site is not cleared by another site's sitemap, unless it has moved there", async () => {
  const live = await serve({ "/robots.txt": "" });
  live.routes["/sitemap.xml"] = urlset([`${live.origin}/a`]);
  async function gapsWith(routes) {
    const run = newRun();
    await run.testSitemaps(`${(await serve(routes)).origin}/`);
    return gapsOf(run);
  }
  const file = `Sitemap: ${live.origin}/sitemap.xml`;
  expect(await gapsWith({ "/robots.txt": `User-agent: *\nDisallow: /\n${file}` })).toEqual(["other-site"]);
  live.routes["/robots.txt"] = file;
  expect(await gapsWith({ "/robots.txt": redirect(`${live.origin}/robots.txt`) })).toEqual([]);
});

test("a silent site delays only its own rows", async () => {
  const quick = await serve();
  const urls = [];
  const slow = await serve({ "/robots.txt": () => vi.waitUntil(() => urls.length > 0, 9_000).then(() => "") });
  const run = newRun({ onRows: (rows) => void urls.push(rows[0].url) });
  await run.testList([[{ url: `${slow.origin}/` }], [{ url: `${quick.origin}/` }]]);
  expect([urls, run.conclusion().result]).toEqual([[`${quick.origin}/`, `${slow.origin}/`], "pass"]);
});

const within = (tags) => (urls, last) => urlset(urls).replace("</url>", `${tags(last)}</url>`);
const after = (tags) => (urls, last) => urlset(urls).replace("</urlset>", `${tags(last)}</urlset>`);
/** Ways of writing a sitemap's last URL. The first two are plain, and the rest are where a reader might lose it. */
const WRITINGS = [
  (urls, last) => urlset([...urls, last]),
  (urls, last) => [...urls, last].join("\r\n"),
  (urls, last) => `${urls.join("\n")} ${last}`,
  (urls, last) => `${urls.join("\n")}\t${last}`,
  (urls, last) => `${urls.join("\n")},${last}`,
  (urls, last) => urlset(urls) + urlset([last]),
  (urls, last) => `Warning: x\n${urlset([...urls, last])}`,
  (urls, last) => JSON.stringify([...urls, last]),
  (urls, last) => `<rss><channel><item><link>${urls[0]}</link></item></channel><item><link>${last}</link></item></rss>`,
  within((url) => `<loc>${url}</loc>`),
  within((url) => `<url><loc>${url}</loc></url>`),
  within((url) => `<image:image><image:loc>${url}</image:loc></image:image>`),
  within((url) => `<xhtml:link rel="alternate" hreflang="fr" href="${url}"/>`),
  after((url) => `<url><loc>\n<![CDATA[${url}]]>\n</loc></url>`),
  after((url) => `<url><loc>${url.replace("é", "&#233;")}</loc></url>`),
  after((url) => `<url><loc>${url.replace("é", "&eacute;")}</loc></url>`),
  after((url) => `<url><loc>${new URL(url).pathname}</loc></url>`),
  after((url) => `<url><loc>${url.replace("/caf", "/<b/>caf")}</loc></url>`),
  after((url) => `<url><LOC>${url}</LOC></url>`),
  after((url) => `<url>${url}</url>`),
  after((url) => `<loc>${url}</loc>`),
  after((url) => `<sitemap><loc>${url}</loc></sitemap>`),
  after((url) => `<x:group><url><loc>${url}</loc></url></x:group>`),
  after((url) => url),
];

const GZIP = { "content-encoding": "gzip" };
const INTACT = [
  (body) => ({ body: gzipSync(body) }),
  (body) => ({ body }),
  (body) => ({ body: gzipSync(body), headers: GZIP }),
];
const cutShort = (bytes, share) => bytes.subarray(0, Math.max(10, Math.floor(bytes.length * share)));
const DAMAGED = [
  (body, share) => ({ body: cutShort(gzipSync(body), share), headers: GZIP }),
  (body, share) => ({ body: cutShort(gzipSync(body), share) }),
  (body) => ({ body: Buffer.from(`\ufeff${body}`, "utf16le") }),
  (body, share) => (_, response) => {
    const bytes = Buffer.from(body);
    response.writeHead(200, { "content-length": bytes.length });
    response.write(cutShort(bytes, share), () => response.destroy());
  },
  () => ({ status: 401 }),
  () => ({ status: 403 }),
  () => ({ status: 500 }),
  () => redirect("/login"),
];
const latin1 = (body) => ({ body: Buffer.from(body, "latin1") });
const PAGE_FAULTS = [
  '<meta name="ROBOTS" content="none">',
  '<link rel="canonical" href="/0">',
  { headers: { "x-robots-tag": "googlebot: noindex" } },
  { status: 404 },
  redirect("/caf%C3%A9"),
  ...[DAMAGED[0], DAMAGED[3]].map((damage) => damage("<p>Page".repeat(20), 0.5)),
];

const oneOf = (list) => fc.constantFrom(...list);
const sites = fc.record({
  size: fc.oneof(fc.integer({ min: 1, max: 4 }), fc.constant(400)),
  hasIndex: fc.boolean(),
  deliver: oneOf(INTACT),
  fault: fc.oneof(
    { weight: 4, arbitrary: fc.record({ write: oneOf(WRITINGS), isLatin1: fc.boolean() }) },
    {
      weight: 2,
      arbitrary: fc.record({
        path: oneOf(["/robots.txt", "/map.xml"]),
        damage: oneOf(DAMAGED),
        share: fc.integer({ min: 0, max: 99 }),
      }),
    },
    { weight: 1, arbitrary: fc.record({ page: oneOf(PAGE_FAULTS) }) },
  ),
});

test("a site passes until one blocked URL or unreadable part is planted in it, however that is written", async () => {
  const { origin, routes } = await serve();
  async function resultOf(pages) {
    const run = newRun({ pages });
    await run.testSitemaps(`${origin}/`);
    return run.conclusion().result;
  }
  await fc.assert(
    fc.property(sites, async ({ size, hasIndex, deliver, fault }) => {
      const pages = "page" in fault;
      const urls = Array.from({ length: pages ? 2 : size }, (_, at) => `${origin}/${at}`);
      const texts = { "/robots.txt": RULES, "/map.xml": urlset(urls) };
      Object.assign(routes, {
        "/robots.txt": RULES,
        "/map.xml": deliver(texts["/map.xml"]),
        "/sitemap.xml": hasIndex ? sitemapIndex([`${origin}/map.xml`]) : redirect("/map.xml"),
        "/1": "<p>Page",
      });
      expect(await resultOf(pages)).toBe("pass");

      if (pages) routes["/1"] = fault.page;
      else if (fault.damage) routes[fault.path] = fault.damage(texts[fault.path], fault.share / 100);
      else routes["/map.xml"] = (fault.isLatin1 ? latin1 : deliver)(fault.write(urls, `${origin}/café`));
      expect(await resultOf(pages)).not.toBe("pass");
    }),
    { numRuns: 300 },
  );
});
