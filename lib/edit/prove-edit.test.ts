import * as fc from "fast-check";
import { expect, test } from "vitest";
import { file, groupedFiles, READERS, SITE } from "../../tests/samples";
import { parseRobots } from "../robots/robots";
import { proveEdit } from "./prove-edit";

const prove = (before, after, intent) => proveEdit(parseRobots(file(before)), parseRobots(file(after)), intent);
const BLOCK_HOME = [{ bots: "all", patterns: ["/$"], allow: false }];

test("an edit that reaches other URLs, other bots or the other verdict is refused", () => {
  expect(prove("", "User-agent: *⏎Disallow: /$", BLOCK_HOME).holds).toBe(true);
  expect(prove("", "User-agent: *⏎Disallow: */$", BLOCK_HOME)).toMatchObject({ holds: false, why: "exceeds" });
  expect(prove("User-agent: *⏎Disallow: /$", "", BLOCK_HOME).holds).toBe(false);
  expect(prove("", "User-agent: Googlebot⏎Disallow: /$", [{ ...BLOCK_HOME[0], bots: ["Googlebot"] }]).holds).toBe(
    false,
  );
});

test("a change that only one reading sees counts", () => {
  const closed = "User-agent: *⏎Disallow: /";
  expect(prove(closed, `${closed}⏎Disallow:`, []).bot.dialect).toBe("yandex");
});

test("a proof holds only if trying every short URL finds nothing beyond the intent", async () => {
  const paths = ["/"];
  for (const path of paths) if (path.length < 5) paths.push(...[..."ab/"].map((letter) => path + letter));
  let held = 0;
  await fc.assert(
    fc.property(
      groupedFiles("YandexBot"),
      groupedFiles("bingbot"),
      fc.nat(),
      fc.boolean(),
      (lines, more, at, allow) => {
        const old = ["User-agent: *", ...lines];
        const edited = old.toSpliced(at % (old.length + 1), at % 2, ...more.slice(0, 1));
        const [before, after] = [old, edited].map((each) => parseRobots(each.join("\n")));
        const proof = proveEdit(before, after, [{ bots: "all", patterns: ["/a", "/b"], allow }]);
        if (!proof.holds) return;
        held += Number(proof.effects.length > 0);
        const isBeyond = (bot, path) => {
          const [was, is] = [before, after].map((robots) => robots.check(SITE + path, bot).allowed);
          return was !== is && !(is === allow && /^\/[ab]/.test(path));
        };
        expect(READERS.flatMap((bot) => paths.filter((path) => isBeyond(bot, path)))).toEqual([]);
      },
    ),
    { seed: 13, numRuns: 500 },
  );
  expect(held).toBeGreaterThan(5);
});
