import type { ComponentChildren, JSX } from "preact";
import { Icon, type Tone } from "./icon";

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`notice ${tone}`}>
      <Icon tone={tone} />
      <div class="grow">{children}</div>
    </div>
  );
}

/** Shows what went wrong, if anything did. */
export function ErrorNotice({ error }: { error: string | null | undefined }): JSX.Element | null {
  if (!error) return null;
  return (
    <div role="alert">
      <Notice tone="error">{error}</Notice>
    </div>
  );
}
