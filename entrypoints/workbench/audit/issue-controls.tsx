import type { JSX } from "preact";
import { EXAMPLES_SHOWN } from "../../../components/audit/issue-card";
import type { Mend } from "../../../lib/audit/site/propose-edit";
import type { ReportedIssue } from "../../../lib/audit/site/report";
import { webUrlOf } from "../../../lib/robots/urls";
import { formatNumber } from "../../../lib/text/format";
import { useEdits } from "../edits/use-edits";
import type { Workspace } from "../workspace";

/** `mend` is proved afresh for the draft, which may have changed since the audit. */
type Props = { issue: ReportedIssue; workspace: Workspace; mend: Mend | null; hasLinks: boolean };

export function IssueControls({ issue, workspace, mend, hasLinks }: Props): JSX.Element | null {
  const edits = useEdits(workspace);
  const { examples, count, title } = issue;
  const hasMore = issue.places.length > 0 && examples.length > EXAMPLES_SHOWN;
  if (!mend && !hasMore) return null;
  return (
    <div class="stack audit-controls">
      {hasMore && (
        <details>
          <summary>
            {examples.length < count ? `The first ${examples.length} of` : "All"} {formatNumber(count)} URLs
          </summary>
          <ul class="mono">
            {examples.map((url) => (
              <li key={url}>
                {hasLinks && webUrlOf(url) ? (
                  <a href={url} target="_blank" rel="noreferrer">
                    {url}
                  </a>
                ) : (
                  url
                )}
              </li>
            ))}
          </ul>
        </details>
      )}
      {edits.preview ??
        (mend && (
          <div>
            <button type="button" onClick={() => edits.ask(title, "mend", mend)}>
              Make this edit in the draft
            </button>
          </div>
        ))}
    </div>
  );
}
