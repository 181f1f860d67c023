import type { JSX } from "preact";
import type { State } from "../lib/robots/verdict";
import { STATE_NAMES } from "../lib/text/verdict";
import { Icon } from "./icon";

export function StateMark({ state }: { state: State }): JSX.Element {
  return (
    <span class={`mark ${state}`}>
      <Icon tone={state} />
      {STATE_NAMES[state]}
    </span>
  );
}
