import type { JSX } from "preact";

const CROSS = "M5.5 5.5l5 5m0-5l-5 5";
const GLYPHS = {
  allowed: "M4.7 8.3l2.2 2.2 4.4-4.7",
  blocked: CROSS,
  error: CROSS,
  unknown: "M6 6.2a2 2 0 1 1 3 1.7c-.7.4-1 .7-1 1.3M8 11.7v.1",
  warning: "M8 4.3v4.4M8 11.6v.1",
  info: "M8 7.4v4.2M8 4.6v.1",
};

export type Tone = keyof typeof GLYPHS;

/** Each tone has a shape of its own, so that colour is never the only signal. */
export function Icon({ tone }: { tone: Tone }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="8" fill="currentColor" />
      <path
        d={GLYPHS[tone]}
        fill="none"
        stroke="var(--page)"
        stroke-width="1.7"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
