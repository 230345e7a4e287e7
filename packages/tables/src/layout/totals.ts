import type { Column, NumericColumn } from "@denotate/worlds";

/** A row whose label, or lack of one, suggests that it sums up other rows. */
export interface Summary {
  readonly row: number;
  readonly line: number;
  readonly label: string;
}

const SUMMARY_LABEL =
  /^(?:(?:grand |sub[- ]?)?totals?\b|(?:sum|summe|gesamt|overall|all|average|mean|avg):?$)|\b(?:sub)?total:?$/i;
const PLAIN_TOTAL = /^(?:grand |sub[- ]?)?totals?:?$/i;
const MEAN = /^(?:average|mean|avg):?$/i;

export function isSummaryLabel(text: string): boolean {
  return text.length <= 60 && SUMMARY_LABEL.test(text);
}

/** Sums and counts of the rows before each row, leaving out the suspected summaries. */
function runningTotals(
  { values }: NumericColumn,
  skipped: ReadonlySet<number>,
): { sums: Float64Array; counts: Int32Array } {
  const sums = new Float64Array(values.length + 1);
  const counts = new Int32Array(values.length + 1);
  for (let row = 0; row < values.length; row++) {
    const counted = !Number.isNaN(values[row]) && !skipped.has(row);
    sums[row + 1] = sums[row] + (counted ? values[row] : 0);
    counts[row + 1] = counts[row] + Number(counted);
  }
  return { sums, counts };
}

/** The suspects that are the sum (or mean) of all other rows, or of the block just above or below. */
function addingUp(numbers: readonly NumericColumn[], suspects: readonly Summary[], rowCount: number): Set<Summary> {
  const skipped = new Set(suspects.map(({ row }) => row));
  const [agreeing, filled] = [new Int32Array(suspects.length), new Int32Array(suspects.length)];
  for (const column of numbers) {
    const { sums, counts } = runningTotals(column, skipped);
    suspects.forEach(({ row, label }, at) => {
      const value = column.values[row];
      if (Number.isNaN(value) || value === 0) return;
      const matches = (from: number, to: number, fewest: number): boolean => {
        const [sum, count] = [sums[to] - sums[from], counts[to] - counts[from]];
        // Cells are rounded for show, so their sum may be off in the last place.
        const slack =
          label === "" ? 0 : Math.min(10 ** -(column.decimals ?? 15) * Math.sqrt(count), Math.abs(value) / 100);
        return (
          count >= fewest && Math.abs((MEAN.test(label) ? sum / count : sum) - value) <= slack + Math.abs(value) * 1e-9
        );
      };
      const [previous, next] = [suspects[at - 1]?.row ?? 0, suspects[at + 1]?.row ?? rowCount];
      const fewest = PLAIN_TOTAL.test(label) || /total:?$/i.test(label) ? 1 : 2;
      filled[at]++;
      if (
        matches(0, rowCount, fewest) ||
        (suspects.length > 1 && (matches(previous, row, fewest) || matches(row, next, 2)))
      ) {
        agreeing[at]++;
      }
    });
  }
  // Rates and prices in a total row are not sums, so a plain label needs only one column to agree.
  return new Set(
    suspects.filter(({ label }, at) => agreeing[at] > 0 && (PLAIN_TOTAL.test(label) || 2 * agreeing[at] >= filled[at])),
  );
}

/**
 * Which suspects are totals, and would double every sum. Arithmetic decides, since Total is also an oil company.
 * A last row labelled "Total" that does not add up is `doubtful`, unless it lacks the other rows' text.
 */
export function findTotals(
  columns: readonly Column[],
  suspects: readonly Summary[],
  rowCount: number,
  dropAll: boolean,
): { readonly totals: readonly Summary[]; readonly doubtful?: Summary } {
  const numbers = columns.filter((column): column is NumericColumn => column.kind === "number");
  const texts = columns.filter((column) => column.kind === "text").filter(({ dictionary }) => dictionary.length > 0);
  const isBlank = (column: Column, row: number): boolean =>
    column.kind === "text" ? column.codes[row] < 0 : Number.isNaN(column.values[row]);
  const describing = columns.filter((column) => column.kind !== "number" && !isBlank(column, 0));
  const proven = addingUp(numbers, suspects, rowCount);
  const isLastTotal = ({ row, label }: Summary): boolean => row === rowCount - 1 && row > 0 && PLAIN_TOTAL.test(label);
  const isBare = ({ row }: Summary): boolean =>
    describing.some((column) => isBlank(column, row)) && texts.filter((column) => !isBlank(column, row)).length <= 1;
  const totals = suspects.filter((suspect) => {
    if (suspect.label === "")
      return proven.has(suspect) && texts.length > 0 && texts.every((column) => isBlank(column, suspect.row));
    return (
      proven.has(suspect) || (dropAll && /total/i.test(suspect.label)) || (isLastTotal(suspect) && isBare(suspect))
    );
  });
  const last = suspects.at(-1);
  return { totals, doubtful: last && isLastTotal(last) && totals.at(-1) !== last ? last : undefined };
}
