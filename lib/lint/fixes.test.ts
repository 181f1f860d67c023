import * as fc from "fast-check";
import { expect, test } from "vitest";
import { file, READERS, SITE, served } from "../../tests/samples";
import { applyEdits } from "../edit/line-edits";
import { botNamed } from "../robots/bots";
import { parseRobots } from "../robots/robots";
import { judge } from "../robots/verdict";
import { findingsFor } from "./findings-for";
import { fixFile, lintWithFixes, proposeFixes } from "./fixes";
import { groupFindings } from "./group-findings";
import { lint } from "./lint";

const STAR = "User-agent: *⏎";
const fixable = (text) => lintWithFixes(served(text), SITE).filter(({ fix }) => fix);
const fixedText = (text) => Buffer.from(fixFile(Buffer.from(file(text))).bytes).toString();

test.each([
  `${STAR}Disallow:\u00a0/`,
  `${STAR}Disalllow: /⏎Disallow: ${SITE}/`,
  `${STAR}Disallow: /⏎Alow: /`,
  "User-agent: * Disallow: /",
  `${STAR}Disallow: /a⏎Unallow: /a/b`,
  `${STAR}User-agent: GPTBot Disallow: /⏎⏎Disallow: /admin/`,
  `${STAR}Disallow: /wiki/Sitemap:Index`,
  "User-agent: Google Favicon⏎Disallow: /",
  "User-agent: Goglebot⏎Disallow: /",
  `${STAR}Disallow: /admin/⏎User-agent: anthropic-ai⏎Disallow: /a/`,
  `${STAR}Disallow: https://other.example/products/⏎Disallow: other.example/*⏎Disallow: shop.example.de`,
  `${STAR}Disallow: /⏎Allow: /index.html⏎Allow: /$`,
  `${STAR}Disallow: utm_source=*⏎Disallow: / *reviews⏎Disallow: /* */⏎Disallow: /old to /new`,
  `${STAR}Crawl-delay: 9⏎⏎User-agent: BadBot⏎Disalllow: /shop/`,
  `${STAR}Disallow: /a/⏎⏎# User-agent: BadBot⏎Disallow: shop/`,
  "User-agnet: Slurp⏎Crawl-delay: 9⏎⏎User-agent: BadBot⏎Disallow: /shop/",
])("%j gets no fix", (text) => {
  expect(fixable(text)).toEqual([]);
  expect(fixedText(text)).toBe(file(text));
});

test("a rule split from a User-agent line reaches only the bot that the line names", () => {
  const text = `${STAR}User-agent: GPTBot Disallow: /`;
  const { effects, text: fixed } = proposeFixes(file(text), fixable(text));
  expect(fixed).toBe(file(`${STAR}Disallow:⏎User-agent: GPTBot⏎Disallow: /`));
  expect(effects.flatMap(({ bots }) => bots.map(({ name }) => name))).toEqual(["GPTBot"]);
  expect(fixedText(text)).toBe(fixed);
});

test("a fix that guesses, or frees a bot, waits for a person", () => {
  for (const text of ["User-agent: GTPBot⏎Disallow: /", `${STAR}Disallow: /a/⏎User-agnet: Bad⏎Disallow: /b/`]) {
    expect(fixable(text)).toHaveLength(1);
    expect(fixedText(text)).toBe(file(text));
  }
});

test.each(["Disallow: about", "Disallow: index.php", "Disallow: /maps/@1,/data", "Disallow: /a/\0\0ction/"])(
  "%j has another likely meaning, so its fix waits for a person",
  (rules) => {
    const text = `# The rules of our site⏎${STAR}${rules}`;
    expect(fixable(text)).toHaveLength(1);
    expect(fixedText(text)).toBe(file(text));
  },
);

test.each([
  `${STAR}Disallow: /a/⏎⏎User-agnet: BadBot⏎Disallow: shop/`,
  "User-agent: A⏎Disallow: /x/⏎User-agent: A⏎Crawl-delay: 9⏎Disallow: /x/⏎User-agent: B⏎Disallow: /x/",
])("%j is not fixed unattended, since that would reach another group", (text) => {
  expect(fixedText(text)).toBe(file(text));
});

test("hundreds of one slip all get their fix, but for the one that is unsafe", () => {
  const rules = Array.from({ length: 300 }, (_, at) => `Disalllow: /${at}/`);
  expect(fixable(`${STAR}Disalllow: /⏎${rules.join("⏎")}`)).toHaveLength(300);
});

test("fixing a file keeps the mark, the endings and the bytes of other lines", () => {
  const bytes = (text) => Buffer.from(text, "latin1");
  const around = (line) => `\xef\xbb\xbf${line}\r\nDisallow: /caf\xe9\nDisalow: /th\xe9\rAllow: /x # \xff`;
  expect(Buffer.from(fixFile(bytes(around("User agent: *"))).bytes)).toEqual(bytes(around("User-agent: *")));
});

test("one bad fix does not hold up the rest, and a line with two faults is mended whole", () => {
  expect(fixedText(`${STAR}Disalow: a/⏎Disalllow: /⏎Disallow: b/`)).toBe(
    file(`${STAR}Disallow: /a/⏎Disalllow: /⏎Disallow: /b/`),
  );
});

test("in any mix of mistakes, no fix blocks a URL that no line names", async () => {
  const agents = ["*", "GPTBot", "Goglebot", "GPTBot, CCBot", "CCBot Disallow: /a", "* Disallow: /b"];
  const rules = [
    "Disallow: /a",
    "Disalow: /b",
    "Disallow a",
    "Disallow:\u00a0/",
    "Allow: /a",
    "Disallow: /a /b",
    "Allow: /$",
  ];
  const line = fc.constantFrom(...agents.map((name) => `User-agent: ${name}`), "User-agnet: CCBot", "", ...rules);
  await fc.assert(
    fc.property(fc.array(line, { minLength: 2, maxLength: 8 }), (lines) => {
      const text = lines.join("\n");
      const results = [fixedText(text), ...fixable(text).map(({ fix }) => applyEdits(text, [fix]))];
      for (const robots of results.map(parseRobots))
        expect(READERS.filter((bot) => !robots.check("/", bot).allowed || !robots.check("/c", bot).allowed)).toEqual(
          [],
        );
    }),
    { seed: 13, numRuns: 150 },
  );
});

test("findings of one kind share an entry, and problems come first", () => {
  const groups = groupFindings(lint(served(`Host: a.example⏎${STAR}Disallow: a⏎Disallow: b`), SITE));
  expect(groups.map((group) => `${group[0].id} ${group.length}`)).toEqual([
    "no-leading-slash 2",
    "host-ignored 1",
    "sitemap-missing 1",
  ]);
});

test.each([
  ["/cart/1", "Googlebot", ["no-leading-slash"]],
  ["/old/1", "Googlebot", ["noindex-ignored"]],
  ["/other", "Googlebot", []],
  ["/cart/1", "MJ12bot", []],
  ["/x/1", "MJ12bot", ["misspelt-directive"]],
])("the findings that bear on %s for %s", (path, bot, ids) => {
  const snapshot = served(`${STAR}Disallow: /a/⏎Disallow: cart/⏎Noindex: /old/⏎User-agent: MJ12bot⏎Disalllow: /x/`);
  expect(findingsFor(lint(snapshot, SITE), judge(snapshot, SITE + path, botNamed(bot))).map(({ id }) => id)).toEqual(
    ids,
  );
});
