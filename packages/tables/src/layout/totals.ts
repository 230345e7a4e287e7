import type { Column, NumericColumn } from "@denotate/worlds";

/** A row whose label, or lack of one, suggests that it sums up other rows. */
export interface Summary {
  readonly row: number;
  readonly line: number;
  readonly label: string;
  /** The label fills two cells, as when it is merged across columns. */
  readonly spans?: boolean;
}

const SUMMARY_LABEL =
  /^(?:(?:grand |sub[- ]?)?totals?\b|(?:sum|summe|gesamt|overall|career|all|average|mean|avg):?$)|\b(?:sub)?total:?$/i;
const PLAIN_TOTAL = /^(?:grand |sub[- ]?)?totals?:?$/i;
const SAYS_TOTAL = /total/i;
const MEAN = /^(?:average|mean|avg):?$/i;

export function isSummaryLabel(text: string): boolean {
  return text.length <= 60 && SUMMARY_LABEL.test(text);
}

/** A test of whether a summary's cell is the sum, or the mean, of at least `fewest` rows in a range. */
function summing(
  column: NumericColumn,
  skipped: ReadonlySet<number>,
): (summary: Summary, from: number, to: number, fewest: number) => boolean {
  const { values, decimals = 15 } = column;
  const sums = new Float64Array(values.length + 1);
  const counts = new Int32Array(values.length + 1);
  for (let row = 0; row < values.length; row++) {
    const counted = !Number.isNaN(values[row]) && !skipped.has(row);
    sums[row + 1] = sums[row] + (counted ? values[row] : 0);
    counts[row + 1] = counts[row] + Number(counted);
  }
  return ({ row, label }, from, to, fewest) => {
    const [sum, count, size] = [sums[to] - sums[from], counts[to] - counts[from], Math.abs(values[row])];
    // Cells are rounded for show, so their sum may be off in the last place.
    const slack = label === "" ? 0 : Math.min(10 ** -decimals * Math.sqrt(count), size / 100);
    return count >= fewest && Math.abs((MEAN.test(label) ? sum / count : sum) - values[row]) <= slack + size * 1e-9;
  };
}

/** How many columns of each suspect hold the sum of all other rows, or of the block just above or below. */
function countAgreeing(numbers: readonly NumericColumn[], suspects: readonly Summary[], rowCount: number): number[] {
  const skipped = new Set(suspects.map(({ row }) => row));
  const agreeing = suspects.map(() => 0);
  for (const column of numbers) {
    const sums = summing(column, skipped);
    suspects.forEach((suspect, at) => {
      const { row, label } = suspect;
      if (!column.values[row]) return;
      const fewest = /totals?:?$/i.test(label) ? 1 : 2;
      const ofBlock = (): boolean =>
        sums(suspect, suspects[at - 1]?.row ?? 0, row, fewest) ||
        sums(suspect, row, suspects[at + 1]?.row ?? rowCount, 2);
      if (sums(suspect, 0, rowCount, fewest) || (suspects.length > 1 && SAYS_TOTAL.test(label) && ofBlock()))
        agreeing[at]++;
    });
  }
  return agreeing;
}

function isBlank(column: Column, row: number): boolean {
  return column.kind === "text" ? column.codes[row] < 0 : Number.isNaN(column.values[row]);
}

/** A longer table is no published summary, so its last row is not tested without a label. */
const MAX_UNLABELLED_ROWS = 1000;

/** Whether the last row, whatever it is called, is the exact sum of the others in too many columns for chance. */
export function endsInSums(columns: readonly Column[], rowCount: number): boolean {
  if (rowCount < 4 || rowCount > MAX_UNLABELLED_ROWS) return false;
  const last = { row: rowCount - 1, line: 0, label: "" };
  const large = columns.filter(
    (column): column is NumericColumn => column.kind === "number" && column.values[last.row] >= 20,
  );
  const sums = large.filter(
    (column) =>
      column.values.filter((value) => value > 0).length > 3 &&
      summing(column, new Set([last.row]))(last, 0, rowCount, 3),
  );
  return new Set(sums.map(({ values }) => values[last.row])).size >= Math.max(2, large.length / 3);
}

