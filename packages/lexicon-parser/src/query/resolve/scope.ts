import { constant, type Term } from "@denotate/logic";
import type { ColumnSchema } from "@denotate/worlds";
import type { Clause, Field, Wanted } from "../sketch.js";
import type { Filter } from "./conditions.js";
import { columnsIn, type Frame, findPiece, gatherFrame, isAggregate, listed } from "./frame.js";
import { optionsFor, type Suitability, suitabilityFor } from "./implied.js";
import type { Resolution } from "./resolution.js";

export function columnField({ name }: ColumnSchema): Field {
  return ["column", name];
}

/** A question, or a description nested in one, while it is being resolved. It fills in implied columns. */
export class Scope {
  readonly frame: Frame;
  /** Mentioned fields that supplied an implied column, and so are accounted for. */
  readonly taken = new Set<Field>();
  /** The rows that pass the question's conditions, once those are known. */
  rows: Term;
  filters: readonly Filter[] = [];
  /** The condition that sets the question in one year or season, which a row that it compares with shares. */
  period: Filter | undefined;
  /** The condition that offers two or more values of one key: "men or women". */
  choice: Filter | undefined;

  /** `inherited` is what the enclosing question measures: the salary, in "a salary above the average". */
  constructor(
    clause: Clause,
    readonly resolution: Resolution,
    readonly inherited?: Field,
  ) {
    this.frame = gatherFrame(clause, resolution);
    this.rows = constant(resolution.table.name);
  }

  /** The column, if the field is just that. */
  columnOf(field: Field): ColumnSchema | undefined {
    if (field[0] === "different" || field[0] === "such") return this.columnOf(field[1]);
    return field[0] === "column" ? this.resolution.column(field[1]) : undefined;
  }

  isMeasure(field: Field): boolean {
    return ["compute", "spelling", "inside"].includes(field[0]) || this.columnOf(field)?.profile.role === "measure";
  }

  /** The first measure that a piece of a sketch reads. */
  measureIn(piece: unknown): Field | undefined {
    return [...columnsIn(piece)].map((name): Field => ["column", name]).find((field) => this.isMeasure(field));
  }

  /** The fields that the question names outside its conditions, the likeliest source of an implied one first. */
  private hints(): Field[] {
    const { by, fields, hints, rank, sorted } = this.frame;
    const mentioned = fields.toReversed().flatMap(({ field }) => listed(field));
    return [
      ...by,
      ...mentioned,
      ...(rank ? [rank[3][0] === "dated" ? rank[3][1] : rank[3]] : []),
      ...sorted,
      ...hints,
    ].filter((field) => !findPiece(field, "implied") || field[0] === "period");
  }

  /** A field that the question names and that passes the test. `within` also looks inside aggregates. */
  hinted(test: (field: Field) => boolean, within = false): Field | undefined {
    for (const hint of this.hints()) {
      const inner = within && (hint[0] === "aggregate" || hint[0] === "number") ? (hint.at(-1) as Field) : hint;
      if (!test(inner)) continue;
      if (inner === hint) this.taken.add(hint);
      return inner;
    }
    return undefined;
  }

  /** A column that the question names and that suits; failing that, any of the table's that does. */
  suited(suitability: Suitability): Field {
    const hint = this.hinted(
      (field) => field[0] === "column" && suitability(this.resolution.column(field[1])) !== undefined,
      true,
    );
    return hint ?? columnField(this.resolution.choose(optionsFor(this.resolution.table.columns, suitability)));
  }

  /** The measure that the question or the one around it names. */
  namedMeasure(aggregates: boolean): Field | undefined {
    return (
      this.hinted((field) => this.isMeasure(field) || (aggregates && isAggregate(field)), !aggregates) ?? this.inherited
    );
  }

  implied(wanted: Wanted): Field {
    if (wanted === "any") return this.hinted((field) => field[0] === "column") ?? this.resolution.reject();
    return (
      (wanted === "measure" ? this.namedMeasure(false) : undefined) ??
      this.suited(suitabilityFor(wanted, this.resolution.table.columns))
    );
  }

  /** The field with its implied columns filled in, and with "number of rooms" read as the column Rooms. */
  bind(field: Field): Field {
    switch (field[0]) {
      case "implied":
        return this.implied(field[1]);
      case "number": {
        const inner = this.bind(field[1]);
        const counted = inner[0] !== "different" && (this.isMeasure(inner) || isAggregate(inner));
        return counted ? inner : ["number", inner];
      }
      case "different":
      case "spelling":
        return [field[0], this.bind(field[1])] as Field;
      case "dated":
        // "The latest balance" is not the highest one.
        return field[1][0] === "implied"
          ? this.implied("date")
          : this.isMeasure(field[1])
            ? this.resolution.reject()
            : this.bind(field[1]);
      case "such":
        return ["such", this.bind(field[1]), field[2]];
      case "period":
        return ["period", field[1], this.bind(field[2])];
      case "aggregate": {
        const inner = this.bind(field[2]);
        const inherited = field[2][0] === "implied" && inner[0] === "aggregate" ? inner[2] : inner;
        return field[1] === "sum" && inner[0] === "number" ? inner : ["aggregate", field[1], inherited];
      }
      case "contrast": {
        // "How did revenue change from May to June" names the measure outside the two sides.
        const isOpen = field[2][0] === "implied" && !findPiece(field, "mention", "best");
        return ["contrast", field[1], (isOpen && this.namedMeasure(true)) || field[2], field[3], field[4]];
      }
      case "compute":
        return ["compute", field[1], this.bind(field[2]), this.bind(field[3])];
      default:
        return field;
    }
  }
}
