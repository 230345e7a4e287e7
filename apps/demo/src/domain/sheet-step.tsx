import type { ImportReport } from "denotate/domain";
import { type ReactNode, useCallback, useState } from "react";
import { FilePicker } from "../ask/data/file-picker.js";
import { Busy, Notice, Scroller } from "../shell/controls.js";
import { download } from "../shell/download.js";
import { Icon } from "../shell/icon.js";
import { counted, messageOf } from "../shell/messages.js";
import { useAsync } from "../shell/use-async.js";
import { worker } from "./client.js";
import type { Opened, Row } from "./service.js";

/** Lets an edit to the domain, and the answer that it changes, go first. */
const DELAY_MS = 400;
const MOST_FAULTS = 8;

function Rewording({ row, onTaken }: { readonly row: Row; onTaken(): void }): ReactNode {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const submit = async (): Promise<void> => {
    const reason = text.trim() === "" ? undefined : await worker.api.reword(row.id, text).catch(messageOf);
    setFault(reason);
    if (reason !== undefined || text === "") return;
    setText("");
    onTaken();
  };
  return (
    <li>
      <span className="sentence">{row.canonical}</span>
      <div>
        {row.questions.map((question) => (
          <p key={question} className="taken">
            <Icon name="check" /> {question}
          </p>
        ))}
        <input
          aria-label={`Your words for “${row.canonical}”`}
          aria-invalid={fault !== undefined}
          placeholder="In your own words"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onBlur={submit}
          onKeyDown={({ key }) => key === "Enter" && submit()}
        />
        {fault !== undefined && <small role="alert">{fault}</small>}
      </div>
    </li>
  );
}

function Imported({ report: { added, bad, doubtful } }: { readonly report: ImportReport }): ReactNode {
  return (
    <Notice
      tone={bad.length + doubtful.length > 0 ? "doubt" : "good"}
      title={`Took ${counted(added, "new rewording")}${bad.length > 0 ? `, and refused ${bad.length}` : ""}`}
    >
      <p>
        {[...bad, ...doubtful.map((row) => ({ ...row, reason: `${row.reason} It was taken; check it.` }))]
          .slice(0, MOST_FAULTS)
          .map(({ line, reason }) => `Row ${line}: ${reason}`)
          .join("\n")}
      </p>
    </Notice>
  );
}

/** `domain` is the latest text that had no fault. */
export function SheetStep({ domain }: { readonly domain: Opened }): ReactNode {
  const [taken, setTaken] = useState(0);
  const [imported, setImported] = useState<ImportReport | string>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the rows are the worker's, and change with both
  const load = useCallback(() => worker.api.rows(), [domain, taken]);
  const { value: rows, error } = useAsync(load, taken === 0 ? DELAY_MS : 0);
  const takeIn = async ([file]: readonly File[]): Promise<void> => {
    setImported(await worker.api.importSheet(file).catch(messageOf));
    setTaken((count) => count + 1);
  };
  return (
    <section className="card domain-step" aria-label="Rewording">
      <header>
        <h2>Reword some questions</h2>
        <div className="row">
          <button type="button" className="quiet" onClick={() => worker.api.sheetFile(domain.name).then(download)}>
            <Icon name="download" /> Export the sheet
          </button>
          <FilePicker className="quiet" accept=".csv,.tsv,.xlsx" onFiles={takeIn}>
            <Icon name="upload" /> Import it
          </FilePicker>
        </div>
      </header>
      <p className="note">
        Each line is a logical form, read out with your phrases. Say it as you would ask it, and keep its names and
        numbers. This step is optional.
      </p>
      {typeof imported === "object" && <Imported report={imported} />}
      {(typeof imported === "string" || error !== undefined) && (
        <Notice tone="bad" title="That did not work">
          <p>{error ?? (imported as string)}</p>
        </Notice>
      )}
      {rows === undefined ? (
        error === undefined && <Busy>Generating forms…</Busy>
      ) : (
        <Scroller label="Forms to reword" className="sheet">
          <ul>
            {rows.map((row) => (
              <Rewording key={row.id} row={row} onTaken={() => setTaken((count) => count + 1)} />
            ))}
          </ul>
        </Scroller>
      )}
    </section>
  );
}
