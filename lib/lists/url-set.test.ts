import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SITE, wordOf } from "../../tests/samples";
import { UrlSet } from "./url-set";

test("it answers as a Set of strings does, while it grows", async () => {
  await fc.assert(
    fc.property(fc.array(wordOf(["/", "a", "b", "A", "?"], 7), { maxLength: 2_000, size: "max" }), (paths) => {
      const compact = new UrlSet();
      const plain = new Set();
      const urls = paths.map((path) => `${SITE}/${path}`);
      expect(urls.map((url) => compact.add(url))).toEqual(urls.map((url) => plain.size < plain.add(url).size));
    }),
    { numRuns: 20 },
  );
});
