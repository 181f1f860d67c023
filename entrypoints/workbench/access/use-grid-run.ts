import { useEffect, useRef, useState } from "preact/hooks";
import type { Grid, GridRow } from "../../../lib/access/grid";
import { checkSites } from "../../../lib/audit/access/check-sites";
import { browserRequest } from "../../../lib/extension/request/browser-request";
import { HostGate } from "../../../lib/net/host-gate";
import type { Bot } from "../../../lib/robots/bots";
import { gridRowOf } from "../../../lib/text/access-grid";

/** The table has thousands of cells, so it follows the count at a distance. */
const REPAINT_MS = 2_000;
const COUNT_MS = 250;

/** `checkedAt` is null for the example. `total` is set while sites are still being checked. */
export type ShownGrid = Grid & { checkedAt: number | null; total?: number };

type GridRun = {
  grid: ShownGrid | undefined;
  /** How many sites of the present run are checked. */
  done: number;
  show(grid: ShownGrid): void;
  check(origins: string[], bots: Bot[]): Promise<void>;
  stop(): void;
};

export function useGridRun(): GridRun {
  const [grid, setGrid] = useState<ShownGrid>();
  const [done, setDone] = useState(0);
  const running = useRef<AbortController | null>(null);
  const stop = (): void => running.current?.abort();
  useEffect(() => stop, []);

  function show(shown: ShownGrid): void {
    stop();
    running.current = null;
    setGrid(shown);
  }

  async function check(origins: string[], bots: Bot[]): Promise<void> {
    const base = { bots: bots.map(({ name }) => name), checkedAt: Date.now() };
    show({ ...base, rows: [], total: origins.length });
    setDone(0);
    const run = new AbortController();
    running.current = run;
    const rows: GridRow[] = [];
    const repaint = (more: Pick<ShownGrid, "rows" | "total">): unknown =>
      running.current === run && setGrid({ ...base, ...more });
    const timer = setInterval(() => repaint({ rows: rows.filter(Boolean), total: origins.length }), REPAINT_MS);
    const counter = setInterval(() => running.current === run && setDone(rows.filter(Boolean).length), COUNT_MS);
    try {
      const plan = { gate: new HostGate(browserRequest(), run.signal), bots };
      await checkSites(
        origins.map((origin) => `${origin}/`),
        plan,
        (site, index) => {
          rows[index] = gridRowOf(site);
        },
      );
    } finally {
      clearInterval(timer);
      clearInterval(counter);
      const stopped = { access: bots.map(() => "unknown" as const), note: "Stopped before this site was checked" };
      repaint({ rows: origins.map((origin, index) => rows[index] ?? { origin, ...stopped }) });
    }
  }

  return { grid, done, show, check, stop };
}
