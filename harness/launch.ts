import { createHash, X509Certificate } from "node:crypto";
import puppeteer, { type Browser } from "puppeteer-core";
import { type BrowserName, findBrowser } from "./find-browser";

export const FIREFOX_ID = "@robots-lens";
export const FIREFOX_UUID = "7d1c2a54-3b6e-4f08-9a41-5c0e8b7f2d63";

export type LaunchOptions = {
  headless?: boolean;
  /** Without this the browser reaches only loopback, where every name that ends in `.test` leads. */
  online?: boolean;
  userDataDir?: string;
  /** The certificate of a test's own authority, which the browser is to trust. */
  authority?: string;
};

const FIREFOX_OFFLINE = {
  "network.dns.forceResolve": "127.0.0.1",
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
  "dom.security.https_first": false,
  "dom.security.https_first_pbm": false,
};

function keyHashOf(certificate: string): string {
  const key = new X509Certificate(certificate).publicKey.export({ type: "spki", format: "der" });
  return createHash("sha256").update(key).digest("base64");
}

export async function launchBrowser(
  name: BrowserName,
  { headless = true, online = false, userDataDir, authority }: LaunchOptions = {},
): Promise<Browser> {
  const shared = {
    browser: name,
    executablePath: await findBrowser(name),
    headless,
    userDataDir,
    defaultViewport: null,
  };
  if (name === "firefox") {
    return puppeteer.launch({
      ...shared,
      args: ["--remote-allow-system-access", "--width=1280", "--height=900"],
      extraPrefsFirefox: {
        "extensions.webextensions.uuids": JSON.stringify({ [FIREFOX_ID]: FIREFOX_UUID }),
        "extensions.openPopupWithoutUserGesture.enabled": true,
        // With no desktop, a system notification would close at once.
        "alerts.useSystemBackend": !headless,
        // A temporary add-on is removed when Firefox closes, and its data would go with it.
        "extensions.webextensions.keepStorageOnUninstall": true,
        "extensions.webextensions.keepUuidOnUninstall": true,
        ...(online ? {} : FIREFOX_OFFLINE),
      },
    });
  }
  return puppeteer.launch({
    ...shared,
    pipe: true,
    enableExtensions: true,
    args: [
      "--window-size=1280,900",
      "--disable-component-update",
      "--disable-quic",
      ...(headless ? ["--screen-info={2560x1600}"] : []),
      ...(online
        ? []
        : [
            "--no-proxy-server",
            "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
          ]),
      ...(authority ? [`--ignore-certificate-errors-spki-list=${keyHashOf(authority)}`] : []),
      // Chromium refuses to start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}
