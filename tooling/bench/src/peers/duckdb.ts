import { type Figure, showCell, showSize } from "../harness/report.js";
import type { Result } from "../harness/run.js";
import { type Comparison, showLead } from "./comparison.js";

/** Pairs the library's results with DuckDB's, on the same cases. */
export function besideDuckDb(results: readonly Result[], figure: Figure): Comparison {
  const [ours, theirs] = ["library", "duckdb"].map((side) => results.filter((result) => result.interface === side));
  return {
    title: "Beside DuckDB, which is given SQL written by hand",
    header: ["feature", "size", "Denotate", "DuckDB", "times as fast"],
    rows: ours.flatMap(({ feature, grows, sizes }, at) =>
      sizes.map((size, step) => {
        const cells = [ours, theirs].map((side) => side[at].cells[step]);
        const [ourCost, theirCost] = cells.map((cell) => (cell && !("fault" in cell) ? cell[figure] : undefined));
        return [
          step === 0 ? feature : "",
          `${showSize(size)} ${grows}`,
          ...cells.map((cell) => showCell(cell, figure)),
          ourCost && theirCost ? showLead(ourCost, theirCost) : "",
        ];
      }),
    ),
  };
}
