import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from "@puppeteer/browsers";
import which from "which";

export type BrowserName = "chrome" | "firefox";

const BROWSERS = {
  chrome: {
    variable: "CHROMIUM_PATH",
    places: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    debianPackage: "chromium",
    download: Browser.CHROME,
    channel: "stable",
  },
  firefox: {
    variable: "FIREFOX_PATH",
    places: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debianPackage: "firefox-esr",
    download: Browser.FIREFOX,
    // The driver of Firefox 157 does not type into an extension's page, which some tests need.
    channel: "esr",
  },
};

function findInstalled(name: BrowserName): string | undefined {
  const { variable, places } = BROWSERS[name];
  return (
    process.env[variable] ?? places.map((place) => which.sync(place, { nothrow: true })).find((path) => path !== null)
  );
}

function installFromDebian(name: BrowserName): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  spawnSync("apt-get", ["update"], options);
  spawnSync("apt-get", ["install", "-y", BROWSERS[name].debianPackage], options);
  return findInstalled(name);
}

async function download(name: BrowserName): Promise<string> {
  const { download: browser, channel } = BROWSERS[name];
  const cacheDir = join(homedir(), ".cache", "robots-lens");
  const platform = detectBrowserPlatform();
  const earlier = (await getInstalledBrowsers({ cacheDir })).find((installed) => installed.browser === browser);
  if (earlier) return earlier.executablePath;
  if (!platform) throw new Error(`No ${name} was found. Set ${BROWSERS[name].variable} to its path.`);
  console.log(`Downloading ${name} to ${cacheDir}`);
  return (await install({ browser, cacheDir, buildId: await resolveBuildId(browser, platform, channel) }))
    .executablePath;
}

/** The browser's path. A missing one is installed: by apt as root on Debian, and elsewhere from its maker. */
export async function findBrowser(name: BrowserName): Promise<string> {
  return findInstalled(name) ?? installFromDebian(name) ?? (await download(name));
}
