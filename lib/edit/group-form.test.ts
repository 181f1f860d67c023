import * as fc from "fast-check";
import { expect, test } from "vitest";
import { file, robotsSoup } from "../../tests/samples";
import { parseRobots } from "../robots/robots";
import { formOf, proposeGroup } from "./group-form";
import { proposeSiteLines } from "./site-form";

const TEXT = file(
  "User-agent: *⏎Disallow: /a/ # why⏎Disallow: /b/⏎⏎User-agent: GPTBot⏎Disallow: /⏎⏎Sitemap: https://a.example/s.xml⏎",
);
const formAt = (at) => formOf(parseRobots(TEXT).file.groups[at]);

test("the form touches only the lines whose fields changed", () => {
  const form = formAt(0);
  expect(proposeGroup(TEXT, 0, form).kind).toBe("already-so");
  const changed = { ...form, crawlDelay: "2", rules: form.rules.with(1, { ...form.rules[1], path: "my files" }) };
  expect(proposeGroup(TEXT, 0, changed).text).toBe(
    TEXT.replace("*\n", "*\nCrawl-delay: 2\n").replace("/b/", "/my%20files"),
  );
  expect(proposeGroup(TEXT, 1, { ...formAt(1), agents: "CCBot" }).text).toBe(TEXT.replace("GPTBot", "CCBot"));
  expect(proposeGroup(TEXT, 1, { ...formAt(1), agents: "" }).text).toBe(
    TEXT.replace("\nUser-agent: GPTBot\nDisallow: /\n", ""),
  );
});

test("a new group keeps the rules of *, unless told not to", () => {
  const form = { ...formOf(undefined), agents: "CCBot", crawlDelay: "5" };
  const added = (wanted) => proposeGroup(TEXT, null, wanted).text.slice(TEXT.length);
  expect(added(form)).toBe(file("⏎User-agent: CCBot⏎Crawl-delay: 5⏎Disallow: /a/ # why⏎Disallow: /b/⏎"));
  expect(added({ ...form, inherits: false })).toBe(file("⏎User-agent: CCBot⏎Crawl-delay: 5⏎Disallow:⏎"));
});

test("sitemaps and the host are edited in place", () => {
  const { text } = proposeSiteLines(TEXT, { sitemaps: "https://a.example/t.xml\n", host: "a.example" });
  expect(text).toBe(`${TEXT.replace("s.xml", "t.xml")}\nHost: a.example\n`);
});

test("nothing typed can add a directive", async () => {
  await fc.assert(
    fc.property(robotsSoup, (soup) => {
      const typed = `a${soup.replaceAll(",", "")}`;
      const form = { agents: typed, crawlDelay: typed, rules: [{ kind: "allow", path: typed }], inherits: true };
      const { text } = proposeSiteLines(proposeGroup("", null, form).text, {
        sitemaps: "",
        host: typed.replaceAll("\n", ""),
      });
      expect(parseRobots(text).file.directives.map(({ key }) => key)).toEqual([
        "User-agent",
        "Crawl-delay",
        "Allow",
        "Host",
      ]);
    }),
    { seed: 13 },
  );
});
