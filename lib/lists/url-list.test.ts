import * as fc from "fast-check";
import { expect, test } from "vitest";
import { file, SITE, wordOf } from "../../tests/samples";
import { decodeList } from "./decode-list";
import { detectLayout } from "./detect-layout";
import { ListReader, readUrlList } from "./url-list";

const read = (text, origin, column) => [...readUrlList(file(text), origin, column).rows];
const kindsOf = (text) => read(text, SITE).map(({ kind, problem }) => problem ?? kind);
const urlsOf = (text, column) =>
  read(text, SITE, column).flatMap((row) => (row.kind === "url" ? [row.url.replace(SITE, "")] : []));

test.each([
  "https://example.com/a⏎https://example.com/b",
  "  /a\u00a0\r\r\u200b/b  \r",
  'example.com/a⏎"example.com/b"',
  "Top pages,Clicks⏎https://example.com/a,1⏎https://example.com/b,2",
  "https://example.com/a,200⏎https://example.com/b,404",
  "Report, May⏎⏎Code;Address;Share⏎200;https://example.com/a;0,5⏎;;⏎200;https://example.com/b;1,5",
  "sep=;⏎Title;URL⏎A;/a⏎B;/b",
  "export.csv⏎Title\tPage⏎A, B\t/a⏎C\t/b",
  'Referrer,URL⏎https://other.example/,https://example.com/a⏎"two⏎lines",https://example.com/b',
  "Site|Link⏎other.example|https://example.com/a⏎other.example|https://example.com/b",
  "https://example.com/a https://example.com/b",
  "https://example.com/a,https://example.com/b",
  "https://example.com/a\thttps://example.com/b",
  "/a, /b",
  "/a;/b⏎/a",
  "# Release 12⏎/a # note, with a comma⏎# /old⏎/b\t# another",
  "- https://example.com/a⏎2. [B](https://example.com/b)",
  '"https://example.com/a",⏎"https://example.com/b"',
  "/a,⏎/b⏎/b⏎/a#top",
  "#,URL⏎1,/a⏎2,/b",
  "seite;klicks⏎/a;1⏎/b;2",
  "URL,Clicks⏎/a,1⏎URL,Clicks⏎/b,2",
  "# ------⏎# Pages, all users⏎⏎Page path and screen class,Views⏎/a,1⏎/b,2",
])("%j holds /a and /b", (text) => {
  expect(urlsOf(text)).toEqual(["/a", "/b"]);
  expect(read(text, SITE).filter(({ kind }) => kind === "problem")).toEqual([]);
});

test.each([
  [["/a,b", "/c"]],
  [["/a,b"]],
  [["/p?ids=1,2", "/p?ids=3,4"]],
  [["/a;v=1", "/b;v=2"]],
  [["/img/w_300,h_200/a.jpg", "/img/w_300,h_200/b.jpg"]],
  [["/x", "/w_1,h_2/a.png", "/w_3,h_4/b.png"]],
])("separators inside the URLs %j are kept", (paths) => {
  for (const heading of ["", "URL⏎", "Shop, May⏎"])
    expect(urlsOf(heading + paths.map((path) => SITE + path).join("⏎"))).toEqual(paths);
});

test.each([
  "Old URL,New URL⏎/a,/x⏎/b,/y",
  "Referring page URL\tRating\tTarget URL⏎/a\t5\t/x⏎/b\t6\t/y",
  "/a,/x⏎/b,/y",
  "URL;Link⏎/a;/x⏎/b;/y",
])("%j is not read until its column is named", (text) => {
  expect(readUrlList(file(text), SITE).layout.question).toBe("which-column");
  expect(urlsOf(text)).toEqual([]);
  expect(urlsOf(text, "1")).toEqual(["/a", "/b"]);
  expect(urlsOf(text, "none").length).not.toBe(2);
});

test("a column is named by its heading, number or letter", () => {
  for (const choice of ["new url", "2", "B"]) expect(urlsOf("Old URL,New URL⏎/a,/x", choice)).toEqual(["/x"]);
  for (const choice of ["Target", "3", "0", ""])
    expect(detectLayout("Old URL,New URL\n/a,/x", choice).question).toBe("no-such-column");
  expect(urlsOf("URL⏎/a,b⏎/c,d", "URL")).toEqual(["/a,b", "/c,d"]);
});

