import "./text-editor.css";
import { type ReactNode, useId } from "react";

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly text: string;
  readonly fault: string | undefined;
  readonly maxRows?: number;
  onText(text: string): void;
}

export function TextEditor({ label, hint, text, fault, maxRows = 16, onText }: Props): ReactNode {
  const id = useId();
  return (
    <div className="text-editor">
      <label htmlFor={id}>{label}</label>
      <small id={`${id}-hint`}>{hint}</small>
      <textarea
        id={id}
        value={text}
        rows={Math.min(text.split("\n").length, maxRows)}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => onText(target.value)}
      />
      {fault !== undefined && <pre role="alert">{fault}</pre>}
    </div>
  );
}
