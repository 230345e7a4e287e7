import {
  adjectivesFor,
  plural,
  type Scale,
  scalesOf,
  singular,
  synonymsOf,
  wordsOfIdentifier,
} from "@denotate/english";
import { MONTH_NAMES } from "@denotate/english/internal";
import type { TableSchema } from "@denotate/worlds";
import { type Chance, unfit } from "./chance.js";
import type { Field, Subject } from "./subject.js";

/** Something that a question says, and the same in its query. */
export interface Piece {
  readonly words: string;
  readonly query: string;
}

export function pluralOf(phrase: string): string {
  return phrase.replace(/[a-z]{3,}(?= of |$)/, (word) =>
    singular(word) === word && !/ed$/.test(word) ? plural(word) : word,
  );
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const NO_NOUN =
  /^(?:data|table|list|log|export|csv|history|report|register|guide|sheet|tracker|reference|ref|tag|code|(?:any|some|every|no)(?:one|body))$/;

export function tableNoun({ words }: TableSchema): string {
  return words.slice(-2).join(" ") || "row";
}

/** A singular noun for a table's rows. */
export function rowNoun(table: TableSchema, chance: Chance, isOnlyTable: boolean): string {
  // Among several tables, only a table's name says which is meant.
  if (!isOnlyTable) return tableNoun(table);
  const keys = table.columns.filter(
    (column) => column.profile.unique && (table.label.includes(column) || column.profile.role === "identifier"),
  );
  const isHeader = (noun: string): boolean =>
    table.columns.some((column) => column.profile.head === noun && !keys.includes(column));
  const nouns = [...table.rowNouns].filter(([noun]) => noun.length > 2 && !NO_NOUN.test(noun) && !isHeader(noun));
  // A table called "supermarket sales" has sales, and not supermarkets.
  const isOwn = (noun: string): boolean =>
    noun === table.words.at(-1) || keys.some(({ profile }) => profile.head === noun);
  const own = nouns.filter(([noun]) => isOwn(noun));
  const usual = nouns.filter(([, how]) => how === "usual").slice(0, 3);
  if (usual.length > 0 && chance.loosely(own.length > 0 ? 0.03 : 0.15)) return chance.pick(usual)[0];
  return own.length > 0 && !chance.loosely(0.12) ? chance.pick(own)[0] : chance.word("row|record|entry");
}

/** One way to name a column: as it is written, spelled out, by its chief word or by a synonym. */
export function columnWords({ column, table }: Field, subject: Subject, chance: Chance): string {
  const { data, profile } = column;
  const others = [...subject.fields, ...subject.categories].filter((other) => other.column !== column);
  const isFree = (word: string): boolean => others.every((other) => !other.column.profile.words.includes(word));
  const written = wordsOfIdentifier(data.header.replace(/\s*[([].*[)\]]/, "")).join(" ") || profile.words.join(" ");
  if (table !== subject.table) {
    const owner = tableNoun(table);
    if (table.label.includes(column) && (profile.head === "name" || profile.head === "title")) return owner;
    return profile.words.some((word) => owner.includes(word)) || (profile.words.every(isFree) && chance.maybe(0.6))
      ? written
      : `${owner} ${written}`;
  }
  if (data.header.includes("?") && written.split(" ").length > 2) return `"${data.header}"`;
  if (chance.loosely(0.12)) return chance.maybe(0.25) ? `'${data.header}'` : data.header;
  const canShorten = profile.head.length > 3 && isFree(profile.head);
  if (canShorten && profile.words.length === 1 && chance.loosely(0.2)) {
    const synonyms = synonymsOf(profile.head).filter(
      (word) => word.length > 3 && !/imum$/.test(word) && synonymsOf(word).every(isFree),
    );
    if (synonyms.length > 0) return chance.pick(synonyms);
  }
  if (canShorten && profile.words.length > 1 && chance.loosely(0.2)) return profile.head;
  const isAbbreviated = wordsOfIdentifier(written).some((word) => !profile.words.includes(singular(word)));
  return isAbbreviated && chance.maybe(0.6) ? profile.words.join(" ") : written;
}

/** An adjective that can only mean this column, such as "cheaper" or "most expensive", if there is one. */
export function adjectiveFor(
  field: Field,
  degree: Scale["degree"],
  high: boolean,
  subject: Subject,
  chance: Chance,
): string | undefined {
  const { head } = field.column.profile;
  const isClear = (adjective: string): boolean =>
    scalesOf(adjective).every(({ measures }) =>
      subject.measures.every(
        (other) => other === field || !measures.some(({ word }) => word === other.column.profile.head),
      ),
    );
  const sign = high ? 1 : -1;
  const graded = adjectivesFor(head, degree, sign).filter(
    (word) => isClear(word) && !/^(?:high|low|eld|dear|brief|hill)/.test(word),
  );
  const long = adjectivesFor(head, "positive", sign).filter(
    (word) => isClear(word) && /(?:ive|ous|ble|lar|ful|ent|ced)$/.test(word),
  );
  const all = [...graded, ...long.map((word) => `${degree === "comparative" ? "more" : "most"} ${word}`)];
  return all.length > 0 ? chance.pick(all) : undefined;
}

/** A cell as someone would type it. */
export function cellWords(cell: string | number, chance: Chance): Piece {
  if (typeof cell === "number") return { words: String(cell), query: String(cell) };
  const isSafeInLowerCase = cell.length > 3;
  const words = chance.maybe(0.1)
    ? chance.word(`"$cell"|'$cell'`, { cell })
    : isSafeInLowerCase && chance.loosely(0.35)
      ? cell.toLowerCase()
      : cell;
  return { words, query: JSON.stringify(cell) };
}

const COUNTS = "zero one two three four five six seven eight nine ten".split(" ");
const PLACES = "first second third fourth fifth".split(" ");

export function countWords(count: number, chance: Chance): Piece {
  return { words: count <= 10 && chance.maybe(0.35) ? COUNTS[count] : String(count), query: String(count) };
}

export function placeWords(place: number, chance: Chance): Piece {
  const short = `${place}${PLACES[place - 1].slice(-2)}`;
  return { words: chance.maybe(0.7) ? PLACES[place - 1] : short, query: String(place) };
}

/** A number of a column, with the column's unit now and then. */
export function amountWords(value: number, { column: { profile } }: Field, chance: Chance): Piece {
  const { unit, fraction, scale, min } = profile;
  if (value < 0 && min >= 0) unfit();
  if (fraction && chance.maybe(0.4) && Number.isInteger(value * 100))
    return { words: `${value * 100}%`, query: `${value * 100}:%` };
  const isRound = value >= 1000 && value % 1000 === 0;
  const short = value % 1e6 === 0 ? `${value / 1e6} million` : `${value / 1000}k`;
  const digits =
    isRound && chance.loosely(0.3)
      ? short
      : chance.maybe(0.3) && value >= 1e4
        ? value.toLocaleString("en")
        : String(value);
  if (unit === undefined || fraction || scale !== 1 || value < 0 || chance.maybe(0.5))
    return { words: digits, query: String(value) };
  const { symbol, dimension } = unit;
  const spelled = dimension === "time" && value !== 1 ? plural(symbol) : symbol;
  const words =
    dimension === "money" ? `${symbol}${digits}` : dimension === "percent" ? `${digits}%` : `${digits} ${spelled}`;
  return { words, query: `${value}:${symbol}` };
}

export type PeriodSize = "year" | "quarter" | "month" | "anyMonth" | "day";

/** The period of some size that holds a moment. */
export function periodWords(time: number, size: PeriodSize, chance: Chance): Piece {
  const iso = new Date(time).toISOString().slice(0, 10);
  const [year, month, day] = iso.split("-").map(Number);
  const name = capitalized(MONTH_NAMES[month - 1]);
  const quarter = Math.ceil(month / 3);
  const fill = { iso, y: String(year), d: String(day), q: String(quarter), nth: PLACES[quarter - 1] };
  const [pattern, query] = {
    year: ["$y", String(year)],
    quarter: ["Q$q $y|the $nth quarter of $y|~$y Q$q", `#${year}-Q${quarter}#`],
    month: ["$m $y|$m $y|$m of $y", `#${iso.slice(0, 7)}#`],
    anyMonth: ["$m", `#xxxx-${iso.slice(5, 7)}#`],
    day: ["$m $d, $y|$d $m $y|$iso", `#${iso}#`],
  }[size];
  return { words: chance.word(pattern, { ...fill, m: chance.loosely(0.25) ? name.slice(0, 3) : name }), query };
}

/** A slip of the fingers in one longer word. */
export function withTypo(question: string, keep: string, chance: Chance): string {
  const words = [...question.matchAll(/\b[a-z]{6,}\b/g)].filter(
    ([word]) => !keep.includes(word) && !MONTH_NAMES.includes(word),
  );
  if (words.length === 0) return question;
  const { 0: word, index } = chance.pick(words);
  const at = index + 1 + Math.floor(chance.random() * (word.length - 2));
  const [letter, next] = [question[at], question[at + 1]];
  return question.slice(0, at) + chance.pick([next + letter, next, letter + letter + next]) + question.slice(at + 2);
}
