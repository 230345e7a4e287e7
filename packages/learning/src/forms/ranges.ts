import { type NumberType, printType, type Type } from "@denotate/logic";

/** What can fill a place in a form. Ranges are interned, so they can key a map. */
export interface Range {
  readonly kind: "entity" | "number" | "date" | "time" | "text";
  readonly unit?: string;
  /** For entities, a bit for each cell: those of one sort that the same nouns hold of. */
  readonly cells: bigint;
  /** The cells of every noun that holds of one of them. What the data lacks today may still be asked. */
  readonly kin: bigint;
}

/** Whether something could be in both. A number with no unit fits any unit, and a text only its own property. */
export function meets(left: Range, right: Range): boolean {
  if (left === right) return true;
  if (left.kind !== right.kind) return false;
  if (left.kind === "entity") return (left.kin & right.cells) !== 0n;
  return left.kind === "number" && (left.unit === undefined || right.unit === undefined);
}

export function covers(outer: Range, inner: Range): boolean {
  return inner.kind === "entity" && (inner.cells & ~outer.cells) === 0n;
}

export function isOrdered({ kind }: Range): boolean {
  return kind === "number" || kind === "date" || kind === "time";
}

export class Ranges {
  private readonly known = new Map<string | bigint, Range>();

  constructor(private readonly nouns: readonly bigint[]) {}

  ofCells(cells: bigint): Range {
    let range = this.known.get(cells);
    if (range === undefined) {
      const kin = this.nouns.reduce((all, noun) => ((noun & cells) === 0n ? all : all | noun), cells);
      range = { kind: "entity", cells, kin };
      this.known.set(cells, range);
    }
    return range;
  }

  /** `owner` is the property that a text is a value of. */
  ofType(type: Type, owner = ""): Range {
    const key = type.kind === "text" ? `text ${owner}` : printType(type);
    const { unit } = type as NumberType;
    const range = this.known.get(key) ?? { kind: type.kind as Range["kind"], unit, cells: 0n, kin: 0n };
    this.known.set(key, range);
    return range;
  }
}
