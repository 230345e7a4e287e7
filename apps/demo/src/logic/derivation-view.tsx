import type { ReactNode } from "react";
import { Scroller } from "../shell/controls.js";
import { download } from "../shell/download.js";
import { Icon } from "../shell/icon.js";
import type { ShownReading, Step } from "./protocol.js";

/** The textbook layout: words on top, and each step under the phrases that it joins. */
function StepView({ step: { words, rule, category, meaning, children } }: { readonly step: Step }): ReactNode {
  return (
    <div className="step">
      <div className="premises">
        {children.length === 0 ? <b>{words}</b> : children.map((child) => <StepView key={child.start} step={child} />)}
      </div>
      <div className="rule">{rule && <abbr title={rule.name}>{rule.symbol}</abbr>}</div>
      <span className="category">{category}</span>
      <code>{meaning}</code>
    </div>
  );
}

export function DerivationView({ reading: { derivation, svg } }: { readonly reading: ShownReading }): ReactNode {
  return (
    <div className="card derivation">
      <header className="row">
        <h2 className="eyebrow">Derivation</h2>
        <button
          type="button"
          className="quiet"
          onClick={() => download(new File([svg], "derivation.svg", { type: "image/svg+xml" }))}
        >
          <Icon name="download" /> <span className="unseen">Export</span> SVG
        </button>
      </header>
      <Scroller label="Derivation">
        <StepView step={derivation} />
      </Scroller>
    </div>
  );
}
