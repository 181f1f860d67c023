import * as fc from "fast-check";
import { expect, test } from "vitest";
import { file, rulesOf, SITE, wordOf } from "../../tests/samples";
import { AI_TRAINING_PREFERENCE, botNamed } from "../robots/bots";
import { parseRobots } from "../robots/robots";
import { suggestEdit } from "./suggest-edit";

const STAR = "User-agent: *⏎";

/** Reads "block folder /a/b GPTBot". Names with commas are a list, and so bring no followers. */
function requestOf(words) {
  const [verb, scope, target, names = "all"] = words.split(" ");
  const list = names.split(",").filter(Boolean).map(botNamed);
  const bot = names === "all" ? "all" : names.includes(",") ? list : list[0];
  const where = scope === "parameter" ? { parameter: target } : scope === "site" ? {} : { url: SITE + target };
  return { allow: verb === "allow", scope, bot, ...where };
}
const suggest = (text, words) => suggestEdit(file(text), words.split("; ").map(requestOf));

test.each([
  ["", "block page /b", `${STAR}Disallow: /b$⏎`],
  ["<!doctype html>⏎<p>Welcome", "block page /b", `${STAR}Disallow: /b$⏎`],
  [`${STAR}Disallow:⏎`, "block page /b", `${STAR}Disallow: /b$⏎`],
  [`${STAR}Disallow: /a/ # why⏎⏎# end⏎`, "allow page /a/b", `${STAR}Disallow: /a/ # why⏎Allow: /a/b$⏎⏎# end⏎`],
  [`${STAR}Disallow: /a/ # why⏎Disallow: /b/`, "allow folder /a/b", `${STAR}# why⏎Disallow: /b/`],
  [
    `${STAR}Disallow: /a/⏎User-agent: X⏎Disallow: /b/`,
    "allow folder /a/b",
    `${STAR}Disallow:⏎User-agent: X⏎Disallow: /b/`,
  ],
  ["User-agent: *\r\nAllow: /\n", "block folder /b/c", "User-agent: *\r\nAllow: /\nDisallow: /b/\r\n"],
  [`${STAR}Allow: */a⏎${STAR}Disallow:`, "block site", `${STAR}Disallow: /⏎${STAR}Disallow: /`],
  [`${STAR}Disallow /b`, "block page /a GPTBot", `User-agent: GPTBot⏎Disallow /b⏎Disallow: /a$⏎⏎${STAR}Disallow /b`],
  [
    `${STAR}Disallow: /b\u00a0`,
    "block page /a GPTBot",
    `${STAR}Disallow: /b\u00a0⏎⏎User-agent: GPTBot⏎Disallow: /b\u00a0⏎Disallow: /a$`,
  ],
  [`${STAR}Allow: /*`, "block page /", `${STAR}Disallow: /$`],
  [`${STAR}Allow: /$⏎Disallow: /a`, "block page /", `${STAR}Disallow: /a⏎Disallow: /$`],
  [`${STAR}Disallow: /blog/a$`, "block folder /blog/a", `${STAR}Disallow: /blog/a$⏎Disallow: /blog/`],
  [`${STAR}Allow: /blog/post`, "block folder /blog/post", `${STAR}Disallow: /blog/`],
  [
    `${STAR}Disallow: /x⏎User-agent: GPTBot⏎Disallow: /blog/a$`,
    "block folder /blog/a",
    `${STAR}Disallow: /x⏎Disallow: /blog/⏎User-agent: GPTBot⏎Disallow: /blog/a$⏎Disallow: /blog/`,
  ],
  [`${STAR}Disallow: /*.pdf$`, "allow folder /a/b.pdf", `${STAR}Disallow: /*.pdf$⏎Allow: /a/*.pdf$`],
  [`${STAR}Disallow: /x`, "block parameter sort", `${STAR}Disallow: /x⏎Disallow: /*?sort=⏎Disallow: /*?*&sort=`],
  [
    `${STAR}Crawl-delay: 1⏎Disallow: /a/⏎`,
    "block page /b GPTBot",
    `${STAR}Crawl-delay: 1⏎Disallow: /a/⏎⏎User-agent: GPTBot⏎Crawl-delay: 1⏎Disallow: /a/⏎Disallow: /b$⏎`,
  ],
  [
    `${STAR}Crawl-delay: 1`,
    "block page /b GPTBot",
    `User-agent: GPTBot⏎Crawl-delay: 1⏎Disallow: /b$⏎⏎${STAR}Crawl-delay: 1`,
  ],
  [
    "User-agent: GPTBot⏎User-agent: CCBot⏎Disallow: /",
    "allow page /b CCBot",
    "User-agent: GPTBot⏎User-agent: CCBot⏎Disallow: /⏎⏎User-agent: CCBot⏎Allow: /b$",
  ],
  [
    `${STAR}Disallow: /a/`,
    "block site - GPTBot,CCBot,__usage_ai-training",
    `${STAR}Disallow: /a/⏎⏎User-agent: GPTBot⏎User-agent: CCBot⏎User-agent: __usage_ai-training⏎Disallow: /`,
  ],
  [`${STAR}Disallow: /a/⏎⏎User-agent: GPTBot⏎Disallow: /⏎`, "allow site - GPTBot,", `${STAR}Disallow: /a/⏎`],
  [
    `${STAR}Disallow: /⏎Disallow: /a/`,
    "allow site - GPTBot,",
    `${STAR}Disallow: /⏎Disallow: /a/⏎⏎User-agent: GPTBot⏎Disallow: /a/`,
  ],
  [
    "User-agent: GPTBot⏎User-agent: CCBot⏎Disallow: /",
    "allow site - GPTBot,; block site - ClaudeBot,",
    "User-agent: CCBot⏎Disallow: /⏎⏎User-agent: ClaudeBot⏎Disallow: /",
  ],
])("%j, %s", (text, words, expected) => {
  expect(suggest(text, words)).toMatchObject({ kind: "edit", text: file(expected) });
});

