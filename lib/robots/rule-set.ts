import type { Dialect } from "./dialects";
import { HeadTrie } from "./head-trie";
import type { Directive, Group } from "./parse-file";
import { matches, type Pattern, strongestFirst } from "./pattern";

/** Building the index costs about as much as this many scans, and a popup asks only once or twice. */
const SCANS_BEFORE_INDEX = 6;
/** A verdict and its explanation. */
const PARTIAL_SCANS = 2;
/** `*`, `$` and `%` all come before it in ASCII. */
const SLASH = 47;

/**
 * False only if the rule cannot match, judging by the character after the first slash. That rules out most rules
 * before they are compiled. It says nothing where either side is special there, or could be respelled.
 */
function mayMatch({ escapedValue }: Directive, path: string): boolean {
  const wanted = escapedValue.charCodeAt(1);
  const found = path.charCodeAt(1);
  return wanted === found || !(wanted > SLASH && found > SLASH) || escapedValue.charCodeAt(0) !== SLASH;
}

/** The merged rules of the groups that apply to one bot, under one reading. Paths are in that reading's spelling. */
export class RuleSet {
  private compiled: Pattern[] | undefined;
  private index: HeadTrie | undefined;
  private scans = 0;

  constructor(
    private readonly groups: readonly Group[],
    readonly dialect: Dialect,
  ) {}

  get patterns(): Pattern[] {
    this.compiled ??= this.compile();
    return this.compiled;
  }

  /** Every pattern that matches, strongest first, by a scan. */
  matching(path: string): Pattern[] {
    const candidates = this.compiled ?? (this.scans < PARTIAL_SCANS ? this.compile(path) : this.patterns);
    this.scans++;
    return candidates.filter((pattern) => matches(pattern, path)).sort(strongestFirst);
  }

  strongest(path: string): Pattern | undefined {
    if (this.index === undefined && this.scans < SCANS_BEFORE_INDEX) return this.matching(path)[0];
    this.index ??= new HeadTrie(this.patterns);
    return this.index.strongest(path);
  }

  /** All rules, or for the first verdict, only those that may match its path. */
  private compile(path?: string): Pattern[] {
    const patterns: Pattern[] = [];
    for (const group of this.groups) {
      for (const rule of group.rules) {
        if (rule.value !== "" && (path === undefined || mayMatch(rule, path))) this.dialect.addPatterns(rule, patterns);
      }
    }
    return patterns;
  }
}
