import { useEffect, useState } from "preact/hooks";

/**
 * A value that is loaded again whenever `subscribe` reports a change. The old one stays meanwhile.
 * Undefined until the first load for these `inputs`.
 */
export function useStored<Value>(
  load: () => Promise<Value>,
  subscribe: (reload: () => void) => () => void,
  inputs: unknown[],
): Value | undefined {
  const key = JSON.stringify(inputs);
  const [loaded, setLoaded] = useState<{ key: string; value: Value }>();
  useEffect(() => {
    let state: "idle" | "loading" | "outdated" | "closed" = "idle";
    // A burst of changes costs one more load, not one each.
    async function reload(): Promise<void> {
      if (state === "loading") state = "outdated";
      if (state !== "idle") return;
      state = "loading";
      const value = await load();
      if ((state as string) === "closed") return;
      setLoaded({ key, value });
      const isOutdated = (state as string) === "outdated";
      state = "idle";
      if (isOutdated) reload();
    }
    const unsubscribe = subscribe(reload);
    reload();
    return () => {
      state = "closed";
      unsubscribe();
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
