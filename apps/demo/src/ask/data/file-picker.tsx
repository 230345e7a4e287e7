import { type ReactNode, useRef } from "react";

interface Props {
  readonly className?: string;
  /** In place of the extensions of tables. */
  readonly accept?: string;
  readonly children: ReactNode;
  onFiles(files: readonly File[]): void;
}

const TABLES = ".csv,.tsv,.txt,.xlsx,.xlsm,.json,.jsonl,.ndjson";

export function FilePicker({ className, accept = TABLES, children, onFiles }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Otherwise the same file, once corrected, could not be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}
