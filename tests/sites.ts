import { onTestFinished } from "vitest";
import { startSite } from "../harness/loopback-site";

export { sitemapIndex, urlset } from "../harness/sitemap-xml";

/** A loopback site that lasts for one test. */
export async function serve(routes = {}, host = undefined, tls = undefined) {
  const site = await startSite(routes, host, tls);
  onTestFinished(() => site.close());
  return { ...site, requestsFor: (path) => site.requests.filter((request) => request.path === path) };
}

/** An origin on which nothing listens. */
export async function deadOrigin() {
  const site = await startSite();
  site.close();
  return site.origin;
}

/** A route that sends its header lines in an encoding of choice, as careless servers do. */
export function withRawHeaders(status, lines, encoding) {
  const head = [`HTTP/1.1 ${status} Raw`, "Content-Type: text/html", "Connection: close", ...lines, "", ""];
  return ({ socket }) => void socket.end(head.join("\r\n"), encoding);
}

/** `/é.txt` as each encoding's bytes spell it. */
export const RAW_PATHS = [
  ["utf8", "/%C3%A9.txt"],
  ["latin1", "/%E9.txt"],
];
