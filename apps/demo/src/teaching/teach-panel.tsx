import "./teach.css";
import type { Remote } from "comlink";
import type { Correction, Lesson } from "denotate";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Busy, Notice, Segments } from "../shell/controls.js";
import { download } from "../shell/download.js";
import { Icon } from "../shell/icon.js";
import { counted, messageOf } from "../shell/messages.js";
import { useAsync } from "../shell/use-async.js";
import type { Teachable } from "./teachable.js";

type Teacher = Pick<Remote<Teachable>, "readings" | "teach" | "lessons" | "forget" | "lessonsFile">;
type Way = "form" | "answer" | "means";

interface Props {
  /** Wrapped, since a worker's proxy takes any look at its properties for a call. */
  readonly worker: { readonly api: Teacher };
  readonly question: string;
  /** The form of the reading that is on show, if it gave an answer. */
  readonly form: string | null;
  /** What to name the file of lessons after. */
  readonly name?: string;
  /** The lessons have changed, so the question should be asked again. */
  onChange(): void;
}

interface WayProps extends Pick<Props, "worker" | "question"> {
  onTeach(correction: Correction): void;
}

const FIELDS = {
  answer: { label: "The right answer", hint: "A number, a name, or names with commas between them" },
  means: { label: "The same question in other words", hint: "Words that it already understands" },
} as const;

function Offers({ worker, question, onTeach }: WayProps): ReactNode {
  const { value, error, pending } = useAsync(useCallback(() => worker.api.readings(question), [worker, question]));
  if (pending) return <Busy>Looking for readings…</Busy>;
  if (!value?.length)
    return <p className="note">{error ?? "There is no reading to pick. Give the answer, or say it in other words."}</p>;
  return (
    <ul className="offers" aria-label="Readings to pick from">
      {value.map(({ reading, form, gives }) => (
        <li key={form}>
          <button type="button" onClick={() => onTeach({ form })}>
            <span className="sentence">{reading}</span>
            <small>{gives}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Field({ way, onTeach }: { readonly way: keyof typeof FIELDS } & Pick<WayProps, "onTeach">): ReactNode {
  const [text, setText] = useState("");
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        onTeach(way === "answer" ? { answer: text } : { means: text });
      }}
    >
      <input
        aria-label={FIELDS[way].label}
        placeholder={FIELDS[way].hint}
        required
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button type="submit">Learn</button>
    </form>
  );
}

/** Lets the user say what a question means, and shows what they have taught. */
export function TeachPanel({ worker, question, form, name = "data", onChange }: Props): ReactNode {
  const [openFor, setOpenFor] = useState<string>();
  const [way, setWay] = useState<Way>("form");
  const [lessons, setLessons] = useState<readonly Lesson[]>([]);
  const [outcome, setOutcome] = useState<{ question: string; summary?: string; fault?: string }>();
  const isOpen = openFor === question;
  const { summary, fault } = outcome?.question === question ? outcome : ({} as Record<string, undefined>);
  const isBusy = outcome !== undefined && outcome.summary === undefined && outcome.fault === undefined;
  useEffect(() => void worker.api.lessons().then(setLessons, () => {}), [worker]);

  const change = async (work: Promise<Lesson | undefined>): Promise<void> => {
    setOutcome({ question });
    try {
      const lesson = await work;
      setLessons(await worker.api.lessons());
      setOutcome(lesson && { question, summary: lesson.summary });
      setOpenFor(undefined);
      onChange();
    } catch (error) {
      setOutcome({ question, fault: messageOf(error) });
    }
  };
  const teach = (correction: Correction): unknown => change(worker.api.teach(question, correction));

  return (
    <section className="card teach" aria-label="Teaching">
      <div className="row">
        <p className="note">Not what you meant? It learns from one example.</p>
        {form !== null && (
          <button type="button" className="quiet" onClick={() => teach({ form })}>
            Confirm this reading
          </button>
        )}
        <button type="button" aria-expanded={isOpen} onClick={() => setOpenFor(isOpen ? undefined : question)}>
          Teach it
        </button>
      </div>
      {isOpen && (
        <>
          <Segments<Way>
            label="How to teach"
            options={[
              ["form", "Pick the reading"],
              ["answer", "Give the answer"],
              ["means", "Say it another way"],
            ]}
            value={way}
            onChange={setWay}
          />
          {way === "form" ? (
            <Offers worker={worker} question={question} onTeach={teach} />
          ) : (
            <Field key={way} way={way} onTeach={teach} />
          )}
        </>
      )}
      {isBusy && <Busy>Learning…</Busy>}
      {(summary ?? fault) !== undefined && (
        <Notice
          tone={fault === undefined ? "good" : "bad"}
          title={fault === undefined ? "Learned" : "Nothing was learned"}
        >
          <p>{summary ?? fault}</p>
        </Notice>
      )}
      {lessons.length > 0 && (
        <details>
          <summary>{counted(lessons.length, "lesson")}, kept until you leave</summary>
          <ul className="lessons">
            {lessons.map((lesson) => (
              <li key={lesson.question}>
                <span>
                  {lesson.question}
                  <small className="sentence">{lesson.reading ?? lesson.summary}</small>
                </span>
                <button
                  type="button"
                  className="quiet square"
                  aria-label={`Forget “${lesson.question}”`}
                  onClick={() => change(worker.api.forget(lesson.question).then(() => undefined))}
                >
                  <Icon name="close" />
                </button>
              </li>
            ))}
          </ul>
          <button type="button" className="quiet" onClick={() => worker.api.lessonsFile(name).then(download)}>
            <Icon name="download" /> Save the lessons
          </button>
        </details>
      )}
    </section>
  );
}
