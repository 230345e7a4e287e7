import { type Chance, unfit } from "./chance.js";
import type { Condition, Sampler } from "./condition.js";
import { drawCondition } from "./conditions.js";
import { cellAt, type Field, type Subject } from "./subject.js";
import { columnWords, type Piece, pluralOf, rowNoun } from "./wording.js";

/** What fills a `$name` of a pattern, in a question and in its query. */
export interface Filling extends Piece {
  readonly field?: Field;
  /** The cell that it stands for. */
  readonly cell?: string | number;
}

export type Fillers = Readonly<Record<string, (draft: Draft) => Filling>>;

const MAX_CELL_LENGTH = 40;

/** One question in the making. Each `$name` is drawn when it is first needed, and is the same from then on. */
export class Draft implements Sampler {
  /** The conditions that the words so far have put on the rows. */
  readonly conditions: Condition[] = [];
  readonly used = new Set<Field["column"]>();
  private readonly filled = new Map<string, Filling>();
  private readonly row: number;

  constructor(
    readonly chance: Chance,
    readonly subject: Subject,
    private readonly fillers: Fillers,
  ) {
    this.row = Math.floor(chance.random() * subject.table.data.rowCount);
  }

  get(name: string): Filling {
    const filling = this.filled.get(name) ?? this.fillers[name](this);
    this.filled.set(name, filling);
    return filling;
  }

  field(name: string): Field {
    return this.get(name).field as Field;
  }

  fresh(fields: readonly Field[]): Field {
    const field = this.chance.pick(fields.filter(({ column }) => !this.used.has(column)));
    this.used.add(field.column);
    return field;
  }

  /** A new column, with the words that this question calls it by. */
  column(fields: readonly Field[]): Filling {
    const field = this.fresh(fields);
    return { field, query: field.query, words: columnWords(field, this.subject, this.chance) };
  }

  cell(field: Field, other?: string | number): string | number {
    const { rowCount } = field.table.data;
    for (let tries = 0; tries < 8; tries++) {
      const isOwn = tries === 0 && other === undefined && field.table === this.subject.table;
      const cell = cellAt(field, isOwn ? this.row : Math.floor(this.chance.random() * rowCount));
      const isSayable =
        typeof cell === "string"
          ? cell.length <= MAX_CELL_LENGTH || !this.subject.categories.includes(field)
          : cell !== undefined;
      if (isSayable && cell !== other) return cell as string | number;
    }
    return unfit();
  }

  /** Puts up to two more conditions on the rows. The first comes with this probability. */
  narrow(probability: number): Condition[] {
    const count = this.chance.maybe(probability) ? 1 + Number(this.chance.maybe(0.25)) : 0;
    const drawn = Array.from({ length: count }, () => drawCondition(this));
    this.conditions.push(...drawn);
    return drawn;
  }

  /** The rows as a noun phrase, such as "red cars with a price over 5". */
  rows(probability: number, many: boolean): string {
    const drawn = this.narrow(probability);
    const before = drawn.find(({ adjective }) => adjective !== undefined && this.chance.maybe(0.6));
    const after = drawn
      .filter((one) => one !== before)
      .map(({ relative }) => relative)
      .join(this.chance.maybe(0.6) ? " and " : " ");
    const noun = this.get("noun").words;
    const inNumber = many ? after : after.replace(/^that are/, "that is").replace(/^that have/, "that has");
    return [before?.adjective, many ? pluralOf(noun) : noun, inNumber].filter(Boolean).join(" ");
  }

  /** The conditions as they follow a figure: "in March", or "for the cars with a price over 5". */
  adverbial(probability: number): string {
    const drawn = this.narrow(probability);
    if (drawn.every(({ adverbial }) => adverbial !== undefined))
      return drawn.map(({ adverbial }) => adverbial).join(" ");
    if (this.chance.maybe(0.35))
      return `${this.chance.word("where|when|if")} ${drawn.map(({ clause }) => clause).join(" and ")}`;
    const rows = pluralOf(this.get("noun").words);
    return `${this.chance.word("for|for|among|across")} ${rows} ${drawn.map(({ relative }) => relative).join(" and ")}`;
  }

  noun(): string {
    return rowNoun(this.subject.table, this.chance, this.subject.query === "*");
  }
}
