import { mockWorld } from "@denotate/core/testing";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import { normalize, parseTerm } from "@denotate/logic";

const PEOPLE = ["pat", "lou", "sal", "kim", "ira", "ned"];
const KINDS = ["singer", "doctor", "farmer"];
const VERBS = ["likes", "knows"];

export const world = mockWorld({
  // Nobody in training is called Zed.
  ...Object.fromEntries([...PEOPLE, "zed", "boss"].map((name) => [name, "e"])),
  ...Object.fromEntries(KINDS.map((name) => [name, "<e,t>"])),
  ...Object.fromEntries(VERBS.map((name) => [name, "<e,<e,t>>"])),
  age: "<e,number>",
});

export const example = (sentence, form) => ({ sentence, world, form: normalize(parseTerm(form)) });

const all = shuffled(
  PEOPLE.flatMap((name, i) => [
    example(`how old is ${name}`, `age(${name})`),
    ...KINDS.flatMap((kind, j) => [
      example(`is ${name} a ${kind}`, `${kind}(${name})`),
      example(`which ${kind} is older than ${20 + 3 * i + j}`, `\\x.and(${kind}(x), gt(age(x), ${20 + 3 * i + j}))`),
    ]),
    ...VERBS.flatMap((verb) => [
      example(`who ${verb} ${name}`, `\\x.${verb}(x, ${name})`),
      example(`${name} ${verb} the chief`, `${verb}(${name}, boss)`),
      ...[1, 2, 4].map((by) =>
        example(`${name} ${verb} ${PEOPLE[(i + by) % 6]}`, `${verb}(${name}, ${PEOPLE[(i + by) % 6]})`),
      ),
      ...KINDS.flatMap((kind) => [
        example(`which ${kind} ${verb} ${name}`, `\\x.and(${kind}(x), ${verb}(x, ${name}))`),
        example(`which ${kind} never ${verb} ${name}`, `\\x.and(${kind}(x), not(${verb}(x, ${name})))`),
        example(`count each ${kind} that ${name} ${verb}`, `count(\\x.and(${kind}(x), ${verb}(${name}, x)))`),
      ]),
    ]),
  ]),
  seededRandom(1),
);

export const [unseen, training] = [all.slice(0, 30), all.slice(30)];
export const TINY = { width: 32, heads: 2, decoderLayers: 1, learningRate: 0.01, dropout: 0.05 };
