import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { brotliCompressSync, gzipSync, zstdCompressSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { redirect } from "../harness/loopback-site";
import { folder, RULES, run, saved } from "../tests/command";
import { serve } from "../tests/sites";
import { withoutLogin } from "./without-login";

const refusal = (message) => ({ code: 2, err: expect.stringMatching(message) });

test.each([502, 503, 429])("a robots.txt that answers %i closes nothing, for any bot", async (status) => {
  const { origin } = await serve({ "/robots.txt": { status } });
  for (const expected of ["blocked", "closed"])
    expect((await run("check", "--expect", expected, "--bot", "Googlebot", origin)).code).toBe(2);
  expect((await run("check", "--expect", "blocked", "--bot", "YandexBot", origin)).code).toBe(2);
  expect((await run("check", "--bot", "YandexBot", origin)).code).toBe(2);
});

test("credentials that are refused, or never sent", async () => {
  const { origin, routes } = await serve();
  const login = ["--auth-origin", origin, "--basic-auth", "a:b"];
  for (const answer of [{ status: 401 }, { status: 403 }, redirect("/login"), "<form><input type=password>"]) {
    routes["/robots.txt"] = answer;
    expect(await run("check", ...login, origin)).toMatchObject(refusal(/refused the credentials/));
  }
  Object.assign(routes, { "/robots.txt": RULES, "/": redirect("/login"), "/admin": { status: 403 } });
  expect(await run("check", "--expect", "closed", ...login, origin)).toMatchObject(refusal(/refused the credentials/));
  expect((await run("check", "--pages", ...login, `${origin}/admin`, `${origin}/open`)).code).toBe(1);
  const other = await serve();
  expect(await run("lint", ...login, other.origin)).toMatchObject(refusal(/no request matched --auth-origin/));
});

test("a bot's name", async () => {
  const check = (bot, file = RULES) => run("check", "--json", "--bot", bot, "--robots", saved("r.txt", file), "/a");
  for (const slip of ["Googelbot", "google", "Googlebot bingbot"])
    expect(await check(slip)).toMatchObject(refusal(/Did you mean Googlebot/));
  expect((await check("Googelbot", "User-agent: Googelbot⏎Disallow: /")).code).toBe(1);
  expect(await check("Zzyzx")).toMatchObject({ code: 0, err: expect.stringContaining("not a bot that we know") });
  expect((await check("ai")).json.map(({ bot }) => bot)).toContain("GPTBot");
});

test("inputs that would leave something unread", async () => {
  const { origin, requests } = await serve({ "/page.txt": { body: "<!doctype html><html>Not found" } });
  const [rules, list] = [saved("r.txt", RULES), saved("urls.txt", `${origin}/private/a`)];
  const cases = [
    [/--urls/, "check", "--robots", rules, list],
    [/--urls/, "check", "--robots", rules, join(folder, list)],
    [/list of URLs/, "check", "--robots", list, "/private/a"],
    [/named twice/, "check", "--robots", "-", "--urls", "-"],
    [/input is empty/, "check", "--robots", "-", "/private/a"],
    [/JSON/, "check", "--robots", saved("error.txt", '{"error":"expired"}'), "/private/a"],
    [/more than one address/, "check", `${origin}/a\n${origin}/private/a`],
    [/more than one address/, "check", `${origin}/a,${origin}/private/a`],
    [/more than one address/, "check", "--robots", rules, "/a /private/a"],
    [/named twice/, "diff", "-", "-"],
    [/only once/, "check", "--urls", list, "--urls", saved("open.txt", `${origin}/a`)],
    [/no such file/, "lint", "robots.prod"],
    [/no such file/, "lint", "out.d/robots.txt"],
  ];
  for (const [message, ...args] of cases) expect([args, await run(...args)]).toMatchObject([args, refusal(message)]);
  expect(requests).toEqual([]);
  for (const args of [["lint"], ["check", "/a", "--robots"], ["diff", rules]])
    expect(await run(...args, `${origin}/new.txt`)).toMatchObject(refusal(/new.txt answers 404/));
  expect(await run("check", "/a", "--robots", `${origin}/page.txt`)).toMatchObject(refusal(/web page/));
  expect((await run("lint", `${origin}/some/page`)).err).toContain(`Read ${origin}/robots.txt`);
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
  ["zstd", zstdCompressSync],
])("a %s stream that ends early is no file", async (encoding, pack) => {
  const body = pack(`${Array.from({ length: 500 }, (_, at) => `# ${at}`).join("\n")}\n${RULES}`);
  const headers = { "content-encoding": encoding };
  const { origin, routes } = await serve({ "/robots.txt": { headers, body } });
  const verdict = async () => (await run("check", "--json", `${origin}/private/`)).json[0].verdict;
  expect(await verdict()).toBe("blocked");
  routes["/robots.txt"] = { headers, body: body.subarray(0, -40) };
  expect(await verdict()).toBe("unknown");
  routes["/robots.txt"] = { headers: { ...headers, "content-length": 0 }, body: "" };
  expect(await verdict()).toBe("allowed");
});

test.each([
  ["end", "allowed"],
  ["resetAndDestroy", "unknown"],
])("a file of no stated length, after the server's %s, is %s", async (ending, verdict) => {
  const { origin } = await serve({
    "/robots.txt": ({ socket }) => {
      socket.write("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\nUser-agent: *\n");
      setTimeout(() => socket[ending](), 200);
    },
  });
  expect((await run("check", "--json", `${origin}/a`)).json).toMatchObject([{ verdict }]);
});

test("a proxy that never answers gives no verdict, and does not keep the command", async () => {
  const proxy = createServer().on("connect", (_, socket) => socket.on("error", () => undefined).resume());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close() && vi.unstubAllEnvs());
  vi.stubEnv("http_proxy", `127.0.0.1:${proxy.address().port}`);
  vi.stubEnv("no_proxy", "other.test");
  const { origin } = await serve();
  expect(await run("check", "--json", `${origin}/a`)).toMatchObject({ code: 2, json: [{ verdict: "unknown" }] });
});

test("secrets in mistyped arguments are not repeated", async () => {
  const { origin } = await serve();
  const results = await Promise.all([
    run("check", origin.replace("//", "//u:hunter/hunter@")),
    run("lint", origin.replace("//", "//u:hunter/hunter@")),
    run("check", "-uuser:hunter", origin),
    run("check", "--auth-origin", origin, "--header", "X-Token:", "hunter", origin),
    run("check", "--auth-origin", origin, "--header", "Cookie:a=1;", "b=hunter", origin),
    run("lint", origin, "--auth-origin", origin, "--header", "Authorization:", "Bearer", "hunter"),
    run("audit", origin, "--basic-auth", "user", "hunter"),
  ]);
  expect(results.map(({ code }) => code)).toEqual(results.map(() => 2));
  expect(JSON.stringify(results)).not.toContain("hunter");
});

test.each([
  ["- https://u:p@a.test/x and http://token@b.test", "- https://a.test/x and http://b.test"],
  ["u:p/q@a.test", "a.test"],
  ["http://localhost:3000/@me", "http://localhost:3000/@me"],
  ["me@a.test", "me@a.test"],
])("%s is shown as %s", (text, shown) => expect(withoutLogin(text)).toBe(shown));

test("the proxy variables", async () => {
  const site = await serve({ "/robots.txt": RULES });
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.on("error", () => undefined);
    socket.pipe(connect(site.port, "127.0.0.1")).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close() && vi.unstubAllEnvs());
  vi.stubEnv("http_proxy", `127.0.0.1:${proxy.address().port}`);
  for (const exempt of ["other.test", "127.0.0.1"]) {
    vi.stubEnv("no_proxy", exempt);
    expect(await run("check", `${site.origin}/private/`)).toMatchObject({ code: 1, err: "" });
  }
  expect(tunnels).toEqual([`127.0.0.1:${site.port}`]);
});
