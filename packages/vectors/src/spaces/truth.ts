import type { Rows } from "@denotate/core";
import { baseForms, wordsOfIdentifier } from "@denotate/english";
import { constant, DenotateError, subterms, type Term, uncurry } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import type { Floats } from "@denotate/onnx";
import { type Model, modelSource } from "@denotate/worlds";
import { tensorOf } from "../arithmetic/products.js";
import { type Kind, type Lexeme, lexemeOf } from "../tensors/kinds.js";
import { type Network, networkOf } from "../tensors/network.js";
import type { Sense, TensorSpace } from "../tensors/space.js";

/** A verb's tensor has twice the square of this many numbers. */
const MAX_INDIVIDUALS = 2000;

// The sentence space has the basis false, true. A connective is its truth table (Grefenstette 2013).
const TRUE = tensorOf([2], Float32Array.of(0, 1));
const NOT = tensorOf([2, 2], Float32Array.of(0, 1, 1, 0));
const CONNECTIVES = new Map([
  ["and", tensorOf([2, 2, 2], Float32Array.of(1, 0, 1, 0, 1, 0, 0, 1))],
  ["or", tensorOf([2, 2, 2], Float32Array.of(1, 0, 0, 1, 0, 1, 0, 1))],
]);
/** The arguments that coordinated verbs share. A wire copies a basis vector, which is one individual. */
const SHARED: Partial<Record<Kind, string[]>> = { sconj: [], ivconj: ["x"], tvconj: ["x", "y"] };
const KINDS_BY_ARITY: readonly (readonly Kind[])[] = [["n"], ["n", "adj", "iv"], ["tv"]];

function functionWord({ word, kind }: Lexeme): Network | undefined {
  if (kind === "rel") return networkOf(["x", "s", "x", "x"], [TRUE, "s"]);
  if (kind === "neg") return networkOf(["p", "s"], [NOT, "p", "s"]);
  const [table, shared] = [CONNECTIVES.get(word), SHARED[kind]];
  return table && shared && networkOf([...shared, "p", ...shared, "q", ...shared, "s"], [table, "p", "q", "s"]);
}

/** From ones and zeros, the same with a last axis of false and true. */
function asTruths({ shape, data }: Floats): Floats {
  return tensorOf(
    [...shape, 2],
    new Float32Array(2 * data.length).map((_, at) => Number(data[at >> 1] === (at & 1))),
  );
}

/**
 * The space in which a finite world's words get its own answers. Each individual is a basis vector, a noun is the sum
 * of its members, and a sentence counts the ways to make it false and true. So "a dog" is "some dog".
 */
export async function truthSpace(model: Model): Promise<TensorSpace> {
  const { individuals, signature } = model;
  if (individuals.length === 0 || individuals.length > MAX_INDIVIDUALS)
    throw new DenotateError("limit", `A truth space takes from 1 to ${MAX_INDIVIDUALS} individuals.`);
  const { executor } = modelSource(model);
  const places = new Map(individuals.map((name, at) => [name, at]));
  const labels = new Map(individuals.map((name, at) => [signature.get(name)?.phrases[0], at]));
  const extents = new Map<string, () => Floats>();
  const senses = new Map<string, Sense[]>();
  for (const { name, type, phrases } of signature.declarations) {
    const { parameters, result } = uncurry(type);
    const isRelation = result.kind === "truth" && parameters.every(({ kind }) => kind === "entity");
    if (!places.has(name) && !(isRelation && [1, 2].includes(parameters.length))) continue;
    const [outcome] = await executor.execute([constant(name)], model);
    if (!outcome.ok) throw new DenotateError("limit", outcome.reason);
    const extent = lazy(() => {
      const tensor = tensorOf((isRelation ? parameters : [type]).map(() => individuals.length));
      for (const row of executor.view(outcome.denotation).rows) {
        const ids = row.map((cell) => places.get(cell as string) ?? (labels.get(cell as string) as number));
        tensor.data[ids.reduce((at, id) => at * individuals.length + id)] = 1;
      }
      return tensor;
    });
    extents.set(name, extent);
    // A world does not say which predicates are verbs. One named like "sleeps" is taken for a verb first.
    const isVerb = /[^s]s$/.test(name);
    const own = KINDS_BY_ARITY[parameters.length].map((kind) => ({
      word: name,
      kind,
      score: (kind === "iv") === isVerb ? 0 : -2,
    }));
    const spellings = [name, ...phrases].map((phrase) => wordsOfIdentifier(phrase).join("_"));
    // A name is not inflected: "Jame" is not "James".
    for (const key of new Set(spellings.flatMap((one) => (isRelation ? [one, ...baseForms(one)] : [one])))) {
      senses.set(key, [...(senses.get(key) ?? []), ...own]);
    }
  }
  const isPlural = (term: Term): boolean => {
    const lexeme = term.kind === "constant" ? lexemeOf(term.name) : undefined;
    return lexeme?.kind === "adj" || lexeme?.kind === "rel" || (lexeme?.kind === "n" && !places.has(lexeme.word));
  };

  return {
    axes: { n: [individuals.length], s: [2] },
    exact: true,
    sensesOf: (word) =>
      senses.get(word) ??
      baseForms(word)
        .flatMap((form) => senses.get(form) ?? [])
        .filter((sense) => !places.has(sense.word)),
    tensorOf(lexeme) {
      const { word, kind } = lexeme;
      if (!KINDS_BY_ARITY.flat().includes(kind)) return functionWord(lexeme);
      const extent = extents.get(word)?.();
      if (extent === undefined || !KINDS_BY_ARITY[places.has(word) ? 0 : extent.shape.length].includes(kind))
        return undefined;
      if (kind === "n" || kind === "adj") return networkOf(kind === "n" ? ["x"] : ["x", "x"], [extent, "x"]);
      const legs = kind === "iv" ? ["x", "s"] : ["x", "y", "s"];
      return networkOf(legs, [asTruths(extent), ...legs]);
    },
    faultOf(form) {
      for (const part of subterms(form)) {
        if (part.kind !== "application" || part.head.kind !== "constant") continue;
        const { word, kind } = lexemeOf(part.head.name) as Lexeme;
        const scopes = kind === "neg" || (word === "or" && kind in SHARED);
        if (
          scopes &&
          part.args
            .slice(0, 2)
            .flatMap((arg) => subterms(arg))
            .some(isPlural)
        )
          return `A sum over a noun's members cannot stay inside "${word}", since no linear map does that. Use names there.`;
      }
      return undefined;
    },
    vectorOf: ({ data }) => data,
    rowsOf: ({ data }, space): Rows =>
      space === "s"
        ? { columns: ["answer"], rows: [[data[1] > 0]] }
        : { columns: ["individual"], rows: individuals.filter((_, at) => data[at] > 0).map((name) => [name]) },
  };
}
