import { isFunctionWord, singular, stem, wordsOf, wordsOfIdentifier } from "@denotate/english";
import { type ColumnSchema, readingOf, type TableSchema, type TableWorld } from "@denotate/worlds";
import { VAGUE_WORDS } from "@denotate/worlds/internal";
import { unitMean, type WordVectors } from "./word-vectors.js";

export const NAME_TRAITS = [
  ...["table", "column", "onlyTable", "number", "date", "time", "truth", "text", "holdsNumbers", "holdsDates"],
  ...["identifier", "name", "category", "measure", "period", "flag", "prose", "unique", "hasMissing", "few"],
  ...["additive", "money", "fraction", "personal", "label", "first", "second", "third", "last", "foreignKey"],
  ...["keyTarget", "holdsPairs", "holdsLists", "years", "rising", "falling", "smallTable", "largeTable"],
] as const;
type Trait = (typeof NAME_TRAITS)[number];

export interface NameWord {
  readonly word: string;
  readonly stem: string;
  /** People may leave it out. */
  readonly optional: boolean;
}

/** A table or a column as the model sees it. It depends on no question, and on a bounded sample of the rows. */
export interface NameNode {
  readonly kind: "table" | "column";
  /** Its constant, and its table's. */
  readonly name: string;
  readonly table: string;
  /** The words that the encoder reads. */
  readonly text: string;
  /** The words of each of its phrases. */
  readonly phrases: readonly (readonly NameWord[])[];
  readonly traits: readonly number[];
  /** What its cells are like, and what its table is called. */
  readonly cellVector: Float32Array;
  readonly tableVector: Float32Array;
  /** The columns and tables that it refers to. */
  readonly targets: readonly string[];
  readonly range?: readonly [least: number, most: number];
}

const SAMPLE = 8;
const MAX_WORDS_READ = 12;
/** Rows looked at to tell whether a column is in order. */
const ORDER_SAMPLE = 200;

const TRUTHS = ["True", "False"];

/** A column's distinct texts. Truths are shown as a CSV file has them, since that is how the model learns them. */
export function textsOf({ data }: ColumnSchema): readonly string[] {
  return data.kind === "text" ? data.dictionary : data.kind === "truth" ? TRUTHS : [];
}

function sampleCells(column: ColumnSchema): readonly string[] {
  const texts = textsOf(column);
  const count = Math.min(SAMPLE, texts.length);
  return Array.from({ length: count }, (_, i) => texts[Math.floor((i * texts.length) / count)].slice(0, 80));
}

function directionOf({ data }: ColumnSchema): number {
  if (data.kind === "text" || data.kind === "truth") return 0;
  const values = data.values.subarray(0, ORDER_SAMPLE).filter((value) => !Number.isNaN(value));
  const direction = Math.sign((values.at(-1) ?? 0) - (values[0] ?? 0));
  return values.every((value, i) => i === 0 || (value - values[i - 1]) * direction >= 0) ? direction : 0;
}

function traitsOf(held: Partial<Record<Trait, boolean>>): number[] {
  return NAME_TRAITS.flatMap((trait, i) => (held[trait] ? [i] : []));
}

function phraseOf(words: readonly string[], asides: readonly string[] = []): NameWord[] {
  const kept = words.filter((word) => !isFunctionWord(word));
  const telling = kept.some((word) => !VAGUE_WORDS.has(word));
  return [...(kept.length > 0 ? kept : words), ...asides].slice(0, 2 * MAX_WORDS_READ).map((word) => ({
    word: singular(word),
    stem: stem(word),
    optional: asides.includes(word) || (telling && VAGUE_WORDS.has(word)),
  }));
}

