import { type Site, startSite } from "../harness/loopback-site";
import { sitemapIndex, urlset } from "../harness/sitemap-xml";
import { type Sample, urlsFor } from "./inputs";

const URLS_PER_SITEMAP = 50_000;

/** A loopback site with this robots.txt, where /index-N.xml leads to N sitemaps of 50,000 URLs. */
export async function startLargeSite(
  sample: Sample,
): Promise<Site & { urls: string[]; indexOf(urlCount: number): string }> {
  const site = await startSite({ "/robots.txt": { body: sample.bytes } });
  const urls = urlsFor(sample, URLS_PER_SITEMAP, site.origin);
  const child = { body: Buffer.from(urlset(urls)) };
  function indexOf(urlCount: number): string {
    const paths = Array.from({ length: urlCount / URLS_PER_SITEMAP }, (_, at) => `/part-${at}.xml`);
    for (const path of paths) site.routes[path] = child;
    site.routes[`/index-${paths.length}.xml`] = sitemapIndex(paths.map((path) => site.origin + path));
    return `${site.origin}/index-${paths.length}.xml`;
  }
  return { ...site, urls, indexOf };
}
