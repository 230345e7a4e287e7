import {
  createSignature,
  type Declaration,
  type EntityType,
  functionType,
  numberType,
  type Signature,
  sortType,
  TRUTH,
  type Type,
} from "@denotate/logic";
import { isOperatorName } from "@denotate/logic/internal";
import { linkPhrase, linksOf } from "./references.js";
import type { Column, Table } from "./table.js";

/** A table is a predicate that holds of its rows, which are entities of a sort of their own. */
export interface DeclaredTable extends Declaration {
  readonly sort: EntityType;
  readonly data: Table;
  readonly columns: readonly DeclaredColumn[];
  readonly references: readonly DeclaredReference[];
}

/**
 * A foreign key is a function from a row to the row that it picks, which is missing if there is none.
 * So a join is a composition: `city(customer(x))`. All three fields name constants.
 */
export interface DeclaredReference extends Declaration {
  readonly column: string;
  readonly target: string;
  readonly targetColumn: string;
  /** Every row finds its target. */
  readonly total: boolean;
  /** Nobody declared it: it was worked out from the names and the values. */
  readonly inferred?: boolean;
}

/** A column is a function from its table's rows to values. */
export interface DeclaredColumn extends Declaration {
  readonly data: Column;
}

/** Tables with the constants that name them: the situation in which the in-memory executor runs a table's forms. */
export interface Database {
  readonly kind: "database";
  readonly signature: Signature;
  readonly tables: readonly DeclaredTable[];
}

/** Words that the formula notation keeps for itself, and names that it reads as variables. */
const RESERVED = /^(all|some|exist|iota|true|false|[a-z]\d*)$/;

function valueType(column: Column): Type {
  return column.kind === "number" ? numberType(column.unit) : { kind: column.kind };
}

/** Gives every table and column a constant that can be typed in a formula: `Unit price` becomes `unit_price`. */
export function createDatabase(tables: readonly Table[]): Database {
  const taken = new Set<string>();
  const claim = (label: string, fallback: string): string => {
    const words = label.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{N}]+/gu) ?? [];
    const plain = words.join("_").toLowerCase();
    const usable = /^\p{L}/u.test(plain) && !RESERVED.test(plain) && !isOperatorName(plain) && !taken.has(plain);
    const base = usable ? plain : `${fallback}_${plain}`;
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base}_${copy}`;
    taken.add(name);
    return name;
  };

  const declared = tables.map((data): DeclaredTable => {
    const name = claim(data.name, "table");
    const sort = sortType(`${name}_row`);
    const columns = data.columns.map((column) => ({
      name: claim(column.header, name),
      type: functionType(sort, valueType(column)),
      phrases: [column.header],
      data: column,
    }));
    return { name, type: functionType(sort, TRUTH), phrases: [data.name], sort, data, columns, references: [] };
  });

  // References are named last, so that a new key never renames a table or a column.
  const links = linksOf(declared);
  const linked = declared.map((table): DeclaredTable => {
    const own = links.filter(({ from }) => from.table === table);
    const references = own.map((link): DeclaredReference => {
      const { from, to, total, inferred } = link;
      const phrase = linkPhrase(link, own.filter((other) => other.to.table === to.table).length === 1);
      return {
        name: claim(phrase, table.name),
        type: functionType(table.sort, to.table.sort),
        phrases: [phrase],
        column: from.column.name,
        target: to.table.name,
        targetColumn: to.column.name,
        total,
        inferred,
      };
    });
    return { ...table, references };
  });
  return { kind: "database", signature: signatureOf(linked), tables: linked };
}

/** The constants of some tables: each with its columns, and then all the references. */
export function signatureOf(tables: readonly DeclaredTable[]): Signature {
  return createSignature([
    ...tables.flatMap((table) => [table, ...table.columns]),
    ...tables.flatMap(({ references }) => references),
  ]);
}
