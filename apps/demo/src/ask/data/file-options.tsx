import type { ReadOptions } from "@denotate/tables";
import { type ReactNode, useState } from "react";
import { OPTION_LABELS } from "../format.js";

const CHOICES = {
  dateOrder: { dmy: "Day first (dmy)", mdy: "Month first (mdy)" },
  decimal: { ".": "Point (1.5)", ",": "Comma (1,5)" },
  totals: { drop: "Drop them", keep: "Keep them" },
} as const;

interface Props {
  readonly name: string;
  readonly options: ReadOptions;
  /** Some column is in doubt, so the options are shown unasked. */
  readonly isNeeded: boolean;
  onChange(changed: ReadOptions): void;
  onRemove(): void;
}

/** Settles what a file leaves open. */
export function FileOptions({ name, options, isNeeded, onChange, onRemove }: Props): ReactNode {
  const [startsOpen] = useState(isNeeded);
  const setMissing = (text: string): void => {
    const missing = text.split(";").flatMap((part) => part.trim() || []);
    if (missing.join(";") !== (options.missing ?? []).join(";")) onChange({ missing });
  };
  return (
    <details className="file-options" open={startsOpen || isNeeded}>
      <summary>How {name} is read</summary>
      {(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((option) => (
        <label key={option}>
          {OPTION_LABELS[option]}
          <select
            value={options[option] ?? ""}
            onChange={({ target }) => onChange({ [option]: target.value || undefined })}
          >
            <option value="">Automatic</option>
            {Object.entries(CHOICES[option]).map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        </label>
      ))}
      <label>
        {OPTION_LABELS.missing}
        <input
          defaultValue={options.missing?.join("; ")}
          placeholder="-999; withheld"
          spellCheck={false}
          onBlur={({ target }) => setMissing(target.value)}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && setMissing(currentTarget.value)}
        />
      </label>
      <button type="button" onClick={onRemove}>
        Remove this file
      </button>
    </details>
  );
}
