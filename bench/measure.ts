export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Milliseconds. */
export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function medianTime(work: () => unknown, runs = 5): number {
  return median(Array.from({ length: runs }, () => time(work)));
}

/** The times of each rival. They take turns, each round starting with another, so that drift and order favour none. */
export async function inTurns<Rival, Time = number>(
  rivals: Rival[],
  rounds: number,
  measure: (rival: Rival, round: number) => Promise<Time>,
): Promise<Time[][]> {
  const times = rivals.map((): Time[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < rivals.length; turn++) {
      const at = (round + turn) % rivals.length;
      times[at]?.push(await measure(rivals[at] as Rival, round));
    }
  }
  return times;
}

export function duration(milliseconds: number): string {
  if (milliseconds < 0.1) return `${(milliseconds * 1000).toPrecision(3)} µs`;
  return milliseconds < 999.5 ? `${milliseconds.toPrecision(3)} ms` : `${(milliseconds / 1000).toFixed(2)} s`;
}

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  console.log(`\n## ${title}\n`);
  for (const cells of [header, header.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
}
