import { upperCaseEscapes } from "./escapes";

export const ROBOTS_PATH = "/robots.txt";

// An address that URL parsing would leave as it is, unless it has a dot segment.
const PLAIN_URL = /^https?:\/\/[\w.:-]+\/[\w!$%&()*+,./:;=?@[\]^|~-]*$/;
const DOT_SEGMENT = /\/(?:\.|%2e)/i;
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
// Anything from U+00A1 up may be part of an IDN host. Unicode classes would be exact, but are slow to load.
const BARE_HOST =
  /^(localhost|\[[\da-f:.]+\]|\d+(?:\.\d+){3}|(?:[\w\u00a1-\uffff-]+\.)+[a-z\u00c0-\uffff][\w\u00a1-\uffff-]+|[a-z][\w-]*(?=:\d))(:\d+)?(?:[/?#]|$)/i;
const LOOPBACK_HOST = /^(?:(?:.*\.)?localhost|127\.[\d.]+|\[::1\])$/i;

/** The http or https URL that `text` spells, resolved against `base`, or null. */
export function parseWebUrl(text: string, base?: string): URL | null {
  const url = URL.parse(text, base);
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : null;
}

/** Reads an address as a person types it: a full URL, a host with no scheme, or a path on `origin`. */
export function readAddress(typed: string, origin?: string): URL | null {
  const text = typed.trim();
  if (HAS_SCHEME.test(text)) return parseWebUrl(text);
  if (text.startsWith("//") && BARE_HOST.test(text.slice(2))) return readAddress(text.slice(2));
  if (text.startsWith("/")) return origin === undefined ? null : parseWebUrl(origin + text);
  const host = BARE_HOST.exec(text)?.[1];
  return host === undefined ? null : parseWebUrl(`${LOOPBACK_HOST.test(host) ? "http" : "https"}://${text}`);
}

/** The URL as a crawler requests it: no login and no fragment. A bare `?` stays. */
export function crawlUrl(url: URL): string {
  const { href } = url;
  const fragment = href.indexOf("#");
  return url.origin + href.slice(href.indexOf("/", url.protocol.length + 2), fragment === -1 ? undefined : fragment);
}

/** The origin of a URL that `crawlUrl` wrote. */
export function originOf(url: string): string {
  return url.slice(0, url.indexOf("/", "https://".length));
}

/** The text that rules are matched against: path and query, in ASCII, with upper-case escapes. */
export function pathOf(address: string): string {
  if (PLAIN_URL.test(address) && !DOT_SEGMENT.test(address)) {
    return upperCaseEscapes(address.slice(address.indexOf("/", "https://".length)));
  }
  const url = readAddress(address.replace(/^ftp:/i, "http:"), "http://localhost");
  if (!url) throw new TypeError(`Not a web address or a path: ${address}`);
  return upperCaseEscapes(crawlUrl(url).slice(url.origin.length));
}

/** Sorts items by the origin of their URL, keeping their order. */
export function groupByOrigin<Item>(items: Iterable<Item>, urlOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const origin = originOf(urlOf(item));
    const group = groups.get(origin);
    if (group) group.push(item);
    else groups.set(origin, [item]);
  }
  return groups;
}

/** Stands in for the site of a path that is judged against a file of no site. It is never requested or shown. */
export const NO_SITE = "http://site.invalid";

export function shownUrl(url: string): string {
  return url.startsWith(`${NO_SITE}/`) ? url.slice(NO_SITE.length) : url;
}

/** The crawl URL of an http or https address, or null for any other. */
export function webUrlOf(address: string | undefined, base?: string): string | null {
  const url = parseWebUrl(address ?? "", base);
  return url && crawlUrl(url);
}
