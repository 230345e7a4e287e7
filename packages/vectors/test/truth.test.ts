import { executorChecks, runChecks } from "@denotate/core/testing";
import { parseTerm } from "@denotate/logic";
import { createModel, modelSource } from "@denotate/worlds";
import fc from "fast-check";
import { expect, test } from "vitest";
import { composer, readLinear, TENSOR_SIGNATURE, tensorExecutor, truthSpace } from "../src/index.js";

const NAMES = ["pat", "sal", "lou", "sam"];
const executor = tensorExecutor();
const name = fc.constantFrom(...NAMES);
const set = fc.subarray(NAMES).map((tuples) => ({ types: ["e"], tuples }));
const pairs = fc.array(fc.tuple(name, name), { maxLength: 9 }).map((tuples) => ({ types: ["e", "e"], tuples }));
const worlds = fc.record({ dog: set, sad: set, likes: pairs, bites: pairs });

// A phrase is its tensor form and its first-order formula, as functions of a variable.
const verb = fc.constantFrom("likes", "bites");
const connective = fc.constantFrom(["and", "&"], ["or", "|"]);
const { named, open, noun } = fc.letrec((tie) => ({
  named: fc.oneof(
    { maxDepth: 3 },
    fc.constant([(x) => `sad_iv(${x})`, (x) => `sad(${x})`]),
    fc.tuple(verb, name).map(([v, y]) => [(x) => `${v}_tv(${x},${y}_n)`, (x) => `${v}(${x},${y})`]),
    fc
      .tuple(connective, name)
      .map(([[word, sign], y]) => [
        (x) => `${word}_tvconj(likes_tv,bites_tv,${y}_n,${x})`,
        (x) => `(likes(${y},${x}) ${sign} bites(${y},${x}))`,
      ]),
    tie("named").map(([t, f]) => [(x) => `not_neg(${t(x)})`, (x) => `-(${f(x)})`]),
    fc
      .tuple(connective, tie("named"), tie("named"))
      .map(([[word, sign], [t, f], [u, g]]) => [
        (x) => `${word}_ivconj(\\y.${t("y")},\\y.${u("y")},${x})`,
        (x) => `(${f(x)} ${sign} ${g(x)})`,
      ]),
  ),
  open: fc.oneof(
    { maxDepth: 2 },
    tie("named"),
    fc
      .tuple(verb, tie("noun"))
      .map(([v, [t, f]]) => [(x) => `${v}_tv(${x},${t})`, (x) => `(exists ${x}1.(${f(`${x}1`)} & ${v}(${x},${x}1)))`]),
  ),
  noun: fc.oneof(
    { maxDepth: 2 },
    fc.constant(["dog_n", (x) => `dog(${x})`]),
    tie("noun").map(([t, f]) => [`sad_adj(${t})`, (x) => `(sad(${x}) & ${f(x)})`]),
    fc
      .tuple(tie("noun"), tie("open"))
      .map(([[t, f], [u, g]]) => [`that_rel(\\z.${u("z")},${t})`, (x) => `(${f(x)} & ${g(x)})`]),
  ),
}));
const claims = fc.oneof(
  noun.map(([t, f]) => [t, `\\w.${f("w")}`]),
  fc
    .tuple(noun, open)
    .map(([[t, f], [u, g]]) => [u(t), `exists w.(${f("w")} & ${g("w")})`])
    .filter(([t]) => !t.startsWith("not_")),
  fc
    .tuple(connective, named, named)
    .map(([[word, sign], [t, f], [u, g]]) => [
      `${word}_sconj(${t("pat_n")},${u("sal_n")})`,
      `${f("pat")} ${sign} ${g("sal")}`,
    ]),
);

test("tensors built from a finite world give the in-memory executor's answers", async () => {
  let compared = 0;
  const property = fc.asyncProperty(worlds, claims, async (relations, [tensorForm, formula]) => {
    const model = createModel({ individuals: NAMES, relations });
    const memory = modelSource(model).executor;
    const [found] = await executor.execute([parseTerm(tensorForm)], await truthSpace(model));
    const [wanted] = await memory.execute(
      [
        parseTerm(
          formula.replace(/w1(1*)/g, (_, more) => `u${more.length}`),
          { signature: model.signature },
        ),
      ],
      model,
    );
    if (!found.ok) return void expect(found.reason).toMatch(/cannot stay inside/);
    compared++;
    expect(executor.view(found.denotation).rows.toSorted()).toEqual(memory.view(wanted.denotation).rows.toSorted());
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(compared).toBeGreaterThan(180);
});

const park = await truthSpace(
  createModel({
    relations: { dog: ["rex", "fido"], man: ["pat"], sad: ["rex"], bites: [["rex", "pat"]], likes: [["pat", "fido"]] },
  }),
);

test.each([
  ["A dog bites a man", [[true]]],
  ["A man bites a dog", [[false]]],
  ["Pat is liked by Fido", [[false]]],
  ["Fido is liked by Pat", [[true]]],
  ["Rex is a dog and is sad", [[true]]],
  ["Fido does not bite Pat", [[true]]],
  ["Pat bites or likes Fido", [[true]]],
  ["a sad dog", [["rex"]]],
  ["dogs that Pat likes", [["fido"]]],
  ["dogs that do not bite Pat", [["fido"]]],
])("%s", async (text, rows) => {
  expect(executor.view(await composer(park)(text)).rows).toEqual(rows);
});

test.each([
  ["Every dog bites Pat", /"every" has no tensor/],
  ["The dog bites Pat", /"the" has no tensor/],
  ["Pat does not like a dog", /cannot stay inside "not"/],
  ["Rex and Fido bite Pat", /not a sentence or a noun phrase/],
])("%s is refused rather than misread", async (text, reason) => {
  await expect(composer(park)(text)).rejects.toThrow(reason);
});

test("the executor keeps its contract", async () => {
  const cases = ["Rex bites Pat", "a sad dog"].map((text, at) => ({
    form: readLinear(text, park).form,
    rows: [[[true]], [["rex"]]][at],
  }));
  expect(
    await runChecks(
      executorChecks({
        executor,
        world: { signature: TENSOR_SIGNATURE, lookup: async () => [] },
        situation: park,
        cases,
      }),
    ),
  ).toEqual([]);
});
