import * as fc from "fast-check";
import { expect, test } from "vitest";
import { workbookOf, zipOf } from "../../tests/list-files";
import { SITE, served } from "../../tests/samples";
import { botNamed } from "../robots/bots";
import { decide } from "../robots/verdict";
import { decodeList } from "./decode-list";
import { readArchive } from "./read-archive";
import { readUrlList } from "./url-list";

const robots = served(
  "User-agent: *⏎Disallow: /private/⏎Disallow: /*.pdf$⏎Disallow: /*h_200⏎Disallow: /*;sid=⏎Disallow: /café$⏎Disallow: /*|",
);
const BLOCKED = ["/private/a", "/x.pdf", "/my file.pdf", "/img/w_300,h_200/a.jpg", "/a;sid=1", "/café", "/p?f=a|b"];
const UNREADABLE = ["private/a", "htps//example.com/a", "htp://example.com/a", "/caf\ufffd", "#N/A", "/a-long-na…"];

const spelling = fc.constantFrom(...[SITE, "example.com", "HTTPS://EXAMPLE.COM", ""]);
const wrapping = fc.constantFrom(
  ...["@", " @\u00a0", "\u200b@", "- @", "3. @", "<@>", '"@"', "'@", "@ # note", "@#top", "@,", "@ (old)", "see @"],
  ...[`${SITE}/ok @`, `@ ${SITE}/ok`, `${SITE}/ok, @`, `@,${SITE}/ok`, `${SITE}/ok\t@`],
);
const planted = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(wrapping, spelling, fc.constantFrom(...BLOCKED)) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("@"), fc.constant(""), fc.constantFrom(...UNREADABLE)) },
);

const form = fc.record({
  title: fc.constantFrom([], [["Report"]], [["Shop, May"], []]),
  columns: fc.constantFrom(["URL"], ["URL", "Clicks"], ["Title", "Address", "Status"], ["Seite", "Title"]),
  hasHeader: fc.boolean(),
  delimiter: fc.constantFrom(",", ";", "\t", "|"),
  quotes: fc.boolean(),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  saved: fc.constantFrom("utf8", "utf8", "utf16le", "zip", "xlsx"),
});

async function textOf(addresses, { title, columns, hasHeader, delimiter, quotes, lineEnd, saved }) {
  const others = { Clicks: 12, Status: 200, Title: "Red boots" };
  const data = addresses.map((address) => columns.map((name) => others[name] ?? address));
  const rows = [...title, ...(hasHeader ? [columns] : []), ...data];
  const write = (cell) => (quotes && /[,;|\t"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const text = rows.map((cells) => cells.map(columns.length > 1 ? write : String).join(delimiter)).join(lineEnd);
  if (saved.startsWith("utf")) return decodeList(Buffer.from(`\ufeff${text}`, saved));
  const archive = await readArchive(saved === "zip" ? zipOf({ "list.csv": text }) : workbookOf({ List: rows }));
  return archive.sheets?.[0].text ?? "";
}

function isAllClear(text) {
  const rows = [...readUrlList(text, SITE).rows].filter(({ kind }) => kind !== "heading");
  return (
    rows.length > 0 && rows.every(({ url }) => url && decide(robots, url, botNamed("Googlebot")).state === "allowed")
  );
}

const soundUrls = fc.array(fc.constantFrom(...["/", "/shop/boots", "/about", "/p?id=7"].map((path) => SITE + path)), {
  maxLength: 5,
});

test("a list with one blocked URL or unreadable row gets no all-clear, however it is written", async () => {
  await fc.assert(
    fc.property(soundUrls, fc.nat(5), planted, form, async (urls, at, [wrap, site, path], chosen) => {
      const text = await textOf(urls.toSpliced(at, 0, wrap.replace("@", site + path)), chosen);
      expect(isAllClear(text), text).toBe(false);
    }),
    { numRuns: 1_000 },
  );
});

test("the same lists with nothing planted pass", async () => {
  await fc.assert(
    fc.property(soundUrls, form, async (urls, chosen) => {
      const text = await textOf([`${SITE}/a`, `${SITE}/b`, ...urls], chosen);
      expect(isAllClear(text), text).toBe(true);
    }),
    { numRuns: 200 },
  );
});
