import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rulesOf, SITE, served, starGroup, wordOf } from "../../tests/samples";
import { explanationOf, headlineOf, surprisesOf } from "../text/verdict";
import { botNamed } from "./bots";
import { mayBeLoginWall } from "./login-wall";
import { FAILURE_CAUSES } from "./snapshot";
import { decide, judge } from "./verdict";

const verdictOf = (snapshot, bot = "Googlebot", path = "/a") => judge(snapshot, SITE + path, botNamed(bot));

test.each([
  [204, "Googlebot", "blocked rules"],
  [304, "Googlebot", "unknown odd-status"],
  [400, "Googlebot", "allowed client-error"],
  [401, "Googlebot", "allowed login-wall"],
  [403, "Googlebot", "allowed refused"],
  [410, "Googlebot", "allowed missing"],
  [429, "Googlebot", "blocked rate-limited"],
  [429, "bingbot", "allowed rate-limited"],
  [500, "bingbot", "blocked server-error"],
  [503, "Yeti", "blocked server-error"],
  [503, "AdsBot-Google", "blocked server-error"],
  [503, "YandexBot", "allowed server-error"],
  [503, "Amazonbot", "allowed server-error"],
])("status %i for %s is %s", (status, bot, expected) => {
  const { state, reason } = verdictOf(served("User-agent: *⏎Disallow: /", status), bot);
  expect(`${state} ${reason}`).toBe(expected);
});

test.each(FAILURE_CAUSES)("the failure %s is never a guess", (cause) => {
  const verdict = verdictOf(served("", 200, { failure: { cause, detail: "x" } }), "Amazonbot");
  expect(verdict.state).toBe(cause === "redirect-loop" || cause === "too-many-redirects" ? "allowed" : "unknown");
  expect(explanationOf(verdict)).toMatch(verdict.state === "unknown" ? "Could not check" : "count it as missing");
});

test.each([
  ["https://example.com/users/sign_in?next=/robots.txt", "", "login-wall"],
  ["https://login.example.org/", "", "login-wall"],
  ["https://example.com/gate", "<input type=password>", "login-wall"],
  ["https://example.com/", "<input type=password>", "rules"],
  ["https://example.com/en/", "<input type=password>", "rules"],
  ["https://example.com/wp-login.php", "", "login-wall"],
  ["https://example.com/blog/password-tips", "", "rules"],
  ["https://example.com/authors/", "", "rules"],
  ["https://auth.example.com/robots.txt", "", "rules"],
])("a redirect to %s", (url, body, reason) => {
  const hops = [
    { url: `${SITE}/robots.txt`, status: 302 },
    { url, status: 200 },
  ];
  const snapshot = served(body, 200, { hops });
  expect(verdictOf(snapshot).reason).toBe(reason);
  expect(decide(snapshot, `${SITE}/a`, botNamed("Googlebot")).reason).toBe(reason);
});

test.each([
  [401, "", true],
  [403, "", true],
  [200, '<form><input type="password"></form>', true],
  [200, "<p>Welcome", false],
  [200, "# type=password⏎User-agent: *⏎Disallow: /a", false],
  [404, "<input type=password>", false],
])("%i with %j may be a login wall: %s", (status, body, expected) => {
  expect(mayBeLoginWall(served(body, status))).toBe(expected);
});

test.each(["Slackbot", "ChatGPT-User"])("a 503 is not said to be the file's doing, for %s", (bot) => {
  const verdict = verdictOf(served("", 503), bot);
  expect(headlineOf(verdict, verdict.bot)).toMatch(/^Blocked for now, but/);
});

test("the evidence names each loser and why it lost", () => {
  const { evidence } = verdictOf(served("User-agent: *⏎Disallow: /⏎Disallow: /a⏎Allow: /a⏎Allow: /*"));
  expect(evidence.winner.line).toBe(4);
  expect(evidence.losers.map(({ rule, why }) => [rule.line, why])).toEqual([
    [5, "later-line"],
    [3, "allow-wins-tie"],
    [2, "shorter"],
  ]);
});

test.each([
  ["Disallow: /*", true],
  ["Disallow: /⏎Allow: /public", false],
  ["Disallow: /⏎Allow: /$", false],
  ["Disallow: /$", false],
])("%s closes the whole site: %s", (rules, closed) => {
  expect(verdictOf(served(`User-agent: *⏎${rules}`)).evidence.blocksEverything).toBe(closed);
});

test("a bot that skips * is told apart from one that has its own group", () => {
  expect(surprisesOf(verdictOf(served("User-agent: *⏎Disallow: /"), "AdsBot-Google"))).toEqual([
    "Line 2, Disallow: /, would block it, but AdsBot-Google does not read the * group.",
  ]);
});

test.each([
  ["Slackbot", "Blocked by the file, but this bot ignores it"],
  ["ChatGPT-User", "Blocked by the file, but this bot may ignore it"],
])("the headline for %s", (bot, headline) => {
  const verdict = verdictOf(served("User-agent: *⏎Disallow: /"), bot);
  expect(headlineOf(verdict, verdict.bot)).toBe(headline);
});

test("a URL past the limit is Unknown", () => {
  expect(verdictOf(served(""), "Googlebot", `/${"a".repeat(40_000)}`).state).toBe("unknown");
});

test("an explained verdict agrees with the bare decision", async () => {
  const letters = ["a", "/", "*", "%61", "?", "index.html", "robots.txt"];
  await fc.assert(
    fc.property(
      rulesOf(letters, 3, 12),
      wordOf(letters, 3),
      fc.constantFrom("Googlebot", "bingbot"),
      (lines, rest, bot) => {
        const snapshot = served(starGroup(lines));
        expect(verdictOf(snapshot, bot, `/${rest}`)).toMatchObject(decide(snapshot, `${SITE}/${rest}`, botNamed(bot)));
      },
    ),
  );
});

test.each([
  ["Googlebot", "/a%7Cb", "allowed", ["Written as /a|b, it is blocked by line 2."]],
  ["Googlebot", "/a|b", "blocked", ["Written as /a%7Cb, it is allowed."]],
  ["Googlebot", "/a?b|c", "blocked", []],
  ["bingbot", "/a%7Cb", "blocked", []],
])("%s is told when another spelling of %s turns the verdict", (bot, path, state, notes) => {
  const verdict = verdictOf(served("User-agent: *⏎Disallow: /*|"), bot, path);
  expect(verdict.state).toBe(state);
  expect(surprisesOf(verdict)).toEqual(notes.map((note) => expect.stringContaining(note)));
});

test("robots.txt itself is allowed without a claim that its rules are ignored", () => {
  expect(surprisesOf(verdictOf(served("User-agent: *⏎Disallow: /"), "Googlebot", "/robots.txt"))).toEqual([]);
});
