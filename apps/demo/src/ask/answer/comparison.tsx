import { type ReactNode, useCallback } from "react";
import { Busy } from "../../shell/controls.js";
import { duration } from "../../shell/messages.js";
import { StatusBadge } from "../../shell/status-badge.js";
import { useAsync } from "../../shell/use-async.js";
import { service } from "../client.js";
import { summarise } from "../format.js";
import { PARSER_NAMES } from "../parser-switch.js";
import type { ParserChoice, Result } from "../protocol.js";
import type { ModelState } from "../use-model.js";

const ORDER: readonly ParserChoice[] = ["lexicon", "neural", "both"];

function Outcome({ result }: { readonly result: Result }): ReactNode {
  const { status, confidence, reading, reason } = result;
  return (
    <>
      <p className="row">
        <StatusBadge status={status} />
        {status !== "declined" && <small>{Math.round(100 * confidence)}% confident</small>}
      </p>
      {status !== "declined" && <p className="gist">{summarise(result)}</p>}
      <p className="note sentence">{status === "declined" ? reason : reading}</p>
    </>
  );
}

interface Props {
  readonly asked: Result;
  readonly model: ModelState;
}

/** One question, put to each parser in turn. */
export function Comparison({ asked: { id }, model: { status } }: Props): ReactNode {
  const hasModel = status === "ready";
  const compare = useCallback(() => service.compare(id, hasModel ? ORDER : ["lexicon"]), [id, hasModel]);
  const { value, error, pending } = useAsync(compare);
  return (
    <section className="comparison" aria-label="Parsers compared">
      {ORDER.map((parser, at) => {
        const result = pending ? undefined : value?.at(at);
        const fault = at > 0 && status === "failed" ? "The model did not load." : pending ? undefined : error;
        return (
          <article key={parser} className="card">
            <header className="row">
              <h2>{PARSER_NAMES[parser]}</h2>
              {result && <span className="timing">{duration(result.ms)}</span>}
            </header>
            {result !== undefined && <Outcome result={result} />}
            {result === undefined && fault !== undefined && <p className="note">{fault}</p>}
            {result === undefined && fault === undefined && (
              <Busy>{hasModel || at === 0 ? "Asking…" : "Loading the model…"}</Busy>
            )}
          </article>
        );
      })}
    </section>
  );
}
