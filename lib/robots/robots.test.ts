import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { file, robotsSoup, rulesOf, starGroup, wordOf } from "../../tests/samples";
import { CATALOGUE, PURPOSES } from "./bots";
import { matches, strongestFirst } from "./matcher/pattern";
import { parseRobots } from "./robots";
import { pathOf } from "./urls";

function answer(text, url, bot = "Googlebot") {
  const { allowed, rule } = parseRobots(typeof text === "string" ? file(text) : text).check(url, bot);
  return `${allowed ? "allowed" : "blocked"} ${rule?.line ?? "-"}`;
}

describe.each(["Googlebot", "GPTBot"])("both readings, as %s", (bot) => {
  test.each([
    ["the longer rule wins", "Allow: /page⏎Disallow: /*.htm", "/page.htm", "blocked 3"],
    ["Allow wins a tie", "Disallow: /*.ph⏎Allow: /page", "/page.php5", "allowed 3"],
    ["the earlier of equal rules decides", "Disallow: /a*⏎Disallow: /*b", "/ab", "blocked 2"],
    ["$ anchors the end", "Allow: /$⏎Disallow: /", "/x", "blocked 3"],
    ["an anchored piece cannot overlap the head", "Disallow: /ab*b$", "/ab", "allowed -"],
    ["$ in mid-rule is literal", "Disallow: /a$b", "/a$b", "blocked 2"],
    ["an empty rule blocks nothing", "Disallow:", "/", "allowed -"],
    ["a path needs its slash", "Disallow: a", "/a", "allowed -"],
    ["paths keep their case", "Disallow: /A", "/a", "allowed -"],
    ["accepted misspellings", "Dissalow: /a", "/a", "blocked 2"],
    ["two words need no colon", "Disallow /a", "/a", "blocked 2"],
    ["three words do", "Disallow /a /b", "/a", "allowed -"],
    ["comments and NUL end a line", "Disallow: /a#b⏎Disallow: /c\0d", "/c", "blocked 3"],
    ["CR and CRLF end lines", "#\r#\r\nDisallow: /", "/", "blocked 4"],
    ["/robots.txt is always allowed", "Disallow: /", "/robots.txt", "allowed -"],
    ["raw Unicode in the URL", "Disallow: /men%c3%bc", "https://example.com/menü", "blocked 2"],
    ["lower-case escapes in the URL", "Disallow: /menü", "https://example.com/men%c3%bc", "blocked 2"],
    ["a bare ? stays", "Disallow: /*?", "https://example.com/ä?#top", "blocked 2"],
    ["the fragment goes", "Disallow: /a$", "https://example.com/a#b?c", "blocked 2"],
    ["a port, a login and an IDN host", "Disallow: /a$", "http://u:p@bücher.example:8080/a", "blocked 2"],
    ["an empty path is /", "Disallow: /?q", "https://example.com?q=/x", "blocked 2"],
    ["dot segments are resolved", "Disallow: /b", "https://example.com/a/%2e%2E/b", "blocked 2"],
    ["a path may start with two slashes", "Disallow: //a", "//a", "blocked 2"],
  ])("%s", (_, rules, url, expected) => expect(answer(`User-agent: *⏎${rules}`, url, bot)).toBe(expected));
});

test.each([
  ["Disallow: /%62az", "/baz", "allowed -", "blocked 2"],
  ["Disallow: /baz", "/%62az", "allowed -", "blocked 2"],
  ["Disallow: /a%2A", "/a*", "allowed -", "blocked 2"],
  ["Disallow: /a%24", "/a$", "allowed -", "blocked 2"],
  ["Disallow: /a%2Fb", "/a/b", "allowed -", "allowed -"],
  ["Disallow: /a?u=https://b", "/a?u=https%3A%2F%2Fb", "allowed -", "blocked 2"],
  ["Disallow: /⏎Allow: /d/index.html", "/d/", "allowed 3", "blocked 2"],
])("Google and RFC 9309 on %s for %s", (rules, url, google, standard) => {
  expect([answer(`User-agent: *⏎${rules}`, url), answer(`User-agent: *⏎${rules}`, url, "bingbot")]).toEqual([
    google,
    standard,
  ]);
});

test.each([
  ["Googlebot/2.1", "googlebot", true],
  ["Googlebot2", "Googlebot", true],
  ["Google", "Googlebot", false],
  ["*bot", "Googlebot", false],
  ["* anything", "Googlebot", true],
  ["GPTBot, CCBot", "CCBot", false],
  ["bingbot2", "bingbot", false],
  ["MJ12bot", "MJ12bot", true],
  ["MJ12bot", "MJ", false],
  ["MJ12bot", { tokens: ["MJ"], dialect: "google" }, true],
  ["Screaming Frog SEO Spider", "Screaming Frog SEO Spider", true],
  ["Screaming Cat", "Screaming Frog SEO Spider", false],
  ["Googlebot", "Googlebot-Image", true],
  ["Googlebot", "Applebot", true],
  ["Yandex", "YandexBot", true],
  ["Yahoo! Slurp", "Slurp", true],
  ["*", "AdsBot-Google", false],
  ["*", "__usage_ai-training", false],
])("User-agent: %s addresses %j: %s", (agent, bot, addressed) => {
  expect(answer(`User-agent: ${agent}⏎Disallow: /`, "/", bot)).toBe(addressed ? "blocked 2" : "allowed -");
});

