import type { LogicSymbol } from "@denotate/discourse";
import type { WordNet } from "@denotate/inference";
import { law } from "./forms.js";
import { timePostulates } from "./time.js";
import type { Axiom } from "./verdict.js";
import type { Vocabulary } from "./vocabulary.js";

/** A rule in notation. It applies when the sentences, or other rules, supply all that its left side mentions. */
export type Postulate = readonly [name: string, from: string, to: string];

const MOST_EXCESSES = 100;
const PLACES = "in on at near under behind in_front_of over above outside".split(" ");

/** Each preposition on the left is a way of being in the relation on the right. */
const NARROWER: Readonly<Record<string, string>> = {
  near: "beside next_to close_to alongside by against in_front_of",
  next_to: "beside",
  beside: "next_to",
  close_to: "near",
  in: "inside within into through inside_of",
  inside: "in",
  on: "onto upon on_top_of atop",
  under: "beneath below underneath",
  beneath: "under",
  below: "under",
  underneath: "under",
  over: "above",
  above: "over",
  toward: "towards",
  towards: "toward",
  from: "out_of off off_of",
  off: "off_of",
  outside: "outside_of",
};

function prepositions(vocabulary: Vocabulary, isPresent: boolean): Postulate[] {
  const rules = Object.entries(NARROWER).flatMap(([broad, list]) =>
    list.split(" ").map((one): Postulate => [`"${one}" implies "${broad}"`, `${one}_p(x,y)`, `${broad}_p(x,y)`]),
  );
  for (const { name, lemma, arity } of vocabulary.ofKind("preposition")) {
    if (arity !== 2 || lemma === "of") continue;
    const label = `"${lemma}" holds of an event as of those in it`;
    rules.push([label, `object(e,x) & ${name}(x,y)`, `${name}(e,y)`]);
    if (!PLACES.includes(lemma)) continue;
    rules.push([label, `subject(e,x) & ${name}(x,y)`, `${name}(e,y)`]);
    // Tense is not kept, and one who was born in Hawaii need not be in Hawaii.
    if (isPresent)
      for (const role of ["subject", "object"]) rules.push([label, `${role}(e,x) & ${name}(e,y)`, `${name}(x,y)`]);
  }
  return [
    ...rules,
    ...["locate", "situate"].map(
      (verb): Postulate => [
        `to be ${verb}d in a place is to be in it`,
        `${verb}_v(e) & object(e,x) & in_p(e,y)`,
        "in_p(x,y)",
      ],
    ),
    ['"in" is transitive', "in_p(x,y) & in_p(y,z)", "in_p(x,z)"],
    ['"near" is symmetric', "near_p(x,y)", "near_p(y,x)"],
  ];
}

const HAS = "exists e.(have_v(e) & subject(e,x) & object(e,y))";
const OWNING: readonly Postulate[] = [
  ...["have", "wear", "hold", "carry"].map(
    (verb): Postulate => [
      `to ${verb} a thing is to be with it`,
      `${verb}_v(e) & subject(e,x) & object(e,y)`,
      "with_p(x,y)",
    ],
  ),
  ["to wear a thing is to be in it", "wear_v(e) & subject(e,x) & object(e,y)", "in_p(x,y)"],
  ["what is someone's is their own", "of_p(x,y)", "own_a(x)"],
  ["a recipient can be said with “to”", "recipient(e,x)", "to_p(e,x)"],
  ["“to” can mark a recipient", "to_p(e,x) & object(e,y)", "recipient(e,x)"],
  ["to be made of a thing is to be of it", "make_v(e) & object(e,x) & of_p(e,y)", "of_p(x,y)"],
  [
    "to use a thing is to act with it",
    "subject(e,x) & with_p(e,y)",
    "exists f.(use_v(f) & subject(f,x) & object(f,y))",
  ],
  ["a compound can be said with “of”", "compound(x,y)", "of_p(x,y)"],
  ["“of” can be said with a compound", "of_p(x,y)", "compound(x,y)"],
];

