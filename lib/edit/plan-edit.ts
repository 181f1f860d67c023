import { type Bot, CATALOGUE } from "../robots/bots";
import { EVERY_PATH } from "../robots/matcher/pattern";
import { type Directive, type Group, splitLines } from "../robots/parse-file";
import { parseRobots, type Robots } from "../robots/robots";
import type { WorkLimit } from "../robots/work-limit";
import { botsFor, type EditRequest, fallsBackTo, patternsFor } from "./edit-request";
import { GroupEditor, inheritedFrom } from "./group-editor";
import { everyoneIn, WHOLE_SITE } from "./intent";
import { applyEdits } from "./line-edits";
import { planRules, type RulePlan } from "./plan-rules";

/** Ways to write one request, the smallest edit first. `apart` moves a bot out of a group that it shares. */
export const STYLES = [
  { onlyAdds: false, apart: false },
  { onlyAdds: true, apart: false },
  { onlyAdds: false, apart: true },
  { onlyAdds: true, apart: true },
];
type Style = (typeof STYLES)[number];

const nameOf = (bot: Bot): string => bot.tokens[0] ?? "*";

/** Sorts bots by the lines that they obey. Each reading has its own groups, so a group is known by its last name. */
function byGroups(robots: Robots, bots: Bot[]): Bot[][] {
  const sets = new Map<string, Bot[]>();
  for (const bot of bots) {
    const { token, groups } = robots.select(bot);
    const key = [token === nameOf(bot) && token !== "*", ...groups.map(idOf)].join();
    sets.set(key, [...(sets.get(key) ?? []), bot]);
  }
  return [...sets.values()];
}

function idOf({ agents }: Group): number | undefined {
  return agents.at(-1)?.line;
}

function copyOf(editor: GroupEditor, directives: Directive[], change?: RulePlan["change"]): string[] {
  return directives.flatMap((directive) => {
    const value = change?.get(directive.line);
    if (value === undefined) return [editor.textOf(directive)];
    return value === null ? [] : [`${directive.key}: ${value}`];
  });
}

/** Applebot would take up a change to Googlebot's group. Unless it is meant too, it keeps its rules in its own. */
function keepFollowers(editor: GroupEditor, robots: Robots, changed: string[], meant: Bot[]): void {
  for (const bot of CATALOGUE) {
    if (meant.some(({ name }) => name === bot.name) || !changed.some((name) => fallsBackTo(robots, bot, name)))
      continue;
    editor.addGroup(nameOf(bot), copyOf(editor, inheritedFrom(robots.select(bot))));
  }
}

/** A bot that is opened again is treated like everyone, and not given the run of the site. */
function withoutBans(text: string, bots: Bot[]): string {
  const robots = parseRobots(text);
  const editor = new GroupEditor(robots, splitLines(text));
  const banned = bots.filter((bot) => {
    const { token, rules } = robots.select(bot);
    return token !== "*" && token === nameOf(bot) && rules.strongest(EVERY_PATH)?.rule.kind === "disallow";
  });
  for (const bot of banned) editor.unname(bot);
  keepFollowers(editor, robots, banned.map(nameOf), bots);
  return applyEdits(text, editor.edits());
}

/** The text with one request written into it. Nothing here is trusted: `proveEdit` has the last word. */
export function planEdit(original: string, request: EditRequest, style: Style, isOver: WorkLimit): string {
  const wanted = botsFor(request, parseRobots(original));
  const isWholeSite = patternsFor(request).includes(WHOLE_SITE);
  const text = isWholeSite && request.allow && !style.onlyAdds ? withoutBans(original, wanted) : original;
  const robots = parseRobots(text);
  const editor = new GroupEditor(robots, splitLines(text));
  const names = new Set(wanted.map(({ name }) => name.toLowerCase()));
  const others = everyoneIn(robots).filter(({ name }) => !names.has(name.toLowerCase()));
  const shared = new Set(others.flatMap((bot) => robots.select(bot).groups.map(idOf)));
  const ownGroups = new Map(
    robots.file.groups.filter((group) => !shared.has(idOf(group))).map((group) => [idOf(group), group]),
  );
  const named: string[] = [];

  for (const bots of byGroups(robots, wanted)) {
    const [first] = bots as [Bot];
    const { token, groups } = robots.select(first);
    const plan = planRules([...new Set(bots.map((bot) => robots.select(bot).rules))], request, style.onlyAdds, isOver);
    if (plan.add.size + plan.change.size === 0) continue;
    const lines = [...plan.add].map((value) => `${request.allow ? "Allow" : "Disallow"}: ${value}`);
    const editable = groups.flatMap((group) => ownGroups.get(idOf(group)) ?? []);
    // The first group, since some crawlers read no other.
    const [home] = editable;
    const editableLines = new Set(editable.flatMap(({ rules }) => rules.map(({ line }) => line)));
    if (home && [...plan.change.keys()].every((line) => editableLines.has(line))) {
      for (const [line, value] of plan.change) editor.change(line, value);
      for (const line of lines) editor.addRule(home, line);
      // Left with an empty Disallow, a group would allow everything at Yandex.
      const emptied = editable.filter(
        ({ rules }) => rules.length > 0 && rules.every(({ line }) => plan.change.get(line) === null),
      );
      for (const group of request.allow ? [] : emptied) editor.addRule(group, `Disallow: ${patternsFor(request)[0]}`);
      continue;
    }

    // A second group for a name adds to the first. Any other new group hides what the bot read, so that is copied.
    const addsOn = token === nameOf(first) && plan.change.size === 0 && !style.apart;
    const closesSite = isWholeSite && !request.allow && !request.keepsExceptions;
    const kept = addsOn || closesSite ? [] : inheritedFrom(robots.select(first));
    const body = [...copyOf(editor, kept, plan.change), ...(closesSite ? ["Disallow: /"] : lines)];
    const isLed = (bot: Bot): boolean =>
      bots.some((leader) => leader !== bot && (leader.name === "*" ? bot.readsStar : leads(robots, leader, bot)));
    for (const bot of bots.filter((each) => !isLed(each))) {
      if (!addsOn) editor.unname(bot);
      editor.addGroup(nameOf(bot), body);
      named.push(nameOf(bot));
    }
  }

  keepFollowers(editor, robots, named, wanted);
  return applyEdits(text, editor.edits());
}

function leads(robots: Robots, leader: Bot, bot: Bot): boolean {
  return nameOf(leader) !== nameOf(bot) && fallsBackTo(robots, bot, nameOf(leader));
}
