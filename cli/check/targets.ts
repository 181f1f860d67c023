import { statSync } from "node:fs";
import { isFileName } from "../../lib/lists/cells";
import type { ListTally } from "../../lib/lists/url-list";
import { onPreview } from "../../lib/page/facts";
import { NO_SITE, originOf, readAddress, shownUrl } from "../../lib/robots/urls";
import { formatNumber } from "../../lib/text/format";
import type { CredentialOptions } from "../credentials";
import { UsageError, warn } from "../output";
import type { ListOptions } from "../read-list";
import { withoutLogin } from "../without-login";

/** These wait in memory for a URL on `--site`. */
const MAX_URLS_BEFORE_SITE = 100_000;

/** `text` is the address as the user wrote it. */
export type Target = { url: string; text: string };

/** `site` is the origin of bare paths, and `standsFor` the one that it is a preview of. */
type TargetOptions = ListOptions &
  CredentialOptions & { urls?: string; robots?: string; standsFor?: string; pages: boolean };

/** A full URL is shown as it was written, unless that holds a login. */
export function shownOf({ url, text }: Target): string {
  return text === url || shownUrl(url) !== url || /^https?:\/\/[^/@]*(?:\/|$)/i.test(text) ? text : url;
}

function isLocalFile(text: string): boolean {
  try {
    return statSync(text).isFile();
  } catch {
    return false;
  }
}

function readArgument(typed: string, at: number, { site, authOrigin }: TargetOptions): Target {
  const text = typed.trim();
  // Beside credentials, a stray argument may be the rest of an unquoted secret.
  const name = authOrigin === undefined ? withoutLogin(text) : `argument ${at + 1}`;
  if (!text.includes("://") && (isFileName(text) || isLocalFile(text)))
    throw new UsageError(`Not a URL but a file's name: ${name}. Give a list with --urls, and a URL in full.`);
  // As from "$(cat urls.txt)". Taken for one URL, only the first would be judged.
  if (/[\r\n]|\s(?:https?:\/)?\/|^[^?]*[,;]https?:\/\//i.test(text))
    throw new UsageError(`Argument ${at + 1} holds more than one address. Give each by itself, or a list with --urls.`);
  const url = readAddress(text, site);
  if (!url)
    throw new UsageError(`Not a URL: ${name}${text.startsWith("/") ? ". A path needs --site or --robots." : ""}`);
  if (URL.parse(text)?.username) warn("A login inside a URL is not sent. Use --auth-origin and --basic-auth.");
  return { url, text };
}

function placed(target: Target, { site, standsFor, pages }: TargetOptions): Target {
  const origin = originOf(target.url);
  if (pages && origin === NO_SITE)
    throw new UsageError(`To fetch the page at ${target.text}, name its site with --site.`);
  if (origin !== standsFor) return target;
  if (site === undefined || site === NO_SITE || site === standsFor)
    throw new UsageError(`${target.url} is on the origin that --stands-for rules out. Name the preview with --site.`);
  const url = onPreview(target.url, { live: standsFor, preview: site });
  return { url, text: url };
}

/** The batches up to the first with a URL on `site`. If there is none, a pass would seem to speak for a site it never saw. */
async function readUpToSite(
  first: Target[],
  rest: AsyncIterator<Target[]>,
  options: TargetOptions,
): Promise<Target[][]> {
  const { site, robots, pages, standsFor } = options;
  const held = [first];
  // A given file judges every site alike.
  if (site === undefined || site === NO_SITE || (robots !== undefined && !pages)) return held;
  while (!held.at(-1)?.some(({ url }) => originOf(url) === site)) {
    const { done, value } = await rest.next();
    if (done || held.reduce((count, batch) => count + batch.length, 0) > MAX_URLS_BEFORE_SITE)
      throw new UsageError(
        `${done ? "No URL" : `None of the first ${formatNumber(MAX_URLS_BEFORE_SITE)} URLs`} is on ${standsFor ? `${site} or ${standsFor}` : site}. To try them there, name the site that they were written for with --stands-for. To check them on their own site, leave out --site.`,
      );
    held.push(value);
  }
  return held;
}

type Targets = { first: Target[]; batches: AsyncIterable<Target[]>; tally: ListTally | undefined };

/** The arguments and then the list. `first` has been read already, so that misuse is refused before any output. */
export async function openTargets(addresses: string[], options: TargetOptions): Promise<Targets> {
  const place = (target: Target): Target => placed(target, options);
  let first = addresses.map((text, at) => place(readArgument(text, at, options)));
  if (options.urls === undefined && (options.column ?? options.sheet) !== undefined)
    throw new UsageError("--column and --sheet are for a list, given with --urls.");
  const list =
    options.urls === undefined ? undefined : await (await import("../read-list")).openList(options.urls, options);
  async function* listed(): AsyncGenerator<Target[]> {
    for await (const batch of list?.batches ?? []) if (batch.length > 0) yield batch.map(place);
  }
  const rest = listed();
  first = first.concat((await rest.next()).value ?? []);
  if (first.length === 0) throw new UsageError("No URL to check. Give one, or a list with --urls.");
  const held = await readUpToSite(first, rest, options);
  async function* batches(): AsyncGenerator<Target[]> {
    yield* held.splice(0);
    yield* rest;
  }
  return { first, batches: batches(), tally: list?.tally };
}
