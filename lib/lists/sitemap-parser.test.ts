import * as fc from "fast-check";
import { expect, test } from "vitest";
import { wordOf } from "../../tests/samples";
import { SitemapParser } from "./sitemap-parser";

const NS = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';
const entry = (address) => `<url><loc>${address}</loc></url>`;

function parse(...pieces) {
  const found = [];
  const parser = new SitemapParser({
    onPage: (url) => found.push(url),
    onChild: (url) => found.push(`child ${url}`),
    onLink: (kind, url) => found.push(`${kind} ${url}`),
    onFault: (id) => found.push(id),
  });
  for (const piece of pieces) parser.write(Buffer.from(piece));
  parser.end();
  return [parser.format, ...found, ...parser.problems.map(({ id, line }) => [id, line].join(" ").trim())];
}

test.each([
  [
    `<urlset ${NS}><url><i:image xmlns:i="images"><i:loc>img</i:loc></i:image><loc> a?b&amp;c </loc></url><url><loc><![CDATA[d]]></loc></url><url/></urlset>`,
    ["urlset", "image img", "a?b&c", "d", "no-address"],
  ],
  [`<s:urlset ${NS.replace("xmlns", "xmlns:s")}><s:url><s:loc>a</s:loc></s:url></s:urlset>`, ["urlset", "a"]],
  [`<sitemapindex ${NS}><sitemap><loc>a</loc></sitemap></sitemapindex>`, ["index", "child a"]],
  [
    "<rss><channel><link>home</link><image><link>x</link></image><item><link>a</link></item></channel></rss>",
    ["rss", "a"],
  ],
  ['<feed><link href="home"/><entry><link rel="edit" href="x"/><link href="a"/></entry></feed>', ["atom", "a"]],
  ["http://a/\r\n\r\nb", ["text", "http://a/", "b"]],
  ["<urlset><url><loc>a</loc></url></urlset>", ["urlset", "a", "wrong-namespace"]],
  [`<urlset ${NS}><url><loc>a</loc></url>\n<url><loc>b&c=d</loc></url></urlset>`, ["urlset", "a", "malformed 2"]],
  [`<urlset ${NS}><url><loc>a</loc></url><url><loc>cut`, ["urlset", "a", "malformed 1"]],
  ["<!doctype html><html lang=en>", [null, "html"]],
  ["<html lang=en>", [null, "html"]],
  ["<error/>", [null, "unknown-format"]],
  [Buffer.from("\ufeff<urlset>", "utf16le"), [null, "utf16"]],
  [Buffer.from("<urlset>", "utf16le"), [null, "utf16"]],
  [Buffer.from(`<urlset ${NS}>${entry("é")}</urlset>`, "latin1"), ["urlset", "\ufffd", "not-utf8"]],
  [`\ufeff${DECLARATION}<!-- note --><urlset ${NS}>${entry("\ufffd")}</urlset>`, ["urlset", "\ufffd"]],
  [`<urlset ${NS.replace("http", "https")}>${entry("a")}</urlset>`, ["urlset", "a", "https-namespace"]],
  [`<urlset ${NS.replace("0.9", "0.9/")}>${entry("a")}</urlset>`, ["urlset", "a", "wrong-namespace"]],
  [`<urlset ${NS}>${entry("a")}${entry("b&nbsp;")}</urlset>`, ["urlset", "a", "unknown-entity 1"]],
  [`\n\n${DECLARATION}<urlset ${NS}>${entry("a")}<`, ["urlset", "a", "before-declaration", "malformed 3"]],
  [
    `<br />\n<b>Warning</b>: x${DECLARATION}<urlset ${NS}>${entry("a")}</urlset>`,
    ["urlset", "a", "before-declaration"],
  ],
  [`Notice: x\n<urlset ${NS}>${entry("a")}</urlset>`, ["urlset", "a", "before-declaration"]],
  [`<urlset ${NS}><sitemap><loc>a</loc></sitemap></urlset>`, ["urlset", "stray-element"]],
  [`<sitemapindex ${NS}>${entry("a")}</sitemapindex>`, ["index", "stray-element"]],
  [`<urlset ${NS}><url><loc>a</loc>${entry("b")}</url></urlset>`, ["urlset", "a", "stray-element"]],
  [`<urlset ${NS}><url><loc>a</loc><loc>b</loc></url></urlset>`, ["urlset", "a", "second-address", "b"]],
  [`<urlset ${NS}>${entry("a")}</urlset><urlset ${NS}/>`, ["urlset", "a", "malformed 1"]],
  [
    `<urlset ${NS}><url><loc>a</loc><x:link hreflang="de" href="b"/></url></urlset>`,
    ["urlset", "a", "alternate b", "undeclared-prefix"],
  ],
  ['{\n  "error": "https://example.com/help"\n}', [null, "not-a-sitemap"]],
  ["Service unavailable", [null, "not-a-sitemap"]],
  [DECLARATION, [null, "malformed 1"]],
])("%s", (text, expected) => expect(parse(text)).toEqual(expected));

test("blank lines in a chunk of their own count towards a position", () => {
  expect(parse("\n\n", `<urlset ${NS}>`)).toEqual(["urlset", "malformed 3"]);
});

test("where the stream is cut into chunks makes no difference", async () => {
  const opening = `<urlset ${NS}>${" ".repeat(20_000)}`;
  const soup = wordOf(
    [`<urlset ${NS}>`, "<url><loc>", "</loc></url>", "</urlset>", "a", "&amp;", "&", "\n", "<", "<![CDATA[", "]]>"],
    12,
  );
  await fc.assert(
    fc.property(
      soup,
      fc.nat(120),
      // The opening is held until it is long enough, and only what follows it is parsed piece by piece.
      (text, cut) => void expect(parse(opening + text.slice(0, cut), text.slice(cut))).toEqual(parse(opening + text)),
    ),
  );
});