test("a bot's own group is not merged with its fallback's", () => {
  expect(
    answer("User-agent: Googlebot⏎Disallow: /a⏎User-agent: Googlebot-Image⏎Disallow: /b", "/a", "Googlebot-Image"),
  ).toBe("allowed -");
});

test("bytes that are not UTF-8 are matched as bytes", () => {
  expect(answer(Buffer.from("User-agent: *\nDisallow: /caf\xe9\x80", "latin1"), "/caf%E9%80")).toBe("blocked 2");
});

test("the file is cut at 512,000 bytes, in mid-rule too", () => {
  const head = "User-agent: *\n#";
  const text = `${head}${"x".repeat(512_000 - head.length - "\nDisallow: /a".length)}\nDisallow: /abc\nDisallow: /z`;
  expect([answer(text, "/ax"), answer(text, "/z")]).toEqual(["blocked 3", "allowed -"]);
});

test("what is no address is refused, not allowed", () => {
  expect(() => parseRobots("").check("not a url", "Googlebot")).toThrow("Not a web address");
});

test("the catalogue has at least 50 distinct crawlers, each with a source", () => {
  expect(new Set(CATALOGUE.map(({ name }) => name.toLowerCase())).size).toBeGreaterThanOrEqual(50);
  expect(CATALOGUE.filter(({ source }) => !source?.startsWith("https://"))).toEqual([]);
  expect(new Set(CATALOGUE.map(({ purpose }) => purpose)).size).toBe(PURPOSES.length - 1);
});

const plainScan = (rules, path) => rules.patterns.filter((pattern) => matches(pattern, path)).sort(strongestFirst)[0];

test("a first verdict, for which few rules are compiled, agrees with the plain scan", async () => {
  const letters = ["a", "b", "/", "*", "$", "%61", "%2A", "%2f", "%c3%a9", "^", "é", "?", "index.html"];
  await fc.assert(
    fc.property(
      rulesOf(letters, 4, 12),
      wordOf(letters, 4),
      fc.constantFrom("Googlebot", "bingbot"),
      (lines, rest, bot) => {
        const robots = parseRobots(starGroup(lines));
        const { rules } = robots.select(bot);
        expect(robots.check(`/${rest}`, bot).rule).toBe(
          plainScan(rules, rules.dialect.spellPath(pathOf(`/${rest}`)))?.rule ?? null,
        );
      },
    ),
  );
});

test("the index agrees with the plain scan", async () => {
  await fc.assert(
    fc.property(
      rulesOf("aaabbb/*", 9, 80),
      fc.array(wordOf("ab/", 14), { minLength: 30, maxLength: 30 }),
      (lines, paths) => {
        const { rules } = parseRobots(starGroup(lines)).select("Googlebot");
        expect(rules.patterns).toHaveLength(lines.length);
        for (const path of paths) expect(rules.strongest(`/${path}`)).toBe(plainScan(rules, `/${path}`));
      },
    ),
  );
});

test("a pattern matches as its regular expression would", async () => {
  await fc.assert(
    fc.property(wordOf("ab*", 6), fc.constantFrom("", "$"), wordOf("ab", 7), (body, anchor, path) => {
      const isMatch = new RegExp(`^${body.replaceAll("*", ".*")}${anchor}`).test(path);
      expect(parseRobots(`User-agent: *\nDisallow: /${body}${anchor}`).check(`/${path}`, "GPTBot").allowed).toBe(
        !isMatch,
      );
    }),
  );
});

test("any text parses, and its line endings make no difference", async () => {
  await fc.assert(
    fc.property(robotsSoup, (text) => {
      const unix = text.replace(/\r\n?/g, "\n");
      expect(parseRobots(unix.replaceAll("\n", "\r\n")).file.directives).toEqual(parseRobots(text).file.directives);
    }),
  );
});

test("a URL object is taken, and what is no file is refused rather than read as an empty one", () => {
  expect(answer("User-agent: *⏎Disallow: /a?b", new URL("https://example.com/a?b#c"))).toBe("blocked 2");
  for (const wrong of [undefined, new ArrayBuffer(8), Promise.resolve("")]) {
    expect(() => parseRobots(wrong)).toThrow("a string or a Uint8Array");
  }
});
