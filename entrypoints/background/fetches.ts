import type { FetchedPage } from "../../lib/checks/page/facts";
import { browserRequest } from "../../lib/extension/browser-request";
import { type PackedSnapshot, pack, unpack } from "../../lib/extension/packed-snapshot";
import { snapshotKey } from "../../lib/extension/session-copies";
import { SharedFetch } from "../../lib/extension/shared-fetch";
import { fetchRobots } from "../../lib/net/fetch-document";
import { fetchPage } from "../../lib/net/fetch-page";
import type { Snapshot } from "../../lib/robots/snapshot";

export const request = browserRequest();

/** robots.txt by origin. */
export const snapshots = new SharedFetch<Snapshot, PackedSnapshot>({
  keyOf: snapshotKey,
  fetch: (origin, options) => fetchRobots(origin, request, options),
  pack,
  unpack,
});

/** Pages as a visitor with no cookies gets them, by URL. */
export const anonymousPages = new SharedFetch<FetchedPage, FetchedPage>({
  keyOf: (url) => `page ${url}`,
  fetch: (url, options) => fetchPage(url, request, options),
  pack: (page) => page,
  unpack: (page) => page,
});
