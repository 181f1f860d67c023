import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { file, robotsSoup, SITE, served } from "../../tests/samples";
import { applyEdits } from "../edit/line-edits";
import { splitLines } from "../robots/parse-file";
import { snapshotOfFile } from "../robots/snapshot";
import { describeFinding } from "../text/findings";
import { SEVERITIES } from "./finding";
import { lintWithFixes } from "./fixes";
import { isProblem, lint } from "./lint";

const STAR = "User-agent: *⏎";
const brief = (findings) => findings.map(({ id, line }) => `${id} ${line}`);
const problemsOf = (snapshot) => lintWithFixes(snapshot, SITE).filter(isProblem);

test.each([
  [`${STAR}Disallow: /`, "site-blocked 2"],
  ["User-agent: bingbot⏎Disallow: /*", "site-blocked 2"],
  [`${STAR}Disallow: /*.css$`, "assets-blocked 2"],
  [`${STAR}Disallow: /_next/`, "assets-blocked 2"],
  [`${STAR}Disallow: /*.xml⏎Sitemap: ${SITE}/sitemap.xml`, "sitemap-blocked 3"],
  [`Disallow: /a/⏎${STAR}Allow: /`, "rule-before-agent 1"],
  [
    `${STAR}Crawl-delay: 5⏎User-agent: Bad⏎Disallow: /a/`,
    "groups-joined 3",
    `${STAR}Crawl-delay: 5⏎Disallow:⏎User-agent: Bad⏎Disallow: /a/`,
  ],
  ["User-agent: Googlebot⏎⏎User-agent: Bad⏎Disallow: /a/", "groups-joined 3"],
  [`${STAR}Disallow: /a/⏎User-agent: Googlebot⏎Disallow: /b/`, "star-rules-dropped 3"],
  [`${STAR}  Disalow: /a/ # why`, "misspelt-accepted 2", `${STAR}  Disallow: /a/ # why`],
  [`${STAR}Disalllow: /a/`, "misspelt-directive 2", `${STAR}Disallow: /a/`],
  [`${STAR}Alow: /a/`, "misspelt-directive 2", `${STAR}Allow: /a/`],
  [`${STAR}Block: /a/`, "unknown-directive 2"],
  [`${STAR}keep out of here`, "unreadable-line 2"],
  [`${STAR}Disallow /a/`, "missing-colon 2", `${STAR}Disallow: /a/`],
  [`Sitemap ${SITE}/s.xml`, "missing-colon 1", `Sitemap: ${SITE}/s.xml`],
  [`${STAR}Disallow:\u00a0/a/\u200b`, "invisible-character 2", `${STAR}Disallow: /a/`],
  [`${STAR}Disallow: /${"a".repeat(17_000)}`, "line-too-long 2"],
  [`${STAR}Disallow: /menu\u0308/`, "decomposed-accent 2", `${STAR}Disallow: /menü/`],
  ["User-agent: * Disallow: /a/", "several-directives 1", `${STAR}Disallow: /a/`],
  [`${STAR}Disallow: /a/, /b/`, "several-paths 2", `${STAR}Disallow: /a/⏎Disallow: /b/`],
  [`${STAR}Disallow: /my files/`, "space-in-path 2", `${STAR}Disallow: /my%20files/`],
  ["User-agent: GPTBot, CCBot⏎Disallow: /", "several-agents 1", "User-agent: GPTBot⏎User-agent: CCBot⏎Disallow: /"],
  ["User-agent: GPTBot CCBot⏎Disallow: /", "several-agents 1"],
  ["User-agent: *bot⏎Disallow: /", "names-nobody 1"],
  ["User-agent: Goglebot⏎Disallow: /a/", "misspelt-bot 1", "User-agent: Googlebot⏎Disallow: /a/"],
  ["User-agent: GTPBot⏎Disallow: /", "misspelt-bot 1"],
  [
    "User-agent: anthropic-ai⏎Disallow: /",
    "retired-bot 1",
    "User-agent: anthropic-ai⏎User-agent: ClaudeBot⏎Disallow: /",
  ],
  [`${STAR}Disallow: a/`, "no-leading-slash 2", `${STAR}Disallow: /a/`],
  [`${STAR}Disallow: ${SITE}/a/`, "full-url 2", `${STAR}Disallow: /a/`],
  [`${STAR}Disallow: /p/[0-9]+`, "regex-syntax 2"],
  [`${STAR}Disallow: /*.(jpg|png)$`, "regex-syntax 2"],
  [`${STAR}Disallow: /a/.*`, "regex-syntax 2"],
  [`${STAR}Disallow: /a$/b`, "dollar-inside 2"],
  [`${STAR}Allow: /a/⏎Disallow: /a/*`, "never-wins 2"],
  [`${STAR}Disallow: /%7Ejoe/`, "readings-differ 2"],
  [`${STAR}Disallow: /d/⏎Allow: /d/index.html`, "readings-differ 3"],
  [`${STAR}Noindex: /a/`, "noindex-ignored 2"],
  [`${STAR}Allow: /⏎User-agent: GPTBot⏎Disallow: /⏎${STAR}Disallow: /`, "never-wins 6"],
  [
    `${STAR}Content-Signal: ai_train=no, search=yes`,
    "usage-unknown-key 2",
    `${STAR}Content-Signal: ai-train=no, search=yes`,
  ],
  [`${STAR}Content-Signal: ai-train=nope`, "usage-bad-value 2", `${STAR}Content-Signal: ai-train=no`],
  [`${STAR}Content-Usage: /a/ train-ai=no`, "usage-bad-value 2", `${STAR}Content-Usage: /a/ train-ai=n`],
  [`${STAR}Content-Usage: Train-AI=n`, "usage-unreadable 2"],
  [`${STAR}Content-Signal: search=yes, search=no`, "usage-repeated-key 2"],
  [`${STAR}Content_Signal: search=yes`, "misspelt-directive 2", `${STAR}Content-Signal: search=yes`],
  ["Content-Signal: search=yes", "usage-outside-group 1"],
  ["User-agent: _usage_ai-training⏎Disallow: /", "misspelt-bot 1", "User-agent: __usage_ai-training⏎Disallow: /"],
  ["User-agent: __usage_ai_training⏎Disallow: /", "misspelt-bot 1"],
  [`${STAR}Crawl-delay: 5s`, "crawl-delay-invalid 2"],
  ["Sitemap: /s.xml", "sitemap-relative 1", `Sitemap: ${SITE}/s.xml`],
  ["Sitemap: http://localhost:3000/s.xml", "sitemap-not-public 1"],
  ["Sitemap: https://staging.example.com/s.xml", "sitemap-not-public 1"],
  ["<!DOCTYPE html>⏎<p>one: two⏎<p>three four five", "html-file 1"],
  ["{\\rtf1 User-agent: *\\⏎}", "not-plain-text 1"],
])("%j has the one problem %s", (text, expected, fixed) => {
  const problems = problemsOf(served(text));
  expect(brief(problems)).toEqual([expected]);
  if (fixed !== undefined) expect(applyEdits(file(text), [problems[0].fix])).toBe(file(fixed));
});

