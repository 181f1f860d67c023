import type { Bot } from "../../robots/bots";
import type { Directive } from "../../robots/parse-file";
import { ROBOTS_PATH } from "../../robots/urls";
import { hideAddresses } from "../hide-addresses";
import type { BotReport, Counts } from "../log-report";
import { DAY } from "../read/read-time";
import type { Standing } from "../verify/verifier";
import { PlaceCounts } from "./place-counts";
import type { Judgement } from "./site-judge";
import { TopCounts } from "./top-counts";

/** `host` is null where one host is judged. */
type Request = { host: string | null; path: string; status: number | null; time: number | null };

const SHOWN = 10;
/** 444 is nginx's way to drop a connection. */
const REFUSALS = [401, 403, 406, 429, 444, 451];

const noCounts = (): Counts => ({ requests: 0, forbidden: 0 });
const byRequests = (one: { requests: number }, other: { requests: number }): number => other.requests - one.requests;
const isoOf = (time: number): string | null => (Number.isFinite(time) ? new Date(time).toISOString() : null);

function valueIn<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = create();
  map.set(key, value);
  return value;
}

function count(counts: Counts, { broke }: Judgement): void {
  counts.requests++;
  if (broke) counts.forbidden++;
}

export function isRobotsTxt(path: string): boolean {
  return path === ROBOTS_PATH || path.startsWith(`${ROBOTS_PATH}?`);
}

/** All that one bot did, in memory that does not grow with its requests. */
export class BotTally {
  readonly places: PlaceCounts;
  private readonly forbiddenUrls: TopCounts;
  private readonly claims = { verified: noCounts(), false: noCounts(), unverifiable: noCounts() };
  private readonly allowed = { requests: 0, refused: 0, failed: 0 };
  private readonly replay = { stopped: 0, opened: 0 };
  private readonly rules = new Map<Directive, { host: string | null; requests: number }>();
  private readonly statuses = new Map<number | null, number>();
  private readonly robotsTxt = new Map<number | null, { requests: number; first: number; last: number }>();
  private readonly days = new Map<number, Counts>();
  private olderThanRule = 0;

  constructor(
    readonly bot: Bot,
    capacity: number,
  ) {
    this.places = new PlaceCounts(capacity);
    this.forbiddenUrls = new TopCounts(capacity);
  }

  add(request: Request, judgement: Judgement, standing: Standing): void {
    count(this.claims[standing], judgement);
    if (standing === "false") return;
    const { host, path, status, time } = request;
    const { broke, isBlockedToday, isBlockedByDraft } = judgement;
    this.statuses.set(status, (this.statuses.get(status) ?? 0) + 1);
    if (time !== null) count(valueIn(this.days, Math.floor(time / DAY), noCounts), judgement);
    if (isRobotsTxt(path)) this.addRobotsTxt(request);
    else if (path !== "") this.places.add(path, !isBlockedToday);

    if (isBlockedByDraft !== isBlockedToday) this.replay[isBlockedByDraft ? "stopped" : "opened"]++;
    if (broke) {
      valueIn(this.rules, broke, () => ({ host, requests: 0 })).requests++;
      this.forbiddenUrls.add((host ?? "") + path, 1, Number(!isBlockedToday));
    } else if (isBlockedToday) this.olderThanRule++;
    else if (status !== null && !isRobotsTxt(path)) this.addAllowed(status);
  }

  report(hasDraft: boolean): BotReport {
    const { name, tokens, operator, purpose, obeys } = this.bot;
    const { verified, unverifiable } = this.claims;
    return {
      name: hideAddresses(name),
      requests: verified.requests + unverifiable.requests,
      forbidden: verified.forbidden + unverifiable.forbidden,
      isPooled: !tokens.includes(name),
      operator,
      purpose,
      obeys,
      claims: this.claims,
      olderThanRule: this.olderThanRule,
      rules: this.brokenRules(),
      forbiddenUrls: this.forbiddenUrls.top(SHOWN),
      statuses: [...this.statuses].map(([status, requests]) => ({ status, requests })).sort(byRequests),
      allowed: this.allowed,
      robotsTxt: [...this.robotsTxt]
        .map(([status, { requests, first, last }]) => ({ status, requests, first: isoOf(first), last: isoOf(last) }))
        .sort(byRequests),
      days: [...this.days]
        .sort(([one], [other]) => one - other)
        .map(([day, counts]) => ({ day: new Date(day * DAY).toISOString().slice(0, 10), ...counts })),
      ...this.places.top(),
      replay: hasDraft ? this.replay : null,
    };
  }

  /** A rule that several versions of a file hold is listed once. */
  private brokenRules(): BotReport["rules"] {
    const rules = new Map<string, BotReport["rules"][number]>();
    for (const [{ line, key, value }, { host, requests }] of this.rules) {
      valueIn(rules, `${host} ${value}`, () => ({ host, line, key, value, requests: 0 })).requests += requests;
    }
    return [...rules.values()].sort(byRequests);
  }

  private addAllowed(status: number): void {
    this.allowed.requests++;
    if (REFUSALS.includes(status)) this.allowed.refused++;
    else if (status >= 500) this.allowed.failed++;
  }

  private addRobotsTxt({ status, time }: Request): void {
    const answers = valueIn(this.robotsTxt, status, () => ({ requests: 0, first: Infinity, last: -Infinity }));
    answers.requests++;
    answers.first = Math.min(answers.first, time ?? Infinity);
    answers.last = Math.max(answers.last, time ?? -Infinity);
  }
}
