import { COMPARE_LIMIT_MS } from "../compare/compare-robots";
import { type BotEffect, rulesInForce } from "../compare/compare-sites";
import { instancesOf, overlaps, shapeOf } from "../compare/shapes";
import type { Bot } from "../robots/bots";
import { EVERY_PATH } from "../robots/matcher/pattern";
import type { Robots } from "../robots/robots";
import type { Snapshot } from "../robots/snapshot";
import { pathOf } from "../robots/urls";
import { type WorkLimit, workLimit } from "../robots/work-limit";

/** An earlier file, and how the current one differs from it. */
type Earlier = { file: Snapshot; outcomes: BotEffect[] };

/** What a deciding line matches. With no line, that is every path. */
function shapesByLine(robots: Robots, bot: Bot): (line: number | null) => string[] {
  const shapes = new Map<number | null, string[]>();
  for (const pattern of robots.select(bot).rules.patterns)
    shapes.set(pattern.rule.line, [...(shapes.get(pattern.rule.line) ?? []), shapeOf(pattern)]);
  return (line) => shapes.get(line) ?? [EVERY_PATH];
}

/** The shapes that match one of each list. */
function* commonShapes(shape: string, [first, ...rest]: string[][], isOver: WorkLimit): Generator<string> {
  if (!first) return yield shape;
  for (const other of first)
    for (const overlap of overlaps(shape, other, isOver)) yield* commonShapes(overlap, rest, isOver);
}

/**
 * Whether some path's verdict differs from that of both earlier files, or the search could not rule it out.
 * Such a path lies in a change from each of them, so it matches the three lines that decide those changes.
 */
export function departsFromBoth(current: Snapshot, one: Earlier, other: Earlier): boolean {
  const [now, first, second] = [current, one.file, other.file].map(rulesInForce);
  if (!now || !first || !second) return true;
  const isOver = workLimit(COMPARE_LIMIT_MS);
  for (const left of one.outcomes)
    for (const right of other.outcomes) {
      if (!left.complete || !right.complete) return true;
      const bot = left.bots.find((candidate) => right.bots.includes(candidate));
      if (!bot) continue;
      const [inNow, inFirst, inSecond] = [shapesByLine(now, bot), shapesByLine(first, bot), shapesByLine(second, bot)];
      const departs = (path: string): boolean =>
        [first, second].every((robots) => robots.check(path, bot).allowed !== now.check(path, bot).allowed);
      for (const { before, after } of left.changes)
        for (const change of right.changes) {
          if (isOver()) return true;
          if (change.after.line !== after.line) continue;
          const lines = [inFirst(before.line), inSecond(change.before.line), inNow(after.line)];
          for (const shape of commonShapes(EVERY_PATH, lines, isOver))
            if ([...instancesOf(shape)].map(pathOf).some(departs)) return true;
        }
    }
  return isOver();
}
