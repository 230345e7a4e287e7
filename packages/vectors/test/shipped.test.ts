import { cosine } from "@denotate/core";
import { parseTerm, printTerm } from "@denotate/logic";
import { describe, expect, test } from "vitest";
import {
  compare,
  diagramOf,
  embedder,
  learnedSpace,
  readLinear,
  SPACE_NAMES,
  tensorExecutor,
  vectorSimilarity,
} from "../src/index.js";
import { loadVectors } from "../src/node.js";

const model = await loadVectors();
const executor = tensorExecutor();

test("guitar and drum are neighbours, in any inflection", () => {
  expect(model.words.neighbours("Guitars").map(({ word }) => word)).toContain("drum");
  expect(model.words.neighbours("__proto__")).toEqual([]);
});

test.each(["addition", "distributional"])(
  "by %s, the coffee sentences are far more alike than unrelated ones",
  async (way) => {
    const [same, other, unknown] = await vectorSimilarity(model, way)(
      "Regular coffee breaks diminish the risk of getting Alzheimers and dementia in old age.",
      [
        "Three cups of coffee a day greatly reduce the chance of developing dementia or alzheimers later in life.",
        "The army crossed the river at dawn and attacked the castle.",
        "qzxv",
      ],
    );
    expect(same).toBeGreaterThan(0.7);
    expect(other).toBeLessThan(0.2);
    expect(unknown).toBe(0);
  },
);

describe.each(SPACE_NAMES)("the %s space", (name) => {
  const space = learnedSpace(model, name);
  const vectorOf = async (text) => {
    const [outcome] = await executor.execute([parseTerm(text)], space);
    expect(outcome.reason).toBeUndefined();
    return outcome.denotation.vector;
  };
  const expectSame = (found, wanted) =>
    expect(found.every((value, at) => Math.abs(value - wanted[at]) < 1e-4)).toBe(true);

  test("tells who bites whom", async () => {
    const [one, other] = await Promise.all(["man bites dog", "dog bites man"].map(embedder(model, name)));
    expect(one.vector).not.toEqual(other.vector);
    expect(compare(one, other)).toBeLessThan(name === "plausibility" ? 1 : 0.95);
  });

  test("gives one vector for two derivations of a meaning", async () => {
    const applied = await vectorOf("drive_tv(woman_n,red_adj(car_n))");
    expectSame(await vectorOf("(\\y.((\\v.v(woman_n))(\\x.drive_tv(x,y))))((\\f n.f(n))(red_adj,car_n))"), applied);
    expectSame((await embedder(model, name)("A red car was driven by the woman")).vector, applied);
  });

  test("coordinates a verb with itself to that verb", async () => {
    // In N⊗N it takes a hundred times as long.
    if (space.axes.s.length === 1)
      expectSame(await vectorOf("and_tvconj(drive_tv,drive_tv,man_n,car_n)"), await vectorOf("drive_tv(man_n,car_n)"));
    expectSame(await vectorOf("and_ivconj(sing_iv,sing_iv,man_n)"), await vectorOf("sing_iv(man_n)"));
  });

  test("puts a relative clause among the nouns", async () => {
    const { vector, reading } = await embedder(model, name)("instrument that musicians play");
    expect(printTerm(reading.form)).toBe("that_rel(play_tv(musician_n),instrument_n)");
    const [near, far] = ["guitar", "parliament"].map((word) => cosine(vector, model.words.vectorOf(word)));
    expect(near).toBeGreaterThan(far + 0.2);
  });
});

test("a likely clause is more plausible than an unlikely one", async () => {
  const [likely, unlikely] = await Promise.all(
    ["people drink wine", "people drink law"].map(embedder(model, "plausibility")),
  );
  expect(likely.vector[0]).toBeGreaterThan(unlikely.vector[0] + 0.1);
});

test.each([
  ["\\x.bite_tv(x,x)", /not linear/],
  ["\\x.dog_n", /not linear/],
  ["exists x.sleep_iv(x)", /not a word with a tensor/],
  ["bite_tv(red_adj,dog_n)", /should be of type n/],
  ["qzxv_n", /no tensor for qzxv_n/],
  ["bite_tv", undefined],
  ["that_rel", /at most/],
])("%s", async (text, reason) => {
  const [outcome] = await executor.execute(
    [parseTerm(text)],
    learnedSpace(model, text === "bite_tv" ? "plausibility" : "distributional"),
  );
  if (reason === undefined) expect(outcome.denotation.tensor.shape).toEqual([161, 161, 2]);
  else expect(outcome.reason).toMatch(reason);
});

test("a diagram joins every leg but one to a leg of its own space, and no cups cross", () => {
  for (const text of ["man bites dog", "the red car that the woman drives", "dogs chase and bite cats in the park"]) {
    const { spaces, cups, result } = diagramOf(readLinear(text, learnedSpace(model)));
    expect([result, ...cups.flat()].sort((a, b) => a - b)).toEqual([...spaces.keys()]);
    expect(cups.filter(([a, b]) => spaces[a] !== spaces[b] || cups.some(([c, d]) => a < c && c < b && b < d))).toEqual(
      [],
    );
  }
});
