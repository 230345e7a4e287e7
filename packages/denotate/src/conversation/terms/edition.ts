import type { Parse, ParseContext, Parser, Span } from "@denotate/core";
import { BoundedCache, DenotateError } from "@denotate/logic";
import type { TableWorld } from "@denotate/worlds";
import { focusOn } from "../fragments.js";
import { type Entry, fail } from "./file.js";
import { type Meaning, meaningOf, type Setting } from "./meaning.js";
import { isRealName, namedBy, occurrences } from "./names.js";
import { type Defined, overlay, settle } from "./overlay.js";

const MAX_DEPTH = 20;
const TOO_DEEP = `Terms may build on each other at most ${MAX_DEPTH} deep.`;
const MAX_OVERLAYS = 8;

export function faultIn(error: unknown): string {
  if (error instanceof DenotateError && error.code === "input") return error.message;
  throw error;
}

/** One version of the file, read against the tables. A term is worked out when it is first used. */
export class Edition {
  readonly byKey = new Map<string, Entry[]>();
  private readonly meanings = new Map<Entry, Meaning | string>();
  /** For a term that was found to lie too deep, the shortest path on which it did. */
  private readonly tooDeepAt = new Map<Entry, number>();
  private readonly overlays = new WeakMap<TableWorld, BoundedCache<string, Promise<TableWorld>>>();

  constructor(
    readonly stamp: string,
    readonly text: string,
    readonly entries: readonly Entry[],
    private readonly world: TableWorld,
    private readonly grammar: Parser,
    private readonly context: ParseContext,
  ) {
    for (const entry of entries) this.byKey.set(entry.key, [entry, ...(this.byKey.get(entry.key) ?? [])]);
  }

  /** The last of a word's lines that applies. `path` has the terms whose meanings led here. */
  async lookUp(key: string, path: readonly Entry[] = []): Promise<Defined & Pick<Entry, "line">> {
    let fault: string | undefined;
    for (const entry of this.byKey.get(key) ?? []) {
      try {
        return { ...entry, meaning: await this.meaningOf(entry, path) };
      } catch (error) {
        fault ??= faultIn(error);
      }
    }
    return fail(fault as string);
  }

  async meaningOf(entry: Entry, path: readonly Entry[] = []): Promise<Meaning> {
    if (path.includes(entry))
      fail(`The terms go round in a circle: ${[...path, entry].map(({ word }) => word).join(", ")}.`);
    if (!this.meanings.has(entry) && path.length >= (this.tooDeepAt.get(entry) ?? MAX_DEPTH)) fail(TOO_DEEP);
    const known = this.meanings.get(entry) ?? (await this.read(entry, path).catch(faultIn));
    // How deep a term lies depends on where the reading began.
    if (known === TOO_DEEP) this.tooDeepAt.set(entry, path.length);
    else this.meanings.set(entry, known);
    return typeof known === "string" ? fail(known) : known;
  }

  private async read(entry: Entry, path: readonly Entry[]): Promise<Meaning> {
    const chain = [...path, entry];
    const world = await focusOn(this.tables, `${entry.word}, ${entry.meaning}`, this.context);
    const meaning = await meaningOf(entry.meaning, await this.settingOf(entry.meaning, world, chain));
    const clashes = namedBy(entry.word, world).map(({ table, column }) => (column ?? table).name);
    // Choosing among columns with one header, or among columns with one value, is no clash.
    const isChoice = meaning.kind === "name" ? clashes.length > 1 && clashes.includes(meaning.names[0]) : false;
    if (clashes.length > 0 && !isChoice) fail(`"${entry.word}" is already a column or a table. Choose another word.`);
    if (!isChoice && meaning.kind !== "value" && isRealName(entry.word, world))
      fail(`"${entry.word}" is already a value in the data. Choose another word.`);
    return meaning;
  }

  async settingOf(text: string, world: TableWorld, path: readonly Entry[] = []): Promise<Setting> {
    const used = new Map((await this.termsIn(text, world, path)).map(({ key, meaning }) => [key, meaning]));
    return { world, used, parser: this.teach(this.grammar, path), context: this.context };
  }

  /** A parser that knows the terms. */
  teach(parser: Parser, path: readonly Entry[] = []): Parser {
    return {
      name: parser.name,
      parse: (text, world, context) => this.parse(parser, text, world as TableWorld, context, path),
    };
  }

  /** The tables. If they are in a database, it also looks up what the meanings of a question's terms name. */
  get tables(): TableWorld {
    const { world } = this;
    const focus: TableWorld["focus"] = (text, context) => focusOn(world, this.spellOut(text), context);
    return world.focus === undefined ? world : Object.create(world, { focus: { value: focus } });
  }

  /** Where a line does not apply, a real name keeps its own meaning. Any other word must not be guessed at. */
  private async termsIn(text: string, world: TableWorld, path: readonly Entry[]): Promise<(Defined & Span)[]> {
    const terms: (Defined & Span)[] = [];
    const own = path.at(-1);
    for (const { key, start, end } of occurrences(text, this.byKey, world)) {
      const isReal = (): boolean => isRealName(text.slice(start, end), world);
      if (key === own?.key && (isReal() || own.meaning.startsWith("["))) continue;
      try {
        terms.push({ ...(await this.lookUp(key, path)), start, end });
      } catch (error) {
        const [{ word, line }] = this.byKey.get(key) as Entry[];
        const fault = faultIn(error);
        if (!isReal())
          fail(path.length > 0 ? fault : `The term "${word}" (line ${line}) does not apply here. ${fault}`);
      }
    }
    return terms;
  }

  private async parse(
    parser: Parser,
    text: string,
    world: TableWorld,
    context: ParseContext | undefined,
    path: readonly Entry[],
  ): Promise<Parse> {
    if (this.entries.length === 0) return parser.parse(text, world, context);
    const terms = await this.termsIn(text, world, path).catch(faultIn);
    if (typeof terms === "string") return { candidates: [], failure: { reason: terms, unplaced: [] } };
    if (terms.length === 0) return parser.parse(text, world, context);
    const distinct = [...new Map(terms.map((term) => [term.key, term])).values()];
    const id = distinct.map(({ key }) => key).join("\n");
    const kept = this.overlays.get(world) ?? new BoundedCache<string, Promise<TableWorld>>(MAX_OVERLAYS);
    this.overlays.set(world, kept);
    const shown = kept.get(id) ?? kept.set(id, overlay(world, distinct));
    return settle(await parser.parse(text, await shown, context), terms, text);
  }

  private spellOut(text: string): string {
    const keys = new Set(occurrences(text, this.byKey).map(({ key }) => key));
    const meanings: string[] = [];
    for (const key of keys) {
      for (const { meaning } of this.byKey.get(key) ?? []) {
        meanings.push(meaning);
        for (const inner of occurrences(meaning, this.byKey)) keys.add(inner.key);
      }
    }
    return [text, ...meanings].join(", ");
  }
}
