import { useEffect, useRef } from "preact/hooks";
import { useAsync } from "../../components/use-async";
import { MAX_EDITED_BYTES } from "../../lib/edit/limits";
import { fetchRobots } from "../../lib/net/fetch-document";
import { isSameBytes, type Snapshot } from "../../lib/robots/snapshot";
import type { Logins } from "./use-logins";

type Live = {
  /** Stays the same object while the site's answer does, so that no view redoes its work. */
  snapshot: Snapshot | undefined;
  checkedAt: number | undefined;
  lookAgain(): Promise<Snapshot | undefined>;
};

function isSameAnswer(one: Snapshot, other: Snapshot): boolean {
  const delivery = ({ hops, failure, contentType }: Snapshot): string => JSON.stringify([hops, failure, contentType]);
  return delivery(one) === delivery(other) && isSameBytes(one, other);
}

/** A site's live file. With `onFocus`, it is fetched again whenever the user comes back to the tab. */
export function useLive(origin: string | null, logins: Logins, onFocus: () => boolean): Live {
  const hasLogin = origin !== null && logins.origins.includes(origin);
  async function look(known?: Snapshot): Promise<{ snapshot: Snapshot; checkedAt: number }> {
    const fresh = await fetchRobots(origin as string, logins.transport, { maxBytes: MAX_EDITED_BYTES });
    return { snapshot: known && isSameAnswer(known, fresh) ? known : fresh, checkedAt: fresh.fetchedAt };
  }
  const { value, busy, run } = useAsync(() => (origin ? look() : undefined), [origin, hasLogin && logins.origins]);

  async function lookAgain(): Promise<Snapshot | undefined> {
    if (!origin) return;
    const looking = look(value?.snapshot);
    await run(() => looking);
    return (await looking).snapshot;
  }

  // With a login that has expired, a request could raise a password dialog, so then only a click makes one.
  const onReturn = useRef<() => unknown>(() => undefined);
  onReturn.current = () => !busy && !hasLogin && !document.hidden && onFocus() && lookAgain();
  useEffect(() => {
    const listener = (): unknown => onReturn.current();
    addEventListener("focus", listener);
    return () => removeEventListener("focus", listener);
  }, []);

  return { snapshot: value?.snapshot, checkedAt: value?.checkedAt, lookAgain };
}
