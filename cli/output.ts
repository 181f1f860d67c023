import { once } from "node:events";
import { printable } from "../lib/text/format";

export const EXIT = { ok: 0, found: 1, unchecked: 2 } as const;
const LINES_PER_WRITE = 2_000;

/** A mistake in the command, or input that cannot be used. Its message is for the user. */
export class UsageError extends Error {}

export function exitCodeOf({ found, unchecked }: { found: boolean; unchecked: boolean }): number {
  if (found) return EXIT.found;
  return unchecked ? EXIT.unchecked : EXIT.ok;
}

/** All output passes here, so that no site can write to the terminal. In JSON the escapes read back as they were. */
export async function print(lines: Iterable<string>): Promise<void> {
  let pending: string[] = [];
  const flush = async (): Promise<void> => {
    if (pending.length > 0 && !process.stdout.write(`${pending.join("\n")}\n`)) await once(process.stdout, "drain");
    pending = [];
  };
  for (const line of lines) if (pending.push(printable(line)) >= LINES_PER_WRITE) await flush();
  await flush();
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** A JSON array with one item per line, so that a long one is never held as one string. */
export function* jsonArray<Item>(
  items: Iterable<Item>,
  toJson: (item: Item) => unknown,
  open = "[",
  close = "]",
): Generator<string> {
  yield open;
  let previous: string | undefined;
  for (const item of items) {
    if (previous !== undefined) yield `  ${previous},`;
    previous = JSON.stringify(toJson(item));
  }
  if (previous !== undefined) yield `  ${previous}`;
  yield close;
}
