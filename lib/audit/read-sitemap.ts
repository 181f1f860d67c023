import { type ParseProblem, type SitemapFormat, type SitemapListener, SitemapParser } from "../lists/sitemap-parser";
import { UnreadableGzip, unpack } from "../lists/unpack";
import { DEADLINE_MS } from "../net/fetch-document";
import { discard, follow } from "../net/follow";
import { retryAfterSeconds } from "../net/host-gate";
import type { Transport } from "../net/request";
import { type Failure, isSuccess, statusOf } from "../robots/snapshot";

/** Twice the protocol's limit, after decompression. */
export const MAX_SITEMAP_BYTES = 100 * 1024 * 1024;
const MAX_SITEMAP_MS = 120_000;
const SLICE_BYTES = 32 * 1024;

export type ReadProblem =
  ParseProblem | { id: "fetch-failed"; failure: Failure } | { id: "http-status"; status: number } | { id: "too-large" };

export type SitemapReading = {
  status: number | null;
  format: SitemapFormat | null;
  bytes: number;
  /** Every entry was read. */
  whole: boolean;
  problems: ReadProblem[];
  /** The server asked us to come back later. */
  mayRetry: boolean;
};

export type ReadOptions = {
  listener: SitemapListener;
  signal: AbortSignal;
  source: string | undefined;
  /** Awaited after each slice, before the next is read. False ends the reading. */
  afterSlice(finalUrl: string): Promise<boolean>;
};

/** Streams one sitemap into the listener. It gives up when the server is silent for as long as the deadline. */
export async function readSitemap(url: string, request: Transport, options: ReadOptions): Promise<SitemapReading> {
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, options.signal]);
  let waited = 0;
  async function patiently<Value>(pending: Promise<Value>): Promise<Value> {
    const started = performance.now();
    const timer = setTimeout(() => stop.abort(), Math.min(DEADLINE_MS, MAX_SITEMAP_MS - waited));
    try {
      return await pending;
    } finally {
      clearTimeout(timer);
      waited += performance.now() - started;
    }
  }

  const { hops, reply, failure } = await patiently(follow(url, request, { signal, source: options.source }));
  const reading: SitemapReading = {
    status: statusOf({ hops }),
    format: null,
    bytes: 0,
    whole: false,
    problems: [],
    mayRetry: false,
  };
  if (failure) return { ...reading, problems: [{ id: "fetch-failed", failure }] };
  if (!isSuccess(reply.status)) {
    discard(reply);
    return {
      ...reading,
      problems: [{ id: "http-status", status: reply.status }],
      mayRetry: retryAfterSeconds(reply) !== null,
    };
  }

  const finalUrl = hops.at(-1)?.url ?? url;
  const parser = new SitemapParser(options.listener);
  async function readBody(body: ReadableStream<Uint8Array>): Promise<boolean> {
    const chunks = unpack(body)[Symbol.asyncIterator]();
    for (let chunk = await patiently(chunks.next()); !chunk.done; chunk = await patiently(chunks.next())) {
      for (let at = 0; at < chunk.value.length; at += SLICE_BYTES) {
        const slice = chunk.value.subarray(at, at + SLICE_BYTES);
        reading.bytes += slice.length;
        parser.write(slice);
        if (!(await options.afterSlice(finalUrl)) || parser.stopped || signal.aborted) return false;
        if (reading.bytes > MAX_SITEMAP_BYTES) {
          reading.problems.push({ id: "too-large" });
          return false;
        }
      }
    }
    parser.end();
    return (await options.afterSlice(finalUrl)) && !parser.stopped;
  }

  try {
    reading.whole = reply.body === null || (await readBody(reply.body));
  } catch (error) {
    const isBomb = error instanceof UnreadableGzip && error.cause === "gzip-bomb";
    const cause = signal.aborted ? "timeout" : "cut-body";
    reading.problems.push(isBomb ? { id: "too-large" } : { id: "fetch-failed", failure: { cause } });
    // What came before the break is still of use, but a half-sent opening is no fault of the sitemap's.
    const known = parser.problems.length;
    parser.flush();
    parser.problems.splice(known);
    await options.afterSlice(finalUrl);
  }
  stop.abort();
  return { ...reading, format: parser.format, problems: [...parser.problems, ...reading.problems] };
}
