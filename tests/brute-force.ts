import { expect } from "vitest";
import { compareRobots } from "../lib/compare/compare-robots";

/** Every path of up to `length` characters over a, b and the slash. */
export function pathsUpTo(length) {
  const paths = ["/"];
  for (const path of paths) if (path.length < length) paths.push(`${path}a`, `${path}b`, `${path}/`);
  return paths;
}

/** The comparison names only real changes, and every pair of deciding lines that one of `paths` shows. */
export function expectEveryChange(before, after, bot, paths) {
  const flipOf = (path) => {
    const [was, is] = [before.check(path, bot), after.check(path, bot)];
    return was.allowed === is.allowed ? [] : [`${was.rule?.line ?? null} ${is.rule?.line ?? null}`];
  };
  const { changes, complete } = compareRobots(before, after, bot);
  const found = changes.map((change) => `${change.before.line} ${change.after.line}`);
  expect(complete).toBe(true);
  expect(changes.flatMap(({ path }) => flipOf(path))).toEqual(found);
  expect(paths.flatMap(flipOf).filter((pair) => !found.includes(pair))).toEqual([]);
}
