import { onTestFinished } from "vitest";
import { startSite } from "../harness/loopback-site";

export { sitemapIndex, urlset } from "../harness/sitemap-xml";

/** A loopback site that lasts for one test. */
export async function serve(routes = {}, host = undefined) {
  const site = await startSite(routes, host);
  onTestFinished(() => site.close());
  return { ...site, requestsFor: (path) => site.requests.filter((request) => request.path === path) };
}

/** An origin on which nothing listens. */
export async function deadOrigin() {
  const site = await startSite();
  site.close();
  return site.origin;
}
