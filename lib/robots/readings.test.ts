import * as fc from "fast-check";
import { expect, test } from "vitest";
import { expectEveryChange, pathsUpTo } from "../../tests/brute-force";
import { file, groupedFiles, READERS, SITE, served } from "../../tests/samples";
import { explanationOf, summarise, surprisesOf } from "../text/verdict";
import { botNamed } from "./bots";
import { crawlDelayOf } from "./extras";
import { parseRobots } from "./robots";
import { decide, judge } from "./verdict";

const verdictOf = (text, bot, path = "/a", status = 200) => judge(served(text, status), SITE + path, botNamed(bot));
const idsOf = (turns) => turns.map(({ id }) => id);

test.each([
  ["bingbot", "User-agent: bingbot⏎Crawl-delay: 5⏎User-agent: Bad⏎Disallow: /", "allowed", "agents-parted"],
  ["bingbot", "User-agent: *⏎Content-Signal: ai-train=no⏎User-agent: Bad⏎Disallow: /", "allowed", "agents-parted"],
  [
    "AdIdxBot",
    "User-agent: AdIdxBot⏎Sitemap: https://a.example/⏎User-agent: *⏎Disallow: /",
    "allowed",
    "agents-parted",
  ],
  ["YandexBot", "User-agent: *⏎Disallow: /⏎Disallow:", "allowed", "empty-disallow"],
  ["YandexBot", "User-agent: *⏎Disallow: /a⏎Allow: /**", "blocked", "wildcards-not-counted"],
  ["YandexBot", "User-agent: *⏎Disallow: /a$⏎Allow: /a", "allowed", "wildcards-not-counted"],
  ["YandexBot", "User-agent: *⏎Disalow: /a", "allowed", "exact-keys"],
  ["YandexBot", "User-agent: *⏎Disallow /a", "allowed", "exact-keys"],
  ["YandexBot", "User-agent: *⏎Allow: /b⏎User agent: Bad⏎Disallow: /a", "blocked", "exact-keys"],
  ["YandexBot", "User-agent: Yandex Bot⏎Disallow: /", "allowed", "whole-name"],
  ["Slurp", "User-agent: *⏎Disallow: /b⏎User-agent: *⏎Disallow: /a", "allowed", "first-group-only"],
  ["Slurp", "User-agent: Slurp⏎Disallow: /⏎User-agent: Slurp⏎Allow: /a", "blocked", "first-group-only"],
])("%s reads %s as %s, and says why", (bot, text, state, id) => {
  const verdict = verdictOf(text, bot);
  expect([verdict.state, ...idsOf(verdict.evidence.departures)]).toEqual([state, id]);
  expect(surprisesOf(verdict).join()).toMatch(`would be ${state === "allowed" ? "blocked" : "allowed"}`);
});

test.each([
  ["bingbot", "User-agent: bingbot⏎⏎# note⏎User-agent: Bad⏎Disallow: /", "blocked", []],
  ["bingbot", "User-agent: msnbot⏎Disallow: /", "blocked", ["no-fallback"]],
  ["bingbot", "User-agent: msnbot⏎Disallow: /⏎User-agent: *⏎Disallow: /", "blocked", []],
  ["bingbot", "User-agent: *⏎Disalow: /", "blocked", ["strict-keys"]],
  ["YandexBot", "User-agent: Yandex⏎⏎User-agent: Bad⏎Disallow: /", "blocked", ["any-line-parts"]],
  ["YandexBot", "User-agent: Bad⏎⏎User-agent: Yandex⏎Disallow: /", "blocked", []],
  ["YandexBot", "User-agent: *⏎Disallow:⏎Disallow: /a", "blocked", []],
  ["YandexDirect", "User-agent: Yandex⏎User-agent: *⏎Disallow: /", "allowed", []],
  ["YandexAdditionalBot", "User-agent: Yandex⏎Disallow: /", "allowed", ["family-groups"]],
  ["Baiduspider", "User-agent: *⏎Disallow: /⏎Allow: /a", "allowed", ["first-match"]],
  ["Baiduspider", "User-agent: *⏎Allow: /a⏎Disallow: /", "allowed", []],
  ["Slurp", "User-agent: Yahoo-Slurp⏎Disallow: /⏎User-agent: Slurp⏎Allow: /", "blocked", []],
])("%s reads %s as %s, with the disputes %j", (bot, text, state, ids) => {
  const verdict = verdictOf(text, bot);
  expect([verdict.state, ...idsOf(verdict.evidence.disputes)]).toEqual([state, ...ids]);
  expect(surprisesOf(verdict).filter((note) => note.startsWith("Not certain"))).toHaveLength(ids.length);
  const { evidence: _, ...row } = verdict;
  expect(summarise(row, row.snapshot, row.bot).includes("Not certain")).toBe(ids.length > 0);
});

