import type { Term } from "@denotate/logic";
import type { DialectName } from "@denotate/sql";
import { type LoadedTable, parseTables } from "@denotate/tables";
import { type Lessons, memoryStore } from "denotate";
import { Teachable } from "../../teaching/teachable.js";
import type {
  Completion,
  Evidence,
  ParserChoice,
  Remark,
  Result,
  RowSource,
  ShownRow,
  TableInfo,
  Upload,
} from "../protocol.js";
import type { SampleId } from "../samples/catalog.js";
import { Completer } from "./completions.js";
import type { Parsers } from "./parsers.js";
import { describeTable } from "./tables.js";
import { Workspace } from "./workspace.js";

/** Everything that the Ask page can have its worker do. */
export class AskService extends Teachable {
  /** So that a change to one file's options reads only that file again. */
  private read = new Map<string, readonly LoadedTable[]>();
  private opened: Workspace | undefined;
  private completer: Completer | undefined;
  private terms = memoryStore();
  private session = 0;
  private lastId = 0;
  private lastSearch = 0;

  constructor(private readonly parsers: Parsers) {
    super();
  }

  async sample(id: SampleId): Promise<File[]> {
    return (await import("../samples/generate.js")).GENERATORS[id]();
  }

  /** Replaces the open tables, unless a file cannot be read. The user's terms and lessons last as long as the `session`. */
  async open(uploads: readonly Upload[], session = 0): Promise<TableInfo[]> {
    const read = new Map<string, readonly LoadedTable[]>();
    const found: { readonly table: LoadedTable; readonly upload: number }[] = [];
    for (const { id, file, options } of uploads) {
      const key = JSON.stringify([id, options]);
      const tables =
        this.read.get(key) ??
        (await parseTables(new Uint8Array(await file.arrayBuffer()), { ...options, name: file.name }));
      read.set(key, tables);
      found.push(...tables.map((table) => ({ table, upload: id })));
    }
    const tables = found.map(({ table }) => table);
    const [terms, lessons] = session === this.session ? [this.terms, this.store] : [memoryStore(), memoryStore()];
    const opened = new Workspace(tables, this.parsers, { terms, lessons }, () => ++this.lastId);
    [this.read, this.opened, this.completer, this.terms, this.session] = [read, opened, undefined, terms, session];
    this.store = lessons;
    return found.map(({ table, upload }, at) => ({
      ...describeTable(opened.world.tables[at], opened.world),
      upload,
      notes: table.notes,
    }));
  }

  loadModel(): Promise<void> {
    return this.parsers.loadModel();
  }

  ask(question: string, parser: ParserChoice, after?: number): Promise<Result> {
    return this.workspace.ask(question, parser, after);
  }

  /** Anything typed: a question, a follow-up, a definition or a command. */
  async say(line: string, parser: ParserChoice, after?: number): Promise<Result | Remark> {
    return (await this.workspace.obey(line)) ?? this.ask(line, parser, after);
  }

  async define(word: string, meaning: string): Promise<void> {
    await this.workspace.engine("lexicon").terms.define(word, meaning);
  }

  /** Puts an answer's question to each parser. */
  async compare(result: number, parsers: readonly ParserChoice[]): Promise<Result[]> {
    return Promise.all(parsers.map((parser) => this.workspace.askAgain(result, parser)));
  }

  runReading(result: number, reading: number): Promise<Result> {
    return this.workspace.runReading(result, reading);
  }

  evidence(result: number): Promise<Evidence | undefined> {
    return this.workspace.evidence(result);
  }

  rows(source: RowSource, start: number, end: number): ShownRow[] {
    return this.workspace.rows(source, start, end);
  }

  complete(question: string): Completion[] {
    this.completer ??= new Completer(this.workspace.world);
    return this.completer.complete(question);
  }

  async suggest(preferred: readonly string[], parser: ParserChoice): Promise<string[]> {
    const { workspace } = this;
    const search = ++this.lastSearch;
    const { suggestQuestions } = await import("./suggestions.js");
    return suggestQuestions(
      workspace,
      parser,
      preferred,
      () => search === this.lastSearch && workspace === this.opened,
    );
  }

  async sql(result: number, dialect: DialectName): Promise<string> {
    const { workspace } = this;
    const { toSql } = await import("@denotate/sql");
    return toSql(workspace.recall(result).answer.term as Term, workspace.source.situation, dialect);
  }

  async exportAnswer(id: number, format: "csv" | "json"): Promise<File> {
    const { answer, result } = this.workspace.recall(id);
    const text =
      format === "csv"
        ? (await import("./export.js")).toCsv(answer, result.fields)
        : JSON.stringify({ ...answer.toJSON(), question: result.question });
    return new File([text], `answer.${format}`, { type: format === "csv" ? "text/csv" : "application/json" });
  }

  protected async notebook(): Promise<Lessons> {
    return this.workspace.engine(await this.parsers.settle("both")).lessons;
  }

  private get workspace(): Workspace {
    if (this.opened === undefined) throw new Error("No file is open.");
    return this.opened;
  }
}
