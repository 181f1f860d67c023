import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

type Props = { label: string; class?: string; disabled?: boolean; text(): string };

export function CopyButton({ label, text, ...attributes }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<string | null>(null);
  useEffect(() => {
    const timer = outcome === null ? undefined : setTimeout(() => setOutcome(null), 1_500);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text()).then(
      () => setOutcome("Copied"),
      () => setOutcome("Could not copy"),
    );
  return (
    <button type="button" aria-live="polite" onClick={copy} {...attributes}>
      {outcome ?? label}
    </button>
  );
}
