import type { Dialect } from "./dialects";
import { HeadTrie } from "./head-trie";
import type { Group } from "./parse-file";
import { beats, matches, type Pattern } from "./pattern";

/** Building the index costs about as much as this many scans, and a popup asks only once or twice. */
const SCANS_BEFORE_INDEX = 6;

/** The merged rules of the groups that apply to one bot, under one reading. Paths are in that reading's spelling. */
export class RuleSet {
  readonly patterns: Pattern[] = [];
  private index: HeadTrie | undefined;
  private scans = 0;

  constructor(
    groups: readonly Group[],
    readonly dialect: Dialect,
  ) {
    for (const group of groups) {
      for (const rule of group.rules) if (rule.value !== "") dialect.addPatterns(rule, this.patterns);
    }
  }

  /** Every pattern that matches, strongest first, by a plain scan. */
  matching(path: string): Pattern[] {
    return this.patterns.filter((pattern) => matches(pattern, path)).sort((one, other) => (beats(one, other) ? -1 : 1));
  }

  strongest(path: string): Pattern | undefined {
    if (this.index === undefined) {
      if (this.scans++ < SCANS_BEFORE_INDEX) return this.matching(path)[0];
      this.index = new HeadTrie(this.patterns);
    }
    return this.index.strongest(path);
  }
}
