import { MAX_FILE_BYTES } from "../robots/parse-file";
import { type Failure, isSuccess, type Snapshot } from "../robots/snapshot";
import { originOf, ROBOTS_PATH } from "../robots/urls";
import { follow } from "./follow";
import { type HeaderList, headerValue, type Transport } from "./request";

export const DEADLINE_MS = 10_000;

type FetchOptions = { source?: string; signal?: AbortSignal; maxBytes?: number; userAgent?: string };
type FetchedDocument = { snapshot: Snapshot; headers: HeaderList; headersJoined: boolean };

/** Reads one byte past `limit`, which tells a cut file from one that just fits. */
export async function readCapped(body: ReadableStream<Uint8Array>, limit: number): Promise<Uint8Array> {
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  while (length <= limit) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value.subarray(0, limit + 1 - length));
    length = Math.min(length + value.length, limit + 1);
  }
  reader.cancel().catch(() => undefined);
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Fetches one address as a crawler would, within the deadline and the size limit. Failures are in the result. */
export async function fetchDocument(
  url: string,
  request: Transport,
  options: FetchOptions = {},
): Promise<FetchedDocument> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
  const signal = options.signal ? AbortSignal.any([deadline.signal, options.signal]) : deadline.signal;
  const {
    hops,
    reply,
    failure: requestFailure,
  } = await follow(url, request, { signal, source: options.source, userAgent: options.userAgent });

  let body: Uint8Array = new Uint8Array();
  let failure: Failure | null = requestFailure;
  try {
    if (reply?.body) body = await readCapped(reply.body, options.maxBytes ?? MAX_FILE_BYTES);
  } catch {
    // After an error status the body does not matter.
    if (reply && isSuccess(reply.status)) failure = { cause: signal.aborted ? "timeout" : "cut-body" };
  }
  clearTimeout(timer);

  const headers = reply?.headers ?? [];
  return {
    snapshot: { hops, failure, contentType: headerValue(headers, "content-type"), body, fetchedAt: Date.now() },
    headers,
    headersJoined: reply?.headersJoined ?? false,
  };
}

/** A crawler would never go where only the browser sends us, and the file there may be another. */
function answeredBySite(request: Transport): Transport {
  return async (url, options) => {
    const reply = await request(url, options);
    if ("cause" in reply || !reply.byBrowser) return reply;
    return { cause: "browser-redirect", detail: headerValue(reply.headers, "location") ?? undefined };
  };
}

async function fetchFile(url: string, request: Transport, options?: FetchOptions): Promise<Snapshot> {
  return (await fetchDocument(url, answeredBySite(request), options)).snapshot;
}

export function fetchRobots(origin: string, request: Transport, options?: FetchOptions): Promise<Snapshot> {
  return fetchFile(origin + ROBOTS_PATH, request, options);
}

/** The file that a person means by an address: the address itself if it names a .txt file, or else its site's. */
export async function fetchFileAt(url: string, request: Transport): Promise<Snapshot> {
  const address = new URL(url).pathname.endsWith(".txt") ? url : originOf(url) + ROBOTS_PATH;
  return fetchFile(address, request);
}
