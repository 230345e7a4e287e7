import type { PartOfSpeech, WordNet, WordPredicate } from "@denotate/inference";
import type { Postulate } from "./postulates.js";
import type { Vocabulary } from "./vocabulary.js";

const LIKELY = 0.25;
/** Every two words are looked up together, so a long text has only its first words combined. */
const MOST_COMBINED = 24;
const OPEN_AIR = "geological_formation body_of_water tract road vegetation grass snow";
const SUFFIXES = { noun: "_n", verb: "_v", adjective: "_a", adverb: "_r" } as const;

function isKindOf(word: WordPredicate, lemmas: string, wordNet: WordNet): boolean {
  return lemmas.split(" ").some((lemma) => wordNet.implies(word, { lemma, pos: word.pos }) >= LIKELY);
}

/** The phrases of two words that WordNet lists, such as "young lady" and "body of water", each with its definition. */
export function compounds({ words }: Vocabulary, wordNet: WordNet): { words: WordPredicate[]; rules: Postulate[] } {
  const found: ReturnType<typeof compounds> = { words: [], rules: [] };
  const define = (lemma: string, head: WordPredicate, rest: string): void => {
    const word = { name: `${lemma}_n`, lemma, pos: head.pos, arity: 1 };
    if (!/^[a-z_]+$/.test(lemma) || !wordNet.has(word)) return;
    const [name, said] = [`"${lemma}" is one word`, `${head.name}(x) & ${rest}`];
    if (![...words, ...found.words].some((one) => one.name === word.name)) found.words.push(word);
    found.rules.push([name, said, `${word.name}(x)`], [name, `${word.name}(x)`, `exists y.(${said})`]);
  };
  const plain = words.filter(({ arity }) => arity === 1).slice(0, MOST_COMBINED);
  for (const head of plain.filter(({ pos }) => pos === "noun")) {
    for (const { name, lemma, pos } of plain.filter((one) => one !== head)) {
      if (pos === "adjective") define(`${lemma}_${head.lemma}`, head, `${name}(x)`);
      if (pos !== "noun") continue;
      for (const joiner of ["_", ""]) define(lemma + joiner + head.lemma, head, `compound(x,y) & ${name}(y)`);
      define(`${head.lemma}_of_${lemma}`, head, `of_p(x,y) & ${name}(y)`);
    }
  }
  return found;
}

/** "Cut up" is a way to cut. */
function particles(words: readonly WordPredicate[], wordNet: WordNet): Postulate[] {
  const rules: Postulate[] = [];
  for (const word of words.filter(({ pos, lemma }) => pos === "verb" && lemma.includes("_"))) {
    const [verb, particle] = word.name.split("_");
    // "Give up" is no way to give.
    const plain = { lemma: verb, pos: word.pos };
    if (wordNet.has(word) && wordNet.implies(word, plain) === 0 && /^(?:give|take|make|put|get|set|turn)$/.test(verb))
      continue;
    rules.push([`to ${word.lemma} is to ${verb}`, `${word.name}(e)`, `${verb}_v(e)`]);
    const name = `"${word.lemma}" is "${verb}" with "${particle}"`;
    rules.push(
      [name, `${word.name}(e)`, `${particle}_r(e)`],
      [name, `${verb}_v(e) & ${particle}_r(e)`, `${word.name}(e)`],
    );
    rules.push([name, `${word.name}(e) & object(e,x)`, `${particle}_p(e,x)`]);
    rules.push([name, `${verb}_v(e) & ${particle}_p(e,x)`, `${word.name}(e) & object(e,x)`]);
  }
  return rules;
}

/** Words of one root: a swimmer swims, a wooden chair is of wood, and a quick run is run quickly. */
function derivations(words: readonly WordPredicate[], wordNet: WordNet): Postulate[] {
  const find = (lemma: string, pos: PartOfSpeech): WordPredicate | undefined =>
    words.find((one) => one.lemma === lemma && one.pos === pos);
  return words.flatMap((word) =>
    wordNet.relativesOf(word).flatMap(({ lemma, pos }): Postulate[] => {
      const other = find(lemma, pos);
      if (other === undefined) return [];
      const name = `"${word.lemma}" comes from "${lemma}"`;
      const both = (one: string, two: string, bound: string): Postulate[] => [
        [name, one, `${bound}(${two})`],
        [name, two, one],
      ];
      if (
        word.pos === "noun" &&
        pos === "verb" &&
        /(?:er|or|ist)$/.test(word.lemma) &&
        isKindOf(word, "person", wordNet)
      ) {
        const does = `${other.name}(e) & subject(e,x)`;
        return [
          [name, does, `${word.name}(x)`],
          [name, `${does} & object(e,y)`, "compound(x,y)"],
        ];
      }
      if (word.pos === "adjective" && pos === "noun")
        return both(`${word.name}(x)`, `of_p(x,y) & ${other.name}(y)`, "exists y.");
      return word.pos === "adverb" && pos === "adjective" ? both(`${word.name}(x)`, `${other.name}(x)`, "") : [];
    }),
  );
}

