import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesOf, SITE, served, starGroup } from "../../tests/samples";
import { compareRobots } from "../compare/compare-robots";
import { readMarkup } from "../page/read-markup";
import { botNamed } from "../robots/bots";
import { parseRobots } from "../robots/robots";
import { accessOf } from "./bot-access";
import { summariseAccess } from "./summarise-access";

const URL = `${SITE}/news/story`;
const JANUARY = Date.UTC(2027, 0, 10);
const APRIL = Date.UTC(2027, 3, 10);

const accessFor = (snapshot, name = "GPTBot") => accessOf(snapshot, URL, [botNamed(name)])[0];

function pageWith({ meta = "", robotsTags = [], contentUsage = [], status = 200 } = {}) {
  const headers = { robotsTags, contentUsage, links: [], refresh: null, contentType: "text/html", joined: false };
  return { url: URL, status, headers, markup: readMarkup(`<meta name="robots" content="${meta}">`, URL) };
}

const summarise = (text, page = pageWith(), now = JANUARY, probe = undefined) =>
  summariseAccess({ snapshot: served(text), url: URL, page, probe }, now);

describe("a bot's access", () => {
  test.each([
    ["", "open", "open", "everyone"],
    ["User-agent: *⏎Disallow: /admin/", "partly", "open", "everyone"],
    ["User-agent: *⏎Disallow: /a⏎Allow: /a", "open", "open", "everyone"],
    ["User-agent: *⏎Disallow: /⏎Allow: /robots.txt", "closed", "closed", "everyone"],
    ["User-agent: *⏎Disallow: /*⏎Allow: /", "closed", "closed", "everyone"],
    ["User-agent: *⏎Disallow: *⏎Allow: /", "open", "open", "everyone"],
    ["User-agent: *⏎Disallow: /⏎Allow: /$", "partly", "closed", "everyone"],
    ["User-agent: GPTBot⏎Disallow: /", "closed", "closed", "singled-out"],
    ["User-agent: *⏎Disallow: /⏎User-agent: GPTBot⏎Allow: /", "open", "open", "singled-out"],
    ["User-agent: *⏎Disallow: /a⏎User-agent: GPTBot⏎Disallow: /news", "partly", "closed", "singled-out"],
    ["User-agent: *⏎Disallow: /a⏎User-agent: GPTBot⏎Disallow: /a", "partly", "open", "named-alike"],
    ["User-agent: GPTBot⏎Allow: /", "open", "open", "named-alike"],
  ])("%s", (text, site, page, treatment) => {
    expect(accessFor(served(text))).toMatchObject({
      site: { access: site },
      page: { access: page },
      group: { treatment },
    });
  });

  test("Applebot borrows Googlebot's rules", () => {
    expect(accessFor(served("User-agent: Googlebot⏎Disallow: /"), "Applebot").group.treatment).toBe("borrowed");
  });

  test("only a missing file is open without being read", () => {
    const answers = [404, 410, 401, 403, 406, 429, 503].map((status) => accessFor(served("", status)).site.access);
    expect(answers).toEqual(["open", "open", ...Array(5).fill("unknown")]);
  });

  test("a password form in place of the file tells nothing of the policy", () => {
    expect(accessFor(served('<form><input type="password"></form>')).site.access).toBe("unknown");
  });

  test("open and closed agree with a comparison of files", async () => {
    const [open, closed] = ["", "User-agent: *\nDisallow: /"].map((text) => parseRobots(text));
    const property = fc.property(rulesOf("ab/*", 3, 5), (rules) => {
      const differs = (other) => compareRobots(other, parseRobots(starGroup(rules)), "GPTBot").changes.length > 0;
      const expected = !differs(open) ? "open" : differs(closed) ? "partly" : "closed";
      expect(accessFor(served(starGroup(rules))).site.access).toBe(expected);
    });
    await fc.assert(property, { numRuns: 500 });
  });
});

