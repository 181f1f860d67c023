import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SitemapLine } from "../../../lib/robots/extras";
import { robotsUrlOf } from "../../../lib/robots/verdict";
import { clip, formatAge, relativeTo } from "../../../lib/text/format";
import { type PageRow, pageRowsOf } from "../../../lib/text/page-rows";
import { describeFetch, fileExtrasOf } from "../../../lib/text/robots-row";
import { caveatsOf, surprisesOf } from "../../../lib/text/verdict";
import { Redirects } from "../../fetch-status";
import { Notice } from "../../notice";
import { Reasoning } from "../../reasoning";
import { ShortList } from "../../short-list";
import type { Inspection, Shown } from "../inspection";
import type { Details, PanelProps } from "../panel-props";
import { FactRow } from "./fact-row";

export type PagePartProps = { inspection: Inspection; shown: Shown; panel: PanelProps };

function SitemapLink({ line: { url, directive }, origin }: { line: SitemapLine; origin: string }): JSX.Element {
  if (!url) return <div class="clip muted">{clip(directive.value)} (not a full URL)</div>;
  return (
    <div class="clip">
      <a href={url} title={clip(url, 500)} target="_blank" rel="noreferrer">
        {relativeTo(origin, url)}
      </a>
    </div>
  );
}

function Row({ row, more }: { row: PageRow; more: JSX.Element | false | undefined }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <FactRow id={row.id} label={row.label} tone={row.tone}>
      <div class="row top">
        <span class="grow">{row.text}</span>
        {more && (
          <button
            type="button"
            class="link"
            aria-expanded={isOpen}
            aria-label={`${row.label}: ${isOpen ? "Hide" : "Details"}`}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? "Hide" : "Details"}
          </button>
        )}
      </div>
      <ShortList items={row.notes} first={2} class={`stack tight notes ${row.tone}`} item={(note) => note} />
      {isOpen && more && <div class="more stack">{more}</div>}
    </FactRow>
  );
}

/** The first screen: what bears on this page and this bot. */
export function PagePanel({
  details,
  showFile,
  ...part
}: PagePartProps & { details: Details | undefined; showFile(): void }): JSX.Element {
  const { inspection, shown, panel } = part;
  const { page } = shown;
  const { verdict } = page;
  const { file } = inspection.state;
  const { crawlDelay, sitemaps, noSitemaps } = fileExtrasOf(verdict);
  const rows = pageRowsOf(page, shown.rowFacts);
  const hasTags = page.indexing.directives.length + page.canonicals.all.length > 0;
  const more: Partial<Record<PageRow["id"], JSX.Element | false>> = details
    ? { tags: hasTags && <details.TagList page={page} />, resources: <details.ResourceList {...part} /> }
    : {};
  const fileLink = (
    <a href={robotsUrlOf(verdict.url)} target="_blank" rel="noreferrer">
      robots.txt
    </a>
  );
  return (
    <>
      <dl class="fact-rows">
        <FactRow id="robots" label={fileLink} tone={verdict.state}>
          <div class="rule stack tight">
            <Reasoning verdict={verdict} />
          </div>
          <div class="row muted small">
            <span class="grow">
              {describeFetch(verdict)}
              {/* The background draws this screen long before it is shown, so only the popup can tell the age. */}
              {details && ` · ${formatAge(verdict.snapshot.fetchedAt)}`}
            </span>
            <button type="button" class="link" aria-busy={file?.isLoading} onClick={() => details?.refresh(inspection)}>
              Refresh
            </button>
          </div>
          <Redirects hops={verdict.snapshot.hops} />
          <ShortList items={surprisesOf(verdict)} first={2} item={(note) => <Notice tone="info">{note}</Notice>} />
          {details && <details.RobotsNotes {...part} showFile={showFile} />}
        </FactRow>
        {rows.map((row) => (
          <Row key={row.id} row={row} more={more[row.id]} />
        ))}
        {crawlDelay && (
          <FactRow id="delay" label="Crawl-delay">
            {crawlDelay}
          </FactRow>
        )}
        {sitemaps && (
          <FactRow id="sitemaps" label="Sitemaps">
            <div class="row top">
              <div class="grow">
                {sitemaps.length === 0 && noSitemaps}
                <ShortList
                  items={sitemaps}
                  first={2}
                  class="row"
                  item={(line) => <SitemapLink line={line} origin={panel.origin} />}
                />
              </div>
              {details && <details.SitemapActions key={panel.origin} {...panel} sitemaps={sitemaps} />}
            </div>
          </FactRow>
        )}
      </dl>
      {details ? <details.PageRequests {...part} /> : <div class="room-for-buttons" />}
      <p class="muted small">{caveatsOf(verdict).join(" ")}</p>
    </>
  );
}
