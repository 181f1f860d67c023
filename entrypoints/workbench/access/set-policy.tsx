import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Notice } from "../../../components/notice";
import { ShortList } from "../../../components/short-list";
import { isPolicyKnown } from "../../../lib/access/bot-access";
import { mainBotsFor } from "../../../lib/access/companies";
import {
  type Blocked,
  blockedBy,
  POLICY_BOTS,
  policyBotsFor,
  SWITCHED_BOTS,
  switched,
  unmet,
  type Wishes,
} from "../../../lib/access/policy";
import type { Bot } from "../../../lib/robots/bots";
import { describeUnread } from "../../../lib/text/access";
import { describePolicyEdit } from "../../../lib/text/access-policy";
import { describeContradiction } from "../../../lib/text/access-preferences";
import { listOf } from "../../../lib/text/format";
import { useEdits } from "../edits/use-edits";
import { useAnalysis } from "../use-analysis";
import type { Workspace } from "../workspace";
import { PolicyTable } from "./policy-table";

const NO_WISHES: Wishes = new Map();
const SEARCH_BOTS = mainBotsFor("ai-search");

const PRESETS: [name: string, bots: readonly Bot[], block: boolean][] = [
  ["Block training, stay in search", policyBotsFor("ai-training"), true],
  ["Block the main AI bots", POLICY_BOTS, true],
  ["Unblock all AI bots", SWITCHED_BOTS, false],
];

/** The switches show the draft, or until it is edited, the live file. */
export function SetPolicy({ workspace, text }: { workspace: Workspace; text: string }): JSX.Element {
  const { live, draft } = workspace;
  const edits = useEdits(workspace);
  const blocked = useMemo(() => blockedBy(text), [text]);
  const [asked, setAsked] = useState({ text, wishes: NO_WISHES });
  // Wishes last for as long as their edit is on offer.
  const wishes = asked.text === text && edits.preview ? asked.wishes : NO_WISHES;
  const mistakes = useAnalysis("mistakes", [edits.offeredText ?? text]);
  const isBlocked = (bot: Bot): Blocked => wishes.get(bot.name) ?? blocked.get(bot) ?? false;
  const outOfSearch = SEARCH_BOTS.filter(isBlocked).map(({ name }) => name);

  function offer(next: Wishes, changes: Wishes, name?: string): void {
    setAsked({ text, wishes: next });
    edits.ask((edit) => describePolicyEdit(edit, changes, name), "policy", next, changes);
  }

  function onSwitch(bots: readonly Bot[], block: boolean): void {
    const next = switched(wishes, bots, block);
    const changes = unmet(next, blocked);
    if (changes.size > 0) offer(next, changes);
    else edits.close();
  }

  function choose([name, bots, block]: (typeof PRESETS)[number]): void {
    const next = switched(NO_WISHES, bots, block);
    offer(next, next, name);
  }

  if (live && !draft.draft && !isPolicyKnown(live)) {
    return (
      <Notice tone="unknown">
        There is no file to edit, because robots.txt could not be read: {describeUnread(live)}. Paste the site's file
        into the editor.
      </Notice>
    );
  }
  return (
    <div class="columns">
      <div class="stack">
        <div class="row">
          {PRESETS.map((preset, at) => (
            <button key={preset[0]} type="button" class={at === 0 ? "primary" : ""} onClick={() => choose(preset)}>
              {preset[0]}
            </button>
          ))}
        </div>
        <PolicyTable isBlocked={isBlocked} onSwitch={onSwitch} />
        <p class="muted small">
          No switch touches Googlebot, bingbot or Applebot, which serve ordinary search too. To keep a page out of
          Google's AI Overviews, give it <code>nosnippet</code>. The <code>__usage_ai-training</code> group says no to
          training for any company that reads it. Some user fetch bots may ignore robots.txt.
        </p>
      </div>
      <div class="stack">
        {edits.preview ?? (
          <p class="card muted">
            Pick a policy, or tick a switch. The smallest edit to the present file appears here with its effect, and
            goes into your draft when you apply it.
          </p>
        )}
        {outOfSearch.length > 0 && (
          <Notice tone="info">Blocked from search, on all or most of the site: {listOf(outOfSearch)}.</Notice>
        )}
        <ShortList
          items={(mistakes.isCurrent && mistakes.result) || []}
          first={3}
          item={(each) => <Notice tone="warning">{describeContradiction(each)}</Notice>}
        />
        {draft.draft && (
          <p>
            The site changes only once you upload the file.{" "}
            <button type="button" class="link" onClick={() => workspace.show("editor")}>
              Get the draft from the editor
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