/** Whether a label stands where every other row has a figure, as "Total" does under years or ranks. */
function standsAmongFigures(columns: readonly Column[], { row, label }: Summary): boolean {
  return columns.some((column) => {
    if (column.kind !== "text") return column.written?.(row) === label;
    if (column.dictionary[column.codes[row]] !== label) return false;
    const others = column.dictionary.filter((text) => !isSummaryLabel(text));
    return others.length > 1 && others.every((text) => /^=?\d[^\p{L}]*$/u.test(text));
  });
}

/**
 * Which rows are totals, and would double every sum. Arithmetic decides, since Total is also an oil company.
 * A last row labelled "Total" that does not add up is a total if it lacks the text that other rows have,
 * data if it has that text, and `doubtful` if the table has no other text to tell by.
 */
export function findTotals(
  columns: readonly Column[],
  labelled: readonly Summary[],
  rowCount: number,
  dropAll: boolean,
): { readonly totals: readonly Summary[]; readonly doubtful?: Summary } {
  if (labelled.length === 0) return { totals: [] };
  const numbers = columns.filter((column): column is NumericColumn => column.kind === "number");
  const texts = columns.filter((column) => column.kind === "text" && column.dictionary.length > 0);
  const hasOnlyLabel = ({ row, label }: Summary): boolean =>
    texts.filter((column) => !isBlank(column, row)).length <= (label === "" ? 0 : 1);
  const lacksText = (summary: Summary): boolean =>
    hasOnlyLabel(summary) &&
    columns.some((column) => column.kind !== "number" && !isBlank(column, 0) && isBlank(column, summary.row));
  const uses = new Map<string, number>();
  for (const { label } of labelled) uses.set(label, (uses.get(label) ?? 0) + 1);

  // "All", "Average" and "Total Recall" are also ordinary values, which may add up by chance.
  const severalTotals = labelled.filter(({ label }) => SAYS_TOTAL.test(label)).length > 1;
  const suspects = labelled.filter((summary, at) => {
    const { row, label } = summary;
    if (PLAIN_TOTAL.test(label) || (SAYS_TOTAL.test(label) && severalTotals)) return true;
    const atEdge = row === 0 || rowCount - row === labelled.length - at;
    return atEdge && uses.get(label) === 1 && texts.length > 0 && hasOnlyLabel(summary);
  });
  const agreeing = countAgreeing(numbers, suspects, rowCount);
  const proven = suspects.filter((summary, at) => {
    if (agreeing[at] === 0) return false;
    if (MEAN.test(summary.label)) return agreeing[at] > 1 || suspects.length > 1 || lacksText(summary);
    // Rates and prices in a total row are not sums, so a plain label needs only one column to agree.
    return (
      PLAIN_TOTAL.test(summary.label) || 2 * agreeing[at] >= numbers.filter(({ values }) => values[summary.row]).length
    );
  });

  // Among many rows, a few add up by chance. So they are subtotals only if most do, and then all with that label are.
  const areSubtotals = 2 * proven.length > suspects.length;
  const labels = new Set(proven.filter(({ row }) => areSubtotals || row === rowCount - 1).map(({ label }) => label));
  const last = suspects.find(({ row, label }) => row === rowCount - 1 && row > 0 && PLAIN_TOTAL.test(label));
  const closes = (summary: Summary, at: number): boolean =>
    rowCount - summary.row === labelled.length - at &&
    labelled.length < rowCount / 2 &&
    (summary.spans || standsAmongFigures(columns, summary));
  const totals = labelled.filter(
    (summary, at) =>
      closes(summary, at) ||
      (labels.has(summary.label) && (areSubtotals || summary.row === rowCount - 1)) ||
      (dropAll && /totals?:?$/i.test(summary.label)) ||
      (summary === last && lacksText(last)),
  );
  return { totals, doubtful: last && hasOnlyLabel(last) && totals.at(-1) !== last ? last : undefined };
}
