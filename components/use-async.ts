import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../lib/text/format";

export type Loaded<Value> = { value?: Value; error?: string };

/** The result of `load` for the present `inputs`. A result for earlier inputs is never returned, not even for one frame. */
export function useAsync<Value>(load: () => Promise<Value> | undefined, inputs: unknown[]): Loaded<Value> {
  const pending = useMemo(load, inputs);
  const [settled, setSettled] = useState<Loaded<Value> & { of?: Promise<Value> }>({});
  useEffect(() => {
    let isCurrent = true;
    pending?.then(
      (value) => isCurrent && setSettled({ value, of: pending }),
      (error) => isCurrent && setSettled({ error: messageOf(error), of: pending }),
    );
    return () => {
      isCurrent = false;
    };
  }, [pending]);
  return settled.of === pending ? settled : {};
}
