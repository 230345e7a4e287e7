import type { ColumnType, ReadOptions } from "@denotate/tables";
import type { ReactNode } from "react";
import { Icon } from "../../shell/icon.js";
import { counted } from "../../shell/messages.js";
import type { ColumnInfo, TableInfo, Upload } from "../protocol.js";
import type { Data, DataState } from "../use-data.js";
import { FileOptions } from "./file-options.js";
import { FilePicker } from "./file-picker.js";

const TYPES: readonly ColumnType[] = ["text", "number", "date", "time"];
const AUTOMATIC = "automatic";

interface ColumnProps {
  readonly column: ColumnInfo;
  readonly isUsed: boolean;
  readonly isCorrected: boolean;
  onType(type: ColumnType | undefined): void;
}

function ColumnItem({ column, isUsed, isCorrected, onType }: ColumnProps): ReactNode {
  const { title, kind, summary, refersTo, doubts } = column;
  return (
    <li className={isUsed ? "used" : undefined}>
      <span className="column-name" title={title}>
        {title}
      </span>
      <select
        aria-label={`Type of ${title}`}
        className={isCorrected ? "corrected" : undefined}
        value={kind}
        onChange={({ target }) => onType(TYPES.find((type) => type === target.value))}
      >
        {kind === "truth" && <option value="truth">yes/no</option>}
        {TYPES.map((type) => (
          <option key={type}>{type}</option>
        ))}
        {isCorrected && <option>{AUTOMATIC}</option>}
      </select>
      {refersTo === undefined ? (
        <small>{summary}</small>
      ) : (
        <small className="key">
          <Icon name="key" /> <span className="unseen">Key to</span> {refersTo}
        </small>
      )}
      {doubts.map((doubt) => (
        <p key={doubt} className="doubt">
          {doubt}
        </p>
      ))}
    </li>
  );
}

interface TableProps {
  readonly table: TableInfo;
  readonly upload: Upload;
  readonly used: readonly string[];
  readonly state: DataState;
}

function TableItem({ table, upload: { id, file, options }, used, state }: TableProps): ReactNode {
  const retype = (header: string, type: ColumnType | undefined): void =>
    state.setOptions(id, (before): ReadOptions => {
      const others = Object.entries(before.types ?? {}).filter(([other]) => other !== header);
      return { ...before, types: Object.fromEntries(type === undefined ? others : [...others, [header, type]]) };
    });
  return (
    <details className="table-item" open>
      <summary>
        <strong>{table.name}</strong>
        <small>{counted(table.rowCount, "row")}</small>
      </summary>
      <ul className="columns">
        {table.columns.map((column) => (
          <ColumnItem
            key={column.constant}
            column={column}
            isUsed={used.includes(column.constant)}
            isCorrected={Object.hasOwn(options.types ?? {}, column.title)}
            onType={(type) => retype(column.title, type)}
          />
        ))}
      </ul>
      {table.notes.map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
      <FileOptions
        name={file.name}
        options={options}
        isNeeded={table.columns.some(({ doubts }) => doubts.length > 0)}
        onChange={(changed) => state.setOptions(id, (before) => ({ ...before, ...changed }))}
        onRemove={() => state.removeFile(id)}
      />
    </details>
  );
}

interface Props {
  readonly data: Data;
  readonly state: DataState;
  /** The constants in the answer's form. */
  readonly used: readonly string[];
}

export function SchemaPanel({ data: { tables, uploads, sample }, state, used }: Props): ReactNode {
  return (
    <section className="desk-side schema" aria-label="Tables and columns" aria-busy={state.isReading}>
      <header className="row">
        <h2>{sample?.title ?? "Your data"}</h2>
        {state.isReading && <span className="spinner" />}
        <button type="button" className="quiet square" aria-label="Close this data" title="Close" onClick={state.close}>
          <Icon name="close" />
        </button>
      </header>
      {tables.map((table) => (
        <TableItem
          key={table.constant}
          table={table}
          upload={uploads.find(({ id }) => id === table.upload) as Upload}
          used={used}
          state={state}
        />
      ))}
      <FilePicker onFiles={state.addFiles}>
        <Icon name="plus" /> {sample ? "Open your own files" : "Add files"}
      </FilePicker>
    </section>
  );
}
