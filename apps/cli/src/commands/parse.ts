import type { World } from "@denotate/core";
import { derivationToSvg, type Lexicon, parseSentence, printDerivation } from "@denotate/lexicon-parser";
import {
  createSignature,
  printDcs,
  printTerm,
  printType,
  reduce,
  type Signature,
  subterms,
  type Term,
  TypeCheckError,
  typeCheck,
  uncurry,
} from "@denotate/logic";
import { isTableWorld } from "@denotate/worlds";
import { describe, lexiconParser, readLexicon } from "denotate";
import { countOf, defineCommand, helpList, JSON_OPTION, usageError } from "../command.js";
import { constantTypes, FORMULA_OPTIONS, isWritten, readFormula, splitText } from "../formulas.js";
import { amount, oneLine, print, printJson } from "../output/terminal.js";
import { LEXICON_OPTION, loadSource, SOURCE_OPTIONS } from "../sources.js";

const NOTATIONS = ["ascii", "unicode", "latex", "dcs"] as const;
const DRS_OPTIONS = ["drs", "clauses", "model", "notation", "derivation", "reading", "limit", "json"];
const READINGS_SHOWN = 10;
/** Built-in English offers readings further below the best than this only for want of any other. */
const ENGLISH_MARGIN = 3.5;

type Notation = (typeof NOTATIONS)[number];

interface Found {
  readonly term: Term;
  readonly score?: number;
  draw?(format: "text" | "svg"): string;
}

function write(term: Term, notation: Notation, signature: Signature | undefined): string {
  if (notation !== "dcs") return printTerm(term, { style: notation, signature });
  return printDcs(term, { signature }) ?? `${printTerm(term, { signature })}  (outside lambda DCS)`;
}

/**
 * A lexicon need not declare its constants, and then their types are inferred from their use. NLTK's need not even be
 * well typed. Without types, English can say only what a predicate of plain arguments means.
 */
function typeAndReading(term: Term, signature: Signature): { type: string | null; reading: string | null } {
  const isUndeclared = (part: Term): boolean => part.kind === "constant" && signature.get(part.name) === undefined;
  const parts = subterms(term);
  try {
    const typed = typeCheck(term, parts.some(isUndeclared) ? undefined : signature);
    const types = constantTypes(typed);
    const isObscure = (part: Term): boolean =>
      part.kind === "application" &&
      part.head.kind === "constant" &&
      isUndeclared(part.head) &&
      (part.args.some(({ kind }) => kind === "application" || kind === "operator") ||
        !["truth", "variable"].includes(uncurry(types.get(part.head.name) ?? typed.type).result.kind));
    return { type: printType(typed.type), reading: parts.some(isObscure) ? null : describe(term, signature) };
  } catch (error) {
    if (error instanceof TypeCheckError) return { type: null, reading: null };
    throw error;
  }
}

/** The readings of a sentence, or why there are none. */
async function readingsOf(
  sentence: string,
  world: World | undefined,
  lexicon: Lexicon | undefined,
  notation: Notation,
): Promise<{ found: readonly Found[]; reason?: string }> {
  if (world !== undefined && lexicon === undefined && isTableWorld(world)) {
    const { candidates, failure } = await lexiconParser().parse(sentence, world);
    return { found: candidates.map(({ form, score }) => ({ term: form, score })), reason: failure?.reason };
  }
  const margin = lexicon === undefined ? ENGLISH_MARGIN : undefined;
  const { readings, words, failure } = await parseSentence(sentence, { world, lexicon, margin });
  const style = notation === "ascii" ? "ascii" : "unicode";
  const found = readings.map(
    ({ term, score, derivation }): Found => ({
      term,
      score,
      draw: (format) => (format === "svg" ? derivationToSvg : printDerivation)(derivation, words, { style }),
    }),
  );
  return { found, reason: failure?.reason };
}

