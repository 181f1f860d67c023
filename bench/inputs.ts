import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRobots } from "../lib/robots/robots";

export type Sample = {
  bytes: Buffer;
  /** Googlebot's rules. */
  rules: string[];
};

const WORDS = "shop blog news search account cart category product archive print media static user api tag page".split(
  " ",
);

/** A seeded source of whole numbers below a limit. */
export function randomSource(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

function sampleOf(bytes: Buffer): Sample {
  return {
    bytes,
    rules: parseRobots(bytes)
      .select("Googlebot")
      .rules.patterns.map(({ rule }) => rule.escapedValue),
  };
}

/** A file in which about a quarter of the rules start with a wildcard, as in the largest real ones. */
export function generatedSample(ruleCount: number): Sample {
  const random = randomSource(ruleCount + 7);
  const word = (): string => `${WORDS[random(WORDS.length)]}${random(ruleCount).toString(36)}`;
  const shapes = [() => `/${word()}/`, () => `/${word()}/${word()}`, () => `/${word()}/*.pdf$`, () => `/*?${word()}=`];
  const rules = Array.from(
    { length: ruleCount },
    () => `${random(10) ? "Disallow" : "Allow"}: ${shapes[random(shapes.length)]?.()}\n`,
  );
  return sampleOf(Buffer.from(`User-agent: *\n${rules.join("")}`));
}

/** Every second file of the folder, by name: one half is for tuning and the other for reporting. */
export function loadSamples(folder: string | undefined, half: "tune" | "report"): Sample[] {
  if (folder === undefined)
    return [...Array.from({ length: 200 }, (_, at) => 1 + (at % 40)), 120, 300, 600, 950, 1_500, 4_000, 12_000].map(
      generatedSample,
    );
  const names = readdirSync(join(folder, "files")).sort();
  return names
    .filter((_, at) => at % 2 === Number(half === "report"))
    .map((name) => sampleOf(readFileSync(join(folder, "files", name))));
}

export function nearestSample(samples: Sample[], ruleCount: number): Sample {
  const distance = ({ rules }: Sample): number => Math.abs(rules.length - ruleCount);
  return samples.reduce((one, other) => (distance(other) < distance(one) ? other : one));
}

/** Hits, near misses and unrelated pages, a third each. */
export function urlsFor({ rules }: Sample, count: number, origin = "https://example.com"): string[] {
  const random = randomSource(count);
  const urls = Array.from({ length: count }, (_, at) => {
    const page = `${WORDS[random(WORDS.length)]}/item-${at}`;
    const hit = (rules[random(rules.length || 1)] ?? "").replaceAll("*", "a1").replace(/^\//, "");
    const path = [
      hit.endsWith("$") ? hit.slice(0, -1) : `${hit}${at}`,
      `${hit.slice(0, -2)}_${at}`,
      `${page}.html?ref=home`,
    ][at % 3];
    return new URL(`${origin}/${path}`).href;
  });
  return urls;
}

export type Sizes = { label: string; sample: Sample }[];

/** The median file, a large one, and ten times that, which about fills the 500 KiB that crawlers read. */
export function sizesOf(samples: Sample[]): Sizes {
  const counts = samples.map(({ rules }) => rules.length).sort((one, other) => one - other);
  const chosen = [
    nearestSample(samples, counts[counts.length >> 1] ?? 0),
    nearestSample(samples, 1_000),
    generatedSample(20_500),
  ];
  return chosen.map((sample) => ({
    sample,
    label: `${sample.rules.length} rules, ${(sample.bytes.length / 1024).toFixed(1)} KiB`,
  }));
}
