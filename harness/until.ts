import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `look` gives something. An error counts as nothing, since pages come and go. */
export async function until<Value>(
  what: string,
  look: () => Promise<Value>,
  patienceMs = 15_000,
): Promise<NonNullable<Value>> {
  const deadline = Date.now() + patienceMs;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const value = await look();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(25);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
