import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import type { Chunks } from "../../lists/unpack";
import { UnreadableLog } from "./entry";

const MAX_LINE_LENGTH = 2 ** 20;
/** Longer strings are collected late, which costs memory. */
const PIECE_BYTES = 64 * 1024;
/** A CR at the very end may be half of a CRLF. */
const OTHER_LINE_END = /\r\n|\r(?!$)/g;

export async function forEachLine(chunks: Chunks, onLine: (line: string) => void): Promise<void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  function take(more: string): void {
    const text = rest.endsWith("\r") || more.includes("\r") ? (rest + more).replace(OTHER_LINE_END, "\n") : rest + more;
    let start = 0;
    for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", start)) {
      onLine(text.slice(start, end));
      start = end + 1;
    }
    rest = text.slice(start);
    if (rest.length > MAX_LINE_LENGTH) throw new UnreadableLog("endless-line");
  }
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      take(decoder.decode(chunk.subarray(at, at + PIECE_BYTES), { stream: true }));
    }
  }
  take("\n");
}
