import { access, chmod, constants, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { MAX_EDITED_BYTES } from "../../lib/edit/limits";
import { type FixRound, fixFile } from "../../lib/lint/fixes";
import { describeEffect, describeEffects } from "../../lib/text/edits";
import { describeFix } from "../../lib/text/findings";
import { plural } from "../../lib/text/format";
import { readBytes } from "../load-source";
import { UsageError } from "../output";

const FIXES_SHOWN = 50;

type Fixing = { original: Uint8Array; bytes: Uint8Array; count: number; report: string[] };

function reportOf({ fixed, effects }: FixRound): string[] {
  const lines = fixed.toSorted((one, other) => one.line - other.line).slice(0, FIXES_SHOWN);
  return [
    ...lines.map((found) => `line ${found.line}  fix  ${found.id}  ${describeFix(found)}`),
    ...(fixed.length > lines.length ? [`And ${plural(fixed.length - lines.length, "more line")}.`] : []),
    describeEffects(effects),
    ...effects.flatMap(describeEffect).map((line) => `  ${line}`),
  ];
}

/** Reads the whole file, past the crawlers' limit too, since all of it will be written back. */
export async function planFixes(path: string, ignored: Set<string>): Promise<Fixing> {
  const isFile = path !== "-" && (await stat(path).catch(() => null))?.isFile();
  if (!isFile) throw new UsageError("--fix rewrites a file on this computer. Give the path of one that exists.");
  const original = await readBytes(path, MAX_EDITED_BYTES);
  if (original.length > MAX_EDITED_BYTES) throw new UsageError("--fix takes a file of at most 5 MiB.");
  const { bytes, rounds, isComplete } = fixFile(original, ignored);
  const report = rounds.flatMap(reportOf);
  if (!isComplete) report.push("The search for fixes stopped at its time limit.");
  return { original, bytes, count: rounds.flatMap(({ fixed }) => fixed).length, report };
}

/** Writes beside the file and renames, so that a failure leaves the old file whole. A link stays a link. */
export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path);
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    await access(target, constants.W_OK);
    await writeFile(temporary, bytes, { flag: "wx", flush: true });
    await chmod(temporary, (await stat(target)).mode);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw new UsageError(`Cannot write ${path} (${(error as NodeJS.ErrnoException).code}). It is unchanged.`);
  }
}