describe("products", () => {
  const answerOf = (summary, id) => summary.products.find(({ product }) => product.id === id).answer;
  const NO_TRAINING = "User-agent: __usage_ai-training⏎Disallow: /";

  test.each([
    ["google-answers", "User-agent: Google-Extended⏎Disallow: /", "", JANUARY, "yes"],
    ["gemini", "User-agent: Google-Extended⏎Disallow: /", "", JANUARY, "no"],
    ["google-answers", "", "nosnippet", JANUARY, "no"],
    ["google-answers", "", "max-snippet: 0", JANUARY, "no"],
    ["google-answers", "", "max-snippet:50", JANUARY, "limited"],
    ["google-answers", "", "max-snippet:-1", JANUARY, "yes"],
    ["google-answers", "", "unavailable_after: 2020-01-01", JANUARY, "no"],
    ["chatgpt-search", "User-agent: GPTBot⏎Disallow: /", "", JANUARY, "yes"],
    ["microsoft-answers", "", "noarchive", JANUARY, "no"],
    ["microsoft-answers", "", "noarchive, nocache", JANUARY, "limited"],
    ["microsoft-answers", "", "noarchive", APRIL, "yes"],
    ["microsoft-training", "", "ai-training:disallow", JANUARY, "yes"],
    ["microsoft-training", "", "ai-training:disallow", APRIL, "no"],
    ["microsoft-training", NO_TRAINING, "", APRIL, "no"],
    ["microsoft-training", NO_TRAINING, "ai-training:allow", APRIL, "yes"],
    ["anthropic-training", NO_TRAINING, "", JANUARY, "no"],
    ["anthropic-training", `${NO_TRAINING}⏎User-agent: ClaudeBot⏎Allow: /`, "", JANUARY, "yes"],
  ])("%s with %j and %j", (id, text, meta, now, answer) => {
    expect(answerOf(summarise(text, pageWith({ meta }), now), id)).toBe(answer);
  });

  test.each([null, pageWith({ status: 403 })])(
    "a page that was not seen earns no yes from a product that reads it",
    (page) => {
      expect(answerOf(summarise("", page), "google-answers")).toBe("unknown");
    },
  );
});

describe("contradictions", () => {
  const idsOf = (text, page = undefined) =>
    summarise(text, pageWith(page))
      .contradictions.filter(({ id }) => id !== "forbidden-but-open")
      .map(({ id, use }) => `${id} ${use}`);
  const DISAGREE = ["preferences-disagree training"];

  test.each([
    ["User-agent: *⏎Content-Signal: ai-train=yes⏎Content-Usage: train-ai=n", undefined, DISAGREE],
    ["User-agent: *⏎Content-Usage: train-ai=n⏎Content-Usage: /free/ train-ai=y", undefined, []],
    ["User-agent: *⏎Content-Usage: /a train-ai=n⏎Content-Usage: /a train-ai=y", undefined, DISAGREE],
    ["User-agent: *⏎Content-Usage: train-ai=n⏎User-agent: GPTBot⏎Content-Usage: train-ai=y", undefined, []],
    [
      "User-agent: *⏎Content-Signal: ai-train=yes⏎Allow: /⏎User-agent: __usage_ai-training⏎Disallow: /x/",
      undefined,
      DISAGREE,
    ],
    ["User-agent: *⏎Content-Signal: ai-train=no", { contentUsage: ["train-ai=y"] }, DISAGREE],
    ["User-agent: *⏎Content-Signal: ai-train=yes", { robotsTags: ["ai-training:disallow"] }, DISAGREE],
    ["User-agent: *⏎Content-Signal: ai-input=yes", { meta: "nosnippet" }, ["preferences-disagree answers"]],
    ["User-agent: *⏎Content-Signal: search=yes⏎Disallow: /", undefined, ["permitted-but-closed search"]],
    ["User-agent: *⏎Content-Signal: search=yes⏎Disallow: /$", undefined, []],
    ["User-agent: *⏎Content-Usage: /free/ train-ai=y⏎Disallow: /free/", undefined, ["permitted-but-closed training"]],
  ])("%s, %j", (text, page, ids) => expect(idsOf(text, page)).toEqual(ids));

  test("a refusal that the rules do not back names the bots that they let in", () => {
    const text = "User-agent: *⏎Content-Signal: ai-train=no⏎Allow: /⏎User-agent: GPTBot⏎Disallow: /";
    const [{ id, bots }] = summarise(text).contradictions;
    expect(id).toBe("forbidden-but-open");
    expect(bots).toContain(botNamed("ClaudeBot"));
    expect(bots).not.toContain(botNamed("GPTBot"));
  });
});

describe("a probe", () => {
  const answer = (status, failure = null) => ({ status, failure, loginWall: false, redirects: [] });
  const BLOCKED = "User-agent: GPTBot⏎Disallow: /";

  test.each([
    ["", answer(200), answer(200), "served", false],
    ["", answer(200), answer(403), "refused", true],
    ["", answer(403), answer(403), "refused", true],
    ["", answer(200), answer(200, { cause: "challenge" }), "refused", true],
    ["", answer(200), answer(null, { cause: "network" }), "refused", true],
    ["", answer(200), answer(404), "refused", true],
    ["", answer(404), answer(404), "unclear", false],
    ["", answer(200), answer(429), "unclear", false],
    ["", answer(200), answer(null, { cause: "timeout" }), "unclear", false],
    [BLOCKED, answer(200), answer(403), "refused", false],
    [BLOCKED, answer(200), answer(200), "served", false],
  ])("%j, %j for us and %j for the bot", (text, control, given, outcome, contradicts) => {
    const bot = botNamed("GPTBot");
    const probe = { url: URL, control, answers: new Map([[bot.userAgent, given]]), files: new Map() };
    expect(summarise(text, null, JANUARY, probe).probed.get(bot)).toMatchObject({ outcome, contradicts });
  });
});
