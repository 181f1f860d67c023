import type { JSX } from "preact";
import { messageOf } from "../../lib/text/format";
import { ErrorNotice } from "../notice";

/** In place of a popup or side panel that could not start, as when the browser cannot read our settings. */
export function StartFailure({ error }: { error: unknown }): JSX.Element {
  return (
    <>
      <header class="stack unknown">
        <h1>Unknown</h1>
      </header>
      <main class="message stack">
        <ErrorNotice error={`Robots Lens could not start: ${messageOf(error)}`} />
        <div class="row">
          <button type="button" onClick={() => location.reload()}>
            Try again
          </button>
        </div>
      </main>
    </>
  );
}
