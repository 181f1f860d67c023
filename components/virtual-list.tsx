import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from "@tanstack/virtual-core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

type Props = {
  label: string;
  count: number;
  rowHeight: number;
  maxHeight: number;
  /** A row to bring to the middle. */
  scrollTo?: number;
  row(index: number): ComponentChildren;
};

/** Rows of one height, of which only those in sight exist. */
export function VirtualList({ label, count, rowHeight, maxHeight, scrollTo, row }: Props): JSX.Element {
  const scroller = useRef<HTMLElement>(null);
  const [, repaint] = useReducer<number, void>((paints) => paints + 1, 0);
  const options = {
    count,
    overscan: 8,
    estimateSize: () => rowHeight,
    getScrollElement: () => scroller.current,
    initialRect: { width: 0, height: maxHeight },
    observeElementRect,
    observeElementOffset,
    scrollToFn: elementScroll,
    onChange: () => repaint(),
  };
  const [virtualizer] = useState(() => new Virtualizer<HTMLElement, Element>(options));
  virtualizer.setOptions(options);
  useLayoutEffect(() => virtualizer._didMount(), [virtualizer]);
  useLayoutEffect(() => virtualizer._willUpdate());
  useLayoutEffect(() => {
    if (scrollTo !== undefined) scroller.current?.scrollTo({ top: (scrollTo + 0.5) * rowHeight - maxHeight / 2 });
  }, [scrollTo, rowHeight, maxHeight]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={scroller} class="scroller" style={{ maxHeight: `${maxHeight}px` }} tabIndex={0} aria-label={label}>
      <div style={{ height: `${count * rowHeight}px` }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div key={index} class="virtual-row" style={{ height: `${rowHeight}px`, top: `${start}px` }}>
            {row(index)}
          </div>
        ))}
      </div>
    </section>
  );
}