/** Only what a noun describes is said to have things. If events could, each having would have something in turn. */
function having(vocabulary: Vocabulary): Postulate[] {
  if (!vocabulary.has("have_v")) return [];
  const owners = vocabulary
    .ofKind("noun")
    .map(({ name }): Postulate => ["to be with a thing is to have it", `${name}(x) & with_p(x,y)`, HAS]);
  return [["what is someone's, they have", "of_p(y,x)", HAS], ...owners];
}

/** The fewest that each vague quantity can be. */
const VAGUE: readonly (readonly [string, number])[] = [
  ["many_q", 3],
  ["numerous_q", 3],
  ["several_q", 3],
  ["a_few_q", 2],
];

/** One who won more orders than one who won ten won at least eleven; and one who won five more, fifteen. */
function excesses(vocabulary: Vocabulary, counts: readonly LogicSymbol[]): Postulate[] {
  if (!vocabulary.has("more_q") || !vocabulary.has("than_p") || counts.length > 10) return [];
  const alike = vocabulary.ofKind("verb").flatMap((verb) =>
    vocabulary
      .ofKind("noun")
      .slice(0, 10)
      .map((noun) => `${verb.name}(e) & ${verb.name}(f) & ${noun.name}(x) & ${noun.name}(z)`),
  );
  const more = "more_q(x) & object(e,x) & than_p(e,y) & subject(f,y) & object(f,z)";
  const margins = [{ name: "more_q", count: 1 }, ...counts];
  return counts
    .flatMap((theirs) =>
      margins.flatMap((margin) => {
        const ours = counts.find(({ count = 0 }) => count <= Number(theirs.count) + Number(margin.count));
        const sizes = `${more} & ${theirs.name}(z) & ${margin.name}(x)`;
        return alike.map((kinds): Postulate => ['"more than" adds', `${sizes} & ${kinds}`, `${ours?.name}(x)`]);
      }),
    )
    .slice(0, MOST_EXCESSES);
}

function quantities(vocabulary: Vocabulary): Postulate[] {
  const symbols = vocabulary.ofKind("quantity");
  const counts = symbols.filter(({ count }) => count !== undefined).sort((a, b) => Number(b.count) - Number(a.count));
  const rule = (from: string, to: string): Postulate => [`${from} implies ${to}`, `${from}(x)`, `${to}(x)`];
  return [
    ...counts.slice(1).map(({ name }, i) => rule(counts[i].name, name)),
    ...counts.flatMap(({ name, count = 0 }) => [
      ...VAGUE.filter(([, least]) => least >= count).map(([vague]) => rule(vague, name)),
      ...(count >= 3 ? [rule(name, "several_q")] : []),
    ]),
    ...symbols.filter(({ lemma }) => lemma.startsWith("most")).map(({ name }) => rule(name, "many_q")),
    ...excesses(vocabulary, counts),
    rule("many_q", "numerous_q"),
    rule("numerous_q", "many_q"),
    rule("many_q", "several_q"),
    rule("several_q", "a_few_q"),
  ];
}

