import { KNOWN_BOTS } from "../../robots/bots";
import { detached } from "../detached";
import { listedAgents, type Role } from "./listed-agents";
import { BROWSER_WORD, isApp, isService } from "./no-crawlers";
import { type Occurrence, WordIndex } from "./word-index";

/** Who a User-Agent says that it is. A tool, such as curl, a feed reader or a person's app, is no crawler. */
type Claim = { name: string; isTool: boolean };

type Sign = ({ kind: "token" } & Claim) | { kind: "listed"; pattern: RegExp; role: Role } | { kind: "hint" };

const MAX_AGENT_LENGTH = 600;
const MAX_NAME_LENGTH = 48;
const REMEMBERED_AGENTS = 4_000;
const MISSES_PER_FRESH_START = 50_000;
const HINTS = ["bot", "crawler", "spider", "scraper"];
/** Of the catalogue's downloaders, these are seldom used to copy a whole site. */
const KNOWN_TOOLS = ["wget", "Xenu"];
/** How crawlers say where to complain. */
const CONTACT = /\+https?:|compatible;.*(?:https?:|\w@\w)/;
const COMMON_TEXT = `Mozilla/5.0 (Windows NT 10.0; Win64; x64; Macintosh; Intel Mac OS X; iPhone; Linux; Android) AppleWebKit/537.36
  (KHTML, like Gecko) Chrome/ Firefox/ Version/ Mobile Safari/ (compatible; +https://www.google.com/bot.html) http:/`;
const NAME_CHARACTER = /[\w-]/;

/** Not in a link or an e-mail address, and not as in "TelegramBot (like TwitterBot)". */
function isOwnName(agent: string, start: number, end: number): boolean {
  return !/(?:[/.@+]|like )$/i.test(agent.slice(Math.max(0, start - 5), start)) && agent.charAt(end) !== "@";
}

function isWholeWord(agent: string, { start, end }: Occurrence<Sign>): boolean {
  return !NAME_CHARACTER.test(agent.charAt(start - 1)) && !NAME_CHARACTER.test(agent.charAt(end));
}

/** In "Sogou web spider", the last word is no name, though there is a bot called Spider. */
function wordsBefore(agent: string, { start, end }: { start: number; end: number }): string {
  if (!HINTS.includes(agent.slice(start, end).toLowerCase())) return "";
  return /(?<![\w/.-])(?:[a-z][\w-]* ){1,2}$/i.exec(agent.slice(0, start))?.[0] ?? "";
}

/** The whole name of which this is a part, if it is the agent's own. */
function nameAround(agent: string, { start, end }: Occurrence<Sign>): string | undefined {
  let [from, to] = [start, start + agent.slice(start, end).search(/[^\w.' -]|[. -]*$/)];
  while (NAME_CHARACTER.test(agent.charAt(from - 1))) from--;
  while (NAME_CHARACTER.test(agent.charAt(to))) to++;
  const name = wordsBefore(agent, { start: from, end: to }) + agent.slice(from, to);
  return /^\w/.test(name) && isOwnName(agent, from, to) && !BROWSER_WORD.test(name) ? name : undefined;
}

/** A name such as FooBot. Among the names of Android phones, it also needs a version or a contact. */
function hintedName(agent: string, signs: Occurrence<Sign>[]): string | undefined {
  const ending = agent.includes("Android") ? /^(?:\/|$)|^[;)].*(?:http|@)/ : /^(?:[/;) ]|$)/;
  return signs
    .filter(({ value, end }) => value.kind === "hint" && ending.test(agent.slice(end)))
    .map((sign) => nameAround(agent, sign))
    .find(Boolean);
}

/** For an agent that the list knows by its link alone. */
function productOf(agent: string): string | undefined {
  const product = (/compatible; ?([a-z][\w-]+)/i.exec(agent) ?? /^([a-z][\w-]+)/i.exec(agent))?.[1];
  return product && !BROWSER_WORD.test(product) ? product : undefined;
}

function claimByToken(agent: string, signs: Occurrence<Sign>[]): Claim | undefined {
  for (const sign of signs) {
    const { value, start, end } = sign;
    if (value.kind === "token" && isWholeWord(agent, sign) && isOwnName(agent, start, end) && !wordsBefore(agent, sign))
      return value;
  }
}

function claimByLooks(agent: string, signs: Occurrence<Sign>[]): Claim | null {
  const matches = signs.flatMap((sign) =>
    sign.value.kind === "listed" && sign.value.pattern.test(agent) ? [{ ...sign, role: sign.value.role }] : [],
  );
  const hinted = hintedName(agent, signs);
  const listed = matches.find(({ role }) => role !== "library") ?? (hinted ? undefined : matches[0]);
  if (listed) {
    const name = nameAround(agent, listed) ?? hinted ?? productOf(agent) ?? agent.slice(listed.start, listed.end);
    return { name, isTool: listed.role !== "crawler" || isService(agent) };
  }
  const name = hinted ?? (CONTACT.test(agent) ? productOf(agent) : undefined);
  return name === undefined ? null : { name, isTool: isService(agent) };
}

/** Names the bot behind a User-Agent: by the catalogue, the site's file, a public list, or a name such as FooBot. */
export class AgentNamer {
  private readonly index = new WordIndex<Sign>(COMMON_TEXT);
  private readonly remembered = new Map<string, Claim | null>();
  private misses = 0;

  constructor(namesInFiles: string[]) {
    // A tool that a file names is spoken to, and so is judged.
    const named = namesInFiles.map((name) => ({ name, isTool: false }));
    const known = KNOWN_BOTS.map(({ name }) => ({ name, isTool: KNOWN_TOOLS.includes(name) }));
    for (const claim of [...named, ...known]) {
      if (!BROWSER_WORD.test(claim.name)) this.index.add(claim.name, { kind: "token", ...claim });
    }
    for (const { pattern, words, role } of listedAgents()) {
      const sign: Sign = { kind: "listed", pattern: new RegExp(pattern), role };
      for (const word of words) this.index.add(word, sign);
    }
    for (const hint of HINTS) this.index.add(hint, { kind: "hint" });
  }

  /** Null for a person's browser, or for a bot that passes for one. */
  claimOf(userAgent: string): Claim | null {
    const agent = userAgent.slice(0, MAX_AGENT_LENGTH);
    let claim = this.remembered.get(agent);
    if (claim !== undefined) return claim;
    if (++this.misses % MISSES_PER_FRESH_START === 0) this.remembered.clear();
    const kept = detached(agent);
    claim = this.find(kept);
    if (this.remembered.size < REMEMBERED_AGENTS) this.remembered.set(kept, claim);
    return claim;
  }

  private find(agent: string): Claim | null {
    const signs = this.index.findIn(agent);
    const claim = claimByToken(agent, signs) ?? claimByLooks(agent, signs);
    return claim && { name: claim.name.slice(0, MAX_NAME_LENGTH), isTool: claim.isTool || isApp(agent, claim.name) };
  }
}
