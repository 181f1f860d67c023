import { leadsInward } from "../robots/private-address";
import type { Failure, Hop } from "../robots/snapshot";
import { webUrlOf } from "../robots/urls";
import { challengerOf } from "./challenge";
import { headerValue, type Reply, type RequestOptions, type Transport } from "./request";

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

type Followed = { hops: Hop[] } & ({ reply: Reply; failure: null } | { reply: null; failure: Failure });

/** Drops a body that nobody will read, so that its connection closes. */
export function discard(reply: Reply | null): void {
  reply?.body?.cancel().catch(() => undefined);
}

/** One request: a reply to read, a redirect to `next`, or a failure. `status` is null if the site never answered. */
type Step = { status: number | null } & ({ reply: Reply } | { next: string } | { failure: Failure });

/** Every request of ours is made here, behind the guard against a public site that names a private address. */
export async function requestOnce(url: string, request: Transport, options: RequestOptions): Promise<Step> {
  if (options.source !== undefined && leadsInward(options.source, url))
    return { status: null, failure: { cause: "private-address", detail: url } };
  const reply = await request(url, options);
  if ("cause" in reply) return { status: null, failure: options.signal.aborted ? { cause: "timeout" } : reply };

  const { status } = reply;
  const firewall = challengerOf(reply);
  if (!firewall && !REDIRECTS.has(status)) return { status, reply };
  discard(reply);
  if (firewall) return { status, failure: { cause: "challenge", detail: firewall } };
  const location = headerValue(reply.headers, "location");
  const next = location ? webUrlOf(location, url) : null;
  return next ? { status, next } : { status, failure: { cause: "bad-redirect", detail: location ?? undefined } };
}

/** Follows redirects one request at a time, so that each hop is recorded and checked before it is made. */
export async function follow(start: string, request: Transport, options: RequestOptions): Promise<Followed> {
  const hops: Hop[] = [];
  const fail = (failure: Failure): Followed => ({ hops, reply: null, failure });

  for (let url = start, source = options.source; ;) {
    const step = await requestOnce(url, request, { ...options, source });
    if (step.status !== null) hops.push({ url, status: step.status });
    if ("reply" in step) return { hops, reply: step.reply, failure: null };
    if ("failure" in step)
      return fail(url !== start && step.status === null ? { ...step.failure, at: url } : step.failure);
    source = url;
    url = step.next;
    if (hops.some((hop) => hop.url === url)) return fail({ cause: "redirect-loop", detail: url });
    if (hops.length > MAX_REDIRECTS) return fail({ cause: "too-many-redirects", detail: url });
  }
}
