import { afterEach, expect, test, vi } from "vitest";
import { SITE } from "../../tests/samples";
import { fetchRobots } from "./fetch-document";

afterEach(() => vi.useRealTimers());

/** A request function that answers from a table, and touches no network. */
function mockRequest(answer) {
  return vi.fn(async (url, { signal }) => {
    const { status = 200, headers = {}, body = "" } = answer(url, signal);
    return { status, headers: Object.entries(headers), headersJoined: true, body: new Response(body).body };
  });
}
const redirect = (location) => ({ status: 302, headers: { location } });
const chain = (length) =>
  mockRequest((url) => {
    const hop = Number(url.split("/hop")[1] ?? 0);
    return hop < length ? redirect(`/hop${hop + 1}`) : {};
  });

test("five redirects are followed and recorded, and a sixth is not", async () => {
  expect(await fetchRobots(SITE, chain(5))).toMatchObject({ failure: null, hops: { length: 6 } });
  expect(await fetchRobots(SITE, chain(6))).toMatchObject({
    failure: { cause: "too-many-redirects" },
    hops: { length: 6 },
  });
});

test.each([
  [redirect("/robots.txt"), "redirect-loop"],
  [redirect("http://localhost/"), "private-address"],
  [redirect("http://0x7f.1/"), "private-address"],
  [redirect("http://[::1]/"), "private-address"],
  [redirect("file:///robots.txt"), "bad-redirect"],
  [{ status: 302 }, "bad-redirect"],
  [{ status: 403, headers: { "cf-mitigated": "challenge" } }, "challenge"],
])("%j ends after one request as %s", async (answer, cause) => {
  const request = mockRequest(() => answer);
  expect((await fetchRobots(SITE, request)).failure.cause).toBe(cause);
  expect(request).toHaveBeenCalledTimes(1);
});

test("a private site may redirect within its network, but not by way of a public one", async () => {
  const request = mockRequest((url) =>
    redirect(
      { "http://localhost/robots.txt": "http://127.0.0.1/a", "http://127.0.0.1/a": SITE }[url] ?? "http://localhost/b",
    ),
  );
  expect(await fetchRobots("http://localhost", request)).toMatchObject({
    hops: { length: 3 },
    failure: { cause: "private-address" },
  });
});

test("an endless body is cut one byte past the limit", async () => {
  const body = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(70_000)) });
  expect(
    await fetchRobots(
      SITE,
      mockRequest(() => ({ body })),
    ),
  ).toMatchObject({ failure: null, body: { length: 512_001 } });
});

test("a body that stalls meets the deadline", async () => {
  vi.useFakeTimers();
  const stalled = (signal) =>
    new ReadableStream({
      start: (controller) => signal.addEventListener("abort", () => controller.error(signal.reason)),
    });
  const fetching = fetchRobots(
    SITE,
    mockRequest((_, signal) => ({ body: stalled(signal) })),
  );
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await fetching).failure.cause).toBe("timeout");
});
