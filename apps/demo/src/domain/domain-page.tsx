import "./domain.css";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { FilePicker } from "../ask/data/file-picker.js";
import { Busy, Chips, Notice } from "../shell/controls.js";
import { download } from "../shell/download.js";
import { Icon } from "../shell/icon.js";
import { messageOf } from "../shell/messages.js";
import { TextEditor } from "../shell/text-editor.js";
import { useAsync } from "../shell/use-async.js";
import { useWorkerFailure } from "../shell/worker.js";
import { TeachPanel } from "../teaching/teach-panel.js";
import { AnswerView } from "./answer-view.js";
import { worker } from "./client.js";
import type { Opened } from "./service.js";
import { SheetStep } from "./sheet-step.js";
import { TrainStep } from "./train-step.js";

const TYPING_PAUSE_MS = 250;
const DATA_FILES = ".tsv,.csv,.nt,.ttl,.json,.jsonl,.xlsx";
/** The first needs only the domain file, the next need training, and the last needs teaching. */
const SAMPLE_QUESTIONS = [
  "How long is Beacon Ridge?",
  "cheapest hut",
  "dog friendly trails on the coast",
  "Which hikes are easy?",
  "Where can I sleep on Larch Walk?",
];

interface DeskProps {
  readonly opened: Opened;
  readonly examples: readonly string[];
  /** The means to open other data. */
  readonly children: ReactNode;
}

function Desk({ opened, examples, children }: DeskProps): ReactNode {
  const { name } = opened;
  const [text, setText] = useState(opened.text);
  const [domain, setDomain] = useState(opened);
  const [typed, setTyped] = useState(examples[0] ?? "");
  // A new object asks the same question again.
  const [asked, setAsked] = useState({ question: typed });
  const askAgain = useCallback(() => setAsked((last) => ({ ...last })), []);
  const ask = (question: string): void => {
    setTyped(question);
    setAsked({ question });
  };
  const apply = useCallback(async () => {
    if (text === domain.text) return;
    await worker.api.edit(text);
    setDomain({ name, text });
    askAgain();
  }, [name, text, domain, askAgain]);
  const { error: fault } = useAsync(apply, TYPING_PAUSE_MS);
  const answer = useAsync(
    useCallback(async () => (asked.question.trim() ? worker.api.ask(asked.question) : undefined), [asked]),
  );

  return (
    <div className="desk domain">
      <h1 className="unseen">A parser for your own domain</h1>
      <div className="desk-main">
        <form
          className="question-box"
          onSubmit={(event) => {
            event.preventDefault();
            ask(typed);
          }}
        >
          <input
            aria-label="Question"
            placeholder="Ask in the words of the domain file"
            value={typed}
            autoComplete="off"
            onChange={({ target }) => setTyped(target.value)}
          />
          <button type="submit" className="primary">
            Ask
          </button>
        </form>
        {examples.length > 0 && <Chips label="Example questions" items={examples} onPick={ask} />}
        {answer.value ? (
          <>
            <AnswerView shown={answer.value} />
            <TeachPanel
              worker={worker}
              question={answer.value.question}
              form={answer.value.status === "declined" ? null : answer.value.form}
              name={name}
              onChange={askAgain}
            />
          </>
        ) : (
          <div className="card blank">
            {answer.pending ? (
              <Busy>Reading…</Busy>
            ) : (
              <p>{answer.error ?? "Give each property its phrases, and then ask a question."}</p>
            )}
          </div>
        )}
        <TrainStep onTrained={askAgain} />
        <SheetStep domain={domain} />
      </div>
      <section className="desk-side" aria-label="The domain">
        <TextEditor
          label="Domain file"
          hint="The words for each type and property. Edit one, and the answer follows."
          text={text}
          fault={fault}
          maxRows={36}
          onText={setText}
        />
        <div className="row">
          <button type="button" onClick={() => worker.api.draft().then(setText)}>
            Start from the draft
          </button>
          <button
            type="button"
            onClick={() => download(new File([text], `${name}.domain.yaml`, { type: "application/yaml" }))}
          >
            <Icon name="download" /> Save
          </button>
          {children}
        </div>
      </section>
    </div>
  );
}

export default function DomainPage(): ReactNode {
  useWorkerFailure(worker.failure);
  const [data, setData] = useState<{ opened: Opened; examples: readonly string[]; session: number }>();
  const [fault, setFault] = useState<string>();
  const open = useCallback(async (files?: readonly File[]): Promise<void> => {
    try {
      const opened = await worker.api.open(files);
      setData((last) => ({ opened, examples: files ? [] : SAMPLE_QUESTIONS, session: (last?.session ?? 0) + 1 }));
      setFault(undefined);
    } catch (error) {
      setFault(messageOf(error));
    }
  }, []);
  useEffect(() => void open(), [open]);
  const notice = fault !== undefined && (
    <Notice tone="bad" title="That could not be opened">
      <p>{fault}</p>
    </Notice>
  );
  if (data === undefined) return notice || <Busy>Opening the sample…</Busy>;
  return (
    <Desk key={data.session} opened={data.opened} examples={data.examples}>
      <FilePicker accept={DATA_FILES} onFiles={open}>
        <Icon name="upload" /> Your own triples or tables
      </FilePicker>
      {notice}
    </Desk>
  );
}
