import { expect, test } from "vitest";
import { analyse } from "../src/logic/analyse.js";
import { PRESETS } from "../src/logic/presets.js";

const [{ world, lexicon }] = PRESETS;

test.each([
  [0, [true, false, true, "Sam, Lou", true]],
  [1, [true, false, true]],
  [2, [true, true, false]],
])("the sentences of example %i have their values", async (at, values) => {
  const analyses = await Promise.all(PRESETS[at].sentences.map((sentence) => analyse({ ...PRESETS[at], sentence })));
  expect(analyses.map(({ readings, faults }) => readings[0]?.value ?? faults)).toEqual(values);
});

test("a false reading names what does not hold", async () => {
  const [reading] = (await analyse({ world, lexicon, sentence: "Every student likes Lou" })).readings;
  expect(reading.individuals).toEqual(["Sam"]);
  expect(reading.facts).toContainEqual({ relation: "likes", args: ["Sam", "Lou"], holds: false });
});

test("a true universal is explained for each individual that it covers", async () => {
  const [{ reason }] = (await analyse({ world, lexicon, sentence: "Every student likes a teacher" })).readings;
  expect(reason?.because.map(({ instance }) => instance)).toEqual(["Lou", "Lou", "Kim"]);
});

test("values, empty relations and longer tuples all have a place in the picture", async () => {
  const odd =
    "height = {(Pat, 1.7 m)}\nshark = {}\ngives = {(Pat, Sal, Pat)}\nlikes = {(Pat, Pat)}\ncaptain = Sal\nraining = true";
  const { picture, faults } = await analyse({ world: odd, lexicon: "", sentence: "" });
  expect(faults).toEqual({});
  expect(picture).toEqual({
    individuals: [
      { name: "Pat", labels: [{ relation: "height", args: ["Pat", "1.7"] }] },
      { name: "Sal", labels: [{ relation: "captain", args: ["Sal"] }] },
    ],
    arrows: [{ relation: "likes", args: ["Pat", "Pat"] }],
    others: ["gives(Pat, Sal, Pat)", "raining(true)"],
    omitted: 0,
  });
});

test.each(["world", "lexicon", "sentence"] as const)("a fault in the %s is reported there", async (input) => {
  const { faults } = await analyse({ world, lexicon, sentence: "Pat is happy", [input]: "zork = {(" });
  expect(faults).toEqual({ [input]: expect.any(String) });
});