test("a list of bots leaves their followers as they were", () => {
  const { text, effects } = suggest(`${STAR}Disallow: /a/`, "block site - Googlebot,");
  expect(effects.flatMap(({ bots }) => bots.map(({ name }) => name))).toEqual(["Googlebot"]);
  expect(["/", "/a/"].map((path) => parseRobots(text).check(path, "Applebot").allowed)).toEqual([true, false]);
});

test("a parameter is blocked under a longer Allow too, and its namesakes are not", () => {
  const robots = parseRobots(suggest(`${STAR}Allow: /products/shoes/`, "block parameter sort").text);
  const paths = ["/?sort=1", "/products/shoes/a?sort=1", "/products/shoes/?a=1&sort=1", "/?resort=1", "/a&sort=1"];
  expect(paths.map((path) => robots.check(path, "Googlebot").allowed)).toEqual([false, false, false, true, true]);
});

test("allowing a folder names the rules that still block in it", () => {
  const { exceptions } = suggest(`${STAR}Disallow: /a/⏎Disallow: /a/secret`, "allow folder /a/b");
  expect(exceptions.map(({ kept }) => kept)).toEqual([[{ path: "/a/secret", allowed: false, line: 2 }]]);
});

test("all bots leaves the AI-training preference alone", () => {
  const { text } = suggest(`${STAR}User-agent: __usage_ai-training⏎Disallow: /`, "allow page /a");
  expect(["GPTBot", AI_TRAINING_PREFERENCE].map((bot) => parseRobots(text).check("/a", bot).allowed)).toEqual([
    true,
    false,
  ]);
});

test("it says when no edit is needed or possible", () => {
  expect(suggest("", "allow page /a").kind).toBe("already-so");
  expect(suggest("", "block page /robots.txt").kind).toBe("impossible");
  expect(suggest("#".repeat(511_990), "block page /a")).toMatchObject({ kind: "impossible", why: "too-large" });
});

test("whatever the file, only the URLs and bots that were asked for change, and what is left is named", async () => {
  const rules = rulesOf("ab/*", 3, 3);
  const extend = (paths) => paths.flatMap((path) => [..."ab/"].map((letter) => path + letter));
  const paths = [["/"]];
  for (let length = 0; length < 4; length++) paths.push(extend(paths.at(-1)));
  const bots = ["Googlebot", "Applebot", "bingbot", "YandexBot", "Slurp", "GPTBot", "CCBot"];
  const requests = fc.tuple(
    fc.constantFrom("allow", "block"),
    fc.constantFrom("page", "folder", "site"),
    wordOf("ab/", 3).map((rest) => `/a${rest}`),
    fc.constantFrom("all", "GPTBot", "Googlebot,", "YandexBot,CCBot", "Slurp"),
  );
  await fc.assert(
    fc.property(rules, rules, rules, requests, (named, star, more, [verb, scope, target, names]) => {
      const lines = ["User-agent: GPTBot", "User-agent: Googlebot", ...named, STAR, ...star, STAR, ...more];
      const proposal = suggest(lines.join("⏎"), [verb, scope, target, names].join(" "));
      if (proposal.kind === "impossible") return;
      const before = parseRobots(file(lines.join("⏎")));
      const after = proposal.kind === "edit" ? parseRobots(proposal.text) : before;
      const folder = scope === "site" ? "/" : target.replace(/[^/]*$/, "");
      const faults = bots.flatMap((bot) => {
        const hasException = proposal.exceptions.some((each) => each.bots.some(({ name }) => name === bot));
        return paths.flat().filter((path) => {
          const [was, is] = [before, after].map((robots) => robots.check(SITE + path, bot).allowed);
          const isAsked =
            (names === "all" || names.includes(bot)) && (scope === "page" ? path === target : path.startsWith(folder));
          return isAsked ? is !== (verb === "allow") && !(hasException && is === was) : is !== was;
        });
      });
      expect(faults).toEqual([]);
    }),
    { seed: 13, numRuns: 200 },
  );
});

test("a bot of the user's own gets the whole folder, though one page of it is blocked already", () => {
  const text = `${STAR}Disallow: /a/b$⏎`;
  expect(suggest(text, "block folder /a/b HouseBot").text).toBe(
    file(`${text}⏎User-agent: HouseBot⏎Disallow: /a/b$⏎Disallow: /a/⏎`),
  );
});

test("a new group takes along the bot's own Crawl-delay, not that of a name above it", () => {
  const text = `User-agent: Pinterest⏎Crawl-delay: 60⏎⏎${STAR}Crawl-delay: 3⏎Disallow: /a/⏎`;
  expect(suggest(text, "block page /b CCBot").text).toBe(
    file(`${text}⏎User-agent: CCBot⏎Crawl-delay: 3⏎Disallow: /a/⏎Disallow: /b$⏎`),
  );
});
