import { useState } from "preact/hooks";
import { messageOf } from "../lib/text/format";

export type Action = { run(work: () => unknown): Promise<void>; busy: boolean; error: string | null };

/** Runs what a click asks for, and keeps its failure for display. */
export function useAction(failurePrefix = ""): Action {
  const [state, setState] = useState<{ busy: boolean; error: string | null }>({ busy: false, error: null });
  async function run(work: () => unknown): Promise<void> {
    setState({ busy: true, error: null });
    try {
      await work();
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error: failurePrefix + messageOf(error) });
    }
  }
  return { ...state, run };
}

export function useSave(): Action {
  return useAction("Could not save: ");
}
