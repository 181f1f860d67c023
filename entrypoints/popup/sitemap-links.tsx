import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { statusText } from "../../components/fetch-status";
import { ShortList } from "../../components/short-list";
import { useAsync } from "../../components/use-async";
import { type SitemapLine, sitemapsOf } from "../../lib/robots/extras";
import { isSuccess, robotsOf, statusOf } from "../../lib/robots/snapshot";
import { clip, relativeTo } from "../../lib/text/format";
import type { Lens } from "./lens";
import { loadBrowserSide } from "./load-browser-side";

/** One at a time, since a file may list hundreds. */
let queue: Promise<unknown> = Promise.resolve();

function SitemapLink({
  line: { url, directive },
  lens,
  isAsked,
}: {
  line: SitemapLine;
  lens: Lens;
  isAsked: boolean;
}): JSX.Element {
  const source = lens.verdict.snapshot.hops.at(-1)?.url ?? lens.origin;
  const { value: probe, error } = useAsync(() => {
    if (!isAsked || !url) return undefined;
    const asking = queue.then(loadBrowserSide).then(({ sendMessage }) => sendMessage("probe", { url, source }));
    queue = asking.catch(() => undefined);
    return asking;
  }, [url, isAsked]);
  if (!url) return <div class="clip muted">{clip(directive.value)} (not a full URL)</div>;
  const isFine = probe && !probe.failure && isSuccess(statusOf(probe));
  return (
    <>
      <div class="clip">
        <a href={url} title={clip(url, 500)} target="_blank" rel="noreferrer">
          {relativeTo(lens.origin, url)}
        </a>
        {isFine && <span class="muted"> {statusText(probe)}</span>}
      </div>
      {isAsked && !isFine && <div class="small muted">{probe ? statusText(probe) : (error ?? "Checking…")}</div>}
    </>
  );
}

export function SitemapLinks({ lens }: { lens: Lens }): JSX.Element {
  const { snapshot, url, bot } = lens.verdict;
  const sitemaps = useMemo(() => sitemapsOf(robotsOf(snapshot)), [snapshot]);
  const [isAsked, setAsked] = useState(false);
  return (
    <>
      <dt>Sitemaps</dt>
      <dd class="row top">
        <div class="grow">
          {sitemaps.length === 0 && "None listed"}
          <ShortList
            items={sitemaps}
            first={2}
            class=""
            item={(line) => <SitemapLink line={line} lens={lens} isAsked={isAsked} />}
          />
        </div>
        {sitemaps.length > 0 && !isAsked && (
          <button type="button" class="link" onClick={() => setAsked(true)}>
            Get status
          </button>
        )}
        <button
          type="button"
          class="link"
          onClick={async () =>
            (await loadBrowserSide()).openWorkbench({
              isPrivate: lens.isPrivate,
              url,
              bot: bot.name,
              view: "urls",
              sitemap: true,
            })
          }
        >
          Test URLs
        </button>
      </dd>
    </>
  );
}
