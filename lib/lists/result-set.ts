import type { Bot } from "../robots/bots";
import type { Directive } from "../robots/parse-file";
import { hasRules, robotsOf, type Snapshot } from "../robots/snapshot";
import { originOf } from "../robots/urls";
import { flips } from "./results";
import { type Grade, gradeOf, parametersOf, type Row, topFolderOf, worstGrade } from "./rows";
import { Tally, tallyFor } from "./tally";
import { addTraffic, type Traffic } from "./traffic";

type IdleRule = { origin: string; snapshot: Snapshot; rule: Directive };
export type Share = { urls: number; traffic: Traffic };

const noShare = (): Share => ({ urls: 0, traffic: [] });

/** A run's rows, with totals that are kept up as they arrive. Totals count each URL once, by its worst row. */
export class ResultSet {
  readonly rows: Row[] = [];
  readonly all = new Tally();
  readonly byFolder = new Map<string, Tally>();
  readonly byParameter = new Map<string, Tally>();
  /** Every grade that some row has. */
  readonly grades = new Set<Grade>();
  readonly blocked = noShare();
  /** What the draft does to the URLs. `uncompared` are those whose live verdict is not known. */
  readonly draft = { closes: noShare(), opens: noShare(), uncompared: noShare() };
  /** How many URLs each site has, and its file. */
  readonly sites = new Map<string, { urls: number; snapshot: Snapshot }>();
  private readonly deciders = new Set<Directive>();

  constructor(private readonly bots: Bot[]) {}

  /** Takes one row for each bot, URL after URL. */
  add(rows: Row[]): void {
    for (let at = 0; at < rows.length; at += this.bots.length) this.addUrl(rows.slice(at, at + this.bots.length));
  }

  /** The rules for the run's bots that decided no URL. */
  idleRules(): IdleRule[] {
    const sites = new Map([...this.sites].map(([origin, { snapshot }]) => [snapshot, origin]));
    return [...sites].flatMap(([snapshot, origin]) => {
      const groups = hasRules(snapshot) ? this.bots.flatMap((bot) => robotsOf(snapshot).select(bot).groups) : [];
      return [...new Set(groups.flatMap((group) => group.rules))]
        .filter((rule) => rule.value !== "" && !this.deciders.has(rule))
        .map((rule) => ({ origin, snapshot, rule }));
    });
  }

  private addUrl(rows: Row[]): void {
    const { url, item, snapshot } = rows[0] as Row;
    const grade = worstGrade(rows);
    this.rows.push(...rows);
    for (const row of rows) {
      this.grades.add(gradeOf(row));
      if (row.rule) this.deciders.add(row.rule);
    }
    this.all.add(grade, item);
    tallyFor(this.byFolder, topFolderOf(url)).add(grade, item);
    for (const parameter of parametersOf(url)) tallyFor(this.byParameter, parameter).add(grade, item);

    const count = (share: Share, fits: (row: Row) => boolean): void => {
      if (!rows.some(fits)) return;
      share.urls++;
      addTraffic(share.traffic, item.traffic);
    };
    count(this.blocked, ({ state }) => state === "blocked");
    count(this.draft.closes, (row) => flips(row) && row.state === "blocked");
    count(this.draft.opens, (row) => flips(row) && row.state === "allowed");
    count(this.draft.uncompared, ({ liveState }) => liveState === "unknown");

    const site = this.sites.get(originOf(url)) ?? { urls: 0, snapshot };
    if (site.urls++ === 0) this.sites.set(originOf(url), site);
  }
}
