import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { startSite } from "../harness/loopback-site";
import { REQUESTS_PER_HOST } from "../lib/net/host-gate";
import { duration, inTurns, median, printTable } from "./measure";
import { runNode } from "./run-node";

const PAGES = 1_000;
const PAGE_BYTES = 100_000;
const ROUNDS = 3;
const PEER = "@crawlee/cheerio@3.18.4";

/** The least that Crawlee needs for the same answer: it obeys robots.txt, and reads each page's noindex and canonical. */
const PEER_SCRIPT = `import { readFileSync } from "node:fs";
import { CheerioCrawler, Configuration, LogLevel, log } from "@crawlee/cheerio";
log.setLevel(LogLevel.ERROR);
let indexable = 0;
const crawler = new CheerioCrawler({
  minConcurrency: ${REQUESTS_PER_HOST},
  maxConcurrency: ${REQUESTS_PER_HOST},
  respectRobotsTxtFile: true,
  requestHandler({ $, request, response }) {
    const robots = [$("meta[name=robots]").attr("content"), response.headers["x-robots-tag"]].join();
    if (!robots.includes("noindex") && $("link[rel=canonical]").attr("href") === request.url) indexable++;
  },
}, new Configuration({ persistStorage: false }));
await crawler.run(readFileSync(process.argv[2], "utf8").split("\\n"));
console.log(indexable, "indexable");
`;

/** The peer brings a hundred packages, so it is installed on first use, outside the project. */
function installPeer(): string {
  const folder = join(homedir(), ".cache", "robots-lens", PEER.replace(/\W+/g, "-"));
  const script = join(folder, "crawl.mjs");
  if (!existsSync(script)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), "{}");
    execFileSync("npm", ["install", "--silent", "--ignore-scripts", PEER], { cwd: folder, stdio: "inherit" });
  }
  writeFileSync(script, PEER_SCRIPT);
  return script;
}

/** A shop's listing: dense markup, and a style sheet, script and share image that all pages share. */
function pageAt(url: string, isHidden: boolean): Buffer {
  let html = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Boots</title>
<meta name="robots" content="${isHidden ? "noindex" : "index"}, follow"><link rel="canonical" href="${url}">
<meta property="og:image" content="/share.svg"><link rel="stylesheet" href="/site.css"><script src="/site.js"></script>
</head><body><main>`;
  for (let item = 0; html.length < PAGE_BYTES; item++) {
    html += `<article class="card"><a href="/shop/item-${item}"><img src="/img/${item}.jpg" alt="Boot ${item}"></a>
<h2>Boot ${item}</h2><p>Waxed leather &amp; a cork footbed, resoled by hand in our own workshop, for wet days in town
and long ones on the hill. <em>From €${90 + item}</em></p></article>\n`;
  }
  return Buffer.from(`${html}</main></body></html>`);
}

export async function benchPages(scratch: string): Promise<void> {
  const site = await startSite({
    "/robots.txt": "User-agent: *\nDisallow: /cart/\n",
    ...Object.fromEntries(["/site.css", "/site.js", "/share.svg"].map((path) => [path, ""])),
  });
  const paths = Array.from({ length: PAGES }, (_, at) => `/shop/page-${at}`);
  for (const [at, path] of paths.entries()) site.routes[path] = { body: pageAt(site.origin + path, at % 10 === 0) };
  const list = join(scratch, "pages.txt");
  writeFileSync(list, paths.map((path) => site.origin + path).join("\n"));

  const rivals = {
    "check --pages": ["dist/cli.js", "check", "--pages", "--urls", list],
    [`CheerioCrawler, ${PEER}`]: [installPeer(), list],
  };
  const times = await inTurns(Object.values(rivals), ROUNDS, async (args) => {
    const { elapsed, ending } = await runNode(...args);
    if (!ending.includes(`${PAGES * 0.9} indexable`)) throw new Error(`${args[0]} gave another answer: ${ending}`);
    return elapsed;
  }).finally(site.close);
  const medians = times.map(median);
  printTable(
    `${PAGES} pages of ${PAGE_BYTES / 1000} kB from loopback, ${REQUESTS_PER_HOST} at a time`,
    ["Tool", "Time", "Pages a second", "Speed against the peer"],
    Object.keys(rivals).map((name, at) => {
      const time = medians[at] as number;
      return [
        name,
        duration(time),
        Math.round((PAGES / time) * 1000),
        `${((medians[1] as number) / time).toFixed(1)}x`,
      ];
    }),
  );
}