/** One word that the tagger put in different classes in the two sentences. */
function retagged(words: readonly WordPredicate[]): Postulate[] {
  return words.flatMap((word) =>
    (["noun", "adjective", "adverb"] as const).flatMap((pos): Postulate[] => {
      const other = word.name.slice(0, -2) + SUFFIXES[pos];
      if (word.pos === "verb" || pos === word.pos) return [];
      const name = `"${word.lemma}" is one word`;
      if (word.pos === "noun" && pos === "adjective") {
        return [
          [name, `${word.name}(x)`, `${other}(x)`],
          [name, `compound(x,y) & ${word.name}(y)`, `${other}(x)`],
        ];
      }
      const asModifier: Postulate[] = pos === "noun" ? [[name, `${word.name}(x)`, `compound(x,x) & ${other}(x)`]] : [];
      return [[name, `${word.name}(x)`, `${other}(x)`], ...asModifier];
    }),
  );
}

function clothes(words: readonly WordPredicate[], wordNet: WordNet): Postulate[] {
  const nouns = words.filter(({ pos }) => pos === "noun");
  const wearers = nouns.filter((word) => isKindOf(word, "person animal", wordNet));
  const wears = "exists e.(wear_v(e) & subject(e,x) & object(e,y))";
  return nouns
    .filter((word) => isKindOf(word, "clothing footwear sunglasses spectacles headdress", wordNet))
    .flatMap(({ name, lemma }) =>
      wearers.flatMap((wearer) =>
        ["in", "with"].map(
          (at): Postulate => [
            `to be ${at} a ${lemma} is to wear it`,
            `${wearer.name}(x) & ${at}_p(x,y) & ${name}(y)`,
            wears,
          ],
        ),
      ),
    );
}

/** Places under the sky, and what a thing is when it is "of large size" or "green coloured". */
function paraphrases(words: readonly WordPredicate[], wordNet: WordNet): Postulate[] {
  const rules: Postulate[] = [];
  for (const word of words) {
    const { name, lemma, pos } = word;
    if (pos === "noun" && isKindOf(word, OPEN_AIR, wordNet)) {
      for (const at of ["in", "on", "at"])
        rules.push([`a ${lemma} is outdoors`, `${at}_p(e,x) & ${name}(x)`, "outdoors_r(e)"]);
    }
    if (pos === "noun" && isKindOf(word, "substance material building_material", wordNet)) {
      const made = "exists e.(make_v(e) & object(e,x) & of_p(e,y))";
      rules.push([`a ${lemma} thing is made of ${lemma}`, `compound(x,y) & ${name}(y)`, made]);
    }
    if (pos !== "adjective") continue;
    // The thing stands in for its own size: a new one would be large too, and have a size in turn.
    for (const measure of ["size", "color"]) {
      const [rule, long] = [
        `to be of ${lemma} ${measure} is to be ${lemma}`,
        `of_p(x,y) & ${measure}_n(y) & ${name}(y)`,
      ];
      rules.push([rule, long, `${name}(x)`], [rule, `${name}(x)`, `of_p(x,x) & ${measure}_n(x)`]);
    }
    if (!isKindOf({ ...word, pos: "noun" }, "color", wordNet)) continue;
    const rule = `what is ${lemma} has a colour`;
    rules.push([rule, `${name}(x)`, "colored_a(x)"], [rule, `${name}(x)`, "exists e.(color_v(e) & object(e,x))"]);
  }
  return [...rules, ["outdoors is outside", "outdoors_r(e)", "outside_r(e)"]];
}

/** What WordNet implies beyond one word's being a kind of another. */
export function wordPostulates({ words: all }: Vocabulary, wordNet: WordNet): Postulate[] {
  const words = all.filter(({ arity }) => arity === 1);
  return [
    ...particles(words, wordNet),
    ...derivations(words, wordNet),
    ...retagged(words),
    ...clothes(words, wordNet),
    ...paraphrases(words, wordNet),
  ];
}
