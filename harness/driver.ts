import { X509Certificate } from "node:crypto";
import { resolve } from "node:path";
import type { Browser, Extension, Page } from "puppeteer-core";
import type { Browser as ExtensionApi } from "webextension-polyfill";
import type { BrowserName } from "./find-browser";
import { FIREFOX_ID, FIREFOX_UUID, type LaunchOptions, launchBrowser } from "./launch";
import { until } from "./until";
import { callExpression, View } from "./view";

type Tab = { page: Page; id: number };
type Bidi = {
  send(
    method: string,
    params: unknown,
  ): Promise<{ result: { contexts: { context: string }[]; exceptionDetails?: { text: string } } }>;
};

const POPUP = 'browser.extension.getViews({ type: "popup" }).at(-1)';
const WORKING_HEADING = "body:not([aria-busy]) h1";

/** A real browser with the built extension in it. */
export class Driver {
  private constructor(
    readonly name: BrowserName,
    readonly browser: Browser,
    readonly id: string,
    /** A tab on the extension's origin, from which its APIs are called. */
    private control: Page,
  ) {}

  static async start(
    name: BrowserName,
    options: LaunchOptions & { folder?: string; keepsWelcome?: boolean } = {},
  ): Promise<Driver> {
    const browser = await launchBrowser(name, options);
    const { id } = await browser.installExtension(resolve(options.folder ?? `.output/${name}-mv3`));
    const driver = new Driver(name, browser, id, (await browser.pages())[0] as Page);
    await driver.connect();
    if (!options.keepsWelcome) await driver.closeWelcome();
    if (name === "firefox" && options.authority) {
      await driver.inFirefoxChrome(`Cc["@mozilla.org/security/x509certdb;1"].getService(Ci.nsIX509CertDB)
        .addCertFromBase64("${new X509Certificate(options.authority).raw.toString("base64")}", "C,,")`);
    }
    return driver;
  }

  get origin(): string {
    return this.name === "chrome" ? `chrome-extension://${this.id}` : `moz-extension://${FIREFOX_UUID}`;
  }

  private async connect(): Promise<void> {
    await until("the extension", async () => {
      // Firefox loads an extension's page but never reports it.
      await this.control
        .goto(`${this.origin}/manifest.json`, { timeout: this.name === "chrome" ? 10_000 : 400 })
        .catch(() => undefined);
      // Until the background answers, it may not yet be listening to tabs. Checking an unwatched site does nothing.
      const message = { type: "checkWatch", timestamp: 0, data: { origin: "http://unwatched.test" } };
      return this.api((api, ping) => api.runtime.sendMessage(ping), message);
    });
  }

  /** A new install opens the welcome page, which would take the focus from a test's own tab. A used profile may not. */
  async closeWelcome(): Promise<void> {
    const close = (): Promise<boolean> =>
      this.api(async (api) => {
        const { tabId } =
          (await api.runtime.getContexts({ contextTypes: ["TAB"] })).find(({ documentUrl }) =>
            documentUrl?.endsWith("/welcome.html"),
          ) ?? {};
        if (tabId !== undefined) await api.tabs.remove(tabId);
        return tabId !== undefined;
      });
    await until("the welcome page", close, 5_000).catch(() => undefined);
  }

  /** Leaves the browser to a person. */
  closeControl(): Promise<void> {
    return this.control.close();
  }

