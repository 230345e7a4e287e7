import type { ReactNode } from "react";
import { Scroller } from "../shell/controls.js";
import { counted, duration } from "../shell/messages.js";
import { StatusBadge } from "../shell/status-badge.js";
import { inBrief } from "../teaching/teachable.js";
import type { Shown } from "./service.js";

function Rows({ columns, rows }: Shown): ReactNode {
  if (columns.length <= 1)
    return <p className="domain-result">{rows.map((row) => inBrief([row])).join(", ") || "Nothing"}</p>;
  return (
    <Scroller label="Rows of the answer">
      <Table columns={columns} rows={rows.map((row) => row.map((cell) => inBrief([[cell]])))} />
    </Scroller>
  );
}

export function Table({
  columns,
  rows,
}: {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}): ReactNode {
  const cellsOf = (Tag: "th" | "td", cells: readonly string[]): ReactNode =>
    // biome-ignore lint/suspicious/noArrayIndexKey: cells may repeat, and never move
    cells.map((cell, at) => <Tag key={at}>{cell}</Tag>);
  return (
    <table className="domain-table">
      <thead>
        <tr>{cellsOf("th", columns)}</tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows may repeat, and never move
          <tr key={at}>{cellsOf("td", row)}</tr>
        ))}
      </tbody>
    </table>
  );
}

export function AnswerView({ shown }: { readonly shown: Shown }): ReactNode {
  const { question, status, reading, reason, notes, rows, rowCount, ms } = shown;
  return (
    <section className="card domain-step" aria-label="Answer" aria-live="polite">
      <header>
        <h2>{question}</h2>
        <StatusBadge status={status} />
      </header>
      {status !== "declined" && <Rows {...shown} />}
      {reading !== null && (
        <p>
          <span className="eyebrow">Read as</span> {reading}
        </p>
      )}
      <p className="note">
        {[
          reason?.replace(/ These parts did parse.*/s, ""),
          ...notes,
          rowCount > rows.length && `There are ${counted(rowCount, "row")} in all.`,
          duration(ms),
        ]
          .filter(Boolean)
          .join(" ")}
      </p>
    </section>
  );
}
