import type { Parser, World } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { isTableWorld, type TableWorld } from "@denotate/worlds";
import { type Exclusive, exclusiveOf, type TextStore } from "../../store.js";
import { Edition, faultIn } from "./edition.js";
import { editTerms, fail, faultOf, keyOf, parseTerms } from "./file.js";
import type { Meaning } from "./meaning.js";
import { isReserved, occurrences } from "./names.js";

/** A term as it stands with the open tables: it has either a `reading` or a `fault`. */
export interface Definition {
  readonly word: string;
  /** As it is written in the file. */
  readonly meaning: string;
  readonly line: number;
  readonly kind?: Meaning["kind"];
  /** What it stands for, in the tables' own names. */
  readonly reading?: string;
  /** Why it does not apply to these tables. */
  readonly fault?: string;
}

/** The user's own words. */
export interface Terms {
  /** Adds or replaces a term, and saves it. It rejects with an "input" error if the meaning cannot be read. */
  define(word: string, meaning: string): Promise<Definition>;
  /** It rejects if there is no such term, or another uses it. */
  forget(word: string): Promise<void>;
  list(): Promise<Definition[]>;
}

export class Glossary implements Terms {
  private latest: Edition | undefined;
  private readonly exclusive: Exclusive;

  /** Meanings are read by `grammar` alone, so that a saved file means the same with every parser and model. */
  constructor(
    private readonly store: TextStore,
    private readonly world: World,
    private readonly grammar: Parser,
    private readonly now: Date | undefined,
  ) {
    this.exclusive = exclusiveOf(store);
  }

  /** A meaning may have a relative date in it, so an edition lasts a day at most. */
  async edition(now = this.now ?? new Date()): Promise<Edition> {
    const text = await this.store.read();
    const stamp = now.toDateString();
    if (this.latest?.text !== text || this.latest.stamp !== stamp) this.latest = this.editionOf(text, now);
    return this.latest;
  }

  async list(): Promise<Definition[]> {
    const edition = await this.edition();
    const listed: Definition[] = [];
    for (const entry of edition.entries) {
      const { word, meaning, line } = entry;
      const read = isTableWorld(this.world) ? await edition.meaningOf(entry).catch(faultIn) : "It needs tables.";
      const standing = typeof read === "string" ? { fault: read } : { kind: read.kind, reading: read.reading };
      listed.push({ word, meaning, line, ...standing });
    }
    return listed;
  }

  define(given: string, written: string): Promise<Definition> {
    return this.change(async (before) => {
      if (typeof given !== "string" || typeof written !== "string")
        throw new DenotateError("usage", "Give a word and its meaning, as strings.");
      if (!isTableWorld(this.world)) fail("Terms are for tables. For other worlds, give synonyms.");
      const [word, meaning, key] = [given.trim(), written.trim(), keyOf(given)];
      const fault = faultOf(word, meaning);
      if (fault !== undefined) fail(fault);
      if (isReserved(word)) fail(`"${word}" is needed for asking. Choose another word.`);
      const line = await this.lineOf(key, before);
      const after = this.editionOf(editTerms(before.text, line, `${word} = ${meaning}`));
      const entry = after.byKey.get(key)?.find((one) => line === undefined || one.meaning === meaning);
      if (entry?.meaning !== meaning) fail("A # between spaces starts a comment. Put the name in [brackets].");
      const { kind, reading } = await after.meaningOf(entry);
      await this.checkUsers(key, before, after);
      await this.store.write(after.text);
      return { word, meaning, line: entry.line, kind, reading };
    });
  }

  forget(word: string): Promise<void> {
    return this.change(async (before) => {
      const key = keyOf(String(word));
      const line = (await this.lineOf(key, before)) ?? before.byKey.get(key)?.[0].line;
      if (line === undefined) fail(`There is no term "${word}".`);
      const after = this.editionOf(editTerms(before.text, line, undefined));
      await this.checkUsers(key, before, after);
      await this.store.write(after.text);
    });
  }

  /** The line that gives a word its meaning with these tables. */
  private async lineOf(key: string, edition: Edition): Promise<number | undefined> {
    const found = edition.byKey.has(key) ? await edition.lookUp(key).catch(faultIn) : undefined;
    return typeof found === "object" ? found.line : undefined;
  }

  /** A change to one term must not break another, nor leave it to a guess at the word. */
  private async checkUsers(key: string, before: Edition, after: Edition): Promise<void> {
    for (const user of before.entries) {
      const isUser = user.key !== key && occurrences(user.meaning, new Set([key]), this.world as TableWorld).length > 0;
      if (!isUser || (await this.lineOf(user.key, before)) !== user.line) continue;
      if (!after.byKey.has(key) || (await this.lineOf(user.key, after)) === undefined)
        fail(`The term "${user.word}" (line ${user.line}) depends on that. Change or forget it first.`);
    }
  }

  private editionOf(text: string, now = this.now ?? new Date()): Edition {
    const entries = parseTerms(text, this.store.name ?? "The terms");
    return new Edition(now.toDateString(), text, entries, this.world as TableWorld, this.grammar, { now });
  }

  /** Changes take turns, and each starts from what the store holds then. */
  private change<Result>(edit: (before: Edition) => Promise<Result>): Promise<Result> {
    return this.exclusive(async () => edit(await this.edition()));
  }
}
