import { nameKey, nearestNames } from "@denotate/english";
import { createSignature, type Declaration, DenotateError } from "@denotate/logic";
import type { Model } from "./models/model.js";

export type Synonyms = Readonly<Record<string, string | readonly string[]>>;

/**
 * Gives each synonym to `place`, which says whether its meaning is known. `names` are offered for one that is not, and
 * `sought` says what it should have been.
 */
export function placeSynonyms(
  synonyms: Synonyms,
  place: (phrase: string, meaning: string) => boolean,
  names: readonly string[],
  sought: string,
): void {
  for (const [phrase, meanings] of Object.entries(synonyms)) {
    for (const meaning of [meanings].flat()) {
      if (place(phrase, meaning)) continue;
      const near = nearestNames(meaning, names, 1).map((name) => ` Did you mean "${name}"?`);
      throw new DenotateError(
        "usage",
        `The synonym "${phrase}" stands for "${meaning}", which is no ${sought}.${near}`,
      );
    }
  }
}

/** A declaration with the synonyms whose meaning is one of `keys` among its phrases. */
export function withPhrases<Named extends Declaration>(
  named: Named,
  synonyms: Synonyms,
  keys: readonly string[],
): Named {
  const added = Object.keys(synonyms).filter((phrase) =>
    [synonyms[phrase]].flat().some((one) => keys.includes(nameKey(one))),
  );
  return { ...named, phrases: [...named.phrases, ...added] };
}

/** The model with each synonym among the phrases of what it stands for. */
export function modelWithSynonyms(model: Model, synonyms: Synonyms = {}): Model {
  if (Object.keys(synonyms).length === 0) return model;
  const { declarations } = model.signature;
  const keysOf = ({ name, phrases }: Declaration): string[] => [name, ...phrases].map(nameKey);
  const owners = new Map(declarations.flatMap((one) => keysOf(one).map((key) => [key, one])));
  placeSynonyms(synonyms, (_, meaning) => owners.has(nameKey(meaning)), [...owners.keys()], "name in the world");
  const meant = new Set(
    Object.values(synonyms).flatMap((meanings) => [meanings].flat().map((one) => owners.get(nameKey(one)))),
  );
  const extend = (one: Declaration): Declaration =>
    meant.has(one)
      ? withPhrases(
          one,
          synonyms,
          keysOf(one).filter((key) => owners.get(key) === one),
        )
      : one;
  return { ...model, signature: createSignature(declarations.map(extend)) };
}
