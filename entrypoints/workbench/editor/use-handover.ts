import { useEffect, useRef } from "preact/hooks";
import { download } from "../../../components/download";
import { useAsync } from "../../../components/use-async";
import { fileTextOf } from "../../../lib/compare/editable-text";
import { MAX_EDITED_BYTES } from "../../../lib/edit/limits";
import { lacksLiveChanges } from "../use-draft";
import type { Workspace } from "../workspace";

const DONE_SHOWN_MS = 1_500;

type Way = "Copy" | "Download";
/** `held`: the draft lacks live changes. `refused`: the browser gave no access to the clipboard. */
type Outcome = { way: Way; result: "done" | "held" | "refused" | "no-file" };

type Handover = {
  outcome?: Outcome;
  busy: boolean;
  /** Looks at the live file first, and holds back a draft that would undo changes in it. */
  start(way: Way): void;
  force(way: Way): void;
};

async function deliver(way: Way, text: string, bytes: BlobPart = text): Promise<Outcome> {
  if (way === "Download") download("robots.txt", "text/plain", [bytes]);
  const copying = way === "Copy" ? navigator.clipboard.writeText(text) : Promise.resolve();
  return {
    way,
    result: await copying.then(
      () => "done" as const,
      () => "refused" as const,
    ),
  };
}

/** Copies or downloads the editor's file. */
export function useHandover(workspace: Workspace): Handover {
  const { value: outcome, busy, run } = useAsync<Outcome | undefined>();
  // The user may go on typing while the site answers.
  const latest = useRef(workspace);
  latest.current = workspace;

  useEffect(() => {
    if (busy || outcome?.result !== "done") return;
    const timer = setTimeout(() => run(() => undefined), DONE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome, busy]);

  async function lookFirst(way: Way): Promise<Outcome> {
    const live = await workspace.lookAgain();
    const { draft } = latest.current.draft;
    if (draft) return lacksLiveChanges(draft, live) ? { way, result: "held" } : deliver(way, draft.text);
    const text = live && live.body.length <= MAX_EDITED_BYTES ? fileTextOf(live) : "";
    return text ? deliver(way, text, live?.body as BlobPart) : { way, result: "no-file" };
  }
  return {
    outcome,
    busy,
    start: (way) => run(() => lookFirst(way)),
    force: (way) => run(() => deliver(way, workspace.draft.text ?? "")),
  };
}
