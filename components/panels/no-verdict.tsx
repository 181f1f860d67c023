import type { JSX } from "preact";
import type { Inspection, Waiting } from "./inspection";
import type { Details } from "./panel-props";

export const WAITING: Record<Waiting, { headline: string; message: string }> = {
  loading: { headline: "Checking…", message: "Fetching robots.txt as a crawler would. This takes 10 seconds at most." },
  "off-the-web": {
    headline: "No web page here",
    message: "robots.txt covers http and https pages only, not the browser's own. Open a site, or type a URL above.",
  },
  "not-a-url": {
    headline: "Type a URL",
    message: "Type a full URL, a host such as example.com, or a path that starts with /.",
  },
  "other-site": {
    headline: "Press Enter to check",
    message: "This URL is on another site. Enter fetches that site's robots.txt.",
  },
  "not-asked": { headline: "Not checked", message: "Automatic checks are off, so this site has not been contacted." },
  broken: { headline: "Unknown", message: "The extension's background did not answer, so nothing was checked." },
};

export function NoVerdict({ inspection, details }: { inspection: Inspection; details?: Details }): JSX.Element {
  const {
    waiting,
    state: { isPrivate },
  } = inspection;
  return (
    <div class="message stack">
      <p class="muted">{WAITING[waiting].message}</p>
      <div class="row">
        {waiting === "loading" && <progress class="grow" aria-label="Fetching robots.txt" />}
        {waiting === "not-asked" && (
          <button type="button" class="primary" onClick={() => inspection.update({ askedUrl: inspection.url })}>
            Check this site
          </button>
        )}
        {waiting === "broken" && (
          <button type="button" onClick={() => details?.loadFile(inspection, true)}>
            Try again
          </button>
        )}
        {waiting === "off-the-web" && (
          <button type="button" onClick={() => details?.openWorkbench({ isPrivate })}>
            Open workbench
          </button>
        )}
      </div>
    </div>
  );
}
