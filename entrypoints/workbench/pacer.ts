const SLICE_MS = 20;

/** Returns a function to await inside long loops. It lets the page paint once the current slice is used up. */
export function createPacer(): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart < SLICE_MS) return;
    // A message is not slowed in a background tab, as a timer is.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    sliceStart = performance.now();
  };
}

/** Runs work that yields between its steps. Gives undefined once `signal` has fired. */
export async function runPaced<Result>(
  work: Generator<unknown, Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  const pace = createPacer();
  while (!signal?.aborted) {
    const step = work.next();
    if (step.done) return step.value;
    await pace();
  }
}
