import * as fc from "fast-check";
import { expect, test } from "vitest";
import { served } from "../../tests/samples";
import { parseRobots } from "../robots/robots";
import { snapshotOfFile, snapshotOfText } from "../robots/snapshot";
import { compareFiles } from "./compare-files";
import { compareSites } from "./compare-sites";
import { editableText, fileTextOf } from "./editable-text";
import { textDiff } from "./text-diff";

const withLines = (lines) => served(`User-agent: *⏎Disallow: /a⏎${lines}`);
const at = (origin, text) => ({ ...served(text), hops: [{ url: `${origin}/robots.txt`, status: 200 }] });
const DELAYS = "User-agent: One⏎Crawl-delay: 1⏎User-agent: Two⏎Crawl-delay: ";
const TRAINING = "User-agent: __usage_ai-training⏎";

test.each([
  ["content-signal", "Content-Signal: search=yes, ai-train=no", "Content-Signal: search=yes, ai-train=yes"],
  ["content-signal", "Content-Signal: ai-train=no", "Content-Signal: /blog ai-train=no"],
  ["content-signal", "Content-Signal: ai-train=no", "User-agent: X⏎Content-Signal: ai-train=no⏎Disallow: /a"],
  ["content-usage", "Content-Usage: train-ai=n", ""],
  ["content-usage", "Content-Usage: train-ai=n", "Content-Usage: train-ai=n⏎Content-Usage: /blog"],
  ["ai-training", `${TRAINING}Disallow: /`, `${TRAINING}Disallow: /blog`],
  ["ai-training", "", `${TRAINING}Allow: /`],
  ["license", "License: https://example.com/a.xml", "License: https://example.com/b.xml"],
  ["crawl-delay", "Crawl-delay: 1", "Crawl-delay: 100"],
  ["crawl-delay", `${DELAYS}2⏎Disallow:`, `${DELAYS}3⏎Disallow:`],
  ["sitemap", "Sitemap: https://example.com/s.xml", "Sitemap: https://staging.example.com/s.xml"],
  ["sitemap", "Sitemap: https://example.com/s.xml", "Sitemap: http://example.com/s.xml"],
])("%s changes from %s to %s", (kind, before, after) => {
  const { result, declarations } = compareSites(withLines(before), withLines(after));
  expect([result, declarations[0].kind]).toEqual(["different", kind]);
  expect(compareSites(withLines(before), withLines(after), undefined, { verdictsOnly: true }).result).toBe("same");
});

test.each([
  ["Content-Signal: search=yes, ai-train=no", "content-signal: ai-train=no,search=yes # same"],
  ["Crawl-delay: 5", "Crawl-delay: 5.0"],
  [`${TRAINING}Disallow: /`, `${TRAINING}Disallow: /*`],
  ["Sitemap: https://a.test/1⏎Sitemap: https://a.test/2", "Sitemap: https://a.test/2⏎Sitemap: https://A.test/1"],
])("%s declares the same as %s", (before, after) => {
  expect(compareSites(withLines(before), withLines(after)).result).toBe("same");
});

test.each([
  ["https://b.test/s.xml", "same"],
  ["https://a.test/s.xml", "same"],
  ["https://b.test/other.xml", "different"],
  ["https://c.test/s.xml", "different"],
])("against a.test's own sitemap, %s on b.test is %s", (sitemap, result) => {
  const before = at("https://a.test", "Sitemap: https://a.test/s.xml");
  expect(compareSites(before, at("https://b.test", `Sitemap: ${sitemap}`)).result).toBe(result);
});

test("a file that was not seen is never the same as an empty one", () => {
  const signIn = served("<!doctype html><input type=password>");
  signIn.hops = [
    { url: "https://example.com/robots.txt", status: 302 },
    { url: "https://example.com/login", status: 200 },
  ];
  const utf16 = snapshotOfFile(Buffer.from("\ufeffUser-agent: *\nDisallow: /", "utf16le"));
  for (const side of [signIn, served("", 401), served("", 403), utf16])
    expect(compareFiles(served(""), side).result).toBe("unknown");
});

test("a large file equals itself, however much of it was fetched", () => {
  const whole = snapshotOfText("# filler\n".repeat(90_000));
  expect(textDiff(whole, snapshotOfFile(whole.body.subarray(0, 512_001)))).toEqual([]);
});

test("an HTML page is no text to edit, unless crawlers find rules in it", () => {
  expect(fileTextOf(served("<!doctype html><p>Home"))).toBe("");
  expect(fileTextOf(served("<pre>⏎User-agent: *⏎Disallow: /a"))).toContain("Disallow");
});

test("any bytes keep their meaning as text", async () => {
  expect(editableText(Buffer.concat([Buffer.from("\ufeff/é "), Buffer.from("/é", "latin1")]))).toBe("/é /%E9");
  const rules = (file) => parseRobots(file).file.directives.map(({ kind, escapedValue }) => [kind, escapedValue]);
  await fc.assert(
    fc.property(fc.uint8Array({ min: 0x20 }), (path) => {
      const bytes = Buffer.concat([Buffer.from("User-agent: *\nDisallow: /"), path]);
      expect(rules(editableText(bytes))).toEqual(rules(bytes));
    }),
  );
});
