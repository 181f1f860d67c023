import { once } from "node:events";
import { styleText } from "node:util";
import { printable } from "../lib/text/format";
import { clearProgress } from "./progress";

export const EXIT = { ok: 0, found: 1, unchecked: 2 } as const;
const LINES_PER_WRITE = 2_000;

/** A mistake in the command, or input that cannot be used. Its message is for the user. */
export class UsageError extends Error {}

export function exitCodeOf({ found, unchecked }: { found: boolean; unchecked: boolean }): number {
  if (found) return EXIT.found;
  return unchecked ? EXIT.unchecked : EXIT.ok;
}

const COLOURS = { good: "green", bad: "red", warning: "yellow", faint: "dim", strong: "bold" } as const;
export type Tone = keyof typeof COLOURS;

type Painted = { tone: Tone; text: string };
/** Plain text, or pieces that are joined with nothing between them. */
export type Line = string | (string | Painted)[];

export function paint(tone: Tone, text: string): Painted {
  return { tone, text };
}

function render(piece: Line | Painted): string {
  if (typeof piece === "string") return printable(piece);
  if (Array.isArray(piece)) return piece.map(render).join("");
  return styleText(COLOURS[piece.tone], printable(piece.text));
}

/** All output passes here, so that no site can write to the terminal. In JSON the escapes read back as they were. */
export async function print(lines: Iterable<Line>): Promise<void> {
  let pending: string[] = [];
  const flush = async (): Promise<void> => {
    if (pending.length === 0) return;
    if (process.stdout.isTTY) clearProgress();
    if (!process.stdout.write(`${pending.join("\n")}\n`)) await once(process.stdout, "drain");
    pending = [];
  };
  for (const line of lines) if (pending.push(render(line)) >= LINES_PER_WRITE) await flush();
  await flush();
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${printable(message)}\n`);
}

/** Writes a JSON array whose items come in parts, one item to a line. */
export class JsonArrayLines {
  private last: string | undefined;

  constructor(private open: string | null = "[") {}

  *add<Item>(items: Iterable<Item>, toJson: (item: Item) => unknown): Generator<string> {
    if (this.open !== null) yield this.open;
    this.open = null;
    for (const item of items) {
      if (this.last !== undefined) yield `  ${this.last},`;
      this.last = JSON.stringify(toJson(item));
    }
  }

  *end(close = "]"): Generator<string> {
    if (this.open !== null) yield this.open;
    if (this.last !== undefined) yield `  ${this.last}`;
    yield close;
  }
}

/** A JSON array with one item per line, so that a long one is never held as one string. */
export function* jsonArray<Item>(
  items: Iterable<Item>,
  toJson: (item: Item) => unknown,
  open = "[",
  close = "]",
): Generator<string> {
  const lines = new JsonArrayLines(open);
  yield* lines.add(items, toJson);
  yield* lines.end(close);
}
