import type { ReactNode } from "react";
import { Segments } from "../shell/controls.js";
import { Icon } from "../shell/icon.js";
import type { ParserChoice } from "./protocol.js";
import type { ModelState } from "./use-model.js";

export const PARSER_NAMES: Readonly<Record<ParserChoice, string>> = {
  both: "Both",
  lexicon: "Lexicon",
  neural: "Neural",
};

interface Props {
  readonly parser: ParserChoice;
  readonly model: ModelState;
  readonly isComparing: boolean;
  onParser(parser: ParserChoice): void;
  onCompare(isComparing: boolean): void;
}

export function ParserSwitch({ parser, model, isComparing, onParser, onCompare }: Props): ReactNode {
  return (
    <div className="row parser-switch">
      <span className="eyebrow">Parser</span>
      <Segments
        label="Parser"
        options={Object.entries(PARSER_NAMES) as [ParserChoice, string][]}
        value={parser}
        onChange={onParser}
      />
      <button type="button" className="quiet" aria-pressed={isComparing} onClick={() => onCompare(!isComparing)}>
        Compare
      </button>
      <span className="model-status" role="status">
        {model.status === "loading" && (
          <>
            <span className="spinner" /> Loading the model. The lexicon parser answers meanwhile.
          </>
        )}
        {model.status === "ready" && (
          <>
            <Icon name="check" /> Model ready
          </>
        )}
        {model.status === "failed" && (
          <>
            <Icon name="warning" /> <span title={model.error}>The model did not load.</span>
            <button type="button" onClick={model.retry}>
              Try again
            </button>
          </>
        )}
      </span>
    </div>
  );
}
