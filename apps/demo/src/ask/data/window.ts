export const ROW_HEIGHT = 32;
/** Browsers cap an element's height, Firefox at about twice this. Longer tables scroll faster than the bar. */
const MAX_HEIGHT = 8_000_000;
/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const OVERSCAN = 10;

/** The rows to draw, and the empty pixels that stand for those before and after them. */
export interface RowWindow {
  readonly start: number;
  readonly end: number;
  readonly above: number;
  readonly below: number;
}

/** Pixels of rows that pass for each pixel scrolled. */
function paceOf(rowCount: number, viewport: number): number {
  return Math.max(1, (rowCount * ROW_HEIGHT - viewport) / (MAX_HEIGHT - viewport));
}

/** `viewport` is the height left for rows under the header. */
export function windowAt(scrollTop: number, rowCount: number, viewport: number): RowWindow {
  const height = Math.min(rowCount * ROW_HEIGHT, MAX_HEIGHT);
  const top = Math.max(0, Math.min(scrollTop, height - viewport));
  const passed = Math.round(top * paceOf(rowCount, viewport));
  const lag = passed - top;
  const start = Math.max(Math.floor(passed / ROW_HEIGHT) - OVERSCAN, Math.ceil(lag / ROW_HEIGHT));
  const last = Math.ceil((passed + viewport) / ROW_HEIGHT) + OVERSCAN;
  const end = Math.min(last, rowCount, Math.floor((height + lag) / ROW_HEIGHT));
  return { start, end, above: start * ROW_HEIGHT - lag, below: height + lag - end * ROW_HEIGHT };
}

export function scrollTopFor(row: number, rowCount: number, viewport: number): number {
  return Math.floor((row * ROW_HEIGHT) / paceOf(rowCount, viewport));
}
