export type { Tabs, WebRequest } from "webextension-polyfill";
export { default as browser } from "webextension-polyfill";
