import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { RECORDING_BUFFER, type RecordingScope } from "../lib/extension/page/recording-scope";

export default defineUnlistedScript(() => {
  performance.setResourceTimingBufferSize(RECORDING_BUFFER);
  (globalThis as RecordingScope).resourceBufferSize = RECORDING_BUFFER;
});
