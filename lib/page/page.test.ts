import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SITE, wordOf } from "../../tests/samples";
import { botNamed } from "../robots/bots";
import { resolveCanonicals } from "./canonical";
import { hostVariants } from "./crawler-view";
import { resolveIndexing } from "./directives";
import { readMarkup } from "./read-markup";

const url = `${SITE}/old/a`;
const googlebot = botNamed("Googlebot");
const pageOf = ({ html = "", robotsTags = [], links = [], joined = false, ...more }) => ({
  url,
  status: 200,
  headers: { robotsTags, links, joined, contentType: "text/html" },
  markup: readMarkup(html, url),
  failure: null,
  loginWall: false,
  ...more,
});
const meta = (name, content) => `<meta name="${name}" content="${content}">`;

test.each([
  [{ html: meta("ROBOTS", "NoIndex, follow") }, "yes"],
  [{ html: meta("robots", "none") }, "yes"],
  [{ html: meta("robots", "index") + meta("googlebot", "noindex") }, "yes"],
  [{ html: `<body><p>${meta("robots", "noindex")}` }, "yes"],
  [{ html: `<template>${meta("robots", "noindex")}</template><!-- ${meta("robots", "noindex")} -->` }, "no"],
  [{ html: meta("bingbot", "noindex") + meta("googlebot-news", "noindex") + meta("description", "noindex") }, "no"],
  [{ html: meta("robots", "max-image-preview: none") }, "no"],
  [{ html: meta("robots", "noindex nofollow") }, "maybe"],
  [{ robotsTags: ["bingbot: nofollow", "noindex"] }, "yes"],
  [{ robotsTags: ["bingbot: nofollow, noindex"] }, "no"],
  [{ robotsTags: ["bingbot: nofollow, noindex"], joined: true }, "maybe"],
  [{ robotsTags: ["bingbot: noindex, googlebot: nofollow"], joined: true }, "no"],
  [{ robotsTags: ["googlebot: nofollow, noindex"], joined: true }, "yes"],
  [{ robotsTags: ["max-snippet: 20, noindex"] }, "yes"],
  [{ robotsTags: ["unavailable_after: Friday, 25-Jun-10 15:00:00 PST"] }, "yes"],
  [{ robotsTags: ["googlebot: unavailable_after: 2020-09-21"] }, "yes"],
  [{ robotsTags: ["unavailable_after: Sat, 25 Jun 2999 15:00:00 PST, nofollow"] }, "no"],
  [{ robotsTags: ["unavailable_after: soon 1"] }, "no"],
  [{ headers: null }, "not-seen"],
])("noindex for Googlebot in %j: %s", (page, expected) =>
  expect(resolveIndexing(pageOf(page), googlebot).noindex).toBe(expected),
);

test("a plain noindex stands, whatever else the page says", async () => {
  const soup = wordOf(
    [
      "googlebot",
      "index",
      "max-snippet",
      "unavailable_after",
      "<",
      ">",
      '"',
      ":",
      ",",
      ";",
      " ",
      "1",
      "rel=canonical",
      "__proto__",
    ],
    12,
  );
  await fc.assert(
    fc.property(soup, (text) => {
      const page = pageOf({ html: text, robotsTags: [text, "noindex"], links: [text] });
      expect(resolveIndexing(page, googlebot).noindex).toBe("yes");
      expect(resolveCanonicals(page).targets.every((target) => target.startsWith("http"))).toBe(true);
    }),
  );
});

test("canonicals count only in the head, unqualified, or in the Link header", () => {
  const html =
    '<base href="/b/"><link rel=canonical href="x"><link rel=canonical hreflang=de href="/de"><div><link rel=canonical href="/late">';
  const { targets } = resolveCanonicals(pageOf({ html, links: ['</s.css>; rel=preload, </h>; rel="canonical"'] }));
  expect(targets).toEqual([`${SITE}/b/x`, `${SITE}/h`]);
});

test("a canonical that only escapes the page's address differently is the page itself", () => {
  const page = pageOf({ url: `${SITE}/a%7Cb`, html: '<link rel=canonical href="/a|b">' });
  expect(resolveCanonicals(page).targets).toEqual([page.url]);
});

test("host variants", () => {
  expect(hostVariants("https://www.example.com/a?b")).toEqual([
    "https://www.example.com/a?b",
    "http://www.example.com/a?b",
    "https://example.com/a?b",
    "http://example.com/a?b",
  ]);
  expect(hostVariants("http://127.0.0.1:3000/")).toEqual(["http://127.0.0.1:3000/", "https://127.0.0.1:3000/"]);
});
