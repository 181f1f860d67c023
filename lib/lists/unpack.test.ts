import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { chunksOf } from "../../tests/access-logs";
import { unpack } from "./unpack";

async function unpacked(parts, size) {
  const pieces = [];
  let problem = null;
  try {
    for await (const piece of unpack(chunksOf(Buffer.concat(parts.map((part) => Buffer.from(part))), size)))
      pieces.push(piece);
  } catch (error) {
    problem = error.cause;
  }
  return { text: String(Buffer.concat(pieces)), problem };
}

// The first fills a piece exactly.
const [one, two] = ["a".repeat(2 ** 16), Array.from({ length: 20_000 }, (_, at) => `/${at}\n`).join("")];

test.each([
  ["nothing", "", null],
  ["zeros", "\0".repeat(512), null],
  ["a line end", "\r\n", null],
  ["a comment", "<!-- cached -->", "broken-gzip"],
  ["one stray byte", "\x1f", "broken-gzip"],
])("joined files followed by %s lose no byte, in chunks of any size", async (_, tail, problem) => {
  for (const size of [1, 7, gzipSync(one).length, 2 ** 20])
    expect(await unpacked([gzipSync(one), gzipSync(""), gzipSync(two), tail], size)).toEqual({
      text: one + two,
      problem,
    });
});

test.each([0, 1])("a changed byte in file %i of two is found", async (which) => {
  const parts = [one, two].map((text) => gzipSync(text, { level: 0 }));
  parts[which][100]++;
  expect((await unpacked(parts)).problem).toBe("broken-gzip");
});

test("a file that is cut anywhere is not whole", async () => {
  const packed = gzipSync(two.slice(0, 200));
  for (let length = 2; length < packed.length; length++)
    expect((await unpacked([packed.subarray(0, length)])).problem).toBe("broken-gzip");
});
