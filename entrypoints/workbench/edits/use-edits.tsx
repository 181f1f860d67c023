import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ErrorNotice } from "../../../components/notice";
import type { EditRequest } from "../../../lib/edit/edit-request";
import type { Proposal } from "../../../lib/edit/prove-edit";
import type { Finding } from "../../../lib/lint/finding";
import { describeRequest } from "../../../lib/text/edits";
import { describeFixes } from "../../../lib/text/findings";
import { LinkButton } from "../link-button";
import { useAnalysis } from "../use-analysis";
import type { Workspace } from "../workspace";
import type { EditJob } from "./edit-jobs";
import { type Offer, ProposedEdit } from "./proposed-edit";

/** A function makes the title once the edit is known. */
type Title = string | ((proposal: Proposal) => string);

export type Edits = {
  /** To be rendered where the user is to see the edit. */
  preview: JSX.Element | null;
  /** The text that the edit on offer would give. */
  offeredText: string | undefined;
  /** Proves an edit of the draft's present text in a worker, and offers it. One that changes no verdict is applied at once. */
  ask(title: Title, ...job: EditJob): void;
  /** Calls off the edit that is being proved or offered. */
  close(): void;
  suggest(request: EditRequest | EditRequest[], title?: string): void;
  /** Takes findings of `lintWithFixes` for the draft's present text. */
  fix(findings: Finding[]): void;
};

/** The one way in which a view changes the draft for the user: show the effect, apply it, and offer to undo it. */
export function useEdits({ draft, origin }: Workspace): Edits {
  const [offer, setOffer] = useState<Offer & { hadDraft: boolean }>();
  const [asked, setAsked] = useState<{ title: Title; before: string; job: EditJob }>();
  // Typing calls off an edit that is still being proved.
  const pending = asked?.before === draft.text ? asked : undefined;
  const proving = useAnalysis("edit", pending ? [pending.before, pending.job] : null);
  const proved = proving.isCurrent ? proving.result : undefined;
  useLayoutEffect(() => {
    if (!pending) setAsked(undefined);
    else if (proved) propose(typeof pending.title === "string" ? pending.title : pending.title(proved), proved);
  }, [pending, proved]);

  function close(): void {
    setOffer(undefined);
    setAsked(undefined);
  }

  function apply(offered: Offer): void {
    if (offered.proposal.kind !== "edit") return;
    setOffer({ ...offered, isApplied: true, hadDraft: Boolean(draft.draft) });
    draft.edit(offered.proposal.text);
  }

  function undo(): void {
    if (offer?.hadDraft) draft.edit(offer.before);
    else draft.keeper.discard();
    close();
  }

  function propose(title: string, proposal: Proposal): void {
    if (draft.text === undefined) return;
    setAsked(undefined);
    const offered = { title, before: draft.text, proposal, isApplied: false, hadDraft: false };
    if (proposal.kind === "edit" && proposal.effects.length === 0) apply(offered);
    else setOffer(offered);
  }

  function ask(title: Title, ...job: EditJob): void {
    setOffer(undefined);
    if (draft.text !== undefined) setAsked({ title, before: draft.text, job });
  }

  function preview(): JSX.Element | null {
    if (proving.isCurrent && proving.error) return <ErrorNotice error={proving.error} />;
    if (pending) {
      return (
        <div class="row">
          <progress aria-label="Working out the edit" /> <LinkButton onClick={close}>Stop</LinkButton>
        </div>
      );
    }
    // An offer was proved for one text, and Undo must not take back later typing.
    const textOfOffer = offer?.isApplied && offer.proposal.kind === "edit" ? offer.proposal.text : offer?.before;
    if (!offer || draft.text !== textOfOffer) return null;
    return <ProposedEdit offer={offer} onApply={() => apply(offer)} onUndo={undo} onClose={close} />;
  }

  const hasFile = Boolean(draft.draft) || origin === null || draft.isLiveKnown;
  return {
    preview: preview(),
    offeredText: offer?.before === draft.text && offer?.proposal.kind === "edit" ? offer.proposal.text : undefined,
    ask,
    close,
    fix: (findings) => ask(describeFixes(findings), "fixes", findings),
    suggest: (request, title = [request].flat().map(describeRequest).join(". ")) =>
      hasFile ? ask(title, "request", request) : propose(title, { kind: "impossible", why: "no-file" }),
  };
}