/** A header as it is written, unless it is an abbreviation, which the encoder would not know. */
function textOf({ data, profile }: ColumnSchema): string {
  const written = wordsOfIdentifier(data.header.replace(/<[^<>]*>/g, " "));
  const isPlain = written.every(
    (word) => isFunctionWord(word) || [...profile.words, ...profile.asides].includes(singular(word)),
  );
  const words = isPlain ? written : [...profile.words, ...profile.asides];
  return (words.length > 0 ? words : [data.header.trim() || "column"]).slice(0, MAX_WORDS_READ).join(" ");
}

function describeTable(table: TableSchema, world: TableWorld, vectors: WordVectors): NameNode[] {
  const tableVector = vectors.ofPhrase(table.words);
  const shared = { table: table.name, tableVector };
  const size = { smallTable: table.data.rowCount < 30, largeTable: table.data.rowCount >= 100 };
  const referred = new Set(world.tables.flatMap(({ references }) => references.map((one) => one.targetColumn)));
  const columns = table.columns.map((column, position): NameNode => {
    const { data, profile } = column;
    const cells = sampleCells(column);
    const mostly = (pattern: RegExp): boolean => cells.filter((cell) => pattern.test(cell)).length > cells.length / 3;
    const references = table.references.filter((reference) => reference.column === column.name);
    const reading = data.kind === "text" ? readingOf(column) : undefined;
    const direction = directionOf(column);
    const { unique, hasMissing, few, additive, money, fraction, personal } = profile;
    return {
      ...shared,
      kind: "column",
      name: column.name,
      text: textOf(column),
      phrases: [
        phraseOf(profile.words, profile.asides),
        ...column.phrases.map((phrase) => phraseOf(wordsOfIdentifier(phrase))),
      ],
      cellVector: unitMean(cells.map((cell) => vectors.ofPhrase(wordsOf(cell).slice(0, 4)))),
      targets: references.flatMap(({ target, targetColumn }) => [target, targetColumn]),
      range: data.kind === "number" ? [profile.min, profile.max] : undefined,
      traits: traitsOf({
        ...{ unique, hasMissing, few, additive, money, fraction, personal },
        column: true,
        [data.kind === "truth" ? "text" : data.kind]: true,
        [profile.role === "time" ? "period" : profile.role]: true,
        holdsNumbers: reading === "number",
        holdsDates: reading === "date",
        label: table.label.includes(column),
        first: position === 0,
        second: position === 1,
        third: position === 2,
        last: position === table.columns.length - 1,
        foreignKey: references.length > 0,
        keyTarget: referred.has(column.name),
        holdsPairs: mostly(/\d\s*[-–—:/x]\s*\d/),
        holdsLists: mostly(/\D[,;|\n]/),
        years: data.kind === "number" && profile.min >= 1000 && profile.max <= 2100,
        rising: direction > 0,
        falling: direction < 0,
      }),
    };
  });
  const own = [...table.rowNouns].flatMap(([noun, kind]) => (kind === "own" ? [phraseOf([noun])] : []));
  const rows: NameNode = {
    ...shared,
    kind: "table",
    name: table.name,
    text: table.words.slice(0, MAX_WORDS_READ).join(" ") || "table",
    phrases: [phraseOf(table.words), ...table.phrases.map((phrase) => phraseOf(wordsOfIdentifier(phrase))), ...own],
    cellVector: unitMean(columns.map(({ text }) => vectors.ofPhrase(text.split(" ")))),
    targets: table.references.map(({ target }) => target),
    traits: traitsOf({ ...size, table: true, onlyTable: world.tables.length === 1 }),
  };
  return [rows, ...columns];
}

/** Describes each table once: the table first, and then its columns. */
export function tableDescriber(vectors: WordVectors): (table: TableSchema, world: TableWorld) => readonly NameNode[] {
  const described = new WeakMap<TableSchema, NameNode[]>();
  return (table, world) => {
    const names = described.get(table) ?? describeTable(table, world, vectors);
    described.set(table, names);
    return names;
  };
}

export function hasTrait({ traits }: NameNode, trait: Trait): boolean {
  return traits.includes(NAME_TRAITS.indexOf(trait));
}
