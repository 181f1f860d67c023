// Compares verdicts and deciding lines with a folder's expected.jsonl. Usage: npm run conformance -- DIR...
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRobots } from "../lib";

type Case = { file: string; checks: { agent: string; url: string; allowed: boolean; line: number | null }[] };

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Name a folder that holds expected.jsonl and files/.");
  process.exit(2);
}

let passed = 0;
let failed = 0;
for (const folder of folders) {
  for (const row of readFileSync(join(folder, "expected.jsonl"), "utf8").trim().split("\n")) {
    const { file, checks }: Case = JSON.parse(row);
    const robots = parseRobots(readFileSync(join(folder, "files", file)));
    for (const { agent, url, allowed, line } of checks) {
      const result = robots.check(url, { tokens: [agent], dialect: "google" });
      const actualLine = result.rule?.line ?? null;
      if (result.allowed === allowed && actualLine === line) {
        passed++;
      } else {
        failed++;
        console.log(`${file} ${agent} ${url}: expected ${allowed} at ${line}, got ${result.allowed} at ${actualLine}`);
      }
    }
  }
}
console.log(`conformance: ${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 && passed > 0 ? 0 : 1;
