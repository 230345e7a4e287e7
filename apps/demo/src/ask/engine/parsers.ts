import type { Engine, Parser, Source } from "@denotate/core";
import { createEngine, fromRecords, lexiconParser } from "denotate";
import type { ParserChoice } from "../protocol.js";

interface TableModel {
  readonly parser: Parser;
}

/** The lexicon parser, which is ready at once, and the table model, which takes a while to arrive. */
export class Parsers {
  readonly lexicon: Parser = lexiconParser();
  private model: TableModel | undefined;
  private loading: Promise<void> | undefined;

  /** The first question builds the grammar. One asked now, while the user picks a file, gets that out of the way. */
  async warmUp(): Promise<void> {
    await fromRecords([{ city: "Leeds", price: 1 }], { parsers: [this.lexicon] }).ask("total price by city");
  }

  async loadModel(): Promise<void> {
    this.loading ??= Promise.reject(new Error("No model."));
    await this.loading;
  }

  /** What will read a question now. Only a question for the model alone waits for it. */
  async settle(wanted: ParserChoice): Promise<ParserChoice> {
    if (wanted === "neural") await this.loadModel();
    return this.model === undefined ? "lexicon" : wanted;
  }

  engineFor(source: Source, choice: ParserChoice): Engine {
    const { lexicon, model } = this;
    if (choice === "lexicon" || model === undefined) return createEngine({ ...source, parsers: [lexicon] });
    return createEngine({ ...source, parsers: choice === "both" ? [lexicon, model.parser] : [model.parser] });
  }
}
