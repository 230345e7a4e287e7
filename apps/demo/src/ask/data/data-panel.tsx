import { type ReactNode, useCallback, useState } from "react";
import { Segments } from "../../shell/controls.js";
import { counted } from "../../shell/messages.js";
import { useAsync } from "../../shell/use-async.js";
import { service } from "../client.js";
import type { Result, TableInfo } from "../protocol.js";
import { Grid } from "./grid.js";

interface Props {
  readonly tables: readonly TableInfo[];
  readonly result: Result | undefined;
}

/** The rows of each table, with those that the answer came from marked. */
export function DataPanel({ tables, result }: Props): ReactNode {
  const id = result?.id;
  const found = useAsync(useCallback(async () => (id === undefined ? undefined : service.evidence(id)), [id]));
  const evidence = id === undefined ? undefined : found.value;
  // A new answer turns to the table of its rows, until the user turns to another.
  const [choice, setChoice] = useState<{ readonly table: number; readonly during?: number }>({ table: 0 });
  const wanted = evidence === undefined || choice.during === evidence.result ? choice.table : evidence.table;
  const at = wanted < tables.length ? wanted : 0;
  const [onlySupport, setOnlySupport] = useState(false);
  const table = tables[at];
  const shown = evidence?.table === at ? evidence : undefined;
  // With every row marked, the marks would say nothing.
  const marked = shown !== undefined && shown.count < table.rowCount ? shown : undefined;

  return (
    <section className="card data-panel" aria-label="Data">
      <header className="row">
        {tables.length === 1 ? (
          <h2>{table.name}</h2>
        ) : (
          <Segments
            label="Table"
            options={tables.map(({ name }, index) => [index, name])}
            value={at}
            onChange={(index) => setChoice({ table: index, during: evidence?.result })}
          />
        )}
        <span className="row-count">
          {marked && <mark>{marked.count.toLocaleString("en-US")}</mark>}
          {marked ? " of " : shown && "All "}
          {counted(table.rowCount, "row")}
          {shown && " behind this answer"}
        </span>
        {marked && (
          <label className="check">
            <input type="checkbox" checked={onlySupport} onChange={({ target }) => setOnlySupport(target.checked)} />
            Only these
          </label>
        )}
      </header>
      <Grid
        label={`Rows of ${table.name}`}
        fields={table.columns}
        source={{ of: "table", table: at, result: marked?.result, onlySupport }}
        rowCount={marked && onlySupport ? marked.count : table.rowCount}
        startRow={marked && !onlySupport ? marked.first : 0}
        stressed={table.columns.map(({ constant }) => result?.constants.includes(constant) === true)}
      />
    </section>
  );
}
