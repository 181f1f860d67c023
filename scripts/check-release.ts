// Checks the packages that `npm run zip` made: each loads and gives a verdict, and Mozilla's linter finds no error.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import extract from "extract-zip";
import { startDemo, stopDemo } from "../demo/start-demo";
import { Driver } from "../harness/driver";
import { name, version } from "../package.json";

// Fetched on use, since it is large and only a release needs it.
const LINTER = "addons-linter@10.17.0";

const zipOf = (browser: string): string => `.output/${name}-${version}-${browser}.zip`;

const demo = await startDemo();
for (const browser of ["chrome", "firefox"] as const) {
  const folder = mkdtempSync(join(tmpdir(), "robots-lens-"));
  await extract(zipOf(browser), { dir: folder });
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
