import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { type HeadStartScope, readHeadStart } from "../lib/extension/head-start";

export default defineUnlistedScript(() => {
  (globalThis as HeadStartScope).popupHeadStart = readHeadStart();
});
