import {
  collectionType,
  DATE,
  ENTITY,
  type EntityType,
  functionType,
  numberType,
  sortType,
  TEXT,
  TIME,
  TRUTH,
  TYPE_CLASSES,
  type Type,
  type TypeVariable,
} from "../types.js";
import { NotationError } from "./caret.js";

const MAX_TYPE_DEPTH = 200;
const NAMED: ReadonlyMap<string, Type> = new Map<string, Type>([
  ["t", TRUTH],
  ["e", ENTITY],
  ["text", TEXT],
  ["date", DATE],
  ["time", TIME],
]);

/** Reads a type as `printType` writes it. A name that is not among `sorts` becomes a sort directly under `e`. */
export function parseType(text: string, sorts: Iterable<EntityType> = []): Type {
  const known = new Map([...sorts].map((sort) => [sort.sort, sort]));
  let at = 0;
  let unnamed = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    while (/\s/.test(text.charAt(at))) at++;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match !== null) at = pattern.lastIndex;
    return match;
  }

  function fail(wanted: string): never {
    throw new NotationError("syntax", `Expected ${wanted}.`, text, { start: at, end: at + 1 });
  }

  function readUntil(close: RegExp, wanted: string, depth: number, count?: number): Type[] {
    const types = [read(depth + 1)];
    while (types.length !== count && take(/,/y)) types.push(read(depth + 1));
    if (count !== undefined && types.length < count) fail('","');
    return take(close) ? types : fail(wanted);
  }

  function read(depth: number): Type {
    if (depth > MAX_TYPE_DEPTH) {
      throw new NotationError("limit", `A type may nest at most ${MAX_TYPE_DEPTH} deep.`, text, { start: at, end: at });
    }
    if (take(/[<⟨]/y)) {
      const [parameter, result] = readUntil(/[>⟩]/y, '">"', depth, 2);
      return functionType(parameter, result);
    }
    if (take(/\[/y)) return collectionType(readUntil(/]/y, '"]"', depth, 1)[0]);
    if (take(/\(/y)) return { kind: "tuple", items: readUntil(/\)/y, '"," or ")"', depth) };
    const name = take(/[^<>⟨⟩[\](),]+/y)?.[0].trim() ?? fail("a type, such as e, t or <e,t>");
    if (name === "number") return numberType(take(/\[([^\]]+)]/y)?.[1]);
    if (name.startsWith("?")) return typeVariable(name.slice(1) || `_${unnamed++}`);
    return NAMED.get(name) ?? known.get(name) ?? sortType(name);
  }

  const type = read(0);
  return take(/$/y) ? type : fail("the end of the type");
}

function typeVariable(name: string): TypeVariable {
  if (!Object.hasOwn(TYPE_CLASSES, name)) return { kind: "variable", name };
  return { kind: "variable", name, within: name as TypeVariable["within"] };
}
