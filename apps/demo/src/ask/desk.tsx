import { type ReactNode, useCallback, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { Busy, Chips, Notice } from "../shell/controls.js";
import { useAsync } from "../shell/use-async.js";
import { TeachPanel } from "../teaching/teach-panel.js";
import { AnswerCard } from "./answer/answer-card.js";
import { Comparison } from "./answer/comparison.js";
import { service } from "./client.js";
import { DataPanel } from "./data/data-panel.js";
import { SchemaPanel } from "./data/schema-panel.js";
import { summarise } from "./format.js";
import { ParserSwitch } from "./parser-switch.js";
import type { ParserChoice } from "./protocol.js";
import { QuestionBox } from "./question-box.js";
import type { Data, DataState } from "./use-data.js";
import { useModel } from "./use-model.js";
import { type Thread, useThread } from "./use-thread.js";

interface Props {
  readonly data: Data;
  readonly state: DataState;
  readonly fault: ReactNode;
}

/** Lets a question that is already on its way go first. */
const SUGGESTION_DELAY_MS = 150;
const WORKER = { api: service };

/** `?parser=lexicon` in the address spares the model's download. */
function firstParser(): ParserChoice {
  const given = new URLSearchParams(location.search).get("parser");
  return given === "lexicon" || given === "neural" ? given : "both";
}

function Earlier({ thread }: { readonly thread: Thread }): ReactNode {
  if (thread.earlier.length === 0) return null;
  return (
    <section className="earlier" aria-label="Earlier questions">
      <h2 className="eyebrow">Earlier</h2>
      {thread.earlier.map((turn) => (
        <button key={turn.asked.id} type="button" className="quiet" onClick={() => thread.revisit(turn)}>
          <span>{turn.asked.question}</span>
          <small>{turn.shown.status === "declined" ? "Not answered" : summarise(turn.shown)}</small>
        </button>
      ))}
    </section>
  );
}

/** Open data, and the questions put to it. */
export function Desk({ data, state, fault }: Props): ReactNode {
  const thread = useThread();
  const { current } = thread;
  const [text, setText] = useState(data.sample?.questions[0] ?? "");
  const [parser, setParser] = useState(firstParser);
  const [isComparing, setComparing] = useState(false);
  // The model waits for a sample's opening answer, which it would only slow.
  const model = useModel((parser !== "lexicon" || isComparing) && (!data.sample || current !== undefined));
  const inUse = model.status === "ready" ? parser : "lexicon";
  const suggest = useCallback(() => service.suggest(data.sample?.questions.slice(1) ?? [], inUse), [data, inUse]);
  const suggestions = useAsync(suggest, SUGGESTION_DELAY_MS);

  const ask = (question: string, after?: number): void => {
    setText(question);
    thread.ask(question, parser, after);
  };
  // Answers are about the data as it was. Once it changes they go, and the last question, if whole, is put again.
  const known = useRef<Data>(undefined);
  const startOver = useEffectEvent(() => {
    const question =
      known.current === undefined
        ? data.sample?.questions[0]
        : current?.asked.followsUp
          ? undefined
          : current?.asked.question;
    thread.clear();
    if (question !== undefined) thread.ask(question, parser);
  });
  useLayoutEffect(() => {
    if (known.current !== data) startOver();
    known.current = data;
  }, [data]);

  return (
    <div className="desk">
      <h1 className="unseen">Ask your data</h1>
      <div className="desk-main">
        {fault}
        <QuestionBox text={text} onText={setText} onAsk={(line) => thread.say(line, parser)} isBusy={thread.isBusy} />
        <Chips label="Suggested questions" items={suggestions.value ?? []} onPick={ask} />
        <ParserSwitch
          parser={parser}
          model={model}
          isComparing={isComparing}
          onCompare={setComparing}
          onParser={(choice) => {
            setParser(choice);
            if (current !== undefined) thread.ask(current.asked.question, choice, current.asked.after);
          }}
        />
        {thread.error !== undefined && (
          <Notice tone="bad" title="That did not work">
            <p>{thread.error}</p>
          </Notice>
        )}
        {thread.remark !== undefined && (
          <Notice tone="good" title="Noted">
            <p>{thread.remark}</p>
          </Notice>
        )}
        <p className="unseen" role="status">
          {current && `${current.shown.status}: ${current.shown.reason ?? ""} ${summarise(current.shown)}`}
        </p>
        {isComparing && current && <Comparison asked={current.asked} model={model} />}
        {current ? (
          <AnswerCard
            turn={current}
            isStale={thread.isBusy}
            canRetry={parser === "both" && model.status === "ready" && current.asked.parser === "lexicon"}
            onPick={thread.pick}
            onAsk={(question) => ask(question, current.asked.after)}
            onClarify={(meaning) => thread.clarify(meaning, parser)}
          />
        ) : (
          <div className="card blank">
            {thread.isBusy ? (
              <Busy>Reading the question…</Busy>
            ) : (
              <p>
                <strong>Ready when you are.</strong>
                Ask for a total, a ranking, a trend or some rows, in the words of your columns. Then follow up with
                “only 2024”, or teach it a word: “revenue is price times quantity”.
              </p>
            )}
          </div>
        )}
        {current && !current.asked.followsUp && (
          <TeachPanel
            worker={WORKER}
            question={current.asked.question}
            form={current.shown.status === "declined" ? null : current.shown.form}
            onChange={() => thread.ask(current.asked.question, parser)}
          />
        )}
        <DataPanel tables={data.tables} result={current?.shown} />
        <Earlier thread={thread} />
      </div>
      <SchemaPanel data={data} state={state} used={current?.shown.constants ?? []} />
    </div>
  );
}