test.each([
  [`\ufeff${STAR}Disallow:`, "bom 1"],
  [`${STAR}Disallow:`, "sitemap-missing 2"],
  ["Host: example.com", "host-ignored 1"],
  ["User-agent: Googlebot⏎Crawl-delay: 5", "crawl-delay-ignored 2"],
  ["Contact: me@example.com", "unknown-directive 1"],
  [`${STAR}Disallow: /a/⏎User-agent: AhrefsBot⏎Crawl-delay: 5`, "star-rules-dropped 3"],
  [`${STAR}Allow: /a⏎Disallow: /a$`, "yandex-differs 3"],
  ["User-agent: GPTBot⏎Disallow: /", "bot-blocked 2"],
  [`${STAR}Disallow: /cart`, "broad-prefix 2"],
  [`${STAR}Disallow: /a/⏎Disallow: /a/`, "duplicate-rule 3"],
  [`${STAR}Disallow: /backup/`, "private-path 2"],
  [`${STAR}Crawl-delay: 1`, "crawl-delay-ignored 2"],
  [`${STAR}Disallow: /a/⏎User-agent: Googlebot⏎Allow: /`, "star-rules-dropped 3"],
])("%j gets only the advice %s", (text, expected) => {
  expect(problemsOf(served(text))).toEqual([]);
  expect(brief(lint(served(text), SITE))).toContain(expected);
});

