import * as fc from "fast-check";
import { expect, test } from "vitest";
import { wordOf } from "../../tests/samples";
import { isPrivateHost } from "./private-address";
import { pathOf, readAddress, webUrlOf } from "./urls";

test.each([
  ["example.com/a", "https://example.com/a"],
  ["  HTTP://Example.com:80  ", "http://example.com/"],
  ["localhost:3000/a", "http://localhost:3000/a"],
  ["bücher.example", "https://xn--bcher-kva.example/"],
  ["//cdn.example/a", "https://cdn.example/a"],
  ["/a?b", "https://site.example/a?b"],
  ["https://me:secret@example.com/a?#b", "https://example.com/a?"],
  ["/é|^%7C%5E?|", "https://site.example/%C3%A9|^%7C%5E?|"],
  ["https://a|b.example/", null],
  ["javascript:alert(1)", null],
  ["ftp://example.com/", null],
  ["10:30", null],
  ["Total", null],
])("readAddress(%j)", (typed, href) => expect(readAddress(typed, "https://site.example")).toBe(href));

test("the quick way to an address or a path agrees with full URL parsing", async () => {
  await fc.assert(
    fc.property(
      wordOf(["a", "/", ".", "%2e", "%c3", "%", "?", "#", "'", " ", "é", "\\", "*", "[", "|", "^"], 8),
      (rest) => {
        expect(webUrlOf(`HTTPS://example.com/${rest}`)).toBe(webUrlOf(`https://example.com/${rest}`));
        expect(pathOf(`https://example.com/${rest}`)).toBe(pathOf(`HTTPS://example.com/${rest}`));
      },
    ),
  );
});

test.each([
  "localhost",
  "app.localhost.",
  "2130706433",
  "0",
  "10.1.2.3",
  "172.16.0.1",
  "192.168.0.1",
  "169.254.0.1",
  "100.64.0.1",
  "[::1]",
  "[fd00::1]",
  "[::ffff:127.0.0.1]",
  "nas",
  "nas.local",
])("%s is private", (host) => expect(isPrivateHost(new URL(`http://${host}`).hostname)).toBe(true));

test.each(["example.com", "localhost.example.com", "172.32.0.1", "[2606:4700::1]"])("%s is public", (host) =>
  expect(isPrivateHost(host)).toBe(false),
);
