import type { ParseContext, Parser } from "@denotate/core";
import { describe, nearestNames } from "@denotate/english";
import { apply, call, constant, DenotateError, normalize, sameTerm, type Term, typeOf } from "@denotate/logic";
import type { ColumnSchema, TableSchema, TableWorld } from "@denotate/worlds";
import { columnsIn, type Found, Fragments, PLAUSIBLE } from "../fragments.js";
import { ofRow, ROW, type Shape, setTerm } from "../shape.js";
import { fail, keyOf, unquoted } from "./file.js";
import { formulaOf, isSign, numberOf, piecesOf } from "./formula.js";
import { namedBy, wholeCells, writtenName } from "./names.js";

/** What a term stands for in some tables. All names are constants. */
export type Meaning = { readonly reading: string } & (
  | { readonly kind: "name"; readonly names: readonly string[] }
  | { readonly kind: "value"; readonly value: string; readonly column?: string }
  /** `body` speaks of `ROW`, and uses no other term. */
  | { readonly kind: "formula" | "condition"; readonly table: string; readonly body: Term }
);

/** What a meaning is read against. */
export interface Setting {
  readonly world: TableWorld;
  /** It knows the terms that the meaning uses. */
  readonly parser: Parser;
  readonly used: ReadonlyMap<string, Meaning>;
  readonly context: ParseContext;
}

/** How far the best reading of a meaning must lead the next, in log odds. */
const CLEAR_LEAD = 1;

/** A meaning is used again and again, so it must never be a guess. */
function clearly(
  found: readonly Found[],
  text: string,
  { signature }: TableWorld,
  part: (shape: Shape) => Term,
): Shape {
  const [best, next] = found;
  const readings = found.slice(0, 2).map(({ shape }) => describe(part(shape as Shape), signature));
  if (next !== undefined && best.score - next.score < CLEAR_LEAD)
    fail(`"${text}" could be ${readings.join(", or ")}. Name the column.`);
  if ((best.plausibility ?? 1) < PLAUSIBLE || best.links.some(({ correction }) => correction !== undefined))
    fail(`I am not sure that "${text}" is ${readings[0]}. Write the names as the table has them.`);
  return best.shape as Shape;
}

function unknown(text: string, fragments: Fragments, { tables }: TableWorld, fallback: string): never {
  const words = fragments.failure?.unplaced.map(({ start, end }) => text.slice(start, end))[0];
  if (words === undefined) fail(fallback);
  const headers = tables.flatMap(({ columns }) => columns.map(({ phrases }) => phrases[0]));
  const near = nearestNames(words, headers, 1).map((name) => ` Did you mean "${name}"?`);
  return fail(`No column, value or term matches "${words}".${near}`);
}

const isNumeric = (body: Term, { signature }: TableWorld): boolean => {
  const type = typeOf(ofRow(body), signature);
  return type.kind === "function" && type.result.kind === "number";
};

/** A column, an earlier term, or any other words for a number that each row of `table` has. */
async function operandOf(text: string, table: TableSchema, setting: Setting): Promise<Term> {
  const { world, parser, used, context } = setting;
  const term = used.get(keyOf(text));
  if (term?.kind === "formula" && term.table === table.name) return term.body;
  const names = term?.kind === "name" ? term.names : namedBy(text, world).map(({ column }) => column?.name);
  const own = table.columns.find(({ name }) => names.includes(name));
  let body = own && apply(constant(own.name), [ROW]);
  if (body === undefined) {
    const fragments = new Fragments(text, world, parser, context, table);
    const found = (await fragments.keys({ start: 0, end: text.length })).filter(({ shape }) => !shape?.tests.length);
    if (found.length === 0) unknown(text, fragments, world, `"${text}" is not a number that each row has.`);
    body = clearly(found, text, world, ({ key }) => ofRow(key as Term)).key as Term;
  }
  return isNumeric(body, world) ? body : fail(`"${text}" does not hold numbers.`);
}

/** Tries the tables in turn, since only one may reach all that the text names. The first table's fault is the one told. */
async function inSomeTable(world: TableWorld, read: (table: TableSchema) => Promise<Meaning>): Promise<Meaning> {
  const meanings: Meaning[] = [];
  let fault: unknown;
  for (const table of world.tables) {
    try {
      meanings.push(await read(table));
    } catch (error) {
      if (!(error instanceof DenotateError) || error.code !== "input") throw error;
      fault ??= error;
    }
  }
  if (meanings.length === 0) throw fault;
  // A column of its own is nearer than one that a join reaches.
  const size = (meaning: Meaning): number => ("body" in meaning ? meaning.body.size : 0);
  const [best, next] = meanings.sort((a, b) => size(a) - size(b));
  if (next && size(next) === size(best)) fail(`It could be ${best.reading}, or ${next.reading}. Name the table.`);
  return best;
}

