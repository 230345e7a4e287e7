import "./vectors.css";
import type { Composition } from "@denotate/vectors";
import { type ReactNode, useCallback, useState } from "react";
import { Busy, Chips, Notice, Scroller, SentenceBox } from "../shell/controls.js";
import { useAsync } from "../shell/use-async.js";
import { startWorker, useWorkerFailure } from "../shell/worker.js";
import { DiagramView } from "./diagram-view.js";
import type { ShownText, service } from "./service.js";
import address from "./vectors-worker.ts?worker&url";

const worker = startWorker<typeof service>(address);
const TYPING_PAUSE_MS = 150;

const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  "Word order": ["Man bites dog", "Dog bites man"],
  Coffee: [
    "Regular coffee breaks diminish the risk of dementia",
    "Three cups of coffee a day reduce the chance of developing dementia",
  ],
  "Relative clause": ["A ship that carries heavy cargo", "The large vessel that the crew loaded"],
  Unrelated: ["The band played loud music", "Parliament passed a new tax law"],
};

const WAYS: readonly (readonly [Composition, string])[] = [
  ["distributional", "Tensors, among the words"],
  ["plausibility", "Tensors, by plausibility"],
  ["relational", "Relational verbs"],
  ["kronecker", "Kronecker verbs"],
  ["addition", "Addition"],
  ["multiplication", "Multiplication"],
];

function Bar({ value }: { readonly value: number }): ReactNode {
  return (
    <>
      <meter value={value} aria-hidden="true" />
      <span className="figure">{value.toFixed(2)}</span>
    </>
  );
}

interface SentenceProps {
  readonly label: string;
  readonly text: string;
  readonly shown: ShownText | undefined;
  onText(text: string): void;
  onWord(word: string): void;
}

function Sentence({ label, text, shown, onText, onWord }: SentenceProps): ReactNode {
  const { diagram, form, fault, unknown = [], near = [] } = shown ?? {};
  return (
    <div className="card composed">
      <SentenceBox label={label} value={text} onText={onText} />
      {fault !== undefined && text.trim() !== "" && <p role="status">{fault}</p>}
      {diagram && (
        <Scroller label={`${label}, contracted`}>
          <DiagramView diagram={diagram} />
        </Scroller>
      )}
      {form && <code>{form}</code>}
      {unknown.length > 0 && <p className="note">Left out, for want of a vector: {unknown.join(", ")}</p>}
      {near.length > 0 && (
        <Chips label={`Words near the ${label.toLowerCase()}`} items={near.map(({ word }) => word)} onPick={onWord} />
      )}
    </div>
  );
}

function Neighbours({ word, onWord }: { readonly word: string; onWord(word: string): void }): ReactNode {
  const { value: neighbours } = useAsync(
    useCallback(() => worker.api.neighbours(word), [word]),
    TYPING_PAUSE_MS,
  );
  return (
    <section className="desk-side neighbours" aria-label="Neighbours">
      <h2>Neighbours</h2>
      <small>Words that keep the same company in 20 million words of Wikipedia.</small>
      <SentenceBox label="Word" value={word} onText={onWord} />
      {neighbours?.length === 0 && word.trim() !== "" && <p role="status">That word has no vector.</p>}
      <ul className="bars">
        {neighbours?.map((neighbour) => (
          <li key={neighbour.word}>
            <button type="button" className="quiet" onClick={() => onWord(neighbour.word)}>
              {neighbour.word}
            </button>
            <Bar value={neighbour.similarity} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function VectorsPage(): ReactNode {
  useWorkerFailure(worker.failure);
  const [sentences, setSentences] = useState(EXAMPLES["Word order"]);
  const [word, setWord] = useState("guitar");
  const { value, error } = useAsync(
    useCallback(() => worker.api.compare(sentences), [sentences]),
    TYPING_PAUSE_MS,
  );
  return (
    <div className="desk vectors">
      <h1 className="unseen">Vectors</h1>
      <div className="desk-main">
        <Chips label="Example pairs" items={Object.keys(EXAMPLES)} onPick={(name) => setSentences(EXAMPLES[name])} />
        {["First sentence", "Second sentence"].map((label, at) => (
          <Sentence
            key={label}
            label={label}
            text={sentences[at]}
            shown={value?.texts[at]}
            onText={(text) => setSentences(sentences.with(at, text))}
            onWord={setWord}
          />
        ))}
        {error !== undefined && (
          <Notice tone="bad" title="The vectors did not load">
            {error}
          </Notice>
        )}
        {value === undefined && error === undefined && <Busy>Loading the vectors…</Busy>}
        {value !== undefined && (
          <section className="card composed" aria-label="Similarity">
            <h2 className="eyebrow">How alike, by each way of composing</h2>
            <ul className="bars wide">
              {WAYS.map(([name, title]) => {
                const similarity = value.similarities[name];
                return (
                  <li key={name}>
                    <span>{title}</span>
                    {similarity === undefined ? <small>cannot compare them</small> : <Bar value={similarity} />}
                  </li>
                );
              })}
            </ul>
          </section>
        )}
      </div>
      <Neighbours word={word} onWord={setWord} />
    </div>
  );
}
