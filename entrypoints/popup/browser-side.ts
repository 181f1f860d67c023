// What the first screen asks of the browser once it is on show. See `loadBrowserSide`.
export { getSnapshot } from "../../lib/extension/get-snapshot";
export { openWorkbench, takeHandoff } from "../../lib/extension/handoff";
export { sendMessage } from "../../lib/extension/messages";
export { followSettings, readSettings, selectBot } from "../../lib/extension/storage/settings";
export { followTab, tabUrlOf } from "../../lib/extension/tab-url";