// What robotstxtr reports of Bing's tester, in files of our own.
test.each([
  ["User-agent: bingbot⏎Disallow : /a", "/a", "blocked"],
  ["User-agent: bingbot⏎Disallow: /a%3cb", "/a%3Cb", "blocked"],
  ["User-agent: bingbot⏎Disallow: /a⏎Allow: /a", "/a", "allowed"],
  ["User-agent: bingbot⏎Disallow: /a$⏎Allow: /a", "/a", "blocked"],
  ["User-agent: bingbot⏎Host: a.example⏎User-agent: *⏎Allow: /a⏎User-agent: bingbot⏎Disallow: /a", "/a", "blocked"],
])("bingbot reads %s for %s as %s", (text, path, state) => {
  expect(verdictOf(text, "bingbot", path).state).toBe(state);
});

test("Yandex ignores a file past its limit, which may be 500,000 bytes", () => {
  const sized = (bytes) => "User-agent: *\nDisallow: /\n".padEnd(bytes, "#");
  expect(verdictOf(sized(512_001), "YandexBot")).toMatchObject({ state: "allowed", reason: "too-large" });
  expect(parseRobots(sized(512_001)).check("/a", "YandexBot").allowed).toBe(true);
  expect(verdictOf(sized(512_001), "bingbot").state).toBe("blocked");
  expect(idsOf(verdictOf(sized(512_000), "YandexBot").evidence.disputes)).toEqual(["decimal-limit"]);
  expect(verdictOf(sized(500_000), "YandexBot").evidence.disputes).toEqual([]);
});

test("Yandex reads a file only with status 200", () => {
  const verdict = verdictOf("User-agent: *⏎Disallow: /", "YandexBot", "/a", 203);
  expect(`${verdict.state}: ${explanationOf(verdict)}`).toMatch(/^allowed: .*203.*only with status 200/);
});

const DELAYS = "User-agent: *⏎Crawl-delay: 2⏎User-agent: AhrefsBot⏎Crawl-delay: 30⏎User-agent: MJ12bot⏎Crawl-delay: 60";

test.each([
  [DELAYS, "GPTBot", "2"],
  [DELAYS, "AhrefsBot", "30"],
  [DELAYS, "MJ12bot", "60"],
  ["User-agent: MJ12bot⏎User-agent: dotbot⏎Disallow: /a⏎Crawl-delay: 7", "MJ12bot", "7"],
  ["User-agent: *⏎Crawl-delay: 2⏎Disallow:⏎User-agent: dotbot⏎Disallow:", "dotbot", undefined],
  ["User-agent: *⏎Crawl-delay: 2⏎Disallow:⏎User-agent: bingbot⏎Disallow:", "bingbot", "2"],
])("in %s the Crawl-delay of %s is %s", (text, bot, delay) => {
  expect(crawlDelayOf(parseRobots(file(text)), botNamed(bot))?.value).toBe(delay);
});

const PATHS = pathsUpTo(6);

test.each(READERS)("comparison finds every change that brute force finds, as %s", async (bot) => {
  const lines = groupedFiles(bot);
  await fc.assert(
    fc.property(lines, lines, lines, (shared, removed, added) => {
      const before = parseRobots(["User-agent: *", ...shared, ...removed].join("\n"));
      const after = parseRobots(["User-agent: *", ...added, ...shared].join("\n"));
      expectEveryChange(before, after, bot, PATHS);
    }),
  );
});

test.each(READERS)("an explained verdict is the bare decision, as %s", async (bot) => {
  await fc.assert(
    fc.property(groupedFiles(bot), fc.constantFrom(...PATHS), (lines, path) => {
      const text = ["User-agent: *", ...lines].join("\n");
      expect(verdictOf(text, bot, path)).toMatchObject(decide(served(text), SITE + path, botNamed(bot)));
    }),
  );
});
