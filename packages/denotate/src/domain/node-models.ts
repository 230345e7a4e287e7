import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Parser } from "@denotate/core";
import { MANIFEST } from "@denotate/core/internal";
import { prepareFolder, writeAtomically } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import { fileStore } from "../node-store.js";
import { isTextList, parseRecords, printRecords, type RecordFormat } from "../records.js";
import { type DomainModel, PARSER_KINDS, type ParserKind, parserOf } from "./learners.js";
import { digestOf } from "./pairs.js";

/** One model in the folder. The last line is the latest. */
interface TrainingRecord {
  readonly parser: ParserKind;
  /** A digest of the phrases that it was trained with. */
  readonly phrases: string;
  /** A digest of a lexicon as it was written, since a person may go on to edit it. */
  readonly lexicon?: string;
}

const TRAININGS: RecordFormat<TrainingRecord> = {
  format: "denotate-trainings",
  version: 1,
  shape: '{"parser": "paraphrase", "phrases": "..."}',
  isItem: ({ parser, phrases }) => PARSER_KINDS.includes(parser as ParserKind) && isTextList([phrases]),
};

/** A domain's trained models: a folder for each kind of parser, and a list of them. */
export class ModelShelf {
  private readonly list: ReturnType<typeof fileStore>;
  private readonly lexicon: string;
  /** While a lexicon is being saved, the digests of the old one and the new. A kill must not make either look edited. */
  private readonly saving: string;

  constructor(readonly folder: string) {
    this.list = fileStore(join(folder, "trainings.jsonl"));
    this.lexicon = join(folder, "lexicon", "lexicon.lex");
    this.saving = join(folder, "lexicon", "saving.txt");
  }

  /** A model that has been deleted, or is not yet whole, does not count. */
  async latest(kind?: string): Promise<TrainingRecord | undefined> {
    return (await this.records()).findLast(
      ({ parser }) =>
        parser === (kind ?? parser) &&
        existsSync(parser === "lexicon" ? this.lexicon : join(this.folder, parser, MANIFEST)),
    );
  }

  async load(wanted?: string): Promise<Parser | undefined> {
    const kind = (await this.latest(wanted))?.parser;
    if (kind === undefined) return undefined;
    const folder = join(this.folder, kind);
    if (kind === "lexicon") return parserOf({ kind, model: await fileStore(this.lexicon).read() });
    if (kind === "neural")
      return parserOf({ kind, model: await (await import("@denotate/neural-parser/node")).loadModel(folder) });
    return parserOf({
      kind,
      model: await (await import("@denotate/paraphrase-parser/node")).loadParaphraseModel(folder),
    });
  }

  /** Fails now, rather than after the training that was to go there. */
  async prepare(kind: ParserKind): Promise<void> {
    if (kind === "lexicon" && (await this.isEdited()))
      throw new DenotateError(
        "input",
        `${this.lexicon} has been edited since it was trained. Move it away to train another.`,
      );
    await prepareFolder(this.folder);
    if (existsSync(join(this.folder, kind))) await prepareFolder(join(this.folder, kind));
  }

  /** Gives the model's own folder. */
  save({ kind, model }: DomainModel, phrases: string): Promise<string> {
    const folder = join(this.folder, kind);
    return this.list.exclusive(async () => {
      await this.prepare(kind);
      await prepareFolder(folder);
      if (kind === "lexicon") {
        await writeAtomically(this.saving, `${await this.lexiconDigest()} ${await digestOf(model)}`);
        await writeAtomically(this.lexicon, model);
      } else if (kind === "neural") await (await import("@denotate/neural-parser/node")).saveModel(model, folder);
      else await (await import("@denotate/paraphrase-parser/node")).saveParaphraseModel(model, folder);
      const others = (await this.records()).filter(({ parser }) => parser !== kind);
      const record = { parser: kind, phrases, lexicon: kind === "lexicon" ? await digestOf(model) : undefined };
      await this.list.write(printRecords([...others, record], TRAININGS));
      if (kind === "lexicon") await rm(this.saving);
      return folder;
    });
  }

  private async lexiconDigest(): Promise<string> {
    return digestOf(await fileStore(this.lexicon).read());
  }

  private async isEdited(): Promise<boolean> {
    const written = [(await this.latest("lexicon"))?.lexicon, ...(await fileStore(this.saving).read()).split(" ")];
    return existsSync(this.lexicon) && !written.includes(await this.lexiconDigest());
  }

  private async records(): Promise<TrainingRecord[]> {
    return parseRecords(await this.list.read(), join(this.folder, this.list.name), TRAININGS).map(({ item }) => item);
  }
}