export const command = defineCommand({
  usage: [
    '[SOURCE...] "sentence" [--lexicon FILE] [options]',
    '[SOURCE...] --formula "(\\x.sad(x))(pat)" [options]',
    '--drs "any English text" [options]',
  ],
  options: {
    ...FORMULA_OPTIONS,
    ...LEXICON_OPTION,
    drs: { help: "Read open English, with no world, into boxes and first-order logic." },
    clauses: { help: "With --drs, write the Parallel Meaning Bank's clauses instead." },
    model: { value: "DIR", help: "With --drs, a supertagger that you trained." },
    world: { value: "FILE", help: "The world that gives names their types; the same as a SOURCE." },
    notation: { choices: NOTATIONS, help: "How to write forms. The default is ascii." },
    derivation: { help: "Also draw each reading's derivation." },
    svg: { help: "Print only the first reading's derivation, as an SVG image." },
    reading: { value: "N", help: "Show only the Nth reading." },
    limit: {
      value: "N",
      help: `Show at most N readings, or "all". The default is ${READINGS_SHOWN}, and all in JSON.`,
    },
    ...JSON_OPTION,
    ...SOURCE_OPTIONS,
  },
  async run(args, values) {
    const { paths, text } = splitText(args, values, "a sentence");
    const { notation = "ascii", json } = values;
    if (values.drs) {
      const stray = Object.keys(values).find((name) => !DRS_OPTIONS.includes(name));
      if (paths.length > 0) throw usageError("--drs reads one text and needs no SOURCE. Put the whole text in quotes.");
      if (stray !== undefined || notation === "dcs")
        throw usageError(`--${stray ?? "notation dcs"} does not go with --drs.`);
      const [picked, limit] = [countOf("reading", values.reading), countOf("limit", values.limit)];
      return (await import("../boxes.js")).printBoxes(text, { ...values, style: notation, picked, limit });
    }
    if (values.clauses || values.model !== undefined)
      throw usageError(`--${values.clauses ? "clauses" : "model"} goes with --drs.`);
    const sources = [...paths, ...(values.world === undefined ? [] : [values.world])];
    if (sources.length === 0 && values.lexicon === undefined && !isWritten(values)) {
      throw usageError(
        "A sentence gets its words from a world or a lexicon. Name a SOURCE, or give --lexicon or --formula.",
      );
    }
    const world = sources.length === 0 ? undefined : (await loadSource(sources, values)).world;
    const lexicon = values.lexicon === undefined ? undefined : await readLexicon(values.lexicon, world?.signature);
    const signature = world?.signature;

    // A formula is typed as written, since reducing could drop an ill-typed part.
    const expected = { kind: "variable", name: "any" } as const;
    const written = isWritten(values) ? readFormula(text, values, { signature, expected }) : undefined;
    const { found, reason } = written
      ? { found: [{ term: reduce(written) }] as Found[], reason: undefined }
      : await readingsOf(text, world, lexicon, notation);
    if (found.length === 0) {
      await (json ? printJson({ input: text, readings: [], reason }) : print(`I can't read that. ${reason}`));
      return 1;
    }

    const picked = countOf("reading", values.reading);
    const limit = countOf("limit", values.limit) ?? (json ? Infinity : READINGS_SHOWN);
    const chosen = picked === undefined ? found.slice(0, limit) : found.slice(picked - 1, picked);
    if (chosen.length === 0)
      throw usageError(`There is no reading ${values.reading}: it has ${amount(found.length, "reading")}.`);
    if ((values.svg || values.derivation) && found[0].draw === undefined) {
      throw usageError("Derivations are drawn only for a sentence that is parsed with a world or a lexicon.");
    }
    if (values.svg) {
      await print(chosen[0].draw?.("svg") ?? "");
      return 0;
    }

    const names = signature ?? createSignature(lexicon?.constants ?? []);
    const readings = chosen.map(({ term, score, draw }) => ({
      form: write(term, notation, signature),
      ...typeAndReading(term, names),
      score,
      derivation: values.derivation ? draw?.("text") : undefined,
    }));
    if (json) await printJson({ input: text, readings, reason: null });
    else {
      const blocks = readings.map(({ form, type, reading, score, derivation }, i) => {
        const facts: [string, string][] = [["type", type ?? "none: it is ill typed"]];
        if (reading !== null) facts.push(["means", oneLine(reading)]);
        if (found.length > 1) facts.push(["score", String(Number(score?.toFixed(2)))]);
        const number = found.length > 1 ? `${picked ?? i + 1}. ` : "";
        return `${number}${oneLine(form)}\n${helpList(facts)}${derivation === undefined ? "" : `\n\n${derivation}`}`;
      });
      const left = picked === undefined ? found.length - chosen.length : 0;
      if (left > 0) blocks.push(`... and ${amount(left, "more reading")} (--limit all shows them)`);
      await print(blocks.join("\n\n"));
    }
    return 0;
  },
});
