import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { serve, sitemapIndex, urlset } from "../../tests/sites";
import { HostGate } from "../net/host-gate";
import { createRequest } from "../node/request";
import { botNamed } from "../robots/bots";
import { liveSites } from "./sites";
import { walkSitemaps } from "./walk-sitemaps";

async function walk(start, { request = createRequest(null), ...more } = {}) {
  const gate = new HostGate(request, new AbortController().signal);
  const urls = [];
  const reports = {};
  await walkSitemaps(start, {
    ...{ gate, sites: liveSites(gate), bots: [botNamed("Googlebot")] },
    onPages: ({ items }) => void urls.push(...items),
    onReport: ({ url, count, whole, problems }) => {
      reports[url.replace(/^http:\/\/[^/]+/, "")] = [
        count,
        whole ? "whole" : "partial",
        ...problems.map(({ id }) => id).sort(),
      ].join(" ");
    },
    ...more,
  });
  return { urls, reports };
}

test("a broken child costs only its own rows", async () => {
  const { origin, routes } = await serve();
  const other = await serve();
  const children = {
    "/a.xml.gz": { body: gzipSync(urlset([`${origin}/1`, `${origin}/2`])) },
    "/b.txt": `${origin}/3\n${other.origin}/4\nnonsense`,
    "/html.xml": "<!doctype html><html>",
    "/cut.xml": urlset([`${origin}/5`]).slice(0, -3),
    "/corrupt.gz": { body: gzipSync("x".repeat(99)).subarray(0, 12) },
    "/gone.xml": { status: 404 },
    "/private/s.xml": urlset([]),
    "/loop.xml": sitemapIndex([`${origin}/index.xml`]),
  };
  const index = sitemapIndex(Object.keys(children).map((path) => origin + path));
  Object.assign(routes, children, {
    "/robots.txt": `User-agent: *\nDisallow: /private/\nSitemap: ${origin}/index.xml`,
    "/index.xml": index,
  });
  const { urls, reports } = await walk(`${origin}/`);
  expect(urls).toHaveLength(5);
  expect(reports).toEqual({
    "/index.xml": "8 whole",
    "/a.xml.gz": "2 whole",
    "/b.txt": "2 partial foreign-host not-a-url",
    "/html.xml": "0 partial html",
    "/cut.xml": "1 partial malformed",
    "/corrupt.gz": "0 partial fetch-failed",
    "/gone.xml": "0 partial http-status",
    "/private/s.xml": "0 whole blocked-itself",
    "/loop.xml": "1 whole index-loop nested-index",
  });
});

test("a host gets four requests at a time at most, and none while it asks for a pause", async () => {
  const { origin, routes } = await serve();
  let open = 0;
  let mostOpen = 0;
  const times = [];
  routes["/robots.txt"] = "";
  routes["/sitemap.xml"] = () =>
    times.push(Date.now()) === 1
      ? { status: 429, headers: { "retry-after": "1" } }
      : sitemapIndex(Array.from({ length: 12 }, (_, at) => `${origin}/${at}.xml`));
  routes["*"] = async () => {
    mostOpen = Math.max(mostOpen, ++open);
    await sleep(20);
    open--;
    return urlset([`${origin}/a`]);
  };
  expect((await walk(`${origin}/`)).urls).toHaveLength(12);
  expect(mostOpen).toBeLessThanOrEqual(4);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
});

test("a pause longer than we wait ends the run without another request", async () => {
  const { origin, requests } = await serve({ "/sitemap.xml": { status: 429, headers: { "retry-after": "3600" } } });
  expect((await walk(`${origin}/`)).reports).toEqual({ "/sitemap.xml": "0 partial http-status" });
  expect(requests).toHaveLength(2);
});

test("gzip files joined end to end are read whole, and one with a wrong checksum is not whole", async () => {
  const { origin, routes } = await serve({ "/robots.txt": "" });
  const text = urlset([`${origin}/a`, `${origin}/b`]);
  routes["/joined.gz"] = { body: Buffer.concat([gzipSync(text.slice(0, -40)), gzipSync(text.slice(-40))]) };
  const damaged = gzipSync(text, { level: 0 });
  damaged.write("c", damaged.indexOf("/b<") + 1);
  routes["/damaged.gz"] = { body: damaged };
  expect((await walk(`${origin}/joined.gz`)).reports).toEqual({ "/joined.gz": "2 whole" });
  expect((await walk(`${origin}/damaged.gz`)).reports).toEqual({ "/damaged.gz": "2 partial fetch-failed" });
});

test("each limit stops the run and keeps what it has", async () => {
  const { origin, routes } = await serve({ "/robots.txt": "" });
  routes["*"] = ({ url }) => sitemapIndex([`${origin}${url}x`]);
  routes["/many.xml"] = urlset(Array.from({ length: 50_001 }, (_, at) => `${origin}/${at}`));
  routes["/bomb.gz"] = {
    body: Buffer.concat([gzipSync(`${origin}/a\n`), ...Array(1_000).fill(gzipSync(`${" ".repeat(2 ** 20 - 1)}\n`))]),
  };
  expect((await walk(`${origin}/x`)).reports["/xxxxxx"]).toBe("0 partial too-deep");
  expect((await walk(`${origin}/many.xml`)).reports["/many.xml"]).toBe("50001 whole over-entry-limit");
  expect((await walk(`${origin}/many.xml`, { maxUrls: 10 })).reports["/many.xml"]).toBe("10 partial url-limit");
  expect((await walk(`${origin}/bomb.gz`)).reports["/bomb.gz"]).toBe("1 partial over-byte-limit too-large");
});

test("a public site's sitemaps never lead to a private address", async () => {
  const asked = [];
  const bodies = {
    "/robots.txt": "Sitemap: http://localhost/s.xml\nSitemap: http://example.com/p.txt",
    "/p.txt": "http://127.0.0.1/a",
  };
  const request = async (url) => {
    asked.push(url);
    return { status: 200, headers: [], body: new Response(bodies[new URL(url).pathname]).body };
  };
  expect((await walk("http://example.com/", { request })).reports).toEqual({
    "/s.xml": "0 partial fetch-failed",
    "/p.txt": "1 partial foreign-host unjudged",
  });
  expect(asked).toEqual(["http://example.com/robots.txt", "http://example.com/p.txt"]);
});

test("a sitemap on another host may list the URLs of a site whose robots.txt names it or its index", async () => {
  const site = await serve();
  const cdn = await serve({ "/pages.xml": urlset([`${site.origin}/a`]) });
  cdn.routes["/index.xml"] = sitemapIndex([`${cdn.origin}/pages.xml`]);
  expect((await walk(`${cdn.origin}/index.xml`)).reports["/pages.xml"]).toBe("1 whole foreign-host");
  site.routes["/robots.txt"] = `Sitemap: ${cdn.origin}/index.xml`;
  expect((await walk(`${cdn.origin}/index.xml`)).reports["/pages.xml"]).toBe("1 whole");
});