async function formulaMeaning(pieces: readonly string[], table: TableSchema, setting: Setting): Promise<Meaning> {
  const operands = new Map<string, Term>();
  for (const piece of pieces.filter((one) => !isSign(one)))
    operands.set(piece, numberOf(piece) ?? (await operandOf(piece, table, setting)));
  const body = normalize(formulaOf(pieces, operands));
  if (columnsIn(body, setting.world).length === 0) fail("A formula must use a column.");
  const reading = describe(normalize(call("map", constant(table.name), ofRow(body))), setting.world.signature);
  return { kind: "formula", table: table.name, body, reading };
}

async function conditionMeaning(text: string, table: TableSchema, setting: Setting): Promise<Meaning> {
  const { world, parser, context } = setting;
  const fragments = new Fragments(text, world, parser, context, table);
  if (await operandOf(text, table, setting).catch(() => false)) return formulaMeaning([text], table, setting);
  const found = (await fragments.tests({ start: 0, end: text.length })).filter(
    ({ links }) =>
      links.length > 1 ||
      links[0]?.role !== "name" ||
      columnsIn(constant(links[0].constant ?? ""), world)[0]?.profile.role !== "measure",
  );
  if (found.length === 0) {
    unknown(text, fragments, world, `"${text}" is not a column, a value, a formula of columns or a condition on rows.`);
  }
  const shape = clearly(found, text, world, setTerm);
  const body = normalize(shape.tests.reduce((a, b) => call("and", a, b)));
  return { kind: "condition", table: table.name, body, reading: describe(setTerm(shape), world.signature) };
}

function splitFormula(text: string, { world, used }: Setting): string[] {
  return piecesOf(text, (name) => used.has(keyOf(name)) || namedBy(name, world).length > 0);
}

/** Whether the text joins a column of numbers to something by arithmetic, even if it has faults. */
export async function isFormula(text: string, setting: Setting): Promise<boolean> {
  const pieces = splitFormula(text, setting);
  if (!pieces.some((piece) => /^[-+*/]$/.test(piece))) return false;
  for (const piece of pieces.filter((one) => !isSign(one) && /\p{L}/u.test(one)))
    for (const table of setting.world.tables)
      if (await operandOf(piece, table, setting).catch(() => false)) return true;
  return false;
}

function nameMeaning(text: string, world: TableWorld): Meaning | undefined {
  const named = namedBy(text, world);
  if (named.length === 0) return undefined;
  const labels = named.map(({ table, column }) =>
    column ? `the column ${writtenName({ table, column }, world)}` : `the rows of ${table.phrases[0]}`,
  );
  return {
    kind: "name",
    names: named.map(({ table, column }) => (column ?? table).name),
    reading: labels.join(" or "),
  };
}

/** A cell, which may follow its column: `[Origin] "Paris"`. */
function valueMeaning(text: string, world: TableWorld): Meaning | undefined {
  const [, header, quoted] = /^(\[.+\]) "(.+)"$/.exec(text) ?? [];
  const value = quoted ?? unquoted(text);
  const column = header === undefined ? undefined : namedBy(header, world)[0]?.column;
  const isWanted = ({ name }: ColumnSchema): boolean => header === undefined || name === column?.name;
  if (!world.tables.some((table) => wholeCells(value, table).some(({ columns }) => columns.some(isWanted)))) return;
  return { kind: "value", value, column: column?.name, reading: `the ${column?.phrases[0] ?? "value"} "${value}"` };
}

/** Reads the right side of a definition, or throws an "input" error that says why it cannot. */
export async function meaningOf(text: string, setting: Setting): Promise<Meaning> {
  const { world, used } = setting;
  const plain = used.get(keyOf(text)) ?? nameMeaning(text, world) ?? valueMeaning(text, world);
  if (plain !== undefined) return plain;
  if (await isFormula(text, setting))
    return inSomeTable(world, (table) => formulaMeaning(splitFormula(text, setting), table, setting));
  const meaning = await inSomeTable(world, (table) => conditionMeaning(text, table, setting));
  // Loose words for one column, such as "price" for `Unit price`, are a synonym.
  const [column] = "body" in meaning ? columnsIn(meaning.body, world) : [];
  const isColumn = meaning.kind === "formula" && sameTerm(meaning.body, apply(constant(column.name), [ROW]));
  return isColumn ? { kind: "name", names: [column.name], reading: `the column ${column.phrases[0]}` } : meaning;
}
