import type { Jobs } from "./analysis-worker";

export function startAnalysisWorker(): Worker {
  return new Worker(new URL("./analysis-worker.ts", import.meta.url), { type: "module" });
}

/** Runs one job in a worker of its own. */
export function analyse<Job extends keyof Jobs>(job: Job, args: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
  const worker = startAnalysisWorker();
  return new Promise<ReturnType<Jobs[Job]>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage({ job, args });
  }).finally(() => worker.terminate());
}
