import type { Cell } from "@denotate/core";
import { singular } from "@denotate/english";
import type { PartOfSpeech, WordNet } from "@denotate/inference";
import { constant, uncurry } from "@denotate/logic";
import { type Model, satisfiers } from "@denotate/worlds";

const ENDS_IN_PREPOSITION =
  /(?:^| )(?:in|on|at|of|to|from|by|with|for|near|through|into|under|over|above|below|behind)$/;

/** Makes the sentence that says a relation's phrase of some names. */
function frameFor(phrase: string, arity: number, ownerFirst: boolean, wordNet: WordNet): (names: string[]) => string {
  const [first] = phrase.split(" ");
  const is = (pos: PartOfSpeech, lemma: string): boolean => wordNet.has({ lemma, pos });
  const isVerb = first === "is" || first === "has" || (singular(first) !== first && is("verb", singular(first)));
  if (isVerb) return ([one, other = ""]) => `${one} ${phrase} ${other}`;
  if (arity === 1) {
    const article = is("noun", phrase.split(" ").at(-1) as string) && !is("adjective", phrase) ? "a " : "";
    return ([one]) => `${one} is ${/^[aeiou]/.test(phrase) ? article.replace("a", "an") : article}${phrase}`;
  }
  if (phrase.endsWith(" of") && !/^(?:part|made|north|south|east|west) /.test(phrase)) {
    return ([one, other]) => `${one} is the ${phrase} ${other}`;
  }
  if (ENDS_IN_PREPOSITION.test(phrase)) return ([one, other]) => `${one} is ${phrase} ${other}`;
  if (!is("noun", phrase.split(" ").at(-1) as string)) return ([one, other]) => `${one} ${phrase} ${other}`;
  return ([one, other]) => (ownerFirst ? `${other} is a ${phrase} of ${one}` : `${one} is a ${phrase} of ${other}`);
}

/** A world's sets and two-place relations as English facts. What the world leaves out is not thereby false. */
export function factsOfWorld(model: Model, wordNet: WordNet): string[] {
  const { signature } = model;
  const nameOf = (cell: Cell): string =>
    (signature.get(String(cell))?.phrases[0] ?? String(cell)).replace(/(?<=^| )\p{Ll}/gu, (letter) =>
      letter.toUpperCase(),
    );
  return signature.declarations.flatMap(({ name, type, phrases }) => {
    const { parameters, result } = uncurry(type);
    const arity = parameters.length + (result.kind === "truth" ? 0 : 1);
    if (parameters.length === 0 || arity > 2 || (result.kind !== "truth" && result.kind !== "entity")) return [];
    const isFunction = result.kind === "entity";
    const frame = frameFor(phrases[0] ?? name, arity, model.fromTriples || isFunction, wordNet);
    const form = isFunction ? `\\x y.(\`${name}\`(x) = y)` : constant(name);
    return satisfiers(form, model).rows.map((row) => `${frame(row.map(nameOf)).trim()}.`);
  });
}
