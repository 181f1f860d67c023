import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { pipeline, Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip, createZstdDecompress } from "node:zlib";
import type { Dispatcher } from "undici";
import { type HeaderList, headerValue, headerValues, type Reply } from "../net/request";
import { escapeOctets } from "../robots/escapes";
import { originOf } from "../robots/urls";

// Unlike those of `fetch`, these fail on a stream that ends early. createUnzip reads gzip and deflate.
const DECODERS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
  ["zstd", createZstdDecompress],
]);
const MAX_ENCODINGS = 3;

function decoded(body: Readable, headers: HeaderList): Readable {
  if (headerValue(headers, "content-length") === "0") return body;
  const names = headerValues(headers, "content-encoding").flatMap((value) => value.toLowerCase().split(/\s*,\s*/));
  if (names.length > MAX_ENCODINGS) return body.destroy(new Error("Too many encodings"));
  return names.reduceRight((packed, name) => {
    const decoder = DECODERS.get(name)?.();
    return decoder ? pipeline(packed, decoder, () => undefined) : packed;
  }, body);
}

function headersOf(raw: Buffer[]): HeaderList {
  const headers: HeaderList = [];
  for (let at = 0; at < raw.length; at += 2)
    headers.push([String(raw[at]).toLowerCase(), escapeOctets(raw[at + 1] as Buffer).trim()]);
  return headers;
}

const SENDING = "undici:client:sendHeaders";

/** undici names a request's socket only on this channel, straight after `onRequestStart`. */
function onNextSocket(take: (socket: Socket) => void): void {
  subscribe(SENDING, function listener(message) {
    unsubscribe(SENDING, listener);
    take((message as { socket: Socket }).socket);
  });
}

/** One GET. Only undici's lowest interface gives a header's bytes as they were sent, which a redirect needs. */
export function send(
  dispatcher: Dispatcher,
  url: string,
  headers: Record<string, string>,
  signal: AbortSignal,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    let underWay: Dispatcher.DispatchController | undefined;
    let socket: Socket | undefined;
    const body = new Readable({ read: () => underWay?.resume() });
    const abandon = (): void => underWay?.abort(new Error("Abandoned"));
    const stop = (): void => void body.destroy(signal.reason);
    signal.addEventListener("abort", stop);
    body.on("error", reject).on("close", () => {
      signal.removeEventListener("abort", stop);
      abandon();
    });
    // The URL class would respell the path, and drop a bare `?`.
    const origin = originOf(url);
    dispatcher.dispatch(
      { origin, path: url.slice(origin.length), method: "GET", headers },
      {
        onRequestStart(controller) {
          underWay = controller;
          if (body.destroyed) return abandon();
          onNextSocket((next) => {
            socket = next;
          });
        },
        onResponseStart({ rawHeaders }, status) {
          if (status < 200) return;
          const list = headersOf(rawHeaders as Buffer[]);
          const stream = Readable.toWeb(decoded(body, list)) as ReadableStream<Uint8Array>;
          resolve({ status, headers: list, headersJoined: false, body: stream });
        },
        onResponseData(controller, chunk) {
          if (!body.push(chunk)) controller.pause();
        },
        onResponseEnd() {
          underWay = undefined;
          // undici takes a reset for the end of a body that has no stated length.
          if (socket?.errored) body.destroy(socket.errored);
          else body.push(null);
        },
        onResponseError: (_, error) => void body.destroy(error),
      },
    );
  });
}
