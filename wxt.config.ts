import type { Plugin } from "vite";
import { defineConfig } from "wxt";

const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/icon-${size}.png`]));

/**
 * Left as CommonJS, the polyfill has its exports copied one by one, which makes the browser set up every API
 * that it would otherwise load on first use. That cost the popup more than anything else in it.
 */
const polyfillAsModule: Plugin = {
  name: "polyfill-as-module",
  transform: (code, id) =>
    id.endsWith("/browser-polyfill.js")
      ? `const module = {}, exports = {};\n${code}\nexport default module.exports;`
      : null,
};

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  vite: () => ({ plugins: [polyfillAsModule], build: { modulePreload: false, chunkSizeWarningLimit: 1_000 } }),
  hooks: {
    "vite:build:extendConfig": ([entrypoint], config) => {
      config.build = { ...config.build, license: { fileName: `licences/${entrypoint?.name}.md` } };
    },
    // Built on its own, the popup starts from one file. Each further file delays its verdict by several milliseconds.
    "entrypoints:grouped": (_, groups) => {
      const pages = groups.findIndex(Array.isArray);
      groups.splice(pages, 1, ...[groups[pages] ?? []].flat().map((page) => [page]));
    },
  },
  zip: { excludeSources: ["dist/**", "docs/images/**", "*.tgz"], includeSources: [".npmrc"] },
  manifest: ({ browser }) => ({
    name: "Robots Lens",
    description: "See whether a crawler may fetch the page in front of you, and which robots.txt rule decides it.",
    icons,
    action: { default_icon: icons, ...(browser === "firefox" && { default_area: "navbar" }) },
    // Each one is explained in docs/privacy.md.
    permissions: [
      "alarms",
      "contextMenus",
      "declarativeNetRequestWithHostAccess",
      "notifications",
      "scripting",
      "storage",
      "unlimitedStorage",
      "webNavigation",
      "webRequest",
    ],
    options_ui: { page: "workbench.html#settings", open_in_tab: true },
    host_permissions: ["http://*/*", "https://*/*"],
    commands: { _execute_action: { suggested_key: { default: "Alt+Shift+L" } } },
    // Firefox's default policy upgrades http to https, which would break http-only sites.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    ...(browser === "firefox"
      ? {
          browser_specific_settings: {
            gecko: {
              id: "@robots-lens",
              strict_min_version: "143.0",
              data_collection_permissions: { required: ["none"] },
            },
          },
        }
      : { minimum_chrome_version: "140" }),
  }),
});