function comparisons(vocabulary: Vocabulary, wordNet: WordNet | undefined): Postulate[] {
  const adjectives = vocabulary.ofKind("adjective").filter(({ arity }) => arity === 1);
  const compared = vocabulary.ofKind("comparison");
  const graded = [...compared, ...adjectives.filter(({ name }) => name.includes("_for_"))];
  const stemOf = ({ name }: { name: string }): string => name.replace(/_for_\w+$|_(?:more|as|most|a)$/, "");
  const areOpposed = (one: string, other: string): boolean =>
    (wordNet?.excludes({ lemma: one, pos: "adjective" }, { lemma: other, pos: "adjective" }) ?? 0) > 0.02;
  return [...new Set(graded.map(stemOf))].flatMap((a) => {
    const scale = (from: string, to: string): Postulate => [`"${a}" is a scale`, from, to];
    const own = adjectives.filter((one) => stemOf(one) === a);
    const opposites = [...new Set([...adjectives, ...compared].map(stemOf))].filter((b) => areOpposed(a, b));
    return [
      scale(`${a}_more(x,y)`, `${a}_as(x,y)`),
      scale(`${a}_more(x,y) & ${a}_as(y,x)`, "false"),
      scale(`${a}_as(x,y) & ${a}_as(y,z)`, `${a}_as(x,z)`),
      scale(`${a}_more(x,y) & ${a}_as(y,z)`, `${a}_more(x,z)`),
      scale(`${a}_as(x,y) & ${a}_more(y,z)`, `${a}_more(x,z)`),
      scale(`${a}_most(x)`, `${a}_a(x)`),
      scale(`${a}_as(x,y) & ${a}_a(y)`, `${a}_a(x)`),
      ...opposites.flatMap((b) => {
        const opposed = (from: string, to: string): Postulate => [`"${a}" is the opposite of "${b}"`, from, to];
        const pairs = own.filter(({ name }) => vocabulary.has(b + name.slice(a.length)));
        return [
          opposed(`${a}_more(x,y)`, `${b}_more(y,x)`),
          opposed(`${a}_as(x,y)`, `${b}_as(y,x)`),
          opposed(`${a}_as(x,y) & ${b}_a(x)`, `${b}_a(y)`),
          ...pairs.map(({ name }) => opposed(`${name}(x) & ${b}${name.slice(a.length)}(y)`, `${a}_more(x,y)`)),
        ];
      }),
    ];
  });
}

/** Adjectives that are more than a set to intersect with. */
function modifiers(vocabulary: Vocabulary): Postulate[] {
  const denials = vocabulary.ofKind("noun").flatMap(({ name }): Postulate[] => {
    const [, adjective, noun] = /^(former|ex|fake|false|counterfeit|imaginary)_(.+)$/.exec(name) ?? [];
    return noun === undefined
      ? []
      : [[`what is "${adjective}" is not the thing itself`, `${name}(x) & ${noun}(x)`, "false"]];
  });
  // Said with no noun, "tall" is measured against people at large.
  const plain = vocabulary.ofKind("adjective").flatMap(({ name }): Postulate[] => {
    const [, adjective] = /^(\w+)_for_(?:person|man|woman|boy|girl|child)_a$/.exec(name) ?? [];
    return adjective === undefined ? [] : [[`${name} implies ${adjective}_a`, `${name}(x)`, `${adjective}_a(x)`]];
  });
  return [...denials, ...plain, ["everything is a thing", "x = x", "thing_n(x)"]];
}

function predicatesIn(text: string): string[] {
  return text.match(/\w+(?=\()/g) ?? [];
}

/** The postulates that can both fire and matter, given the predicates that everything else mentions. */
export function relevantPostulates(rules: readonly Postulate[], mentioned: ReadonlySet<string>): Postulate[] {
  const listed = rules.map((rule) => ({ rule, from: predicatesIn(rule[1]), to: predicatesIn(rule[2]) }));
  const closure = (pool: typeof listed, side: "from" | "to", other: "from" | "to"): typeof listed => {
    const known = new Set(mentioned);
    for (;;) {
      const { size } = known;
      const chosen = pool.filter((one) => one[side].every((name) => known.has(name)));
      for (const name of chosen.flatMap((one) => one[other])) known.add(name);
      if (size === known.size) return chosen;
    }
  };
  return closure(closure(listed, "from", "to"), "to", "from").map(({ rule }) => rule);
}

export function meaningPostulates(
  vocabulary: Vocabulary,
  wordNet: WordNet | undefined,
  isPresent: boolean,
): Postulate[] {
  return [
    ...prepositions(vocabulary, isPresent),
    ...OWNING,
    ["what must be, can be", "necessary(p)", "possible(p)"],
    ...having(vocabulary),
    ...timePostulates(vocabulary, isPresent),
    ...modifiers(vocabulary),
    ...quantities(vocabulary),
    ...comparisons(vocabulary, wordNet),
  ];
}

export function axiomOf([name, from, to]: Postulate, source: Axiom["source"]): Axiom {
  return { name, form: law(`(${from}) -> (${to})`), source };
}
