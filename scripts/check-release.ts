// Checks the packages that `npm run zip` made: each loads and gives a verdict, and Mozilla's linter finds no error.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { startDemo, stopDemo } from "../demo/start-demo";
import { Driver } from "../harness/driver";
import { name, version } from "../package.json";

// Fetched on use, since it is large and only a release needs it.
const LINTER = "addons-linter@10.17.0";

const zipOf = (browser: string): string => `.output/${name}-${version}-${browser}.zip`;

function extract(zip: string, folder: string): void {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

const demo = await startDemo();
for (const browser of ["chrome", "firefox"] as const) {
  const folder = mkdtempSync(join(tmpdir(), "robots-lens-"));
  extract(zipOf(browser), folder);
  const driver = await Driver.start(browser, { folder });
  try {
    await driver.openTab(`${demo.shop.origin}/shop/cart`);
    console.log(`${zipOf(browser)}: ${await (await driver.openPopup()).waitFor("Blocked", "h1")}`);
  } finally {
    await driver.browser.close();
    rmSync(folder, { recursive: true });
  }
}
stopDemo(demo);
execFileSync("npm", ["exec", "--yes", "--", LINTER, zipOf("firefox")], { stdio: "inherit" });
