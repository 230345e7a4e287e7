import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useId, useRef, useState } from "react";
import { Icon } from "../shell/icon.js";
import { useAsync } from "../shell/use-async.js";
import { service } from "./client.js";
import type { Completion } from "./protocol.js";

interface Props {
  readonly text: string;
  readonly isBusy: boolean;
  onText(text: string): void;
  onAsk(question: string): void;
}

export function QuestionBox({ text, isBusy, onText, onAsk }: Props): ReactNode {
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  /** The text to complete: what was last typed with the caret at its end. */
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(-1);
  const found = useAsync(
    useCallback(async () => ({ typed, completions: typed === "" ? [] : await service.complete(typed) }), [typed]),
  ).value;
  const completions = typed !== "" && found !== undefined ? found.completions : [];
  useEffect(() => {
    // On a touch screen, the keyboard would cover the answer.
    if (!matchMedia("(pointer: coarse)").matches) input.current?.focus({ preventScroll: true });
  }, []);

  const offer = (question: string): void => {
    setTyped(question);
    setActive(-1);
  };
  const accept = (completion: Completion): void => {
    onText(`${found?.typed.slice(0, completion.start)}${completion.text} `);
    offer("");
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (completions.length === 0 || event.nativeEvent.isComposing) return;
    // -1, the box itself, is one of the places that the arrows go round.
    const places = completions.length + 1;
    if (key === "ArrowDown") setActive(((active + 2) % places) - 1);
    else if (key === "ArrowUp") setActive(((active + places) % places) - 1);
    else if (key === "Escape") offer("");
    else if ((key === "Enter" || key === "Tab") && completions[active]) accept(completions[active]);
    else return;
    event.preventDefault();
  };

  return (
    <form
      className="question-box"
      onSubmit={(event) => {
        event.preventDefault();
        offer("");
        if (text.trim() !== "") onAsk(text.trim());
      }}
    >
      <input
        ref={input}
        value={text}
        placeholder="Ask a question, or follow one up"
        aria-label="Question"
        role="combobox"
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={completions.length > 0}
        aria-activedescendant={completions[active] && `${listId}-${active}`}
        autoComplete="off"
        // Some browsers send what they spell-check to a server.
        spellCheck={false}
        enterKeyHint="search"
        onChange={({ target }) => {
          onText(target.value);
          offer(target.selectionEnd === target.value.length ? target.value : "");
        }}
        onKeyDown={onKeyDown}
        onBlur={() => offer("")}
      />
      <button type="submit" className="primary">
        Ask {isBusy ? <span className="spinner" /> : <Icon name="arrow" />}
      </button>
      <div
        id={listId}
        className="completions"
        role="listbox"
        aria-label="Completions"
        hidden={completions.length === 0}
      >
        {completions.map((completion, at) => (
          <div
            key={completion.text}
            id={`${listId}-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={(event) => {
              // Keeps the focus in the box.
              event.preventDefault();
              accept(completion);
            }}
          >
            <span>{completion.text}</span>
            <small className={completion.role}>{completion.origin}</small>
          </div>
        ))}
      </div>
    </form>
  );
}
