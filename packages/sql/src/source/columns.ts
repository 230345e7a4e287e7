import { type Column, type Doubt, type NumericColumn, numberIn, writtenDate } from "@denotate/worlds";
import { dateValue, timeValue } from "@denotate/worlds/internal";
import type { CatalogColumn, Raw } from "../drivers/driver.js";
import { cellReader } from "../run/cells.js";
import { placesOf, type Storage } from "../schema.js";

/** The places that arithmetic keeps of doubles whose sample has fewer, in case other rows have more. */
const GUESSED_PLACES = 6;

/** Texts such as "9" and "100", or "1/12/2020" and "2/1/2020", would be put in the wrong order. */
function orderDoubts(header: string, texts: readonly string[]): Doubt[] | undefined {
  const some = texts.slice(0, 200).filter((text) => text.trim() !== "");
  const isAmount = (text: string): boolean => /^\W{0,2}\d[\d.,]*\s?\D{0,3}$/.test(text) && numberIn(text) !== undefined;
  const isDate = (text: string): boolean =>
    !/^\d{4}-/.test(text) && text.length < 25 && writtenDate(text)?.day !== undefined;
  const lengths = new Set(some.map(({ length }) => length));
  const kind =
    lengths.size > 1 && some.filter(isAmount).length > some.length / 2
      ? "numbers"
      : some.filter(isDate).length > some.length / 2
        ? "dates"
        : undefined;
  return (
    kind && [
      {
        only: "order",
        reason: `${header} holds ${kind} as text, which the database would put in the order of the alphabet.`,
      },
    ]
  );
}

export function columnOf({ name: header, kind, storage }: CatalogColumn, cells: readonly Raw[]): Column {
  if (kind === "text") {
    const positions = new Map<string, number>();
    const codeOf = (text: string): number => positions.get(text) ?? positions.set(text, positions.size).size - 1;
    const codes = Int32Array.from(cells, (cell) => (cell === null ? -1 : codeOf(String(cell))));
    const dictionary = [...positions.keys()];
    return { kind, header, codes, dictionary, doubts: orderDoubts(header, dictionary) };
  }
  const read = cellReader({ type: kind, ...storage });
  const parse = {
    date: (text: string) => dateValue(text.replace(/Z$/, "")),
    time: timeValue,
    number: Number,
    truth: Number,
  }[kind];
  const values = Float64Array.from(cells, (raw) => {
    const cell = read(raw);
    return cell === null ? Number.NaN : typeof cell === "string" ? parse(cell) : Number(cell);
  });
  return { kind, header, values, decimals: kind === "number" ? (storage.places ?? placesOf(values)) : undefined };
}

/** Memory holds numbers as doubles. It can show those that have more digits, but not reckon with them. */
export function withLongNumbers(read: NumericColumn, { storage }: CatalogColumn, cells: readonly Raw[]): NumericColumn {
  const long = cells
    .map(cellReader({ type: "number", ...storage }))
    .map((cell) => (typeof cell === "string" ? cell : undefined));
  if (!long.some(Boolean)) return read;
  const reason = `${read.header} has numbers with more digits than memory holds. Use the database's own executor.`;
  return {
    ...read,
    written: (row) => long[row],
    doubts: [{ reason, only: Uint8Array.from(long, (cell) => (cell ? 1 : 0)) }],
  };
}

/** What a sample adds to what the catalogue says of a column of doubles. */
export function storageOf({ storage }: CatalogColumn, column: Column, cells: readonly Raw[], whole: boolean): Storage {
  if (column.kind === "text") return { ...storage, texts: column.partial ? undefined : column.dictionary };
  if (storage.number !== "float") return storage;
  const { decimals } = column;
  const places = whole ? decimals : decimals && decimals <= GUESSED_PLACES ? GUESSED_PLACES : undefined;
  // A database counts NaN as more than any number, where it stands for a missing one.
  const hasNaN = cells.some((cell) => cell !== null && Number.isNaN(Number(cell)));
  const read = hasNaN ? `nullif(${storage.read ?? "{0}"}, cast('NaN' as double precision))` : storage.read;
  return { ...storage, places, read, nullable: storage.nullable || hasNaN };
}
