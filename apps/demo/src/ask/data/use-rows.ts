import { useEffect, useMemo, useReducer } from "react";
import { service } from "../client.js";
import type { RowSource, ShownRow } from "../protocol.js";

const PAGE_ROWS = 100;
/** Pages further than this from the view are let go. */
const PAGES_KEPT = 8;

/** Fetches the pages of rows from `start` to `end` and one on either side. A row is undefined until its page arrives. */
export function useRows(
  source: RowSource,
  owner: unknown,
  start: number,
  end: number,
): (row: number) => ShownRow | undefined {
  const key = JSON.stringify(source);
  const cache = useMemo(
    () => ({ owner, source: JSON.parse(key) as RowSource, pages: new Map<number, readonly ShownRow[]>() }),
    [key, owner],
  );
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const first = Math.max(Math.floor(start / PAGE_ROWS) - 1, 0);
  const last = Math.floor(end / PAGE_ROWS) + 1;
  useEffect(() => {
    const { pages } = cache;
    for (const page of pages.keys()) if (Math.abs(page - first) > PAGES_KEPT) pages.delete(page);
    for (let page = first; page <= last; page++) {
      if (pages.has(page)) continue;
      pages.set(page, []);
      service.rows(cache.source, page * PAGE_ROWS, (page + 1) * PAGE_ROWS).then(
        (rows) => {
          pages.set(page, rows);
          redraw();
        },
        // The data was closed or replaced meanwhile, and this grid is about to be.
        () => pages.delete(page),
      );
    }
  }, [cache, first, last]);
  return (row) => cache.pages.get(Math.floor(row / PAGE_ROWS))?.[row % PAGE_ROWS];
}
