import { applyEdits, rewrite } from "../edit/line-edits";
import { ANY_BOT, type Bot } from "../robots/bots";
import { type Directive, splitLines } from "../robots/parse-file";
import { parseRobots, type Robots } from "../robots/robots";
import { BOTS_OF_USE } from "./companies";
import { type Statement, VOCABULARIES } from "./read-usage";
import { isReadBy, type UsageLine, usageLinesOf } from "./usage-lines";

/** What the user has just decided about the main AI bots. */
type Decided = {
  /** The edit is about it. */
  isSwitched(bot: Bot): boolean;
  /** It ends up blocked, whether by this edit or as before. */
  isBlocked(bot: Bot): boolean;
  /** The user has asked for it to be let in. Being let in already is not enough. */
  isWelcome(bot: Bot): boolean;
};

/** Whether the decision is the opposite of a statement, for every bot that the statement is about. */
function isOverturned(line: UsageLine, { use, permitted }: Statement, robots: Robots, decided: Decided): boolean {
  const isForAll = isReadBy(line, robots, ANY_BOT);
  const bots = BOTS_OF_USE[use].filter((bot) => isForAll || isReadBy(line, robots, bot));
  if (!bots.some(decided.isSwitched)) return false;
  // A "no" for one folder is an exception that letting the bots in does not take back.
  return permitted ? bots.every(decided.isBlocked) : (line.path ?? "/") === "/" && bots.every(decided.isWelcome);
}

/** A yes becomes a no. A no is taken out, since letting a bot in grants no rights. Null if nothing is left. */
function restated({ kind, directive, path }: UsageLine, overturned: Statement[]): string | null {
  const no = VOCABULARIES[kind].answers[1];
  const pairs = directive.value.slice(path?.length ?? 0).split(",");
  const kept = pairs.flatMap((pair) => {
    const statement = overturned.find(({ key }) => key === pair.split("=")[0]?.trim().toLowerCase());
    if (!statement) return pair;
    return statement.permitted ? pair.replace(/(?<==\s*)\w+/, no) : [];
  });
  const value = kept.join(",").trim();
  return value === "" ? null : `${directive.key}: ${path ? `${path} ` : ""}${value}`;
}

/** Brings Content-Signal and Content-Usage into line with a decision. `changed` are the lines as they were. */
export function alignPreferences(text: string, decided: Decided): { text: string; changed: Directive[] } {
  const robots = parseRobots(text);
  const source = { lines: splitLines(text) };
  const changes = usageLinesOf(robots).flatMap((line) => {
    const overturned = line.statements.filter((statement) => isOverturned(line, statement, robots, decided));
    return overturned.length > 0 ? { directive: line.directive, restatement: restated(line, overturned) } : [];
  });
  const edits = changes.map(({ directive, restatement }) =>
    rewrite(source, directive, ...(restatement ? [restatement] : [])),
  );
  return { text: applyEdits(text, edits), changed: changes.map(({ directive }) => directive) };
}
