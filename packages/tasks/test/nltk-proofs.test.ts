import { hasData, loadNltkFacts } from "@denotate/datasets";
import { prove, unify } from "@denotate/inference";
import { standardProver } from "@denotate/inference/node";
import { parseTerm, printTerm, substitute, type Term } from "@denotate/logic";
import { describe, expect, test } from "vitest";

describe.skipIf(!hasData("nltk-facts"))("NLTK's doctests", () => {
  const factsOf = (...ops: string[]) => loadNltkFacts().filter(({ op }) => ops.includes(op));

  test("proofs and models", async () => {
    const facts = factsOf("prove", "has-model");
    expect(facts).toHaveLength(24);
    for (const { from, op, premises = [], goal, expected } of facts) {
      const { status } = await prove({ premises, goal: goal ?? undefined }, { prover: standardProver() });
      expect(status, from).toBe((op === "prove") === expected ? "proved" : "refuted");
    }
  });

  test("unifiers", () => {
    const facts = factsOf("unify");
    expect(facts).toHaveLength(10);
    // NLTK reads a capital letter as a constant here, and leaves a chain of values unresolved.
    const read = (text: string) => parseTerm(text.replace(/[A-Z]/g, "`$&`"));
    for (const { from, input, expected } of facts) {
      const [left, right] = (input as unknown as string[]).map(read);
      const theirs = Object.entries(expected as Record<string, string>);
      const resolved = (text: string) =>
        theirs.reduce((term: Term, [name, value]) => substitute(term, name, read(value)), read(text));
      const ours = [...(unify(left, right) ?? [["failed", left]])].map(([name, term]) => [name, printTerm(term)]);
      expect(ours, from).toEqual(theirs.map(([name, value]) => [name, printTerm(resolved(value))]));
    }
  });
});
