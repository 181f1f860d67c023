import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FileView } from "../../../components/file-view";
import type { Directive } from "../../../lib/robots/parse-file";
import type { Snapshot } from "../../../lib/robots/snapshot";
import { formatRule } from "../../../lib/text/format";

export type LineRef = { snapshot: Snapshot; rule: Directive };

export function RuleButton({ snapshot, rule, onLine }: LineRef & { onLine(line: LineRef): void }): JSX.Element {
  return (
    <button type="button" class="link clip mono" onClick={() => onLine({ snapshot, rule })}>
      line {rule.line}, {formatRule(rule).slice(0, 200)}
    </button>
  );
}

/** The file that decided a row, which may be another site's or an older draft, scrolled to the line. */
export function LineDialog({ snapshot, rule, onClose }: LineRef & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // A closed dialog has no size to scroll in.
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    setOpen(true);
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClose}>
      <form method="dialog" class="stack">
        <div class="row">
          <h2 id="dialog-title" class="grow clip">
            {snapshot.hops[0]?.url ?? "The draft"}, line {rule.line}
          </h2>
          <button type="submit">Close</button>
        </div>
        {isOpen && (
          <FileView
            snapshot={snapshot}
            maxHeight={400}
            focus={{ line: rule.line, tone: rule.kind === "allow" ? "allowed" : "blocked" }}
          />
        )}
      </form>
    </dialog>
  );
}
