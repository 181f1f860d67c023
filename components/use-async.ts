import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../lib/text/format";
import { coalesce } from "./coalesce";

type Progress<Value> = { value?: Value; error?: string; busy: boolean };

type Async<Value = unknown> = Progress<Value> & {
  /** Starts what a click asks for. It never rejects: a failure becomes `error`. */
  run(work: () => Value | Promise<Value>): Promise<void>;
};

/** Calls back on each change, and returns the function that stops it. */
type Subscribe = (reload: () => void) => () => void;

/**
 * The state of the newest work for the present `inputs`: that of `load`, or of a later `run`. A result for earlier
 * inputs is never returned, not even for one frame. With `subscribe`, it loads again on each change.
 */
export function useAsync<Value = unknown>(
  load?: () => Promise<Value> | undefined,
  inputs: unknown[] = [],
  subscribe?: Subscribe,
): Async<Value> {
  const [, setPaints] = useState(0);
  const task = useMemo(() => {
    let newest = 0;
    const task = { progress: { busy: false } as Progress<Value>, run };
    async function run(work: () => Value | Promise<Value>): Promise<void> {
      const turn = ++newest;
      task.progress = { value: task.progress.value, busy: true };
      let settled: Progress<Value>;
      try {
        settled = { value: await work(), busy: false };
      } catch (error) {
        settled = { error: messageOf(error), busy: false };
      }
      if (turn !== newest) return;
      task.progress = settled;
      setPaints((paints) => paints + 1);
    }
    const pending = load?.();
    if (pending) run(() => pending);
    return task;
  }, inputs);

  useEffect(() => {
    if (!subscribe) return;
    const reload = coalesce(() => task.run(() => load?.() as Promise<Value>));
    // Something may have changed between the first load and now.
    reload();
    return subscribe(reload);
  }, [task]);

  return {
    ...task.progress,
    run(work) {
      setPaints((paints) => paints + 1);
      return task.run(work);
    },
  };
}