test.each([
  `${STAR}Disallow: /wp-admin/⏎Allow: /wp-admin/admin-ajax.php⏎Sitemap: https://cdn.example.org/s.xml`,
  `${STAR}Disallow: /cdn/wpm/*.js⏎Disallow: /*.json⏎Disallow: /*?a[]=⏎Disallow: /*.php.*⏎Disallow: /*/{0}/⏎Disallow: /.*⏎Disallow: /*,*`,
  `${STAR}Disallow: /wiki/Sitemap:Index⏎Disallow: /wiki/Allow:List⏎User-agent: __usage_ai-training⏎Disallow: /`,
  `${STAR}Disallow: /assets/⏎Allow: /assets/*.css⏎Allow: /assets/*.js`,
  `${STAR}Content-Signal: search=yes⏎Content-Usage: train-ai=n⏎Clean-param: ref⏎Allow: /⏎License: ${SITE}/l.xml`,
  "# OpenAI⏎User-agent: GPTBot⏎⏎# Others⏎User-agent: CCBot⏎User-agent: MJ12bot⏎User-agent: Roverbot⏎User-agent: Screaming Frog SEO Spider⏎Disallow: /",
  "User-agent: Yahoo! Slurp⏎User-agent: Googlebot/2.1⏎Disallow: /menü/",
])("%j is sound", (text) => expect(problemsOf(served(text))).toEqual([]));

test("an empty Disallow opens a closed site to Yandex", () => {
  expect(brief(problemsOf(served(`${STAR}Disallow:⏎Disallow: /`)))).toEqual(["site-blocked 3", "yandex-differs 3"]);
});

test("a rule that one reading needs is no duplicate", () => {
  const ids = lint(served(`${STAR}Disallow: /⏎Allow: /index.html⏎Allow: /$`), SITE).map(({ id }) => id);
  expect(ids).not.toContain("duplicate-rule");
});

test("a file in a subfolder blocks nothing", () => {
  const snapshot = served(`${STAR}Disallow: /`, 200, { hops: [{ url: `${SITE}/blog/robots.txt`, status: 200 }] });
  expect(brief(lint(snapshot, SITE))).toEqual(["wrong-location 1"]);
});

test("a cut file may have its Sitemap line past the cut", () => {
  expect(brief(lint(served(`${"#".repeat(999)}⏎`.repeat(513)), SITE))).toEqual(["file-cut 513"]);
});

test("faults of encoding, size and delivery", () => {
  const text = file(`${STAR}Disallow: /café`);
  expect(brief(problemsOf(snapshotOfFile(Buffer.from(`\ufeff${text}`, "utf16le"))))).toEqual(["utf16-file 1"]);
  expect(brief(problemsOf(snapshotOfFile(Buffer.from(text, "utf16le"))))).toEqual(["utf16-file 1"]);
  expect(brief(problemsOf(snapshotOfFile(Buffer.from(text, "latin1"))))).toEqual(["not-utf8 2"]);
  expect(brief(problemsOf(served(`${"#".repeat(999)}⏎`.repeat(512) + text)))).toEqual(["file-cut 513"]);
  expect(brief(problemsOf(served(text, 200, { contentType: "text/html" })))).toEqual(["wrong-content-type 1"]);
  expect(brief(problemsOf(served(text, 404)))).toEqual(["rules-not-served 1"]);
  expect(brief(problemsOf(served(text, 500)))).toEqual(["server-error 1"]);
  expect(lint(served("", 200, { failure: { cause: "timeout" } }), SITE)).toBeNull();
});

test("any text gives findings on its own lines, with whole sentences", async () => {
  await fc.assert(
    fc.property(robotsSoup, (text) => {
      for (const finding of lint(served(text), SITE)) {
        expect(finding.line).toBeLessThanOrEqual(splitLines(text).length);
        expect(describeFinding(finding)).not.toContain("undefined");
      }
    }),
  );
});

test("the manual lists every finding", () => {
  const manual = readFileSync("docs/findings.md", "utf8");
  expect(Object.keys(SEVERITIES).filter((id) => !manual.includes(`\`${id}\``))).toEqual([]);
});
