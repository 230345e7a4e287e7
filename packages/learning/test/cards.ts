import { parseTerm, TRUTH } from "@denotate/logic";
import { createEvaluator, createModel, memoryExecutor, modelSource } from "@denotate/worlds";
import { seededRandom } from "../src/training/random.js";

export const SUITS = ["heart", "spade", "club"];
export const RANKS = ["king", "queen", "ace"];

/** Six cards, of which some are hidden. */
export function deal(random) {
  const pick = (names) => names[Math.floor(random() * names.length)];
  const cards = Array.from({ length: 6 }, (_, i) => [
    `id_${"uvwxyz"[i]}`,
    pick(SUITS),
    pick(RANKS),
    pick(["hidden", ""]),
  ]);
  const relation = (name, ...phrases) => [
    name,
    {
      types: ["e"],
      phrases: [name, ...phrases],
      tuples: cards.filter((card) => card.includes(name)).map(([id]) => id),
    },
  ];
  const relations = [
    ...SUITS.map((suit) => relation(suit, `${suit} suit`)),
    ...RANKS.map((rank) => relation(rank, `${rank} rank`)),
    relation("hidden", "face down"),
  ];
  return createModel({ individuals: cards.map(([id]) => id), relations: Object.fromEntries(relations) });
}

export const { world } = modelSource(deal(seededRandom(0)));

export const denote = (form) => (hand) => {
  const outcome = createEvaluator(hand).evaluate(form);
  return outcome.ok && memoryExecutor.view(outcome.denotation).rows[0][0];
};

export const abstractExamples = [
  ["there is a heart card", "exists x.Suit1(x)"],
  ["there is a heart king card", "exists x.(Suit1(x) & Rank1(x))"],
  ["there is a hidden spade card", "exists x.(hidden(x) & Suit1(x))"],
  ["there are exactly two club cards", "Compare1(count(Suit1), Number1)"],
] as const;

/** Two of these have a word that no abstract example has, and the last is like none of them. */
const PATTERNS = [
  (suit) => [`there is a ${suit} card`, `exists x.${suit}(x)`],
  (suit, rank) => [`there is a hidden ${suit} ${rank} card`, `exists x.(hidden(x) & ${suit}(x) & ${rank}(x))`],
  (suit) => [`there are at least 2 hidden ${suit} cards`, `count(\\x.(hidden(x) & ${suit}(x))) >= 2`],
  (suit) => [`there are 2 ${suit} cards`, `count(${suit}) = 2`],
  (suit) => [`there are 3 ${suit} cards somewhere`, `count(${suit}) >= 3`],
];

export const sentences = PATTERNS.flatMap((pattern) => SUITS.map((suit, i) => pattern(suit, RANKS[i]))).map(
  ([sentence, form]) => ({ sentence, form: parseTerm(form, { signature: world.signature, expected: TRUTH }) }),
);

/** Each sentence on hands of which half make it true, with one label in twenty wrong. */
export function labelled(handsEach) {
  const random = seededRandom(7);
  return sentences.flatMap(({ sentence, form }) =>
    Array.from({ length: handsEach }, (_, i) => {
      let situation = deal(random);
      while (denote(form)(situation) !== (i % 2 === 0)) situation = deal(random);
      return { sentence, situation, answer: (i % 2 === 0) !== random() < 0.05 };
    }),
  );
}
