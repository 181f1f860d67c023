import { expect, test } from "vitest";
import { SITE, served } from "../../tests/samples";
import { botNamed } from "../robots/bots";
import { judge } from "../robots/verdict";
import { reportAsMarkdown } from "./report";

test("a site's text cannot become markup in a report", () => {
  const verdict = judge(served("User-agent: *⏎Disallow: /?`<b>`*"), `${SITE}/?\`%3Cb%3E\``, botNamed("bingbot"));
  const report = reportAsMarkdown(verdict, ["[x](javascript:1) <img> @team \u001b[2J"]);
  expect(report).toContain("- Rule: line 2, `` Disallow: /?`<b>`* ``");
  expect(report).toContain("- \\[x\\](javascript:1) \\<img\\> \\@team \\\\u001b\\[2J");
});
