import { type JSX, render } from "preact";
import { ErrorNotice } from "../../components/notice";
import { useAsync } from "../../components/use-async";
import { browser } from "../../lib/extension/browser";
import { guardPrivateWindow } from "../../lib/extension/storage/private-window";
import { onRecordChange } from "../../lib/extension/storage/records";
import { changeSettings, readSettings } from "../../lib/extension/storage/settings";
import { BADGES } from "../../lib/text/badges";
import "../../components/theme.css";
import "../../components/pieces.css";
import "./welcome.css";

const EXPLAINED = [BADGES.good, BADGES.warning, BADGES.bad, BADGES.unsure, BADGES.unknown];

function Welcome(): JSX.Element {
  const settings = useAsync(readSettings, [], onRecordChange).value;
  const saving = useAsync();
  return (
    <main class="stack">
      <header>
        <img src="/icons/icon.svg" alt="" width="56" height="56" />
        <h1>Welcome to Robots Lens</h1>
        <p class="muted">See whether a crawler may fetch and index the page in front of you, and why.</p>
      </header>
      <section class="card stack tight">
        <h2>1. Pin the icon</h2>
        <p>
          Open the puzzle-piece menu in the toolbar, and{" "}
          {import.meta.env.FIREFOX ? "choose Pin to Toolbar for" : "click the pin beside"} Robots Lens. Then click the
          icon on any page, or press Alt+Shift+L.
        </p>
      </section>
      <section class="card stack tight">
        <h2>2. Read the badge</h2>
        <ul class="stack tight">
          {EXPLAINED.map(({ badge, colour, meaning }) => (
            <li key={badge}>
              <span class="badge" style={{ background: colour }}>
                {badge}
              </span>
              {meaning}
            </li>
          ))}
        </ul>
      </section>
      <section class="card stack tight">
        <h2>3. Choose when sites are contacted</h2>
        <p>
          For the badge, we request robots.txt from each site that you visit, with no cookies. Nothing is sent to us,
          and your browsing is never saved.
        </p>
        <label>
          <input
            type="checkbox"
            checked={settings?.automatic ?? false}
            disabled={!settings}
            onChange={({ currentTarget: { checked } }) =>
              saving.run(() => changeSettings(() => ({ automatic: checked })))
            }
          />{" "}
          <b>Check every page automatically</b>
        </label>
        <p class="muted">With this off, browsing alone contacts no site. Click the icon to check a page.</p>
        <ErrorNotice error={saving.error} />
      </section>
      <div class="row">
        <button type="button" class="primary" onClick={() => location.assign("/workbench.html")}>
          Open the workbench
        </button>
        <a href="/help.html">Help</a>
        <a href="/help.html#privacy">Privacy</a>
      </div>
    </main>
  );
}

guardPrivateWindow(browser.extension.inIncognitoContext === true);
render(<Welcome />, document.body);
