import { createModel, modelSource } from "@denotate/worlds";
import { sceneSource } from "@denotate/worlds/scenes";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lexiconParser, parseLexicon } from "../../lexicon-parser/src/index.js";
import { createListener, inferGoal, readRequest, referenceGame, situationSemantics, solve } from "../src/index.js";
import { ENGLISH_SCALES, parseScale, scalarItems } from "../src/scales.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

function possibilities(specs, parser = lexiconParser()) {
  const situations = specs.map(createModel);
  return { ...modelSource(situations.at(-1)), parser, situations };
}

describe("rational speech acts", () => {
  test("gives the textbook figures for some and all", () => {
    const { listener, speaker } = solve(
      {
        truth: [
          [1, 1],
          [0, 1],
        ],
      },
      { rationality: 1 },
    );
    expect(listener[0][0]).toBeCloseTo(0.75);
    expect(speaker[1][1]).toBeCloseTo(2 / 3);
  });

  test("beliefs sum to 1 over just the states where the words are true", () => {
    const truths = fc.array(fc.array(fc.constantFrom(0, 1), { minLength: 4, maxLength: 4 }), {
      minLength: 1,
      maxLength: 5,
    });
    const property = fc.property(truths, fc.nat(3), fc.nat(5), (truth, depth, rationality) => {
      for (const [said, belief] of solve({ truth }, { depth, rationality }).listener.entries()) {
        expect(sum(belief)).toBeCloseTo(Math.max(...truth[said]));
        expect(belief.filter((chance, state) => chance > 0 && !truth[said][state])).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  test("a ragged game is refused", () => {
    expect(() => solve({ truth: [[1, 0], [1]] })).toThrow(/for each state/);
  });
});

describe("scales", () => {
  const scales = ENGLISH_SCALES.flatMap(parseScale);
  const stronger = (sentence) =>
    scalarItems(sentence, scales).flatMap(({ alternatives }) =>
      alternatives.filter(({ rungs }) => rungs > 0).map((one) => one.sentence),
    );

  test.each([
    ["Some dogs bark.", ["Most dogs bark.", "All dogs bark."]],
    ["Not all dogs bark.", ["No dogs bark."]],
    ["Pat's soup isn't excellent.", ["Pat's soup is not good."]],
    ["The cats and Rex didn't both eat.", ["Neither the cats nor Rex did eat."]],
    ["All excellent students passed.", ["All good students passed."]],
    ["If it rains, the soup is good.", ["If it rains, the soup is excellent."]],
    ["Two dogs didn't bark.", []],
    ["Ann has two cats and at least two dogs", ["Ann has three cats and at least two dogs."]],
  ])("%s", (sentence, wanted) => expect(stronger(sentence)).toEqual(wanted));

  test.each(["warm", "warm < ", "run/ran < sprint", "_ < _"])("%j is no scale", (text) => {
    expect(() => parseScale(text)).toThrow(/is not a scale/);
  });
});

describe("a listener over a parser and an executor", () => {
  const cookies = ["c1", "c2", "c3"];
  const meals = [0, 1, 2, 3].map((count) => ({
    individuals: ["pat", ...cookies],
    relations: {
      cookie: cookies,
      eats: { types: ["e", "e"], tuples: cookies.slice(0, count).map((cookie) => ["pat", cookie]) },
    },
  }));
  const listener = createListener(situationSemantics(possibilities(meals)));
  const notAll = async (text) => (await listener.implicatures(text)).find(({ unsaid }) => unsaid === "all");

  test("some implies not all", async () => {
    expect(await notAll("Pat ate some of the cookies.")).toMatchObject({
      denied: "Pat ate all of the cookies.",
      cancelled: false,
    });
    expect(await listener.entail("Pat ate some of the cookies.", "Pat ate all of the cookies.")).toEqual({
      label: "contradiction",
      implied: true,
    });
    expect(await listener.implicatures("Pat ate all of the cookies.")).toEqual([]);
  });

  test.each([
    [", in fact all of them.", true, "entailment"],
    [", if not all.", true, "neutral"],
    [". Pat ate every cookie.", true, "entailment"],
    [". In fact, Pat ate every cookie.", true, "entailment"],
    [". Actually Pat went on to eat all of them.", true, "entailment"],
    [". Actually all the guests left.", false, "contradiction"],
    [". Perhaps it rained. Pat ate every cookie.", true, "entailment"],
    [", but actually not all of them.", false, "contradiction"],
  ])("and after %j it is cancelled: %s", async (rest, cancelled, label) => {
    const text = `Pat ate some of the cookies${rest}`;
    expect((await notAll(text)).cancelled).toBe(cancelled);
    expect((await listener.entail(text, "Pat ate all of the cookies.")).label).toBe(label);
  });

  test("a strong prior holds the implicature off", async () => {
    const greedy = createListener(situationSemantics({ ...possibilities(meals), prior: [1, 1, 1, 100] }));
    expect(await greedy.implicatures("Pat ate some of the cookies.")).toEqual([]);
  });

  test("a scale in the user's lexicon gives its implicature", async () => {
    const lexicon = parseLexicon("lexicon 1\nextends english\nscale warm < hot");
    const holds = (is) => ({ types: ["e"], tuples: is ? ["tea"] : [] });
    const cups = [0, 1, 2].map((heat) => ({
      individuals: ["tea"],
      relations: { warm: holds(heat > 0), hot: holds(heat > 1) },
    }));
    const semantics = situationSemantics(possibilities(cups, lexiconParser({ lexicon })));
    const denied = async (text, scales) =>
      (await createListener(semantics, { scales }).implicatures(text)).map((one) => one.denied);
    expect(await denied("Tea is warm.", [])).toEqual([]);
    expect(await denied("Tea is warm.", lexicon.scales)).toEqual(["Tea is hot."]);
    expect(await denied("Tea is not hot.", lexicon.scales)).toEqual(["Tea is not warm."]);
  });

  test("a scale settles nothing where the words do not show which way it runs", async () => {
    const unrelated = createListener({
      weigh: async (affirmed, denied) => Number(!denied.some((one) => affirmed.includes(one))),
    });
    const [good, excellent] = ["good", "excellent"].map((word) => `Every student who is ${word} passed.`);
    expect(await unrelated.implicatures(good)).toEqual([]);
    expect((await unrelated.entail(excellent, good)).label).toBe("neutral");
  });

  test("a long text is refused at once", async () => {
    await expect(listener.implicatures(`Pat${".".repeat(200_000)} ate`)).rejects.toThrow(/at most 5000/);
  });

  test("a sentence that cannot be read is an error", async () => {
    await expect(listener.implicatures("Some zebras fly.")).rejects.toThrow(/cannot be read/);
  });
});

describe("goals", () => {
  test.each([
    ["Do you know what time it is?", "What time is it?"],
    ["Could you tell me where the train station is", "Where is the train station?"],
    ["do you remember who wrote Hamlet?", "Who wrote Hamlet?"],
  ])("%s is a request", (question, wanted) => {
    expect(readRequest(question)[0].question).toBe(wanted);
    expect(readRequest(question)[0].probability).toBeGreaterThan(0.75);
  });

  test("from a speaker who knows the time, it is meant literally", () => {
    expect(readRequest("Do you know what time it is?", { answers: 1 })[0].question).toBe(
      "Do you know what time it is?",
    );
  });

  test("a question that clears the way for another is asked for its sake", async () => {
    const people = ["ann", "bob", "cal", "dan", "eve", "fay"];
    const situations = [[], [], ...people.map((one) => [one])].map((tuples) => ({
      individuals: people,
      relations: { sings: { types: ["e"], tuples } },
    }));
    const [best] = await inferGoal("Does anyone sing?", ["Who sings?"], possibilities(situations));
    expect(best.question).toBe("Who sings?");
  });
});

describe("a reference game on a scene", async () => {
  const item = (color, shape, x) => ({ color, shape, size: "medium", x, y: 40 });
  const scene = { boxes: [[item("blue", "square", 5), item("blue", "circle", 40), item("yellow", "square", 75)]] };
  const game = await referenceGame(sceneSource(scene), { among: "item" });

  test("blue means the square, since the circle had a word of its own", async () => {
    const [best] = await game.listen("the blue one");
    expect(best.object).toBe("item1_1");
    expect(best.probability).toBeGreaterThan(0.8);
    expect(game.speak("item1_2")[0].description).toBe("circle");
  });

  test("a description of nothing picks nothing, and an unknown word is named", async () => {
    expect(await game.listen("a black triangle")).toEqual([]);
    await expect(game.listen("not blue")).rejects.toThrow(/"not" is not a word/);
  });
});
