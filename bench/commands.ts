import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { oneRuleEdits } from "./analysis";
import type { Sample, Sizes } from "./inputs";
import { startLargeSite } from "./large-site";
import { duration, median, printTable } from "./measure";

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** The whole process, from start to exit, with its output read and dropped. */
async function runNode(...args: string[]): Promise<{ elapsed: number; megabytes: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_MEMORY, ...args]);
  let errors = "";
  child.stdout.resume();
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  const [code] = await once(child, "close");
  if (code > 1) throw new Error(`${args.join(" ")} failed: ${errors}`);
  return { elapsed: performance.now() - start, megabytes: Math.round(Number(/peak (\d+)/.exec(errors)?.[1]) / 1024) };
}

async function medianRun(...args: string[]): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) times.push((await runNode(...args)).elapsed);
  return duration(median(times));
}

export async function benchCommands(sizes: Sizes, thousandRules: Sample, scratch: string): Promise<void> {
  const saved = (name: string, content: string | Buffer): string => {
    writeFileSync(join(scratch, name), content);
    return join(scratch, name);
  };
  const rows: string[][] = [["check"], ["lint"], ["diff"]];
  for (const { sample } of sizes) {
    const file = saved("robots.txt", sample.bytes);
    rows[0]?.push(await medianRun("dist/cli.js", "check", "--robots", file, "/a"));
    rows[1]?.push(await medianRun("dist/cli.js", "lint", file));
    rows[2]?.push(await medianRun("dist/cli.js", "diff", file, saved("edited.txt", oneRuleEdits(sample)[1] as Buffer)));
  }
  printTable(
    `Commands (Node alone starts in ${await medianRun("-e", "")})`,
    ["Command", ...sizes.map(({ label }) => label)],
    rows,
  );

  const site = await startLargeSite(thousandRules);
  const list = `${site.urls.join("\n")}\n`;
  const runs = {
    "check --urls, 50,000": ["check", "--json", "--urls", saved("list.txt", list)],
    "check --urls, 500,000": ["check", "--json", "--urls", saved("long-list.txt", list.repeat(10))],
    "sitemap, 100,000": ["sitemap", "--json", site.indexOf(100_000)],
    "sitemap, 1,000,000": ["sitemap", "--json", site.indexOf(1_000_000)],
  };
  const large: (string | number)[][] = [];
  for (const [name, args] of Object.entries(runs)) {
    const { elapsed, megabytes } = await runNode("dist/cli.js", ...args);
    large.push([name, duration(elapsed), `${megabytes} MB`]);
  }
  site.close();
  printTable(
    `Commands on loopback, against ${thousandRules.rules.length} rules`,
    ["URLs", "Time", "Peak memory"],
    large,
  );
}
