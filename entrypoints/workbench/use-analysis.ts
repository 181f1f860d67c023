import { useEffect, useRef, useState } from "preact/hooks";
import { startAnalysisWorker } from "./analyse";
import type { Jobs } from "./analysis-worker";

type Analysis<Job extends keyof Jobs> = { result?: ReturnType<Jobs[Job]>; error?: string; isCurrent: boolean };

/** Runs a job in a worker, so that a large file never holds up typing. Until it ends, the last result is marked as old. */
export function useAnalysis<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]> | null,
  delayMs = 0,
): Analysis<Job> {
  const [done, setDone] = useState<Omit<Analysis<Job>, "isCurrent"> & { args?: unknown[] }>({});
  const idle = useRef<Worker | undefined>(undefined);
  const [first, second, third]: unknown[] = args ?? [];

  useEffect(() => {
    if (!args) return;
    let busy: Worker | undefined;
    const timer = setTimeout(
      () => {
        busy = idle.current ?? startAnalysisWorker();
        idle.current = undefined;
        busy.onerror = ({ message }) => setDone({ error: message || "The analysis failed.", args });
        busy.onmessage = ({ data }) => {
          idle.current = busy;
          busy = undefined;
          setDone({ result: data, args });
        };
        busy.postMessage({ job, args });
      },
      done.args ? delayMs : 0,
    );
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [job, first, second, third]);
  useEffect(() => () => idle.current?.terminate(), []);

  return { ...done, isCurrent: args?.every((arg, at) => done.args?.[at] === arg) ?? false };
}
