import { normalize, parseTerm, printTerm, sameTerm, typeCheck } from "@denotate/logic";
import { createModel, modelSource, tableSource } from "@denotate/worlds";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answerReward, createSynthesizer, createTransitionSystem, derive, leavesOf } from "../src/index.js";

function text(header, cells) {
  const dictionary = [...new Set(cells)];
  return { kind: "text", header, dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
}
const numbers = (header, cells, kind = "number") => ({ kind, header, values: Float64Array.from(cells) });

const staff = tableSource([
  {
    name: "staff",
    rowCount: 7,
    columns: [
      text("Name", ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"]),
      text("Team", ["Sales", "Sales", "Legal", "Legal", "Legal", "Design", "Sales"]),
      text("Remote", ["yes", "no", "no", "yes", "no", "no", "no"]),
      numbers("Salary", [52, 61, 90, 73, 45, 101, 38]),
      numbers(
        "Hired",
        ["2020-03-01", "2021-03-09", "2021-03-20", "2019-07-04", "2021-11-30", "2022-01-05", "2020-05-06"].map(
          Date.parse,
        ),
        "date",
      ),
    ],
  },
]);

const sorted = (sort, names) => names.map((name) => ({ name, sort }));
const atlas = modelSource(
  createModel({
    sorts: { country: "e", city: "e", river: "e" },
    individuals: [
      ...sorted("country", ["arden", "borea", "calia"]),
      { name: "dune", sort: "country", phrases: ["dune", "The Sands", "ash"] },
      ...sorted("city", ["ash", "birch", "cedar", "elm", "fir", "new_oak"]),
      ...sorted("river", ["swift", "long"]),
    ],
    relations: {
      borders: {
        types: ["country", "country"],
        tuples: [
          ["arden", "borea"],
          ["borea", "arden"],
          ["borea", "calia"],
          ["calia", "borea"],
        ],
      },
      inside: {
        types: ["e", "country"],
        tuples: [
          ["ash", "arden"],
          ["birch", "borea"],
          ["cedar", "borea"],
          ["elm", "calia"],
          ["fir", "calia"],
          ["new_oak", "dune"],
          ["swift", "arden"],
          ["swift", "borea"],
          ["long", "borea"],
        ],
      },
      rating: {
        types: ["city", "number"],
        tuples: [
          ["ash", 2],
          ["ash", 5],
          ["birch", 3],
          ["elm", 4],
        ],
      },
    },
    functions: {
      capital: {
        types: ["country", "city"],
        tuples: [
          ["arden", "ash"],
          ["borea", "birch"],
          ["calia", "elm"],
          ["dune", "new_oak"],
        ],
      },
      population: {
        types: ["city", "number"],
        tuples: [
          ["ash", 11],
          ["birch", 23],
          ["cedar", 47],
          ["elm", 19],
          ["fir", 31],
          ["new_oak", 59],
        ],
      },
    },
  }),
);

async function rowsOf({ executor, situation }, form) {
  const [outcome] = await executor.execute([form], situation);
  return executor.view(outcome.denotation).rows;
}

function findsEach(source, cases) {
  const synthesizer = createSynthesizer(source);
  const system = createTransitionSystem(source.world.signature);
  it.each(cases)("%s", async (question, written) => {
    const gold = normalize(parseTerm(written, source.world));
    const answer = await rowsOf(source, gold);
    const forms = await synthesizer.synthesize(question, answer);
    expect(forms.slice(0, 4).map((form) => printTerm(form))).toContain(printTerm(gold));
    expect(await answerReward(source, answer)(forms)).not.toContain(0);
    for (const form of forms) expect(derive(system.start(leavesOf(form)), form), printTerm(form)).toBeDefined();
  });
}

describe("synthesis on a table", () => {
  findsEach(staff, [
    ["how many staff are in Legal", 'count(λx.(staff(x) & team(x) = "Legal"))'],
    ["total salary in Sales or Design", 'sum(λx.(staff(x) & (team(x) = "Sales" | team(x) = "Design")), salary)'],
    [
      "average salary of those hired in March 2021",
      "mean(λx.(staff(x) & yearOf(hired(x)) = 2021 & monthOf(hired(x)) = 3), salary)",
    ],
    ["who in Legal has a salary over 50", 'map(λx.(staff(x) & team(x) = "Legal" & salary(x) > 50), name)'],
    ["who has the lowest salary", "map(argmin(staff, salary), name)"],
    ["when was Di hired", 'map(λx.(staff(x) & name(x) = "Di"), hired)'],
    ["who is remote", 'map(λx.(staff(x) & remote(x) = "yes"), name)'],
    ["who is not in Sales", 'map(λx.(staff(x) & team(x) != "Sales"), name)'],
    [
      "who has a higher salary than Di",
      'map(λx.(staff(x) & salary(x) > max(λy.(staff(y) & name(y) = "Di"), salary)), name)',
    ],
    [
      "which team has the highest total salary",
      "map(argmax(group(staff, team), λg.sum(membersOf(g), salary)), λg.keyOf(g))",
    ],
    ["number of staff by team", "map(group(staff, team), λg.tuple(keyOf(g), count(membersOf(g))))"],
    ["is Ann in Legal", 'exists x.(staff(x) & name(x) = "Ann" & team(x) = "Legal")'],
  ]);
});

describe("synthesis on a knowledge base", () => {
  findsEach(atlas, [
    ["population of the capital of calia", "population(capital(calia))"],
    [
      "cities inside countries that border borea",
      "λx.(city(x) & exists y.(country(y) & borders(y,borea) & inside(x,y)))",
    ],
    ["how many rivers are inside borea", "count(λx.(river(x) & inside(x,borea)))"],
    ["the city inside calia with the largest population", "argmax(λx.(city(x) & inside(x,calia)), population)"],
    ["which country has the most rivers inside it", "argmax(country, λx.count(λy.(river(y) & inside(y,x))))"],
    ["which rivers are inside dune", "λx.(river(x) & inside(x,dune))"],
    ["cities with a rating above 3", "λx.(city(x) & exists v.(rating(x,v) & v > 3))"],
  ]);

  it("returns only distinct, well-typed forms that give the answer, whatever it is asked", async () => {
    const synthesizer = createSynthesizer(atlas);
    const words = "city river country borders inside capital population largest not borea ash 23 than many".split(" ");
    const cell = fc.constantFrom("ash", "birch", "borea", "swift", 2, 23, 70, true, null);
    let found = 0;
    const sound = fc.asyncProperty(
      fc.shuffledSubarray(words, { maxLength: 6 }),
      fc.array(cell, { maxLength: 2 }),
      async (some, cells) => {
        const answer = cells.map((one) => [one]);
        const forms = await synthesizer.synthesize(some.join(" "), answer, { maxCost: 8 });
        for (const form of forms)
          expect(forms.filter((other) => sameTerm(other, typeCheck(form, atlas.world.signature).term))).toHaveLength(1);
        expect(await answerReward(atlas, answer)(forms)).not.toContain(0);
        found += Number(forms.length > 0);
      },
    );
    await fc.assert(sound, { seed: 1, numRuns: 60 });
    expect(found).toBeGreaterThan(30);
  });

  it("finds the same forms whatever was asked before", async () => {
    const ask = (synthesizer) => synthesizer.synthesize("largest city inside borea", [["cedar"]]);
    const used = createSynthesizer(atlas);
    await used.synthesize("cities inside the country with the most rivers", [["birch"], ["cedar"]]);
    expect(await ask(used)).toEqual(await ask(createSynthesizer(atlas)));
  });

  it("keeps to its bounds", async () => {
    const ask = (options) => createSynthesizer(atlas).synthesize("population of the capital of calia", [[19]], options);
    expect(await ask({ maxForms: 1 })).toHaveLength(1);
    expect((await ask({ maxCost: 1 })).map((form) => printTerm(form))).toEqual([]);
    expect(await ask({ timeoutMs: 0 })).toEqual([]);
    expect(await createSynthesizer(atlas).synthesize("capital of calia", [["Atlantis"]])).toEqual([]);
  });
});

describe("answerReward", () => {
  const reward = async (source, written, answer) =>
    (await answerReward(source, answer)([parseTerm(written, source.world)]))[0];

  it("forgives order, repeats, case and rounding, and nothing else", async () => {
    expect(await reward(atlas, "capital(dune)", [["New Oak"]])).toBe(1);
    expect([await reward(atlas, "dune", [["the sands"]]), await reward(atlas, "dune", [["ash"]])]).toEqual([1, 0]);
    expect(await reward(staff, "map(staff, team)", [["design"], ["Legal"], ["Sales"]])).toBe(1);
    expect(await reward(staff, "map(staff, team)", [["Legal"], ["Sales"]])).toBe(0);
    expect(await reward(staff, "mean(staff, salary)", [[65.71]])).toBe(1);
    expect(await reward(staff, "mean(staff, salary)", [[65.72]])).toBe(0);
    expect(await reward(staff, "mean(staff, salary)", [[66]])).toBe(0);
    expect(await reward(staff, "count(staff)", [["7"]])).toBe(1);
    expect(await reward(staff, "count(staff) > 5", [["Yes"]])).toBe(1);
  });

  it("does not take a form that fails for an empty answer", async () => {
    expect(await reward(atlas, "the(city)", [])).toBe(0);
  });
});
