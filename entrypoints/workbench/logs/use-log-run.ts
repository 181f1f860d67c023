import { useEffect, useState } from "preact/hooks";
import type { LogReport } from "../../../lib/logs/log-report";
import { describeFileProblem } from "../../../lib/text/logs-notes";
import type { LogJob, LogMessage } from "./logs-worker";

type State = { files?: File[]; report?: LogReport; error?: string; bytesRead?: number };

/** `bytesRead` is set while it runs. The last report on the same files stays until the next one is ready. */
type LogRun = Omit<State, "files"> & { isCancelled: boolean; cancel(): void; resume(): void };

function stateAfter(state: State, message: LogMessage): State {
  const { files } = state;
  if (message.kind === "progress") return { ...state, bytesRead: message.bytes };
  if (message.kind === "report") return { files, report: message.report };
  if (message.kind === "refused") return { files, error: message.files.map(describeFileProblem).join(" ") };
  return { files, error: `The log could not be read. If it has changed on disk, open it again. (${message.error})` };
}

/** Reads logs in a worker, and again whenever the job changes. */
export function useLogRun(job: LogJob | null): LogRun {
  const [state, setState] = useState<State>({});
  const [cancelled, setCancelled] = useState<LogJob | null>(null);
  const isCancelled = job !== null && cancelled === job;

  useEffect(() => {
    if (!job || isCancelled) return setState({});
    const { files } = job;
    setState((last) => ({ files, report: last.files === files ? last.report : undefined, bytesRead: 0 }));
    const worker = new Worker(new URL("./logs-worker.ts", import.meta.url), { type: "module" });
    function receive(message: LogMessage): void {
      setState((last) => stateAfter(last, message));
      if (message.kind !== "progress") worker.terminate();
    }
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) => receive({ kind: "failed", error: message });
    worker.postMessage(job);
    return () => worker.terminate();
  }, [job, isCancelled]);

  const current = state.files === job?.files ? state : {};
  return { ...current, isCancelled, cancel: () => setCancelled(job), resume: () => setCancelled(null) };
}
