import * as fc from "fast-check";
import { snapshotOfText } from "../lib/robots/snapshot";

export const SITE = "https://example.com";

/** A file written on one line, with ⏎ between its lines. */
export const file = (text) => text.replaceAll("⏎", "\n");

export function served(text, status = 200, more = {}) {
  return {
    ...snapshotOfText(file(text)),
    hops: [{ url: `${SITE}/robots.txt`, status }],
    contentType: "text/plain",
    ...more,
  };
}

export const wordOf = (letters, maxLength) => fc.string({ unit: fc.constantFrom(...letters), maxLength });

/** Rules over a small alphabet, so that they often overlap. */
export function rulesOf(letters, maxLength, maxRules) {
  const rule = fc.tuple(
    fc.constantFrom("Allow", "Disallow"),
    fc.constantFrom("/", "/", "*"),
    wordOf(letters, maxLength),
    fc.constantFrom("", "", "$"),
  );
  return fc.array(
    rule.map(([kind, ...parts]) => `${kind}: ${parts.join("")}`),
    { maxLength: maxRules, size: "max" },
  );
}

export const starGroup = (rules) => ["User-agent: *", ...rules].join("\n");

/** One bot for each reading. */
export const READERS = ["Googlebot", "GPTBot", "bingbot", "YandexBot", "Slurp"];

/** Lines of a file: rules, with all that the readings differ on between them. */
export function groupedFiles(bot) {
  const rule = rulesOf("ab/*", 3, 2);
  const odd = fc.constantFrom(
    ...["*", "*", bot, `${bot} extra`, "Other"].map((name) => [`User-agent: ${name}`]),
    ...["Crawl-delay: 1", "", "Disallow:", "Allow:", "Disalow: /a", "Disallow /b", "User agent: Other"].map((line) => [
      line,
    ]),
  );
  return fc.array(fc.oneof(rule, odd), { maxLength: 6, size: "max" }).map((parts) => parts.flat());
}

const PIECES = [
  "User-agent",
  "Disallow",
  "Allow",
  "Sitemap",
  "Crawl-delay",
  "Content-Usage",
  "Googlebot",
  "https://a.example",
  "index.html",
];

/** Text made of the pieces of a robots.txt in any order. */
export const robotsSoup = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...PIECES, ...":: /*$#%?,\n\n\r\t\0\ufeff\u00a0é"),
    fc.constantFrom("\nUser-agent: *\n", "\nDisallow: /", "\nAllow: /", "%2a", "%c3"),
  ),
  maxLength: 60,
  size: "max",
});
