import "./grid.css";
import { memo, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { isAmount, showCell } from "../format.js";
import type { Field, RowSource, ShownRow } from "../protocol.js";
import { useRows } from "./use-rows.js";
import { ROW_HEIGHT, scrollTopFor, windowAt } from "./window.js";

const VISIBLE_ROWS = 10;
const VIEWPORT = VISIBLE_ROWS * ROW_HEIGHT;
const MAX_COLUMNS = 200;

interface RowProps {
  readonly index: number;
  readonly row: ShownRow | undefined;
  readonly fields: readonly Field[];
}

const Row = memo(function Row({ index, row, fields }: RowProps): ReactNode {
  return (
    <tr aria-rowindex={index + 2} className={row?.supports ? "supports" : undefined}>
      <th scope="row">
        {(row?.position ?? index) + 1}
        {row?.supports && <span className="unseen">, behind the answer</span>}
      </th>
      {fields.map((field, at) => {
        const cell = row?.cells[at];
        const className = `${isAmount(field) ? "amount" : ""} ${cell === null ? "missing" : ""}`;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: titles may repeat, and columns never move
          <td key={at} className={className} title={cell == null ? undefined : String(cell)}>
            {cell === undefined ? "" : showCell(cell, field)}
          </td>
        );
      })}
      <td className="rest" />
    </tr>
  );
});

/** Columns are as wide as the cells seen so far. They never shrink, so scrolling does not shake them. */
function useWidths(fields: readonly Field[], rows: readonly (ShownRow | undefined)[]): number[] {
  const [widths, measured] = useMemo(
    () => [fields.map(({ title }) => title.length * 0.87), new WeakSet<ShownRow>()],
    [fields],
  );
  for (const row of rows) {
    if (row === undefined || measured.has(row)) continue;
    measured.add(row);
    fields.forEach((field, at) => {
      widths[at] = Math.max(widths[at], showCell(row.cells[at], field).length * (field.kind === "text" ? 0.87 : 1));
    });
  }
  return widths.map((length) => Math.min(Math.max(length, 4), 40) * 7.8 + 28);
}

interface Props {
  readonly label: string;
  readonly fields: readonly Field[];
  readonly source: RowSource;
  readonly rowCount: number;
  /** The row to bring into view when the source changes. */
  readonly startRow?: number;
  /** For each column, whether its header stands out. */
  readonly stressed?: readonly boolean[];
}

/** A table of any length. Only the rows in view are drawn, or even fetched from the worker. */
export function Grid({ label, fields: all, source, rowCount, startRow = 0, stressed = [] }: Props): ReactNode {
  const fields = useMemo(() => all.slice(0, MAX_COLUMNS), [all]);
  const scroller = useRef<HTMLElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const { start, end, above, below } = windowAt(scrollTop, rowCount, VIEWPORT);
  const rowAt = useRows(source, all, start, end);
  const indices = Array.from({ length: end - start }, (_, at) => start + at);
  const widths = useWidths(fields, indices.map(rowAt));
  const numberWidth =
    String(source.of === "table" ? Math.max(rowCount, rowAt(start)?.position ?? 0) : rowCount).length * 7 + 26;

  useLayoutEffect(() => {
    const top = scrollTopFor(Math.max(startRow - 2, 0), rowCount, VIEWPORT);
    scroller.current?.scrollTo({ top });
    setScrollTop(top);
  }, [startRow, rowCount]);

  return (
    <>
      <section
        ref={scroller}
        className="grid"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: only what has the focus scrolls by keyboard
        tabIndex={0}
        style={{ maxHeight: VIEWPORT + ROW_HEIGHT }}
        onScroll={({ currentTarget }) => setScrollTop(currentTarget.scrollTop)}
      >
        <table aria-rowcount={rowCount + 1} style={{ width: widths.reduce((sum, one) => sum + one, numberWidth) }}>
          <thead>
            <tr aria-rowindex={1}>
              <th scope="col" style={{ width: numberWidth }}>
                <span className="unseen">Row</span>
              </th>
              {fields.map((field, at) => (
                <th
                  // biome-ignore lint/suspicious/noArrayIndexKey: titles may repeat, and columns never move
                  key={at}
                  scope="col"
                  title={field.title}
                  className={`${isAmount(field) ? "amount" : ""} ${stressed[at] ? "stressed" : ""}`}
                  style={{ width: widths[at] }}
                >
                  {field.title}
                </th>
              ))}
              <td className="rest" />
            </tr>
          </thead>
          <tbody>
            <tr className="spacer" style={{ height: above }} />
            {indices.map((index) => (
              <Row key={index} index={index} row={rowAt(index)} fields={fields} />
            ))}
            <tr className="spacer" style={{ height: below }} />
          </tbody>
        </table>
      </section>
      {all.length > fields.length && (
        <p className="note">
          The first {MAX_COLUMNS} of {all.length} columns are shown.
        </p>
      )}
    </>
  );
}
