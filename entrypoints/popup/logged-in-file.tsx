import type { JSX } from "preact";
import { statusText } from "../../components/fetch-status";
import { FileView } from "../../components/file-view";
import { StateMark } from "../../components/state-mark";
import { useAsync } from "../../components/use-async";
import { fetchLoggedIn } from "../../lib/extension/page/logged-in-file";
import { isLoginWall } from "../../lib/robots/login-wall";
import { hasRules } from "../../lib/robots/snapshot";
import { decide, robotsUrlOf } from "../../lib/robots/verdict";
import { summarise } from "../../lib/text/verdict";
import type { Lens } from "./lens";

/** The file behind a login wall, which applies on the day that the wall comes down. */
export function LoggedInFile({ lens: { tabId, verdict } }: { lens: Lens }): JSX.Element | null {
  const { url, bot, snapshot } = verdict;
  const { value: file } = useAsync(
    () => (tabId === null ? undefined : fetchLoggedIn(tabId, robotsUrlOf(url))),
    [tabId, snapshot],
  );
  if (tabId === null) return null;
  if (file === undefined) return <p class="muted">Fetching the file with your login…</p>;
  if (file === null || isLoginWall(file))
    return <p class="muted">Sign in to the site in this tab to see the file behind the login.</p>;
  if (!hasRules(file)) return <p class="muted">With your login, robots.txt answers {statusText(file)}.</p>;
  const decision = decide(file, url, bot);
  return (
    <div class="card stack tight">
      <div class="row">
        <h2 class="grow">The file behind your login would give</h2>
        <StateMark state={decision.state} />
      </div>
      <p class="muted clip">{summarise(decision, file, bot)}</p>
      <FileView
        snapshot={file}
        maxHeight={84}
        focus={decision.rule ? { line: decision.rule.line, tone: decision.state } : undefined}
      />
    </div>
  );
}
