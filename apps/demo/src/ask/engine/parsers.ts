import type { Parser, Source } from "@denotate/core";
import {
  type ConversationEngine,
  type ConversationOptions,
  createEngine,
  lexiconParser,
  loadTableModel,
  parseTables,
  type TableModel,
  tableSource,
} from "denotate";
import type { ParserChoice } from "../protocol.js";

/** The lexicon parser, which is ready at once, and the table model, which takes a while to arrive. */
export class Parsers {
  readonly lexicon: Parser = lexiconParser();
  private model: TableModel | undefined;
  private loading: Promise<TableModel> | undefined;

  /** The first question fetches the CSV reader and builds the grammar. This one does so while the user picks a file. */
  async warmUp(): Promise<void> {
    const tables = await parseTables("city,price\nLeeds,1", { name: "shops.csv" });
    await this.engineFor(tableSource(tables), "lexicon").ask("total price by city");
  }

  async loadModel(): Promise<void> {
    this.loading ??= loadTableModel();
    try {
      this.model = await this.loading;
    } finally {
      // A download that failed may be tried again.
      if (this.model === undefined) this.loading = undefined;
    }
  }

  /** What will read a question now. Only a question for the model alone waits for it. */
  async settle(wanted: ParserChoice): Promise<ParserChoice> {
    if (wanted === "neural") await this.loadModel();
    return this.model === undefined ? "lexicon" : wanted;
  }

  engineFor(source: Source & ConversationOptions, choice: ParserChoice): ConversationEngine {
    const { lexicon, model } = this;
    if (choice === "lexicon" || model === undefined) return createEngine({ ...source, parsers: [lexicon] });
    return createEngine(
      choice === "both" ? { ...source, model } : { ...source, parsers: [model.parser], ranker: model.ranker },
    );
  }
}
