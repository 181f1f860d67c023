import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { redirect } from "../harness/loopback-site";
import { version } from "../package.json";
import { newAuthority } from "../tests/certificates";
import { folder, RULES, run, saved } from "../tests/command";
import { deadOrigin, RAW_PATHS, serve, withRawHeaders } from "../tests/sites";

test("check prints the fixed shape, and fetches each origin once", async () => {
  const { origin, requests } = await serve({ "/robots.txt": redirect("/moved.txt"), "/moved.txt": RULES });
  const { code, json } = await run("check", "--json", "--bot", "BINGBOT", `${origin}/private/ü`, `${origin}/a`);
  expect(json).toMatchObject([
    { url: `${origin}/private/ü`, bot: "bingbot", verdict: "blocked", status: 200, line: 2 },
    { url: `${origin}/a`, verdict: "allowed", line: null },
  ]);
  expect([code, requests.length]).toEqual([1, 2]);
});

test.each(RAW_PATHS)("a redirect written in raw %s is followed as bytes", async (encoding, path) => {
  const { origin } = await serve({ "/robots.txt": withRawHeaders(302, ["Location: /é.txt"], encoding), [path]: RULES });
  expect((await run("check", "--json", `${origin}/private/`)).json).toMatchObject([{ verdict: "blocked" }]);
});

test("https is checked, and a certificate that is not trusted gives no verdict", async () => {
  const authority = await newAuthority("Staging");
  const site = await serve({ "/robots.txt": RULES }, "localhost", await authority.issue("localhost"));
  const url = `${site.origin}/private/a`;
  expect(await run("check", url)).toMatchObject({
    code: 2,
    out: expect.stringContaining("secure connection failed"),
    err: expect.stringMatching(/certificate.*NODE_EXTRA_CA_CERTS/),
  });
  vi.stubEnv("NODE_EXTRA_CA_CERTS", saved("authority.pem", authority.certificate));
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await run("check", url)).toMatchObject({ out: expect.stringMatching(/blocked/i) });
});

test("a server that prefers HTTP/2 is read with its headers", async () => {
  const authority = await newAuthority("Staging");
  const server = createSecureServer(
    { ...(await authority.issue("localhost")), allowHTTP1: true },
    ({ url }, response) =>
      response
        .writeHead(200, { "x-robots-tag": ["otherbot: nofollow", "noindex"] })
        .end(url === "/" ? "<p>A page" : RULES),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("NODE_EXTRA_CA_CERTS", saved("authority.pem", authority.certificate));
  onTestFinished(() => server.close() && vi.unstubAllEnvs());
  const { out } = await run("check", "--pages", `https://localhost:${server.address().port}/`);
  expect(out).toContain("noindex for Googlebot, from the X-Robots-Tag header");
});

test("exit codes", async () => {
  const { origin } = await serve({ "/robots.txt": RULES });
  const dead = await deadOrigin();
  const cases = [
    [0, "check", `${origin}/a`],
    [0, "check", "--expect", "blocked", `${origin}/private/`],
    [1, "check", "--expect", "blocked", `${origin}/a`],
    [2, "check", "--expect", "blocked", dead],
    [2, "check", `${origin}/a`, dead],
    [1, "check", `${origin}/private/`, dead],
    [2, "check"],
    [2, "check", "--expect", "maybe", origin],
    [2, "check", "--robots", "missing.txt", origin],
    [2, "lint", dead],
    [2, "frobnicate"],
    [0, "--help"],
  ];
  for (const [code, ...args] of cases) expect([(await run(...args)).code, ...args]).toEqual([code, ...args]);
});

test("a list against a local file reports its bad rows, and makes no request", async () => {
  const list = saved("list.csv", "Title;URL⏎A;https://example.com/a⏎B;oops⏎C;/b");
  const { code, json, err } = await run("check", "--json", "--robots", saved("robots.txt", RULES), "--urls", list);
  expect(json.map(({ url, status }) => [url, status])).toEqual([
    ["https://example.com/a", null],
    ["/b", null],
  ]);
  expect(err).toContain("Row 3 is not a URL: oops");
  expect(code).toBe(2);
});

test("check says when a file is UTF-16, and judges it as crawlers would", async () => {
  writeFileSync(join(folder, "wide.txt"), Buffer.from(`\ufeff${RULES}`, "utf16le"));
  expect(await run("check", "--robots", "wide.txt", "/private/")).toMatchObject({
    code: 0,
    err: expect.stringContaining("UTF-16"),
  });
});

test("credentials reach only their origin, and no output", async () => {
  const other = await serve({ "/robots.txt": RULES });
  const staging = await serve({ "/robots.txt": redirect(`${other.origin}/robots.txt`) });
  const secrets = ["--basic-auth", "user:hunter2", "--header", "X-Token: hunter3"];
  const results = [
    await run("check", "--auth-origin", staging.origin, ...secrets, staging.origin, other.origin),
    await run("check", ...secrets, staging.origin),
    await run("check", "--auth-origin", staging.origin, "--header", "hunter4", staging.origin),
    await run("check", "--basic-auht=user:hunter5", staging.origin),
    await run("check", "--json", other.origin.replace("//", "//user:hunter6@")),
  ];
  expect(results.map(({ code }) => code)).toEqual([0, 2, 2, 2, 0]);
  expect(staging.requests.map(({ headers }) => [headers.authorization, headers["x-token"]])).toEqual([
    [`Basic ${btoa("user:hunter2")}`, "hunter3"],
  ]);
  expect(JSON.stringify([results, other.requests])).not.toMatch(/hunter|authorization/);
});

test("a site cannot write to the terminal", async () => {
  const nasty = "\u001b[2J\u009b\u202e";
  const { origin } = await serve({
    "/robots.txt": `User-agent: *\nDisallow: /*${nasty}\n${nasty}: x\nSitemap: ${nasty}`,
  });
  for (const args of [["lint"], ["sitemap"], ["sitemap", "--json"], ["diff", saved("empty.txt", "")]]) {
    const { out, err } = await run(...args, origin);
    expect(out).not.toBe("");
    expect((out + err).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

const TYPED_USE = `import { lintRobots } from "robots-lens";
import { checkPage, type Page } from "robots-lens/node";
const check: (url: URL) => Promise<Page> = checkPage;
console.log(lintRobots("User-agent: *\\nDisallow: a").map(({ id }) => id), typeof check);`;

test("the packed command and library work outside the checkout", () => {
  const npm = (...args) => execFileSync("npm", args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  npm("pack", "--ignore-scripts", resolve("."));
  saved("package.json", "{}");
  npm("install", "--offline", `./robots-lens-${version}.tgz`);
  expect(npm("exec", "--", "robots-lens", "check", "--robots", saved("packed.txt", RULES), "/a")).toMatch(/^Allowed/);
  saved("use.cts", TYPED_USE);
  execFileSync(resolve("node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "use.cts"], { cwd: folder });
  expect(execFileSync(process.execPath, ["use.cjs"], { cwd: folder, encoding: "utf8" })).toMatch(
    /no-leading-slash.*function/s,
  );
  const script =
    'import { parseRobots as p, compareRobots as c } from "robots-lens"; console.log(c(p(""), p("User-agent: *\\nDisallow: /a"), "x").changes[0].path)';
  expect(execFileSync(process.execPath, [saved("use.mjs", script)], { cwd: folder, encoding: "utf8" })).toBe("/a\n");
});
