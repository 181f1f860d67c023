import { type Filter, GROUP_KEYS, type Grouping, testOf } from "./filter-rows";
import { gradeOf, type Row } from "./rows";
import { compareTallies, Tally } from "./tally";

const STEP = 4_096;

export type Sort = { keyOf(row: Row): string | number; descending: boolean };
export type RowGroup = { key: string; example: Row; tally: Tally };

// These work in steps and yield between them, so that a million rows never hold up the page.

export function* filterRows(rows: Row[], filter: Filter): Generator<void, Row[]> {
  const fits = testOf(filter);
  if (!fits) return rows;
  const kept: Row[] = [];
  for (const [at, row] of rows.entries()) {
    if (at % STEP === 0) yield;
    if (fits(row)) kept.push(row);
  }
  return kept;
}

type Keyed = { key: string | number; row: Row };

/** A stable merge sort. Each key is worked out once. */
function* sortKeyed(rows: Row[], sort: Sort): Generator<void, Keyed[]> {
  const sign = sort.descending ? -1 : 1;
  const compare = (one: Keyed, other: Keyed): number => sign * (one.key < other.key ? -1 : Number(one.key > other.key));
  yield;
  if (rows.length <= STEP) return rows.map((row) => ({ key: sort.keyOf(row), row })).sort(compare);
  const half = rows.length >> 1;
  const left = yield* sortKeyed(rows.slice(0, half), sort);
  const right = yield* sortKeyed(rows.slice(half), sort);
  const merged: Keyed[] = [];
  for (let inLeft = 0, inRight = 0; inLeft < left.length || inRight < right.length;) {
    const one = left[inLeft];
    const other = right[inRight];
    merged.push((one && (!other || compare(one, other) <= 0) ? left[inLeft++] : right[inRight++]) as Keyed);
    if (merged.length % STEP === 0) yield;
  }
  return merged;
}

export function* sortRows(rows: Row[], sort: Sort): Generator<void, Row[]> {
  return (yield* sortKeyed(rows, sort)).map(({ row }) => row);
}

/** The groups that matter most come first. */
export function* groupRows(rows: Row[], by: Grouping): Generator<void, RowGroup[]> {
  const groups = new Map<string, RowGroup>();
  for (const [at, row] of rows.entries()) {
    if (at % STEP === 0) yield;
    for (const key of GROUP_KEYS[by](row)) {
      const group = groups.get(key) ?? { key, example: row, tally: new Tally() };
      groups.set(key, group);
      group.tally.add(gradeOf(row), row.item);
    }
  }
  return [...groups.values()].sort((one, other) => compareTallies(other.tally, one.tally));
}
