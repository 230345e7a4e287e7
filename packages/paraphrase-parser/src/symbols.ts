import { isFunctionWord, stem, wordsOf, wordsOfIdentifier } from "@denotate/english";
import type { FormGrammar, FormHead, FormOperation } from "@denotate/learning";
import { hashOf } from "./tape.js";

export type SymbolKind = FormHead["kind"] | "operation";
/** An operation that has words. Being equal to a value has none, but being equal to another's value is "same". */
export type OperationName = Exclude<FormOperation, "eq" | "sumOfDistinct" | "meanOfDistinct"> | "same";

/** A part of a form that words can stand behind: a constant, a value or an operation. */
export interface FormSymbol {
  readonly kind: SymbolKind;
  readonly name: string;
  /** Its words in canonical English. */
  readonly phrase: string;
  /** Hashes: of its phrase, of that and its direction, and of the kind of thing that it is in any world. */
  readonly named: number;
  readonly id: number;
  readonly group: number;
  readonly kindHash: number;
  /** The content words of each of its phrases, and of its unit. */
  readonly phrases: readonly (readonly string[])[];
  readonly units: readonly string[];
  /** The stems of the content words of its first phrase, and their hashes. */
  readonly stems: readonly string[];
  readonly stemHashes: readonly number[];
  readonly isDate: boolean;
}

const LOWER = "less fewer lower smaller under below before earlier prior than between";
const HIGHER = "more greater higher larger bigger over above after later exceed exceeds beyond than between";
const OR_EQUAL = "or equal same not no as";
const NEGATION = "not no without except excluding never other besides outside non";

/** Each operation's words in canonical English, and the other words that call for it. */
const OPERATION_WORDS: Readonly<Record<OperationName, readonly [canonical: string, others: string]>> = {
  same: ["same", "equal as share"],
  ne: ["not", `${NEGATION} than different`],
  not: ["not", NEGATION],
  lt: ["less than", LOWER],
  gt: ["more than", HIGHER],
  le: ["at most", `${LOWER} ${OR_EQUAL} maximum max until by up`],
  ge: ["at least", `${HIGHER} ${OR_EQUAL} minimum min since`],
  or: ["or", "either"],
  max: ["highest", "most latest largest greatest biggest maximum max top last"],
  min: ["lowest", "fewest least earliest smallest minimum min first"],
  sum: ["total", "sum combined altogether overall"],
  mean: ["average", "mean avg typical"],
  count: ["number", "many count"],
};

function contentOf(words: readonly string[]): readonly string[] {
  const content = words.filter((word) => !isFunctionWord(word));
  return content.length > 0 ? content : words;
}

function symbol(
  kind: SymbolKind,
  name: string,
  phrases: readonly string[],
  { group = kind as string, direction = "", unit = "", isDate = false } = {},
): FormSymbol {
  const [phrase = ""] = phrases;
  const words = phrases.map((one) => contentOf(wordsOfIdentifier(one)));
  const stems = (words[0] ?? []).map(stem);
  const identity = kind === "noun" || kind === "flag" || kind === "role" ? phrase.toLowerCase() : name;
  return {
    kind,
    name: `${kind} ${name}`,
    phrase,
    named: hashOf(`${kind} ${identity}`),
    id: hashOf(`${kind} ${identity} ${direction}`),
    group: hashOf(group),
    kindHash: hashOf(kind),
    phrases: words,
    units: unit === "" ? [] : [...new Set([unit, ...wordsOf(unit)])],
    stems,
    stemHashes: stems.map(hashOf),
    isDate,
  };
}

export function symbolOf(head: FormHead, { signature }: FormGrammar, more: readonly string[] = []): FormSymbol {
  const { kind, name } = head;
  const phrases = [...(signature.get(name)?.phrases ?? []), ...more];
  if (head.kind === "value") return symbol(kind, name, phrases, { group: `value ${head.range.kind}` });
  if (head.kind === "noun" && head.isRecord) return symbol(kind, name, phrases, { group: "record" });
  if (head.kind !== "role") return symbol(kind, name, phrases);
  const { voice, object } = head;
  const group = `role ${voice} ${object.kind === "text" ? "entity" : object.kind}`;
  return symbol(kind, name, phrases, { group, direction: voice, unit: object.unit, isDate: object.kind === "date" });
}

export function operationSymbols(): [OperationName, FormSymbol][] {
  return Object.entries(OPERATION_WORDS).map(([name, [canonical, others]]) => {
    const made = symbol("operation", name, [canonical], { group: `operation ${name}` });
    const words = [...contentOf(wordsOf(canonical)), ...wordsOf(others)];
    return [name as OperationName, { ...made, phrases: words.map((word) => [word]) }];
  });
}

/** The symbol for an operation in a form. `same` says that an equality is with another's value. */
export function operationName(operation: FormOperation | undefined, same: boolean): OperationName | undefined {
  if (operation === "eq") return same ? "same" : undefined;
  return operation === "sumOfDistinct" ? "sum" : operation === "meanOfDistinct" ? "mean" : operation;
}
