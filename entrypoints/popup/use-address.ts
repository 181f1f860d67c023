import { useState } from "preact/hooks";
import { originOf, readAddress } from "../../lib/robots/urls";
import type { Waiting } from "./no-verdict";

type Address = {
  /** Null while the tab's own URL is shown. */
  typed: string | null;
  url: string | null;
  origin: string | null;
  /** Why there is no verdict, as long as there is none. */
  waiting: Waiting;
  type(text: string | null): void;
  submit(): void;
};

/** A path is judged as it is typed. Another site is contacted only on Enter. */
export function useAddress(pageUrl: string | null): Address {
  const [typed, setTyped] = useState<string | null>(null);
  const [chosenOrigin, setChosenOrigin] = useState<string | null>(null);
  const origin = chosenOrigin ?? (pageUrl && originOf(pageUrl));
  const address = typed === null ? null : readAddress(typed, origin ?? undefined);
  const typedUrl = address && originOf(address) === origin ? address : null;
  let waiting: Waiting = typed === null ? "off-the-web" : "not-a-url";
  if (address) waiting = "other-site";
  const url = typed === null ? pageUrl : typedUrl;
  return {
    typed,
    url,
    origin,
    waiting: url ? "loading" : waiting,
    type(text) {
      setTyped(text);
      if (text === null) setChosenOrigin(null);
    },
    submit: () => address && setChosenOrigin(originOf(address)),
  };
}
