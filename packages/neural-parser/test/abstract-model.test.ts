import { trainWeakly } from "@denotate/learning";
import { printTerm, TRUTH } from "@denotate/logic";
import { expect, test } from "vitest";
import { abstractExamples, denote, labelled, world } from "../../learning/test/cards.js";
import { abstractModelFiles, abstractNeuralParser, neuralLearner, readAbstractModel } from "../src/index.js";

/** The answers contradict the last example, so what is tested below can only have come from them. */
const misled = [...abstractExamples, ["there are two heart cards", "count(Suit1) <= Number1"] as const];

test("a parser learns about cards from true and false, and survives its files", { timeout: 120_000 }, async () => {
  const settings = { width: 32, decoderLayers: 1, dropout: 0, wordDropout: 0.02, learningRate: 0.005 };
  const createLearner = (examples) => neuralLearner(examples, { settings, operators: ["eq", "ge"], threads: 1 });
  const { learner, knowledge } = await trainWeakly(
    { world, examples: labelled(8), abstractExamples: misled, denote, expected: TRUTH, createLearner },
    { rounds: 2, warmUp: 20, augmented: 30, epochs: 20, lastEpochs: 100 },
  );
  const files = await abstractModelFiles({ network: await learner.toModel(), knowledge });
  await learner.release();
  const model = await readAbstractModel(async (name) => files.find((file) => file.name === name));
  const parser = await abstractNeuralParser(model, world, { threads: 1 });

  const formOf = async (sentence) => printTerm((await parser.parse(sentence, world)).candidates[0].form);
  expect(await formOf("There are five spade cards")).toBe("count(spade) = 5");
  expect(await formOf("there are 4 club cards somewhere")).toBe("count(club) >= 4");
  const { objection } = await parser.parse("there is a joker card", world);
  expect(objection).toMatchObject({ probability: 1, reason: 'I do not know "joker".' });
  await parser.release();
});
