import * as fc from "fast-check";
import { expect, test } from "vitest";
import { expectEveryChange, pathsUpTo } from "../../tests/brute-force";
import { file, robotsSoup, rulesOf, served, starGroup } from "../../tests/samples";
import { parseRobots } from "../robots/robots";
import { compareRobots } from "./compare-robots";
import { compareSites } from "./compare-sites";

const group = (rules) => parseRobots(file(`User-agent: *⏎${rules}`));

test.each([
  ["Disallow: /a⏎Disallow: /b", "# note⏎Disallow: /b⏎Disallow: /a"],
  ["Disallow: /a", "Disallow: /a*"],
  ["Disallow: /a", "Disallow: /a⏎Disallow: /a/b*c$"],
  ["Disallow: /ü", "Disallow: /%c3%bc"],
  ["Disallow: *.pdf$", "Disallow: /*.pdf$"],
  ["Disallow:", "Allow: /"],
  ["Disallow:", "Disallow: /robots.txt$⏎Disallow: no-slash⏎Disallow: /a b⏎Disallow: /../a"],
])("%s means the same as %s", (before, after) => {
  expect(compareRobots(group(before), group(after), "Googlebot")).toEqual({ changes: [], complete: true });
});

test("a change that only two wildcards together reveal names both lines", () => {
  const { changes } = compareRobots(
    group("Disallow: /*.pdf$"),
    group("Disallow: /*.pdf$⏎Allow: /public/"),
    "Googlebot",
  );
  expect(changes).toEqual([
    { path: "/public/x.pdf", before: { allowed: false, line: 2 }, after: { allowed: true, line: 3 } },
  ]);
});

test("a search that runs out of work does not claim sameness", () => {
  expect(compareRobots(group("Disallow: /a"), group("Disallow: /b"), "Googlebot", () => true)).toEqual({
    changes: [],
    complete: false,
  });
});

const PATHS = pathsUpTo(7);

test("it finds every pair of deciding lines that brute force finds, and only real changes", async () => {
  const rules = rulesOf("ab/*", 4, 4);
  await fc.assert(
    fc.property(rules, rules, rules, fc.constantFrom("Googlebot", "bingbot"), (shared, removed, added, bot) => {
      const before = parseRobots(starGroup([...shared, ...removed]));
      const after = parseRobots(starGroup([...added, ...shared]));
      expectEveryChange(before, after, bot, PATHS);
    }),
  );
});

test("with any text, each example is a real change, and a file equals itself", async () => {
  await fc.assert(
    fc.property(robotsSoup, robotsSoup, fc.constantFrom("Googlebot", "bingbot"), (one, other, bot) => {
      const [before, after] = [one, other].map((text) => parseRobots(`User-agent: *\n${text}`));
      for (const { path } of compareRobots(before, after, bot).changes)
        expect(before.check(path, bot).allowed).not.toBe(after.check(path, bot).allowed);
      expect(compareRobots(before, before, bot)).toEqual({ changes: [], complete: true });
    }),
  );
});

test("bots that share an outcome are listed together, those that only the file names too", () => {
  const { result, outcomes } = compareSites(served(""), served("User-agent: GPTBot⏎User-agent: Newcomer⏎Disallow: /"));
  expect(result).toBe("different");
  expect(
    outcomes.map(({ bots, changes }) => [bots.length > 2 || bots.map(({ name }) => name), changes.length]),
  ).toEqual([
    [["GPTBot", "Newcomer"], 1],
    [true, 0],
  ]);
});

test("a missing file is no rules, and a failing one cannot be compared", () => {
  expect(compareSites(served("User-agent: *⏎Allow: /"), served("User-agent: *⏎Disallow: /", 404)).result).toBe("same");
  expect(compareSites(served(""), served("", 503)).result).toBe("unknown");
});
