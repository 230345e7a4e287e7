// Scores the baselines of CNLVR, which use no logical form, on dev and on the public test set.
import { type CnlvrExample, loadCnlvr, scoreCnlvr } from "@denotate/datasets";
import { tokenize } from "@denotate/english";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import { parseTerm } from "@denotate/logic";
import { COLORS, SHAPES, SIZES } from "@denotate/worlds/internal";
import { compileSceneForm, sceneFacts, sceneWorld } from "@denotate/worlds/scenes";

/** Says whether a sentence is true of a scene, with no form. */
type Classifier = (example: Pick<CnlvrExample, "sentence" | "scene">) => boolean;

const [BUCKETS, EPOCHS, RATE] = [2 ** 22, 4, 0.02];

/** Always the commoner label. */
function majority(examples: readonly CnlvrExample[]): Classifier {
  const answer = 2 * examples.filter(({ label }) => label).length >= examples.length;
  return () => answer;
}

/** Simple statements about a scene: that it, or one of its boxes, has some or so many items of a kind. */
function properties(): string[] {
  const kinds = ["item", ...COLORS, ...SHAPES, ...SIZES].map((name) => `${name}(x)`);
  const pairs = COLORS.flatMap((color) => SHAPES.map((shape) => `${color}(x) & ${shape}(x)`));
  const places = ["touchesWall", "touchesCorner", "touchesRight", "touchesBottom", "top", "bottom"];
  const placed = [...kinds, ...pairs].flatMap((kind) => places.map((place) => `${kind} & ${place}(x)`));
  const stacked = COLORS.flatMap((upper) => COLORS.map((lower) => `${upper}(x) & exists y.(on(x,y) & ${lower}(y))`));
  return [
    ...[...kinds, ...pairs, ...placed, ...stacked].map((kind) => `exists x.(${kind})`),
    ...[1, 2, 3, 4].flatMap((count) => [
      ...[...kinds, ...pairs].map((kind) => `count(λx.${kind}) = ${count}`),
      ...kinds.map((kind) => `exists b.(count(λx.${kind} & inside(x,b)) = ${count})`),
    ]),
  ];
}

function hashOf(text: string): number {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
}

/**
 * A maximum-entropy classifier in the manner of Suhr et al. (2017). A feature joins a phrase of the sentence to the truth
 * of one property of the scene. Features are hashed, and learned by AdaGrad.
 */
function maximumEntropy(examples: readonly CnlvrExample[]): Classifier {
  const { signature } = sceneWorld();
  const tests = properties().flatMap((source) => compileSceneForm(parseTerm(source, { signature })) ?? []);
  const [weights, squares] = [0, 1].map(() => new Float32Array(BUCKETS));
  const featuresOf = ({ sentence, scene }: Parameters<Classifier>[0]): number[] => {
    const words = tokenize(sentence).flatMap(({ word, kind }) => (kind === "punctuation" ? [] : word));
    const phrases = [2, 3, 4, 5].flatMap((size) =>
      words.slice(size - 1).map((_, at) => words.slice(at, at + size).join(" ")),
    );
    const facts = sceneFacts(scene);
    const held = [0, ...tests.flatMap((test, i) => (test(facts) ? i + 1 : []))];
    const features: number[] = [];
    for (const hash of phrases.map(hashOf))
      for (const property of held) features.push((hash + property) & (BUCKETS - 1));
    return features;
  };
  const scoreOf = (features: readonly number[]): number => features.reduce((sum, at) => sum + weights[at], 0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffled(examples, seededRandom(epoch))) {
      const features = featuresOf(example);
      const slope = Number(example.label) - 1 / (1 + Math.exp(-scoreOf(features)));
      for (const at of features) {
        squares[at] += slope * slope;
        weights[at] += (RATE * slope) / Math.sqrt(1 + squares[at]);
      }
    }
  }
  return (example) => scoreOf(featuresOf(example)) >= 0;
}

const train = loadCnlvr("train");
for (const learn of [majority, maximumEntropy]) {
  const classify = learn(train);
  const [dev, test] = [loadCnlvr("dev"), loadCnlvr("test")].map((split) => scoreCnlvr(split, split.map(classify)));
  console.log(JSON.stringify({ baseline: learn.name, dev, test }));
}