  api<Args extends unknown[], Result>(
    func: (api: ExtensionApi, ...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    return this.control.evaluate(
      callExpression(func as never, "browser", ...args.map((value) => JSON.stringify(value))),
    ) as Promise<Awaited<Result>>;
  }

  async openTab(url: string): Promise<Tab> {
    const page = await this.browser.newPage();
    await page.bringToFront();
    const id = await this.api(
      async (api) => (await api.tabs.query({ active: true, lastFocusedWindow: true }))[0]?.id as number,
    );
    // A page that fails to load still has a URL to judge.
    await page.goto(url).catch(() => undefined);
    return { page, id };
  }

  toolbar(tabId: number): Promise<{ title: string; badge: string }> {
    return this.api(
      async (api, id) => ({
        title: await api.action.getTitle({ tabId: id }),
        badge: await api.action.getBadgeText({ tabId: id }),
      }),
      tabId,
    );
  }

  /** Opens the real popup over the active tab. */
  async openPopup(): Promise<View> {
    await this.closePopup();
    const popup = new View(this.control, POPUP);
    await until("the popup", async () => {
      await this.api((api) => api.action.openPopup());
      return until("its heading", () => popup.text(WORKING_HEADING), 4_000);
    });
    return popup;
  }

  /** Clicks the icon, as a person does. Unlike `openPopup`, this grants access to the tab. */
  async clickToolbar({ page }: Tab): Promise<View> {
    if (this.name === "firefox") {
      await this.inFirefoxChrome(
        'extension.apiManager.global.browserActionFor(extension).triggerAction(Services.wm.getMostRecentWindow("navigator:browser"))',
      );
    } else {
      await page.triggerExtensionAction((await this.browser.extensions()).get(this.id) as Extension);
    }
    const popup = new View(this.control, POPUP);
    await until("the popup", () => popup.text(WORKING_HEADING));
    return popup;
  }

  /** One of our pages that is open, wherever it is. */
  viewOf(path: string): View {
    return new View(
      this.control,
      `browser.extension.getViews().find(({ location }) => location.pathname === "${path}")`,
    );
  }

  /** Both browsers want a real gesture for this, which Firefox's popup cannot be given. */
  async openSidePanel(): Promise<View> {
    if (this.name === "firefox") {
      await this.inFirefoxChrome(
        'extension.apiManager.global.sidebarActionFor(extension).open(Services.wm.getMostRecentWindow("navigator:browser"))',
      );
    } else {
      await (await this.openPopup()).waitFor("Side panel");
      await (await this.popupPage()).click("::-p-text(Side panel)");
    }
    return this.viewOf("/sidepanel.html");
  }

  async closePopup(): Promise<void> {
    await until("the popup to close", () => this.control.evaluate(`(${POPUP})?.close(), !${POPUP}`));
  }

  /** The open popup as a page, for screenshots and real keys. Chromium only. */
  async popupPage(): Promise<Page> {
    return (await this.browser.waitForTarget((target) => target.url().endsWith("/popup.html"))).asPage();
  }

  /** Runs `open`, and gives the extension page that it opens. */
  async pageOpenedBy(open: () => Promise<unknown>): Promise<View & { page: Page }> {
    const before = new Set(await this.browser.pages());
    await open();
    const page = await until("a new page", async () => {
      for (const candidate of await this.browser.pages()) {
        if (
          !before.has(candidate) &&
          (await candidate.evaluate('location.hash !== "" && document.querySelector("h1") !== null'))
        )
          return candidate;
      }
    });
    // A tab that is closed while its draft is being saved asks first.
    page.on("dialog", (dialog) => dialog.accept().catch(() => undefined));
    return Object.assign(new View(page, "window"), { page });
  }

  async openWorkbench(site?: string): Promise<View & { page: Page }> {
    const workbench = await this.pageOpenedBy(() => this.api((api) => api.tabs.create({ url: "/workbench.html#new" })));
    if (site) await workbench.fill("[name=site]", site, true);
    return workbench;
  }

  /** Runs script with Firefox's own privileges, where `extension` is ours. */
  async inFirefoxChrome(script: string): Promise<void> {
    const { connection } = this.browser as unknown as { connection: Bidi };
    const { contexts } = (await connection.send("browsingContext.getTree", { "moz:scope": "chrome" })).result;
    const expression = `(async (extension) => { ${script} })(WebExtensionPolicy.getByID("${FIREFOX_ID}").extension)`;
    const { result } = await connection.send("script.evaluate", {
      expression,
      target: { context: contexts[0]?.context },
      awaitPromise: true,
    });
    if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
  }

  /** Changes a switch of chrome://extensions, such as `pinnedToToolbar` or `hostAccess`. */
  async configureChromium(settings: Record<string, unknown>): Promise<void> {
    const page = await this.browser.newPage();
    await page.goto("chrome://extensions");
    // Some switches reload the extension, and only developer mode lets an unpacked one come back.
    await page.evaluate("chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })");
    await page.evaluate(
      `chrome.developerPrivate.updateExtensionConfiguration(${JSON.stringify({ extensionId: this.id, ...settings })})`,
    );
    await page.close();
  }

  /** This reloads the extension, which closes its tabs. */
  async allowPrivateWindows(): Promise<void> {
    if (await this.api((api) => api.extension.isAllowedIncognitoAccess())) return;
    const spare = await this.browser.newPage();
    if (this.name === "chrome") {
      await this.configureChromium({ incognitoAccess: true });
    } else {
      await this.inFirefoxChrome(`
        const { ExtensionPermissions } = ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs");
        await ExtensionPermissions.add(extension.id, { permissions: ["internal:privateBrowsingAllowed"], origins: [] });
        (await AddonManager.getAddonByID(extension.id)).reload();`);
    }
    await until("the reload", () => this.api(() => false).catch(() => true));
    this.control = spare;
    await this.connect();
  }

  async stopBackground(): Promise<void> {
    if (this.name === "firefox")
      return this.inFirefoxChrome(
        "await extension.terminateBackground({ ignoreDevToolsAttached: true, disableResetIdleForTest: true });",
      );
    const session = await this.control.createCDPSession();
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");
    await session.detach();
  }

  /** Closes every tab but the control tab, and forgets all that was stored. */
  async reset(): Promise<void> {
    await this.closePopup();
    await this.api(async (api) => {
      const own = (await api.tabs.getCurrent()).id;
      await api.tabs.remove(
        (await api.tabs.query({})).flatMap(({ id }) => (id === own || id === undefined ? [] : [id])),
      );
      await api.storage.local.clear();
    });
  }
}
