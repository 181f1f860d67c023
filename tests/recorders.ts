import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";

function recordTitles() {
  const { action, storage } = browser;
  const setTitle = action.setTitle.bind(action);
  action.setTitle = async (details) => {
    const set = setTitle(details);
    await navigator.locks.request("titles-shown", async () => {
      const { "titles-shown": titles } = await storage.session.get("titles-shown");
      if (titles) await storage.session.set({ "titles-shown": [...titles, details.title] });
    });
    return set;
  };
}

function recordHeaders() {
  window.shown = [];
  new MutationObserver(() => {
    if (document.body?.ariaBusy) {
      window.drawn = document.body.innerText.replace(/\s+/g, " ");
      window.drawnHeight = document.body.offsetHeight;
    }
    const header = document.querySelector("header");
    const now = header && `${header.classList[1]}: ${header.querySelector("h1").textContent}`;
    if (now && now !== window.shown.at(-1)) window.shown.push(now);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** A test names a storage area in `localStorage.unreadable`, and the next popup cannot read it. */
function breakStorage() {
  const area = localStorage.getItem("unreadable");
  localStorage.removeItem("unreadable");
  if (area) browser.storage[area].get = () => Promise.reject(new Error("IO error"));
}

/** A copy of the built extension that records each title and popup header, which polling could miss. It has axe too. */
export function withRecorders(browserName) {
  const folder = mkdtempSync(join(tmpdir(), "robots-lens-"));
  cpSync(`.output/${browserName}-mv3`, folder, { recursive: true });
  const change = (file, edit) => writeFileSync(join(folder, file), edit(readFileSync(join(folder, file), "utf8")));
  change("background.js", (script) => `(${recordTitles})();\n${script}`);
  change("popup.html", (page) => page.replace("<head>", '<head><script src="record.js"></script>'));
  writeFileSync(join(folder, "record.js"), `(${recordHeaders})();(${breakStorage})();`);
  writeFileSync(join(folder, "axe.js"), axe.source);
  return folder;
}
