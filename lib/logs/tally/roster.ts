import { ANY_BOT, type Bot } from "../../robots/bots";
import { botOf } from "../agents/bot-of";
import { detached } from "../detached";
import type { RangeList } from "../verify/range-list";
import { type Verifier, verifierFor } from "../verify/verifier";
import { BotTally } from "./bot-tally";

/** Anyone can make up a name with each request, so those that neither we nor the file know are limited. */
const MAX_STRANGERS = 200;
/** How many names a bot's top lists count exactly. */
const CAPACITY = { major: 500, other: 100 };
const OTHER_CRAWLERS: Bot = { ...ANY_BOT, name: "Other crawlers" };

type Member = { tally: BotTally; standingOf: Verifier };

/** The bots that a log has shown so far. */
export class Roster {
  private readonly members = new Map<string, Member>();
  private strangers = 0;

  constructor(
    private readonly namesInFiles: string[],
    private readonly ranges: RangeList[],
  ) {}

  get tallies(): BotTally[] {
    return [...this.members.values()].map(({ tally }) => tally);
  }

  memberNamed(name: string): Member {
    const known = this.members.get(name.toLowerCase());
    if (known) return known;
    const bot = botOf(detached(name));
    const isStranger = bot.standing === "unknown" && !this.namesInFiles.includes(name);
    if (!isStranger || this.strangers++ < MAX_STRANGERS) return this.enrol(bot);
    // One with a fallback may obey another group than the rest.
    const parent = bot.tokens[1];
    if (parent !== undefined)
      return this.pooled({ ...bot, name: `Others named after ${parent}`, tokens: bot.tokens.slice(1) });
    return this.pooled(OTHER_CRAWLERS);
  }

  private pooled(bot: Bot): Member {
    return this.members.get(bot.name.toLowerCase()) ?? this.enrol(bot);
  }

  private enrol(bot: Bot): Member {
    const tally = new BotTally(bot, bot.standing === "major" ? CAPACITY.major : CAPACITY.other);
    const member = { tally, standingOf: verifierFor(bot, this.ranges) };
    this.members.set(bot.name.toLowerCase(), member);
    return member;
  }
}
