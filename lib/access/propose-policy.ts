import type { EditRequest } from "../edit/edit-request";
import { type Proposal, proposeText } from "../edit/prove-edit";
import { aimOf, suggestEdit } from "../edit/suggest-edit";
import { parseRobots } from "../robots/robots";
import { alignPreferences } from "./align-preferences";
import { blockedBy, SWITCHED_BOTS, type Wishes } from "./policy";

/** `restated` are the names of the preference lines that change with the rules, such as Content-Signal. */
export type PolicyEdit = Proposal & { restated?: string[] };

export function requestsFor(wishes: Wishes): EditRequest[] {
  return [true, false]
    .map((block) => ({
      scope: "site" as const,
      allow: !block,
      bot: SWITCHED_BOTS.filter((bot) => wishes.get(bot.name) === block),
    }))
    .filter(({ bot }) => bot.length > 0);
}

/** One proved edit of the rules and of the preferences that they overturn. `changes` are the wishes to edit rules for. */
export function proposePolicy(original: string, wishes: Wishes, changes: Wishes = wishes): PolicyEdit {
  const requests = requestsFor(changes);
  const rules = suggestEdit(original, requests);
  if (rules.kind === "impossible") return rules;

  const edited = rules.kind === "edit" ? rules.text : original;
  const blocked = blockedBy(edited);
  const { text, changed } = alignPreferences(edited, {
    isSwitched: (bot) => changes.has(bot.name),
    isBlocked: (bot) => blocked.get(bot) === true,
    isWelcome: (bot) => wishes.get(bot.name) === false,
  });
  if (changed.length === 0) return rules;
  const before = parseRobots(original);
  const intent = requests.map((request) => aimOf(request, before));
  // Taking a line out can join two groups for Bing, so the whole is proved again.
  const whole = proposeText(original, text, intent);
  if (whole.kind !== "edit") return rules;
  const restated = [...new Set(changed.map(({ key }) => key))];
  return { ...whole, exceptions: rules.exceptions, restated };
}
