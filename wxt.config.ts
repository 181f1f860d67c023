import { defineConfig } from "wxt";
import { manualPlugin } from "./scripts/manual-plugin";

const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/icon-${size}.png`]));

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  vite: () => ({ plugins: [manualPlugin], build: { modulePreload: false, chunkSizeWarningLimit: 1_500 } }),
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
  zip: { excludeSources: ["dist/**", "docs/images/**", "*.tgz"], includeSources: ["**/*", ".npmrc"] },
  manifest: ({ browser }) => ({
    name: "Robots Lens",
    description:
      "See whether a crawler may fetch and index the page in front of you, and why. Audit sites, edit robots.txt, check AI bots.",
    icons,
    action: { default_icon: icons, ...(browser === "firefox" && { default_area: "navbar" }) },
    // Each one is explained in docs/privacy.md.
    permissions: [
      "activeTab",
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
