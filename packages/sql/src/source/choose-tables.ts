import {
  contentWords,
  isFunctionWord,
  singular,
  spellOut,
  stem,
  synonymsOf,
  wordsOf,
  wordsOfIdentifier,
} from "@denotate/english";
import type { TableSourceOptions } from "@denotate/worlds";
import { type Catalog, FEW_TABLES } from "./catalog.js";

/** How much a word says of a table, by where it stands. */
const WEIGHTS = { table: 3, column: 1, comment: 0.7 } as const;
/** The tables that a question's words pick. The rest of the room is for those that their keys lead to. */
const MAX_NAMED = 6;
/** A table that scores less than this share of the best is left out. */
const MIN_SHARE = 0.15;

function stemsOf(text: string): string[] {
  return wordsOfIdentifier(text).flatMap((word) => (isFunctionWord(word) ? [] : spellOut(word).map(stem)));
}

/** Finds the few tables among hundreds that a question may be about, by their names, columns and comments. */
export class TableChooser {
  private readonly weights = new Map<string, Map<number, number>>();
  private readonly synonyms: readonly (readonly [string, string[]])[];

  constructor(
    private readonly catalog: Catalog,
    synonyms: TableSourceOptions["synonyms"] = {},
  ) {
    this.synonyms = Object.entries(synonyms).map(([phrase, meanings]) => [
      wordsOf(phrase).map(singular).join(" "),
      [meanings].flat(),
    ]);
    for (const [at, { name, table }] of catalog.entries.entries()) {
      // Of `orders` and `order_status_history`, "orders" names the first more.
      this.add(at, name, WEIGHTS.column + WEIGHTS.table / Math.max(stemsOf(name).length, 1));
      for (const column of table.columns) this.add(at, column.name, WEIGHTS.column);
      for (const { comment = "" } of [table, ...table.columns]) this.add(at, comment, WEIGHTS.comment);
    }
  }

  private add(at: number, text: string, weight: number): void {
    for (const word of stemsOf(text)) {
      const tables = this.weights.get(word) ?? new Map<number, number>();
      this.weights.set(word, tables.set(at, Math.max(tables.get(at) ?? 0, weight)));
    }
  }

  private scores(question: string): Map<number, number> {
    const said = ` ${wordsOf(question).map(singular).join(" ")} `;
    const meant = this.synonyms.flatMap(([phrase, meanings]) => (said.includes(` ${phrase} `) ? meanings : []));
    const scores = new Map<number, number>();
    for (const word of new Set([
      ...contentWords(question).map((token) => token.word),
      ...meant.flatMap(wordsOfIdentifier),
    ])) {
      const best = new Map<number, number>();
      const forms = [
        ...stemsOf(word).map((form) => [form, 1] as const),
        ...synonymsOf(word).map((other) => [stem(other), 0.5] as const),
      ];
      for (const [form, closeness] of forms) {
        const tables = this.weights.get(form) ?? new Map<number, number>();
        const rarity = Math.log(1 + this.catalog.entries.length / tables.size);
        for (const [at, weight] of tables) best.set(at, Math.max(best.get(at) ?? 0, closeness * weight * rarity));
      }
      for (const [at, score] of best) scores.set(at, (scores.get(at) ?? 0) + score);
    }
    return scores;
  }

  /** Positions in the catalogue. `kept` are the tables of the question before. */
  choose(question: string, kept: readonly number[]): number[] {
    const { tables } = this.catalog.candidates;
    const ranked = [...this.scores(question)].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    const named = ranked
      .filter(([, score], rank) => rank < MAX_NAMED && score >= MIN_SHARE * ranked[0][1])
      .map(([at]) => at);
    const chosen = new Set([...kept, ...named]);
    const targetsOf = (at: number): number[] =>
      tables[at].references.map(({ target }) => tables.findIndex(({ name }) => name === target));
    const names = new Set([...chosen].map((at) => tables[at].name));
    const bridges = [...tables.keys()].filter(
      (at) => new Set(tables[at].references.map(({ target }) => target).filter((name) => names.has(name))).size > 1,
    );
    const near = [...chosen].flatMap(targetsOf);
    for (const at of [...targetsOf(named[0] ?? 0), ...bridges.slice(0, 2), ...near, ...near.flatMap(targetsOf)])
      chosen.add(at);
    return (named.length + kept.length === 0 ? [0] : [...chosen]).slice(0, FEW_TABLES).sort((a, b) => a - b);
  }
}
