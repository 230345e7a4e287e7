import { type ReactNode, useId } from "react";
import { Icon, type IconName } from "./icon.js";

export type Tone = "good" | "doubt" | "bad";

const TONE_ICONS: Readonly<Record<Tone, IconName>> = { good: "check", doubt: "question", bad: "close" };

export function Badge({ tone, children }: { readonly tone: Tone; readonly children: ReactNode }): ReactNode {
  return (
    <span className={`badge ${tone}`}>
      <Icon name={TONE_ICONS[tone]} />
      {children}
    </span>
  );
}

interface NoticeProps {
  readonly tone: Tone;
  readonly title: string;
  readonly children: ReactNode;
}

export function Notice({ tone, title, children }: NoticeProps): ReactNode {
  return (
    <div className={`notice ${tone}`} role="alert">
      <Icon name={tone === "good" ? "check" : "warning"} />
      <div>
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}

export function Busy({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p className="busy" role="status">
      <span className="spinner" />
      {children}
    </p>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** Radio buttons drawn as one switch. */
export function Segments<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={String(option)}>
          <input
            type="radio"
            className="cover"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

interface SentenceBoxProps {
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  onText(text: string): void;
}

/** A line of text that is read as it is typed. */
export function SentenceBox({ label, onText, ...shown }: SentenceBoxProps): ReactNode {
  return (
    <div className="question-box">
      <input
        {...shown}
        aria-label={label}
        spellCheck={false}
        autoComplete="off"
        onChange={({ target }) => onText(target.value)}
      />
    </div>
  );
}

interface ChipsProps {
  readonly label: string;
  readonly items: readonly string[];
  onPick(item: string): void;
}

export function Chips({ label, items, onPick }: ChipsProps): ReactNode {
  return (
    <ul className="chips" aria-label={label}>
      {items.map((item) => (
        <li key={item}>
          <button type="button" onClick={() => onPick(item)}>
            {item}
          </button>
        </li>
      ))}
    </ul>
  );
}

interface ScrollerProps {
  readonly label: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Something too wide for its place, which the keyboard can scroll too. */
export function Scroller({ label, className = "", children }: ScrollerProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: only what has the focus scrolls by keyboard
    <section className={`scroller ${className}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
