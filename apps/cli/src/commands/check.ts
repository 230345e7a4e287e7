import type { Rows } from "@denotate/core";
import {
  DenotateError,
  freeVariables,
  printTerm,
  type Signature,
  type Term,
  TRUTH,
  typeOf,
  uncurry,
} from "@denotate/logic";
import { type CheckOptions, checkFormula, type Model, satisfiers, type Verdict } from "@denotate/worlds";
import { describe, lexiconParser, readLexicon } from "denotate";
import { defineCommand, JSON_OPTION, usageError } from "../command.js";
import { FORMULA_OPTIONS, isSentence, readFormula, scopeNotes, splitText } from "../formulas.js";
import { ANSWER_OPTIONS, rowLimit } from "../output/answer.js";
import { showTable } from "../output/table.js";
import { amount, oneLine, print, printJson } from "../output/terminal.js";
import { LEXICON_OPTION, loadSource, splitPair, WORLD_OPTIONS } from "../sources.js";

/** A closed formula has a verdict. An open one, or a predicate, has satisfiers and no value. */
interface Checked extends Partial<Omit<Verdict, "reason">> {
  readonly value: boolean | null;
  readonly formula: string;
  readonly reading: string;
  readonly satisfiers?: Rows;
}

/** A reading this far below the best, in log score, is a quirk of the grammar and no real ambiguity. */
const READING_MARGIN = 2;

function check(term: Term, model: Model, options: CheckOptions): Checked {
  const { signature } = model;
  const written = { formula: printTerm(term, { signature }), reading: describe(term, signature) };
  const { parameters, result } = uncurry(typeOf(term, signature));
  if (result.kind !== "truth" && result.kind !== "variable") {
    throw new DenotateError("type", `${written.formula} is not true or false. To get its value, use ask or run.`);
  }
  if (parameters.length > 0 || freeVariables(term).some((name) => !Object.hasOwn(options.assignment ?? {}, name))) {
    return { value: null, ...written, satisfiers: satisfiers(term, model, options) };
  }
  const { value, reason: _, ...why } = checkFormula(term, model, options);
  return { value, ...written, ...why };
}

async function show({ value, formula, explanation = "", satisfiers }: Checked, limit: number): Promise<string> {
  if (satisfiers === undefined)
    return value === null ? `undefined\n${formula}: ${explanation}` : `${value}\n${explanation}`;
  const heading = `${formula} has ${amount(satisfiers.rows.length, "satisfier")}`;
  return satisfiers.rows.length === 0 ? `${heading}.` : `${heading}:\n${await showTable(satisfiers, limit)}`;
}

async function showReadings(readings: readonly Checked[], value: boolean | null, limit: number): Promise<string> {
  if (readings.length === 1) return show(readings[0], limit);
  const blocks = readings.map(async (one, i) => `Reading ${i + 1}: ${oneLine(one.reading)}\n${await show(one, limit)}`);
  const heading = value === null ? "It depends on the reading." : `${value}, on every reading`;
  return [heading, ...(await Promise.all(blocks))].join("\n\n");
}

/** A relation with only some of its arguments is a slip. A set is written as a lambda, or by its name alone. */
function readChecked(text: string, values: { dcs?: string }, signature: Signature): Term {
  const term = readFormula(text, values, { signature });
  const isAtom = values.dcs === undefined && term.kind === "application" && term.head.kind === "constant";
  return isAtom && typeOf(term, signature).kind === "function"
    ? readFormula(text, values, { signature, expected: TRUTH })
    : term;
}

function assignmentOf(pairs: readonly string[], { signature }: Model): CheckOptions["assignment"] {
  const readValue = (text: string): string | number => (signature.get(text) || !Number.isFinite(+text) ? text : +text);
  const entries = pairs.map((pair) => splitPair(pair, "--assign", "VARIABLE=VALUE"));
  return Object.fromEntries(entries.map(([name, text]) => [name, readValue(text)]));
}

export const command = defineCommand({
  usage: ['WORLD --formula "all x.(sad(x) -> likes(x,lou))" [options]', 'WORLD "sentence" [options]'],
  options: {
    ...FORMULA_OPTIONS,
    assign: {
      value: "VARIABLE=VALUE",
      multiple: true,
      help: "A value for a free variable. Without one, its satisfiers are listed.",
    },
    ...LEXICON_OPTION,
    ...JSON_OPTION,
    limit: ANSWER_OPTIONS.limit,
    ...WORLD_OPTIONS,
  },
  async run(args, values) {
    const { paths, text } = splitText(args, values, "a world and a sentence");
    if (paths.length !== 1) throw usageError('Name one world, then a sentence in quotes or --formula "…".');
    const { world, situation: model } = await loadSource(paths, values);
    if (model.kind !== "model") {
      throw usageError(`${paths[0]} reads as a table. Use ask or run on it or, if it is a world, add --as world.`);
    }

    let terms: Term[];
    let notes: readonly string[] = [];
    const isFormula = values.formula === undefined ? /\w\(/.test(text) : !isSentence(text);
    if (values.dcs !== undefined || isFormula) {
      terms = [readChecked(text, values, world.signature)];
      notes = scopeNotes(text, terms[0]);
    } else {
      const lexicon = values.lexicon === undefined ? undefined : await readLexicon(values.lexicon, world.signature);
      const { candidates, failure } = await lexiconParser({ lexicon }).parse(text, world);
      if (candidates.length === 0) {
        const reason = failure?.reason;
        await (values.json ? printJson({ value: null, readings: [], reason }) : print(`I can't read that. ${reason}`));
        return 1;
      }
      const [best] = candidates;
      terms = candidates.filter(({ score }) => score >= best.score - READING_MARGIN).map(({ form }) => form);
      const corrected = best.links.filter(({ correction }) => correction !== undefined);
      const respelled = corrected.map(
        ({ start, end, correction }) => `I read "${text.slice(start, end)}" as "${correction}".`,
      );
      notes = [...respelled, ...(best.notes ?? [])];
    }

    const options = { assignment: assignmentOf(values.assign ?? [], model) };
    const readings = terms.map((term) => check(term, model, options));
    const [first] = readings;
    const agreed = readings.every(({ value }) => value === first.value);
    const verdict = agreed ? first : { value: null, explanation: "It depends on the reading." };
    if (values.json) await printJson({ ...verdict, readings, notes });
    else {
      const shown = await showReadings(readings, verdict.value, rowLimit(values));
      await print([shown, ...notes.map((note) => `Note: ${oneLine(note)}`)].join("\n"));
    }
    return 0;
  },
});
