import { join } from "node:path";
import type { Cell } from "@denotate/core";
import { type Constant, DenotateError, type Term, type Type, typeOf } from "@denotate/logic";
import type { Model } from "@denotate/worlds";
import { dataFolder } from "./data-folder.js";
import { readText } from "./json-records.js";
import type { Row } from "./match-rows.js";
import { convertSempreForm } from "./overnight-forms.js";
import { readValue } from "./overnight-values.js";
import { readOvernightModel } from "./overnight-world.js";
import { printSExpression, readSExpressions, type SExpression } from "./s-expressions.js";

/** The names that `loadOvernight` takes. */
export const OVERNIGHT_DOMAINS = [
  "basketball",
  "blocks",
  "calendar",
  "housing",
  "publications",
  "recipes",
  "restaurants",
  "socialnetwork",
] as const;

export type OvernightDomainName = (typeof OVERNIGHT_DOMAINS)[number];

export interface OvernightQuestion {
  readonly id: string;
  readonly question: string;
  /** The generated sentence that `question` paraphrases. */
  readonly canonical: string;
  /** Normal and well typed. A gold form that mixes up types, and so is true of nothing, is λx.false. */
  readonly form: Term;
  /** SEMPRE's denotation, spelt as `overnightAnswer` spells ours. A file of questions alone has none. */
  readonly answer?: string;
}

export interface OvernightDomain {
  readonly name: OvernightDomainName;
  readonly model: Model;
  readonly train: readonly OvernightQuestion[];
  /** Overnight has no dev set, so this is every fifth training question, which `train` leaves out. */
  readonly dev: readonly OvernightQuestion[];
  readonly test: readonly OvernightQuestion[];
}

/** The questions of one of SEMPRE's `.examples` files. */
export function readOvernightQuestions(file: string, model: Model): OvernightQuestion[] {
  // Paraphrases share their form, which is converted once.
  const forms = new Map<string, Term>();
  return readSExpressions(readText(file)).map((example, index) => {
    const field = (name: string): SExpression | undefined =>
      typeof example === "string" ? undefined : example.find((part) => part[0] === name)?.[1];
    const [question, canonical = "", source] = ["utterance", "original", "targetFormula"].map(field);
    if (typeof question !== "string" || source === undefined) {
      throw new DenotateError("input", `Example ${index + 1} of ${file} needs an utterance and a targetFormula.`);
    }
    const key = printSExpression(source);
    const form = forms.get(key) ?? convertSempreForm(source, model.signature);
    forms.set(key, form);
    return { id: String(index), question, canonical: printSExpression(canonical), form };
  });
}

/** One domain's model, and the questions of each split. */
export function loadOvernight(name: OvernightDomainName, folder: string = dataFolder("overnight")): OvernightDomain {
  if (!OVERNIGHT_DOMAINS.includes(name)) {
    throw new DenotateError("usage", `"${name}" is not a domain of Overnight: ${OVERNIGHT_DOMAINS.join(", ")}.`);
  }
  const model = readOvernightModel(readText(join(folder, "db", `${name}.triples.tsv`)));
  const [train, test] = ["train", "test"].map((split) => {
    const answers = readSExpressions(readText(join(folder, "denotations", `${name}.${split}.txt`)));
    return readOvernightQuestions(join(folder, `${name}.paraphrases.${split}.examples`), model).map((question, i) => ({
      ...question,
      id: `${name}-${split}-${i}`,
      answer: referenceAnswer(answers[i]),
    }));
  });
  return { name, model, train: train.filter((_, i) => i % 5 !== 4), dev: train.filter((_, i) => i % 5 === 4), test };
}

function spell(cell: Cell, type: Type): string {
  if (type.kind === "number") return `${Number(Number(cell).toFixed(3))} ${type.unit ?? "count"}`;
  // A year stands for its first day, and may be shown as that.
  return type.kind === "date" ? String(cell).replace(/-01-01$/, "") : String(cell);
}

function referenceAnswer(list: SExpression | undefined): string {
  if (list?.[0] !== "list") throw new DenotateError("input", "Each Overnight example needs a (list ...) of answers.");
  const values = [...list.slice(1)].map(readValue);
  return values
    .map((value) => (value.kind === "literal" ? spell(value.value, value.type) : (value as Constant).name))
    .sort()
    .join("; ");
}

/**
 * The rows that a form gave, as text that is equal for equal answers under SEMPRE's comparison: order does not count,
 * repeats and units do, and numbers have three decimals.
 */
export function overnightAnswer(form: Term, rows: readonly Row[], model: Model): string {
  const type = typeOf(form, model.signature);
  const member = type.kind === "collection" ? type.element : type.kind === "function" ? type.parameter : type;
  return rows
    .flat()
    .filter((cell) => cell !== null)
    .map((cell) => spell(cell, member))
    .sort()
    .join("; ");
}
