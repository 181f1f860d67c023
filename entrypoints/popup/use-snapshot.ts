import { useEffect, useRef, useState } from "preact/hooks";
import type { Snapshot } from "../../lib/robots/snapshot";
import { messageOf } from "../../lib/text/format";
import { loadBrowserSide } from "./load-browser-side";

type Fetch = { origin: string | null; snapshot?: Snapshot; error?: string; isRefreshing?: boolean };

/** An origin's file, starting from the `kept` one. It is looked up again whenever `loads` changes. */
export function useSnapshot(
  origin: string | null,
  isPrivate: boolean,
  loads: number,
  kept: Snapshot | undefined,
): Fetch & { refresh(): void } {
  const [state, setState] = useState<Fetch>({ origin, snapshot: kept });
  const latest = useRef(0);
  const isKeptEnough = useRef(kept !== undefined);

  async function load(fresh: boolean): Promise<void> {
    if (origin === null) return;
    const turn = ++latest.current;
    if (fresh) setState((current) => ({ ...current, isRefreshing: true }));
    const { getSnapshot } = await loadBrowserSide();
    const loaded = await getSnapshot(origin, { isPrivate, fresh }).then(
      (snapshot) => ({ snapshot }),
      (error) => ({ error: messageOf(error) }),
    );
    if (turn === latest.current) setState({ origin, ...loaded });
  }

  useEffect(() => {
    if (!isKeptEnough.current) load(false);
    isKeptEnough.current = false;
  }, [origin, loads]);
  return { ...(state.origin === origin ? state : { origin }), refresh: () => load(true) };
}
