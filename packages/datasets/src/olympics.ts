import type { Cell, Rows } from "@denotate/core";

/** The kinds of question in Yin et al. (2016). */
export const OLYMPIC_KINDS = ["select-where", "superlative", "where-superlative", "nested"] as const;

export interface OlympicQuestion {
  readonly kind: (typeof OLYMPIC_KINDS)[number];
  readonly question: string;
  readonly table: Rows;
  readonly answer: Cell;
}

type Random = () => number;

const NAMED = ["host city", "host country"];
/** Each column of numbers, with its least value and its step. */
const MEASURED: readonly (readonly [name: string, least: number, step: number])[] = [
  ["year", 1896, 4],
  ["participants", 241, 37],
  ["medals", 43, 5],
  ["duration", 9, 1],
  ["audience", 12_000, 1300],
  ["GDP", 310, 70],
  ["area", 2100, 900],
  ["population", 400_000, 170_000],
];
const COLUMNS = [...NAMED, ...MEASURED.map(([name]) => name)];
/** How many values a column draws from, which is also the most rows, since no value comes twice. */
const VALUES = 200;
const SYLLABLES = "ka lo mi ra ve zu to ni sa bo du fe gi ho ju".split(" ");

const pick = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)];

function distinct(count: number, range: number, random: Random): number[] {
  const drawn = new Set<number>();
  while (drawn.size < count) drawn.add(Math.floor(random() * range));
  return [...drawn];
}

/** Places are invented, so that an unseen table has unseen names. */
function placeName(code: number, ending: string): string {
  const name = [...code.toString(SYLLABLES.length).padStart(3, "0")]
    .map((digit) => SYLLABLES[Number.parseInt(digit, 16)])
    .join("");
  return name[0].toUpperCase() + name.slice(1) + ending;
}

function olympicTable(length: number, random: Random): Rows {
  const columns: Cell[][] = [
    ...["polis", "land"].map((ending) =>
      distinct(length, SYLLABLES.length ** 3, random).map((code) => placeName(code, ending)),
    ),
    ...MEASURED.map(([, least, step]) => distinct(length, VALUES, random).map((value) => least + step * value)),
  ];
  return { columns: COLUMNS, rows: Array.from({ length }, (_, row) => columns.map((column) => column[row])) };
}

/** A question of one kind about a new table of made-up games, with at most 200 rows. */
export function olympicQuestion(kind: OlympicQuestion["kind"], length: number, random: Random): OlympicQuestion {
  const table = olympicTable(Math.min(length, VALUES), random);
  const say = (...ways: string[]): string => pick(ways, random);
  const [compared, ranked] = distinct(2, MEASURED.length, random).map((at) => NAMED.length + at);
  const others = (...taken: number[]): number[] => [...COLUMNS.keys()].filter((column) => !taken.includes(column));
  const key = pick(others(compared), random);
  const asked = pick(others(kind === "select-where" ? key : ranked), random);
  const [above, most] = [random() < 0.5 ? 1 : -1, random() < 0.5 ? 1 : -1];
  const beyond = (row: readonly Cell[], limit: readonly Cell[]): boolean =>
    above * (Number(row[compared]) - Number(limit[compared])) > 0;
  const anchor = pick(
    table.rows.filter((row) => table.rows.some((other) => beyond(other, row))),
    random,
  );

  const whose = `${say("whose", "where the")} ${COLUMNS[key]} ${say("is", "was")} ${anchor[key]}`;
  const named = say(`the game ${whose}`, `the game with ${COLUMNS[key]} ${anchor[key]}`);
  const best = `the game with the ${most > 0 ? say("highest", "largest", "greatest") : say("lowest", "smallest")} ${COLUMNS[ranked]}`;
  const than = above > 0 ? say("greater than", "more than", "higher than") : say("less than", "lower than");
  const limit = kind === "nested" ? say(`that of ${named}`, `the ${COLUMNS[compared]} of ${named}`) : anchor[compared];
  const among = `games ${say(`whose ${COLUMNS[compared]} is`, `with ${COLUMNS[compared]}`)} ${than} ${limit}`;
  const ask = `${say("what is", "what was", "show")} the ${COLUMNS[asked]} of ${kind === "select-where" ? named : best}`;
  const isLimited = kind === "nested" || kind === "where-superlative";
  const text = isLimited ? say(`among ${among}, ${ask}`, `${ask} among ${among}`) : ask;

  const rivals = table.rows.filter((row) => !isLimited || beyond(row, anchor));
  const winner = rivals.reduce((one, other) =>
    most * (Number(other[ranked]) - Number(one[ranked])) > 0 ? other : one,
  );
  const question = `${text[0].toUpperCase()}${text.slice(1)}?`;
  return { kind, question, table, answer: (kind === "select-where" ? anchor : winner)[asked] };
}
