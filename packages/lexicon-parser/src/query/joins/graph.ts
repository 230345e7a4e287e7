import { singular, spellOut, stem, synonymsOf, wordsOf } from "@denotate/english";
import { type DeclaredReference, shapeOf, type TableSchema, type TableWorld } from "@denotate/worlds";

/** A reference with the tables at its two ends. */
export interface Step {
  readonly reference: DeclaredReference;
  readonly from: TableSchema;
  readonly to: TableSchema;
}

/** The references that lead from a row to another, one after another. */
export type Path = readonly Step[];

const MAX_PATH_LENGTH = 3;
const MAX_PATHS = 60;
/** The words of a larger column are not copied into the index of all tables. Its own index is asked. */
const MAX_INDEXED_VALUES = 2000;
const WEIGHTS = { name: 4, header: 1.5, value: 1.5 };

export function pathName(path: Path): string {
  return path.map(({ reference }) => reference.name).join(".");
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, at) => path[at] === step);
}

export function nounWords(phrase: string): string[] {
  return wordsOf(phrase).flatMap(spellOut);
}

/** What a table's rows are called, by its name and by the user: "order item". */
export function tableNouns({ words, phrases }: TableSchema): string[][] {
  return [[...words], ...phrases.slice(1).map(nounWords)].filter(({ length }) => length > 0);
}

/** A world's tables with the references between them, and an index of the words that point at each. */
export class TableGraph {
  private readonly outgoing = new Map<TableSchema, Step[]>();
  private readonly incoming = new Map<TableSchema, Step[]>();
  private readonly byShape = new Map<string, TableSchema[]>();
  private readonly shapes = new Map<TableSchema, TableSchema[]>();
  private readonly byNoun = new Map<string, TableSchema[]>();
  private readonly large: readonly TableSchema[];
  private byWord: Map<string, Map<TableSchema, number>> | undefined;

  constructor(readonly tables: readonly TableSchema[]) {
    const add = <Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): Value[] => {
      const list = lists.get(key) ?? [];
      lists.set(key, list);
      list.push(value);
      return list;
    };
    const named = new Map(tables.map((table) => [table.name, table]));
    for (const from of tables) {
      this.shapes.set(from, add(this.byShape, shapeOf(from.data), from));
      for (const noun of tableNouns(from)) add(this.byNoun, noun.join(""), from);
      for (const reference of from.references) {
        const step = { reference, from, to: named.get(reference.target) as TableSchema };
        add(this.outgoing, from, step);
        add(this.incoming, step.to, step);
      }
    }
    this.large = tables.filter(({ data }) => data.rowCount > MAX_INDEXED_VALUES);
  }

  stepsFrom(table: TableSchema): readonly Step[] {
    return this.outgoing.get(table) ?? [];
  }

  stepsTo(table: TableSchema): readonly Step[] {
    return this.incoming.get(table) ?? [];
  }

  /** The other tables with the same columns. */
  twinsOf(table: TableSchema): TableSchema[] {
    return (this.shapes.get(table) ?? []).filter((other) => other !== table);
  }

  /** The tables whose whole name is this singular noun. */
  called(noun: string): readonly TableSchema[] {
    return this.byNoun.get(noun) ?? [];
  }

  /** The shortest ways to each table that a row leads to. A table leads to itself only in one step. */
  pathsFrom(root: TableSchema): Path[] {
    const paths: Path[] = [];
    const reached = new Set([root]);
    for (let level: Path[] = [[]]; level.length > 0 && level[0].length < MAX_PATH_LENGTH; ) {
      const longer = level.flatMap((path) =>
        this.stepsFrom(path.at(-1)?.to ?? root)
          .filter(({ to }) => !reached.has(to) || (to === root && path.length === 0))
          .map((step) => [...path, step]),
      );
      paths.push(...longer);
      level = longer.filter((path) => path[0].to !== root).slice(0, MAX_PATHS);
      for (const path of longer) reached.add(path[path.length - 1].to);
    }
    return paths.slice(0, MAX_PATHS);
  }

  /** The tables that the words point at most, found without visiting the others. A rare word counts for more. */
  nearest(words: readonly string[], count: number): readonly TableSchema[] {
    if (this.tables.length <= count) return this.tables;
    this.byWord ??= this.indexWords();
    const scores = new Map<TableSchema, number>();
    for (const word of new Set(words)) {
      const weights = new Map(
        this.large.flatMap((table) => (table.values.hasWord(word) ? [[table, WEIGHTS.value]] : [])),
      );
      for (const [at, form] of [word, ...spellOut(word), ...synonymsOf(word)].entries()) {
        for (const [table, weight] of this.byWord.get(stem(form)) ?? [])
          weights.set(table, Math.max(weights.get(table) ?? 0, at === 0 ? weight : weight / 2));
      }
      const rarity = 1 / Math.log2(1 + weights.size);
      for (const [table, weight] of weights) scores.set(table, (scores.get(table) ?? 0) + weight * rarity);
    }
    const best = [...scores].sort((a, b) => b[1] - a[1]).slice(0, count);
    return best.length > 0 ? best.map(([table]) => table) : this.tables.slice(0, 1);
  }

  private indexWords(): Map<string, Map<TableSchema, number>> {
    const byWord = new Map<string, Map<TableSchema, number>>();
    for (const table of this.tables) {
      const add = (words: readonly string[], weight: number): void => {
        for (const key of new Set(words.map(stem))) {
          const weights = byWord.get(key) ?? new Map<TableSchema, number>();
          byWord.set(key, weights.set(table, Math.max(weights.get(table) ?? 0, weight)));
        }
      };
      add(wordsOf(table.data.name).map(singular), WEIGHTS.header);
      for (const noun of tableNouns(table)) add([...noun, noun.join("")], WEIGHTS.name / noun.length ** 0.3);
      for (const { profile, phrases, data } of table.columns) {
        add([...profile.words, ...phrases.slice(1).flatMap(nounWords)], WEIGHTS.header);
        if (data.kind === "text" && table.data.rowCount <= MAX_INDEXED_VALUES && profile.role !== "prose")
          add([...new Set(data.dictionary.flatMap(wordsOf))], WEIGHTS.value);
      }
    }
    return byWord;
  }
}

const graphs = new WeakMap<TableWorld, TableGraph>();

export function graphOf(world: TableWorld): TableGraph {
  const graph = graphs.get(world) ?? new TableGraph(world.tables);
  graphs.set(world, graph);
  return graph;
}
