import type { Status } from "@denotate/core";
import {
  type Asker,
  type Cell,
  type ConversationEngine,
  createEngine,
  fromFiles,
  type Lessons,
  memoryStore,
  type Parser,
  parseTerm,
} from "denotate";
import {
  applyDomain,
  type Domain,
  draftDomain,
  type ImportReport,
  type PairRecord,
  parseDomain,
  readSheet,
  type Sheet,
  startingParser,
  type TrainingReport,
  trainDomain,
  writeSheet,
} from "denotate/domain";
import Papa from "papaparse";
import { Teachable } from "../teaching/teachable.js";

export interface Opened {
  /** What its files are named after. */
  readonly name: string;
  readonly text: string;
}

export interface Shown {
  readonly question: string;
  readonly status: Status;
  readonly reading: string | null;
  readonly form: string | null;
  readonly reason: string | null;
  readonly notes: readonly string[];
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  readonly rowCount: number;
  readonly ms: number;
}

/** A row of the sheet, with the rewordings that have been taken. */
export type Row = Omit<PairRecord, "form">;

const MOST_ROWS = 12;
const SHEET_ROWS = 60;
/** Fewer than the command line's, since someone is watching. */
const TRAINING_FORMS = 150;
const LIMITS = { timeoutMs: 20_000 };

const SAMPLE = import.meta.glob<string>("../../../../examples/trails/trails.{tsv,domain.yaml}", {
  query: "?raw",
  import: "default",
});

function sampleFile(extension: string): Promise<string> {
  return SAMPLE[Object.keys(SAMPLE).find((path) => path.endsWith(extension)) as string]();
}

/** Everything that the Domain page can have its worker do. */
export class DomainService extends Teachable {
  private data: { readonly source: Asker; readonly files: readonly string[] } | undefined;
  private domain: Domain | undefined;
  private engine: ConversationEngine | undefined;
  private trained: Parser | undefined;
  private sheet: Sheet | undefined;
  private records: readonly PairRecord[] = [];

  /** Opens the user's files with a draft of their domain, or with none the sample as its owner edited it. */
  async open(files?: readonly File[]): Promise<Opened> {
    const read = async (file: File): Promise<{ name: string; data: Uint8Array }> => ({
      name: file.name,
      data: new Uint8Array(await file.arrayBuffer()),
    });
    const given = files ? await Promise.all(files.map(read)) : [{ name: "trails.tsv", data: await sampleFile(".tsv") }];
    const source = await fromFiles(given);
    this.data = { source, files: given.map(({ name }) => name) };
    [this.store, this.trained, this.records] = [memoryStore(), await startingParser(source.world), []];
    const text = files ? await this.draft() : await sampleFile(".yaml");
    this.edit(text);
    return { name: given[0].name.replace(/\.\w+$/, ""), text };
  }

  draft(): Promise<string> {
    return draftDomain(ready(this.data).source, { data: this.data?.files });
  }

  /** A file with a fault leaves the domain as it was. */
  edit(text: string): void {
    this.domain = applyDomain(parseDomain(text, "Domain file"), ready(this.data).source);
    this.sheet = undefined;
    this.start();
  }

  async ask(question: string): Promise<Shown> {
    const { status, reading, form, reason, notes, columns, rows, ms } = await ready(this.engine).ask(question, LIMITS);
    return {
      question,
      status,
      reading,
      form,
      reason,
      notes,
      columns,
      rows: rows.slice(0, MOST_ROWS),
      rowCount: rows.length,
      ms,
    };
  }

  /** The rows that people have reworded, and then those of the sheet. */
  async rows(): Promise<Row[]> {
    const listed = new Set(Papa.parse<string[]>((await this.currentSheet()).text).data.map(([id]) => id));
    return this.records.filter(({ id, questions }) => listed.has(id) || questions.length > 0);
  }

  async sheetFile(name: string): Promise<File> {
    return new File([(await this.currentSheet()).text], `${name}.sheet.csv`, { type: "text/csv" });
  }

  async importSheet(file: File): Promise<ImportReport> {
    const data = new Uint8Array(await file.arrayBuffer());
    const { records, report } = await readSheet({ name: file.name, data }, ready(this.domain), this.records);
    this.records = records;
    return report;
  }

  /** One rewording is checked as a sheet of one row. It gives the reason if it is refused. */
  async reword(id: string, rewording: string): Promise<string | undefined> {
    const { bad } = await this.importSheet(new File([Papa.unparse([{ id, rewording }])], "rewording.csv"));
    return bad[0]?.reason;
  }

  async train(onProgress: (line: string) => void): Promise<TrainingReport> {
    const domain = ready(this.domain);
    const { signature } = domain.source.world;
    const pairs = this.records.flatMap(({ form, questions }) =>
      questions.map((question) => ({ question, form: parseTerm(form, { signature }) })),
    );
    let last = "";
    const log = (line: string): void => {
      if (line !== last) onProgress(line);
      last = line;
    };
    const { parser, report } = await trainDomain(domain, { pairs, count: TRAINING_FORMS, log });
    this.trained = parser;
    this.start();
    return report;
  }

  protected async notebook(): Promise<Lessons> {
    return ready(this.engine).lessons;
  }

  private async currentSheet(): Promise<Sheet> {
    if (this.sheet === undefined) {
      this.sheet = await writeSheet(ready(this.domain), this.records, { count: SHEET_ROWS });
      this.records = this.sheet.records;
    }
    return this.sheet;
  }

  private start(): void {
    const { world, situation, executor } = ready(this.domain).source;
    this.engine = createEngine({ world, situation, executor, trained: this.trained, lessons: this.store });
  }
}

function ready<Part>(part: Part | undefined): Part {
  if (part === undefined) throw new Error("No data is open.");
  return part;
}
