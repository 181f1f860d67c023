import type { JSX } from "preact";
import { type Failure, type Hop, statusOf } from "../lib/robots/snapshot";
import { describeFailure } from "../lib/text/failures";
import { clip, formatStatus, withoutScheme } from "../lib/text/format";

/** Each hop of a fetch that was redirected. */
export function Redirects({ hops }: { hops: Hop[] }): JSX.Element | null {
  if (hops.length < 2) return null;
  return (
    <ul class="small muted" aria-label="Redirects">
      {hops.map(({ url, status }, at) => (
        <li key={url} class="clip" title={clip(url, 500)}>
          {at > 0 && "→ "}
          {status} {withoutScheme(url)}
        </li>
      ))}
    </ul>
  );
}

export function statusText(fetched: { hops: Hop[]; failure: Failure | null }): string {
  const status = formatStatus(statusOf(fetched));
  return fetched.failure ? `${status}: ${describeFailure(fetched.failure)}` : status;
}
