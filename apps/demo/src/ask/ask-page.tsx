import "./ask.css";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Notice } from "../shell/controls.js";
import { Icon } from "../shell/icon.js";
import { useWorkerFailure } from "../shell/worker.js";
import { serviceFailure } from "./client.js";
import { Desk } from "./desk.js";
import { inPageTerms, OPTION_LABELS } from "./format.js";
import { type DataState, useData } from "./use-data.js";
import { Welcome } from "./welcome.js";

const ENCODINGS = [
  ["windows-1252", "Western (Windows-1252)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["utf-16le", "UTF-16"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["gb18030", "Chinese (GB 18030)"],
  ["euc-kr", "Korean (EUC-KR)"],
];

/** Takes files dropped anywhere on the page, and says whether some are being held over it. */
function useFileDrop(onFiles: (files: readonly File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
    if (event.type === "drop" && event.dataTransfer.files.length > 0) onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver;
}

function Fault({ state: { fault, addFiles, dismissFault } }: { readonly state: DataState }): ReactNode {
  if (fault === undefined) return null;
  const { message, files } = fault;
  return (
    <Notice tone="bad" title={files.length > 0 ? "That could not be opened" : "That change was not made"}>
      <p>{inPageTerms(message)}</p>
      <div className="row">
        {files.length > 0 && message.includes("--encoding") && (
          <select
            aria-label={OPTION_LABELS.encoding}
            onChange={({ target }) => addFiles(files, { encoding: target.value })}
          >
            <option value="">{OPTION_LABELS.encoding}…</option>
            {ENCODINGS.map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        )}
        <button type="button" onClick={dismissFault}>
          Dismiss
        </button>
      </div>
    </Notice>
  );
}

export default function AskPage(): ReactNode {
  useWorkerFailure(serviceFailure);
  const state = useData();
  const isOver = useFileDrop(state.addFiles);
  const fault = <Fault state={state} />;
  return (
    <>
      {state.data === undefined ? (
        <Welcome state={state} fault={fault} />
      ) : (
        <Desk key={state.data.session} data={state.data} state={state} fault={fault} />
      )}
      {isOver && (
        <div className="drop-veil">
          <Icon name="upload" /> Drop to open
        </div>
      )}
    </>
  );
}
