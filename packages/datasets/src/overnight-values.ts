import {
  constant,
  DenotateError,
  dateLiteral,
  numberLiteral,
  type Term,
  timeLiteral,
  truthLiteral,
} from "@denotate/logic";
import { printSExpression, type SExpression } from "./s-expressions.js";

export function unreadable(form: SExpression | undefined): never {
  throw new DenotateError(
    "input",
    `This is not a part of an Overnight form: ${printSExpression(form ?? []).slice(0, 200)}`,
  );
}

/** `en.person.bob` is `bob` and `en.person.7` is `person_7`. The type `en.person` is the predicate `Person`. */
export function constantName(id: string): string {
  const [, type = id, name] = id.split(".");
  if (name === undefined) return type.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
  return /^\d+$/.test(name) ? `${type}_${name}` : name;
}

export function unitName(id: string): string {
  return id.replace(/^en\./, "").replaceAll("_", " ");
}

/** One of SEMPRE's values as a constant or literal. */
export function readValue(value: SExpression): Term {
  if (typeof value === "string") return constant(constantName(value));
  const [kind, ...parts] = value.map(printSExpression);
  const padded = parts.filter((part) => part !== "-1").map((part) => part.padStart(2, "0"));
  if (parts.length === 0) return unreadable(value);
  if (kind === "name") return constant(constantName(parts[0]));
  if (kind === "boolean") return truthLiteral(parts[0] === "true");
  if (kind === "number") return numberLiteral(Number(parts[0]), parts[1] && unitName(parts[1]));
  if (kind === "time") return timeLiteral(padded.join(":"));
  return kind === "date" && parts[0] !== "-1" ? dateLiteral(padded.join("-")) : unreadable(value);
}

/** The function that counts a property's triples for one subject (or, reversed, one object), repeats and all. */
export function tallyName(property: string, reversed: boolean): string {
  return reversed ? `${property}_reverse_count` : `${property}_count`;
}