test("commas that may be columns or part of the URLs are asked about", () => {
  const text = "/tags/red,blue⏎/tags/old,new";
  expect(detectLayout(file(text)).question).toBe("columns-or-lines");
  for (const numbered of ["/storm,48213⏎/vote,48377", "/storm,12⏎/vote,305", "/item,1,201⏎/item,2,202"])
    expect(detectLayout(file(numbered)).question).toBe("columns-or-lines");
  for (const counted of ["/,12⏎/b,5", "/a.html,12⏎/b,5", "/a,12⏎/b,0", "/a,1⏎/b,1", "/a;12⏎/b;5"])
    expect(urlsOf(counted).at(-1)).toBe("/b");
  expect(urlsOf(text, "none")).toEqual(["/tags/red,blue", "/tags/old,new"]);
  expect(urlsOf(text, "1")).toEqual(["/tags/red", "/tags/old"]);
});

test.each([
  "private/a",
  "htps//example.com/a",
  "cart",
  "terms.pdf",
  "?page=2",
  "see https://example.com/a",
  '203.0.113.9 - - [01/May/2025:10:00:00 +0000] "GET /a HTTP/1.1" 200 5',
])("%j above the first URL is a problem, not a heading", (line) => {
  expect(kindsOf(`${line}⏎/b`)).toEqual(["not-a-url", "url"]);
});

test.each([
  ["/x.pdf old one", "has-space"],
  ["/x 200", "has-space"],
  ["/annual report.pdf", "url"],
  ["/search?q=red shoes", "url"],
  ["https://example.com/ahttps://example.com/b", "several-urls"],
  ["/go?to=/a,https://example.com/b", "several-urls"],
  ["/web/2020/https://example.com/b", "url"],
  ["https://example.com/a-very-lo…", "shortened"],
  ["#N/A", "not-a-url"],
  ["/a#top", "duplicate"],
])("%j is read as %s", (line, kind) => expect(kindsOf(`/a⏎/b⏎${line}`)).toEqual(["url", "url", kind]));

test("a URL that an unquoted separator cuts is not judged by its first half", () => {
  for (const count of [",5", ""])
    expect(kindsOf(`URL,Clicks⏎/img/w_300,h_200/a.jpg${count}⏎/b,N/A`)).toEqual(["heading", "cut-url", "url"]);
});

test("every row that is no URL is reported with its number", () => {
  const rows = read(
    "My list⏎htp://example.com/⏎⏎https://example.com/a⏎oops⏎/path⏎https://example.com/caf\ufffd⏎https://example.com/b https://example.com/c",
  );
  expect(rows.map(({ row, kind, problem }) => `${row} ${problem ?? kind}`)).toEqual([
    "1 heading",
    "2 not-a-url",
    "4 url",
    "5 not-a-url",
    "6 needs-site",
    "7 not-utf8",
    "8 url",
    "8 url",
  ]);
});

test("a decomposed accent is not judged as if it were the usual one", () => {
  expect(read("/menu\u0308", SITE)).toMatchObject([{ kind: "problem", problem: "decomposed" }]);
});

test("a stray quote costs only its own row", () => {
  expect(read('Title,URL⏎A,/a⏎"B,/b⏎C,/c', SITE).map(({ kind, problem }) => problem ?? kind)).toEqual([
    "heading",
    "url",
    "broken-quote",
    "url",
  ]);
});

test("a table longer than the reading window loses no row", () => {
  const paths = Array.from({ length: 20_000 }, (_, at) => `/p/${at}`);
  expect(urlsOf(`Title,URL⏎${paths.map((path) => `"two⏎lines, quoted",${path}`).join("⏎")}`)).toEqual(paths);
});

test("Excel's Unicode text is read", () => {
  expect(decodeList(Buffer.from("\ufeff/menü", "utf16le"))).toBe("/menü");
});

test("any text gives the same rows in pieces as whole, and their URLs are web addresses", async () => {
  const letters = ["https://example.com", "/a", "b.example", ",", ";", "\t", '"', "\n", "\r", " ", "URL", "é"];
  await fc.assert(
    fc.property(fc.array(wordOf(letters, 8), { maxLength: 8 }), (pieces) => {
      const text = pieces.join("");
      const rows = read(text, SITE);
      const reader = new ListReader(detectLayout(text), SITE);
      expect([...pieces.flatMap((piece) => [...reader.read(piece, false)]), ...reader.read("", true)]).toEqual(rows);
      for (const { url } of rows) if (url) expect(url).toMatch(/^https?:\/\/[^/]+\//);
    }),
    { numRuns: 1_000 },
  );
});
