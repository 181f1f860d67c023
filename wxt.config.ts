import { defineConfig } from "wxt";

const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/icon-${size}.png`]));

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  // Both browsers preload modules natively.
  vite: () => ({ build: { modulePreload: { polyfill: false } } }),
  zip: { excludeSources: ["dist/**", "docs/images/**", "*.tgz"], includeSources: [".npmrc"] },
  manifest: ({ browser }) => ({
    name: "Robots Lens",
    description: "See whether a crawler may fetch the page in front of you, and which robots.txt rule decides it.",
    icons,
    action: { default_icon: icons },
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
      : { minimum_chrome_version: "130" }),
  }),
});
