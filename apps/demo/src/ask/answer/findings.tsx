import type { DialectName } from "@denotate/sql";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { Busy, Scroller, Segments } from "../../shell/controls.js";
import { download } from "../../shell/download.js";
import { Icon } from "../../shell/icon.js";
import { counted, duration, messageOf } from "../../shell/messages.js";
import { useAsync } from "../../shell/use-async.js";
import { service } from "../client.js";
import { Grid } from "../data/grid.js";
import { showCell } from "../format.js";
import type { ParserChoice, Result } from "../protocol.js";
import { ChartView } from "./chart-view.js";
import { chooseChart } from "./choose-chart.js";

const MOST_FIGURES = 4;
const DIALECTS: Readonly<Record<DialectName, string>> = {
  duckdb: "DuckDB",
  postgres: "PostgreSQL",
  sqlite: "SQLite",
  trino: "Trino",
};
const READ_BY: Readonly<Record<ParserChoice, string>> = {
  both: "both parsers",
  lexicon: "lexicon parser",
  neural: "neural parser",
};

interface Props {
  readonly result: Result;
}

/** One row of a few cells, in large type. */
function Figures({ result: { fields, rows } }: Props): ReactNode {
  return (
    <div className="figures">
      {fields.map((field, at) => {
        const cell = rows[0][at];
        const text = cell === null ? "No value" : showCell(cell, field);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: titles may repeat, and columns never move
          <p key={at}>
            {fields.length > 1 && <small>{field.title}</small>}
            <strong className={text.length > 32 ? "long" : undefined} title={String(cell ?? "")}>
              {text}
            </strong>
          </p>
        );
      })}
    </div>
  );
}

function Sql({ result: { id } }: Props): ReactNode {
  const [dialect, setDialect] = useState<DialectName>("duckdb");
  const { value, error } = useAsync(useCallback(() => service.sql(id, dialect), [id, dialect]));
  return (
    <>
      <select aria-label="Dialect" onChange={({ target }) => setDialect(target.value as DialectName)}>
        {Object.entries(DIALECTS).map(([name, text]) => (
          <option key={name} value={name}>
            {text}
          </option>
        ))}
      </select>
      {value === undefined && error === undefined ? <Busy>Writing the SQL…</Busy> : <pre>{value ?? error}</pre>}
    </>
  );
}

/** An answer in the shape that fits it, with its reading and the means to check and keep it. */
export function Findings({ result }: Props): ReactNode {
  const { id, fields, rowCount, reading, form, notes } = result;
  const chart = useMemo(() => chooseChart(result), [result]);
  const [wantsChart, setWantsChart] = useState(true);
  const [source, setSource] = useState<"Form" | "SQL">();
  const [fault, setFault] = useState<{ readonly id: number; readonly message: string }>();
  const save = (format: "csv" | "json"): unknown =>
    service.exportAnswer(id, format).then(download, (error: unknown) => setFault({ id, message: messageOf(error) }));

  let body: ReactNode = (
    <div className="answer-table">
      <Grid
        key={id}
        label="Rows of the answer"
        fields={fields}
        source={{ of: "answer", result: id }}
        rowCount={rowCount}
      />
    </div>
  );
  if (rowCount === 0) body = <p className="reason nothing">No rows match.</p>;
  else if (rowCount === 1 && fields.length <= MOST_FIGURES) body = <Figures result={result} />;
  else if (chart !== undefined && wantsChart) body = <ChartView chart={chart} />;

  return (
    <>
      {body}
      <div className="read-as">
        <span className="eyebrow">Read as</span>
        <div>
          <p>{reading}</p>
          {[...notes, ...(fault?.id === id ? [fault.message] : [])].map((note) => (
            <p key={note} className="note">
              {note}
            </p>
          ))}
        </div>
      </div>
      <footer className="row">
        {chart !== undefined && (
          <Segments
            label="View"
            options={[
              [true, "Chart"],
              [false, "Table"],
            ]}
            value={wantsChart}
            onChange={setWantsChart}
          />
        )}
        {(["Form", "SQL"] as const).map((name) => (
          <button
            key={name}
            type="button"
            className="quiet"
            aria-pressed={source === name}
            onClick={() => setSource(source === name ? undefined : name)}
          >
            {name}
          </button>
        ))}
        {(["csv", "json"] as const).map((format) => (
          <button key={format} type="button" className="quiet" onClick={() => save(format)}>
            <Icon name="download" /> <span className="unseen">Export</span> {format.toUpperCase()}
          </button>
        ))}
        <small>
          {rowCount > 1 && `${counted(rowCount, "row")} · `}
          {duration(result.ms)} · {READ_BY[result.parser]}
        </small>
      </footer>
      {source !== undefined && (
        <Scroller label={source} className="source">
          {source === "SQL" ? <Sql result={result} /> : <pre>{form}</pre>}
        </Scroller>
      )}
    </>
  );
}
