import { expect, test } from "vitest";
import { file } from "../../tests/samples";
import { botSet } from "../robots/bot-sets";
import { AI_TRAINING_PREFERENCE, botNamed } from "../robots/bots";
import { parseRobots } from "../robots/robots";
import { blockedBy, POLICY_BOTS, policyBotsFor, SWITCHED_BOTS, switched, unmet } from "./policy";
import { proposePolicy } from "./propose-policy";

test("no switch reaches a search engine, and training takes in every main training bot and the preference", () => {
  expect(SWITCHED_BOTS.filter(({ purpose }) => purpose === "search")).toEqual([]);
  expect(new Set(policyBotsFor("ai-training"))).toEqual(new Set([...botSet("ai-training"), AI_TRAINING_PREFERENCE]));
});

test("switches in both directions make one edit, and a switch that is put back asks for nothing", () => {
  const [gptBot, ccBot] = ["GPTBot", "CCBot"].map(botNamed);
  const blocked = blockedBy(file("User-agent: GPTBot⏎Disallow: /"));
  const wishes = switched(switched(new Map(), [gptBot], false), [ccBot], true);
  const { text } = proposePolicy(
    file("User-agent: *⏎Disallow: /a/⏎⏎User-agent: GPTBot⏎Disallow: /⏎"),
    structuredClone(wishes),
  );
  const isAllowed = (path, bot) => parseRobots(text).check(path, bot).allowed;
  expect([isAllowed("/", gptBot), isAllowed("/a/", gptBot), isAllowed("/", ccBot)]).toEqual([true, false, false]);
  expect([...unmet(switched(wishes, [ccBot], false), blocked).keys()]).toEqual(["GPTBot"]);
});

test("a bot that is kept out of all but one folder can be switched either way", () => {
  const gptBot = botNamed("GPTBot");
  const blocked = blockedBy(file("User-agent: GPTBot⏎Disallow: /⏎Allow: /press/"));
  for (const block of [true, false]) expect(unmet(switched(new Map(), [gptBot], block), blocked).size).toBe(1);
});

const TRAINING = policyBotsFor("ai-training");
const GPTBOT = [botNamed("GPTBot")];
const BLOCKING = "⏎Disallow:⏎⏎User-agent: GPTBot⏎Disallow: /";

test.each([
  ["Content-Signal: search=yes,AI-Train=Yes # ours", TRAINING, true, ["Content-Signal: search=yes,AI-Train=no # ours"]],
  [
    "Content-Usage: /free/ train-ai=y;v=1, ai-use=y",
    TRAINING,
    true,
    ["Content-Usage: /free/ train-ai=n;v=1, ai-use=y"],
  ],
  ["Content-Signal: search=yes, ai-input=yes", POLICY_BOTS, true, ["Content-Signal: search=yes, ai-input=no"]],
  ["Content-Signal: ai-train=no, search=yes", SWITCHED_BOTS, false, ["Content-Signal: search=yes"]],
  ["Content-Usage: train-ai=n", TRAINING, false, []],
  // What a line says to the other bots, or of one folder, is not the switch's to change.
  ["Content-Signal: ai-train=yes", [botNamed("CCBot")], true, ["Content-Signal: ai-train=yes"]],
  ["Content-Signal: ai-train=no", GPTBOT, false, ["Content-Signal: ai-train=no"]],
  ["Content-Signal: /paid/ ai-train=no", TRAINING, false, ["Content-Signal: /paid/ ai-train=no"]],
])("a policy leaves no preference that says the opposite: %s", (line, bots, block, lines) => {
  const proposal = proposePolicy(file(`User-agent: *⏎${line}${BLOCKING}`), switched(new Map(), bots, block));
  expect(proposal.text.split("\n").filter((each) => each.startsWith("Content-"))).toEqual(lines);
});

test("a preference in a bot's own group follows its switch, even if the rules need no change", () => {
  const text = file("User-agent: GPTBot⏎Content-Signal: ai-train=yes⏎Disallow: /⏎");
  expect(proposePolicy(text, switched(new Map(), GPTBOT, true))).toMatchObject({
    text: text.replace("yes", "no"),
    restated: ["Content-Signal"],
  });
});
