import type { JSX } from "preact";

export function SiteProgress({ sitesDone, sites }: { sitesDone: number; sites: number }): JSX.Element | null {
  if (sitesDone === sites) return null;
  return (
    <label class="row muted small">
      Checked {sitesDone} of {sites} sites
      <progress class="grow" value={sitesDone} max={sites} />
    </label>
  );
}
