import type { Signature, Term } from "@denotate/logic";
import { reword } from "./reword.js";
import { value } from "./values.js";

/**
 * A well-typed form in plain English: "the City with the highest total Price". It is made from the form alone, so it
 * says what was computed, whatever was asked. Brackets close any part that the words after it could seem to continue.
 */
export function describe(form: Term, signature: Signature): string {
  const reworded = reword(form, signature);
  return value(reworded.form, { signature: reworded.signature, binders: [] }).text.replace(
    /^whether for /,
    "whether, for ",
  );
}
