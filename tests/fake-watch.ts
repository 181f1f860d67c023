import { vi } from "vitest";
import { fakeBrowser } from "wxt/testing/fake-browser";
import { readRecord } from "../lib/extension/storage/records";
import { checkSite } from "../lib/extension/watch-round";
import { HostGate } from "../lib/net/host-gate";
import { describeAlert } from "../lib/text/watch";
import { stateOf } from "../lib/watch/status";
import { file } from "./samples";

export const { local } = fakeBrowser.storage;

/** Empty storage, a clock of the test's own, and a browser that is online. */
export function resetBrowser() {
  vi.restoreAllMocks();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2027, 1) });
  fakeBrowser.reset();
  local.getKeys = async () => Object.keys(await local.get(null));
  vi.stubGlobal("navigator", { onLine: true, locks: navigator.locks });
}

/** An answer is a body, a status, a failure's `{ cause }`, or `{ status, headers, body }`. */
function replyOf(answer, path) {
  if (answer.cause) return answer;
  const shorthand = typeof answer === "number" ? { status: answer } : { body: answer };
  const { status = 200, headers = {}, body = "" } = typeof answer === "object" ? answer : shorthand;
  const type = path === "/robots.txt" ? "text/plain" : "text/html";
  return { status, headers: Object.entries({ "content-type": type, ...headers }), body: new Response(file(body)).body };
}

/** A site that exists only in memory, with a page at every path that `routes` does not name. */
export function fakeSite(origin, routes) {
  const site = {
    routes,
    requests: [],
    status: () => readRecord("status", origin),
    state: async () => stateOf(await site.status()),
    /** Checks the site once after each wait, and gives the notifications. */
    async check(...waitsInMinutes) {
      const told = [];
      const notify = async (_, alert) => told.push(Object.values(describeAlert(origin, alert)).join("\n"));
      for (const minutes of waitsInMinutes) {
        vi.setSystemTime(Date.now() + minutes * 60_000);
        await checkSite(origin, { gate: new HostGate(request, new AbortController().signal), notify });
      }
      return told;
    },
  };
  async function request(url) {
    const path = url.replace(origin, "");
    site.requests.push(path);
    const answer = routes[path] ?? routes["*"] ?? "<title>A page</title>";
    return replyOf(typeof answer === "function" ? await answer() : answer, path);
  }
  return site;
}
