import { escapeByteString, type HeaderList, headerValue, type Reply } from "../../net/request";
import { escapeOctets } from "../../robots/escapes";
import { browser, type WebRequest } from "../browser";

/** What `fetch` hides: a redirect's status and target, repeated headers, and why a request failed. */
type Observed = Pick<Reply, "status" | "headers" | "byBrowser"> | { error: string };

/** Firefox hands over repeated headers joined with commas. */
export const JOINS_HEADERS = import.meta.env.FIREFOX;

type Watch = { requestId?: string; settle(observed: Observed): void };
type Details = { url: string; requestId: string; initiator?: string; originUrl?: string };

const watches = new Map<string, Watch>();

/** Firefox gives a character for each byte. Chromium gives text if the bytes are UTF-8, and else the bytes. */
function escapedValueOf({ value = "", binaryValue }: WebRequest.HttpHeadersItemType): string {
  if (import.meta.env.FIREFOX) return escapeByteString(value);
  return escapeOctets(binaryValue ? Uint8Array.from(binaryValue) : new TextEncoder().encode(value));
}

export function headerListOf(headers: WebRequest.HttpHeaders = []): HeaderList {
  return headers.map((header) => [header.name.toLowerCase(), escapedValueOf(header)]);
}

function onStart({ url, requestId, initiator, originUrl }: Details): void {
  const watch = watches.get(url);
  if (watch && (initiator ?? originUrl)?.startsWith(location.origin)) watch.requestId ??= requestId;
}

function settle({ requestId }: Details, observed: Observed): void {
  for (const watch of watches.values()) if (watch.requestId === requestId) watch.settle(observed);
}

function onHeaders(details: WebRequest.OnHeadersReceivedDetailsType): void {
  const headers = headerListOf(details.responseHeaders);
  // Chromium makes up an answer for its own redirects, and marks it so.
  const byBrowser = details.statusCode === 307 && headerValue(headers, "non-authoritative-reason") !== null;
  settle(details, { status: details.statusCode, headers, byBrowser });
}

/** Comes first only when the browser redirects by itself, as Firefox does for HSTS. */
function onRedirect(details: WebRequest.OnBeforeRedirectDetailsType): void {
  if (details.redirectUrl !== details.url)
    settle(details, { status: 307, headers: [["location", details.redirectUrl]], byBrowser: true });
}

function onError(details: WebRequest.OnErrorOccurredDetailsType): void {
  settle(details, { error: details.error });
}

/**
 * Watches our next request for `url`, of which there must be only one at a time.
 * The listeners exist only meanwhile, so that pages' own requests do not wake the worker.
 */
export function observeRequest(url: string): { observed: Promise<Observed>; stop(): void } {
  const { onBeforeRequest, onHeadersReceived, onBeforeRedirect, onErrorOccurred } = browser.webRequest;
  if (watches.size === 0) {
    const filter: WebRequest.RequestFilter = { urls: ["http://*/*", "https://*/*"], types: ["xmlhttprequest"] };
    onBeforeRequest.addListener(onStart, filter);
    onHeadersReceived.addListener(onHeaders, filter, ["responseHeaders"]);
    onBeforeRedirect.addListener(onRedirect, filter);
    onErrorOccurred.addListener(onError, filter);
  }
  return {
    observed: new Promise((resolve) => watches.set(url, { settle: resolve })),
    stop() {
      watches.delete(url);
      if (watches.size > 0) return;
      onBeforeRequest.removeListener(onStart);
      onHeadersReceived.removeListener(onHeaders);
      onBeforeRedirect.removeListener(onRedirect);
      onErrorOccurred.removeListener(onError);
    },
  };
}
