import type { Cell, View } from "@denotate/core";
import { operatorOf, type Term, type Type, type TypedTerm, tupleType, uncurry } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { cellsOf } from "./cells.js";
import { type Budget, sequence } from "./indices.js";
import type { ShownColumn, Store } from "./store.js";
import { KEEPS_MEMBERS, type Title, titleOf, titleText } from "./titles.js";
import { type Bags, unpack, type Vector } from "./vectors.js";

/** The value of a form in a world. Read it with `memoryExecutor.view`. */
export interface Denotation {
  /** The form, with its types. */
  readonly form: TypedTerm;
  /** The number of members of a collection or a predicate; undefined for a single value. */
  readonly size: number | undefined;
  /** @internal */
  readonly value: Vector;
  /** @internal */
  readonly store: Store;
}

const UNLIMITED: Budget = { reserve: () => {} };

/** Whether the order of a form's members comes from a sort. */
function sorts(term: Term): boolean {
  const name = operatorOf(term);
  if (name === "sort" || name === "sortDown") return true;
  return (
    term.kind === "application" &&
    (KEEPS_MEMBERS.has(name) || name === "map" || name === "group") &&
    sorts(term.args[0])
  );
}

export function memberType(type: Type): Type {
  if (type.kind === "collection") return type.element;
  const { parameters } = uncurry(type);
  return parameters.length > 1 ? tupleType(...parameters) : (parameters[0] ?? type);
}

/** The columns that show a vector. A collection inside a row, such as a group's members, is one cell of text. */
function columnsOf(vector: Vector, type: Type, title: Title, store: Store): Required<ShownColumn>[] {
  const text = titleText(title);
  switch (vector.kind) {
    case "tuples":
      return vector.items.flatMap((item, i) =>
        columnsOf(
          item,
          type.kind === "tuple" ? type.items[i] : type,
          typeof title === "string" ? `${title} ${i + 1}` : title[i],
          store,
        ),
      );
    case "entities":
      return store
        .show(vector.codes, type.kind === "entity" ? type.sort : "e")
        .map(({ title = text, cells }) => ({ title, cells }));
    case "numbers":
    case "texts":
      return [{ title: text, cells: () => cellsOf(vector) }];
    default:
      return [{ title: text, cells: () => listed(unpack(vector, UNLIMITED), memberType(type), store) }];
  }
}

function listed({ members, owners, length }: Bags, type: Type, store: Store): string[] {
  const lists = Array.from({ length }, (): string[] => []);
  rowsOf(columnsOf(members, type, "", store), members.length).forEach((row, i) => {
    lists[owners[i]].push(row.length === 1 ? String(row[0] ?? "") : `(${row.join(", ")})`);
  });
  return lists.map((list) => list.join(", "));
}

export function rowsOf(shown: readonly ShownColumn[], length: number): Cell[][] {
  const columns = shown.map((column) => column.cells());
  return Array.from({ length }, (_, i) => columns.map((cells) => cells[i]));
}

/** Answers with more rows than this are keyed by a digest. */
const SPELT_ROWS = 64;

function spell(cell: Cell): string {
  if (typeof cell === "number") return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(12)));
  return JSON.stringify(cell);
}

const FLOAT = new Float64Array(1);
const HALVES = new Int32Array(FLOAT.buffer);

/** Mixes a column into two running hashes for each row. */
function hashCells(cells: readonly Cell[], low: Int32Array, high: Int32Array): void {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    let [a, b] = [low[i], high[i]];
    if (typeof cell === "number") {
      // Adding and removing a large multiple rounds away the last 13 bits, where noise lies.
      FLOAT[0] = Number.isInteger(cell) ? cell : cell * 8193 - (cell * 8193 - cell);
      a = mix(mix(a, HALVES[0], 0x9e3779b1), HALVES[1], 0x9e3779b1);
      b = mix(mix(b, HALVES[0], 0x85ebca6b), HALVES[1], 0x85ebca6b);
    } else {
      const text = typeof cell === "string" ? cell : `\0${cell}`;
      for (let at = 0; at < text.length; at++) {
        a = mix(a, text.charCodeAt(at) + 1, 0x9e3779b1);
        b = mix(b, text.charCodeAt(at) + 1, 0x85ebca6b);
      }
    }
    low[i] = mix(a, -1, 0xc2b2ae35);
    high[i] = mix(b, -1, 0x27d4eb2f);
  }
}

function mix(hash: number, value: number, multiplier: number): number {
  const product = Math.imul(hash ^ value, multiplier);
  return product ^ (product >>> 15);
}

export function keyOf(shown: readonly ShownColumn[], length: number, ordered: boolean): string {
  if (length <= SPELT_ROWS) {
    const rows = rowsOf(shown, length).map((row) => row.map(spell).join());
    return (ordered ? rows : rows.sort()).join("\n");
  }
  // Adding up the rows' hashes ignores their order, unless each starts from its position.
  const [low, high] = [0, 1].map(() => (ordered ? sequence(length) : new Int32Array(length)));
  for (const column of shown) hashCells(column.cells(), low, high);
  return `#${length} ${[low, high].map((hashes) => hashes.reduce((sum, hash) => (sum + hash) | 0, 0)).join(" ")}`;
}

/** Nothing is computed until it is read, and the rows and the key share their cells. */
export function view({ form, value, store }: Denotation): View {
  const many = value.kind === "bags" || value.kind === "picked";
  const members = many ? unpack(value, UNLIMITED).members : value;
  const shownAs = (title: Title): Required<ShownColumn>[] =>
    columnsOf(members, many ? memberType(form.type) : form.type, title, store);
  const shown = lazy(() => shownAs("").map(({ cells }) => ({ cells: lazy(cells) })));
  const columns = lazy(() => shownAs(titleOf(form, store.signature)).map(({ title }) => title));
  const rows = lazy(() => rowsOf(shown(), members.length));
  const key = lazy(() => keyOf(shown(), members.length, sorts(form.term)));
  return {
    get columns() {
      return columns();
    },
    get rows() {
      return rows();
    },
    get key() {
      return key();
    },
  };
}
