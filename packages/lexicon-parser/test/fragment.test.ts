import { createEngine } from "@denotate/core";
import { parserChecks } from "@denotate/core/testing";
import { english } from "@denotate/english";
import { normalize, parseTerm, printTerm } from "@denotate/logic";
import { createModel, modelSource, parseModel } from "@denotate/worlds";
import { describe, expect, it } from "vitest";
import { verbsFor } from "../src/fragment/verbs.js";
import { lexiconParser } from "../src/index.js";

const rows = (text) => text.split(",").map((tuple) => tuple.trim().split(" "));

const people = modelSource(
  createModel({
    relations: {
      shark: ["lou"],
      girl: ["ann", "bea", "cat"],
      boy: ["pat", "sam"],
      platypus: ["perry", "pia", "pip"],
      mountain: ["everest"],
      happy: ["pat", "ann", "sal"],
      sad: ["sam"],
      walk: ["pat"],
      flies: [],
      hates: [],
      likes: rows("pat sal, sal sam, ann pat, bea pat"),
      knows: rows("pat sal, ann sal"),
      see: rows("sam lou"),
      contains: rows("lou sam"),
      has: rows("ann perry, bea pia, cat pip"),
      climbed: rows("ann everest, bea everest, cat everest"),
      father: rows("pat ann"),
      cousin: rows("pat sam, sam pat"),
      sister_of: rows("ann bea, cat bea"),
      give: rows("pat perry ann"),
    },
    functions: {
      brother: rows("sal sam"),
      age: [
        ["pat", 40],
        ["sal", 35],
        ["ann", 10],
        ["bea", 12],
        ["cat", 12],
      ],
    },
  }),
);

const places = modelSource(
  createModel({
    relations: {
      city: ["austin", "houston", "columbus", "charleston"],
      state: ["texas", "ohio", "south_carolina"],
      river: ["brazos"],
      coastal: ["houston", "charleston"],
      has_capital: rows("texas austin, ohio columbus"),
      located_in: rows("austin texas, houston texas, columbus ohio, charleston south_carolina"),
      borders: rows("texas ohio, ohio texas, ohio south_carolina"),
      flows_through: rows("brazos texas"),
      founded_by: rows("austin lamar"),
    },
    functions: {
      population: [
        ["austin", 95],
        ["houston", 230],
        ["columbus", 90],
        ["texas", 3000],
        ["ohio", 1100],
      ],
      length: { types: ["e", "number[km]"], tuples: [["brazos", 1352]] },
      founded: {
        types: ["e", "date"],
        tuples: [
          ["austin", "1839-12-27"],
          ["houston", "1836-08-30"],
        ],
      },
    },
  }),
);

const parser = lexiconParser();
const ask = (source, question, using = parser) =>
  createEngine({ ...source, parsers: [using], language: english }).ask(question);
const formsOf = async (sentence, { world } = people, using = parser) =>
  (await using.parse(sentence, world)).candidates.map(({ form }) => printTerm(form));
const forms = (...texts) => texts.map((text) => printTerm(normalize(parseTerm(text))));

describe("the English fragment", () => {
  it.each([
    ["Pat likes Sal.", "likes(pat,sal)"],
    ["Lou is a shark.", "shark(lou)"],
    ["Sam is inside Lou, a shark.", "shark(lou) & contains(lou,sam)"],
    ["Nobody likes Lou", "all x.-likes(x,lou)"],
    ["Everyone who knows Sal is happy", "all x.(knows(x,sal) -> happy(x))"],
    ["Pat doesn't like Sal", "-likes(pat,sal)"],
    ["Pat doesn't like Sal's brother", "-likes(pat,brother(sal))"],
    ["Who does Pat like?", "\\y.likes(pat,y)"],
    ["who is it that likes Sal's brother", "\\y.likes(y,brother(sal))"],
    ["what likes brother of Sal", "\\y.likes(y,brother(sal))"],
    ["Each of the three girls climbed the mountain.", "count(girl) = 3 & all x.(girl(x) -> climbed(x,the(mountain)))"],
    ["Pat doesn't like Lou, a shark", "shark(lou) & -likes(pat,lou)"],
    ["Pat, who likes Sal, is happy", "likes(pat,sal) & happy(pat)"],
    ["Pat, Sal and Ann are happy", "happy(pat) & happy(sal) & happy(ann)"],
    ["Pat likes and knows Sal", "likes(pat,sal) & knows(pat,sal)"],
    ["Pat is neither sad nor a girl", "-sad(pat) & -girl(pat)"],
    ["Pat doesn't like Sal or Sam", "-(likes(pat,sal) | likes(pat,sam))"],
    ["Pat is not Sal", "pat != sal"],
    ["Lou was seen by Sam", "see(sam,lou)"],
    ["Sam is not inside any shark", "-exists x.(shark(x) & contains(x,sam))"],
    ["Pat doesn't like anyone", "-exists x.likes(pat,x)"],
    ["Anyone who knows Sal is happy", "all x.(knows(x,sal) -> happy(x))"],
    ["Every girl that Pat doesn't like walks", "all x.(girl(x) & -likes(pat,x) -> walk(x))"],
    ["Pat likes himself", "likes(pat,pat)"],
    ["If Pat is happy then Sal is sad", "happy(pat) -> sad(sal)"],
    ["At least two girls like Pat", "count(\\x.(girl(x) & likes(x,pat))) >= 2"],
    ["Is there a happy girl?", "exists x.(girl(x) & happy(x))"],
    ["Ann is a sister of Bea", "sister_of(ann,bea)"],
    ["Who is the oldest girl?", "argmax(girl,age)"],
    ["Every individual is sad", "all x.sad(x)"],
    ["Pat and Sal are both happy", "happy(pat) & happy(sal)"],
    ["Who flies?", "flies"],
    ["Pat is a fly", "flies(pat)"],
    ["Everyone but Lou is sad", "all x.(x = lou <-> -sad(x))"],
    ["Pat likes Sal but not Sam", "likes(pat,sal) & -likes(pat,sam)"],
    ["Pat neither walks nor likes Sal", "-walk(pat) & -likes(pat,sal)"],
    ["Pat likes neither Sam nor Sal", "-likes(pat,sam) & -likes(pat,sal)"],
    ["Pat is as old as Sal", "age(pat) >= age(sal)"],
    ["More girls than boys walk", "count(\\x.(girl(x) & walk(x))) > count(\\x.(boy(x) & walk(x)))"],
  ])("gives one reading of: %s", async (sentence, expected) => {
    expect(await formsOf(sentence)).toEqual(forms(expected));
  });

  it("gives both scopes, surface first, and no duplicate", async () => {
    expect(await formsOf("Each of the three girls has a platypus.")).toEqual(
      forms(
        "count(girl) = 3 & all x.(girl(x) -> exists y.(platypus(y) & has(x,y)))",
        "exists y.(platypus(y) & count(girl) = 3 & all x.(girl(x) -> has(x,y)))",
      ),
    );
  });

  it.each([
    [people, "How many platypuses?", [3]],
    [people, "Does every girl have a platypus?", [true]],
    [people, "Who are Bea's sisters?", ["ann", "cat"]],
    [people, "How many sisters does Bea have?", [2]],
    [people, "Who is Pat's cousin?", ["sam"]],
    [people, "Which girl is youngest?", ["ann"]],
    [people, "Who is older than Sal?", ["pat"]],
    [people, "How old is Pat?", [40]],
    [people, "Nobody hates Lou", [true]],
    [people, "Who does Pat hate?", []],
    [people, "Only Ann and Bea like Pat", [true]],
    [people, "Are Pat and Sam cousins?", [true]],
    [people, "Pat and Ann are cousins", [false]],
    [people, "Pat and Sal like each other", [false]],
    [people, "Ann's platypus walks", [false]],
    [people, "Pat is the oldest", [true]],
    [places, "What is the capital of Texas?", ["austin"]],
    [places, "What are the capitals of Texas and Ohio?", ["austin", "columbus"]],
    [places, "What state is Austin the capital of?", ["texas"]],
    [places, "There are 128 cities in South Carolina.", [false]],
    [places, "How many cities are there in Texas?", [2]],
    [places, "What is the population of the capital of Texas?", [95]],
    [places, "What is the largest city in Texas?", ["houston"]],
    [places, "Which cities have a population under 100?", ["austin", "columbus"]],
    [places, "Which state borders the most states?", ["ohio"]],
    [places, "Which states does the Brazos flow through?", ["texas"]],
    [places, "Which rivers are longer than 900 miles?", []],
    [places, "Which rivers are longer than 800 miles?", ["brazos"]],
    [places, "Where is Austin?", ["texas"]],
    [places, "Who founded Austin?", ["lamar"]],
    [places, "When was Austin founded?", ["1839-12-27"]],
    [places, "Which cities were founded before 1839?", ["houston"]],
    [places, "What is the oldest city?", ["houston"]],
  ])("answers question %#: $1", async (source, question, expected) => {
    const answer = await ask(source, question);
    expect([answer.status, answer.rows.flat().sort()]).toEqual(["answered", expected]);
  });

  it.each([
    [people, "Who is Ann's father?"],
    [people, "Who is Pat's father?"],
    [people, "Pat gave a platypus to Ann"],
    [people, "Girls are happy"],
    [people, "Is Pat sad or happy?"],
    [people, "What is Lou?"],
    [people, "How many platypuses do the girls have?"],
    [people, "Is Lou older than Pat?"],
    [people, "How many girls and boys are happy?"],
    [people, "Who is older than 30 days?"],
    [places, "Which cities are in Carolina?"],
  ])("is unsure of question %#: $1", async (source, question) => {
    expect((await ask(source, question)).status).toBe("unsure");
  });

  it("gives one form whatever the case and marks", async () => {
    expect(await formsOf("what is the capital of texas", places)).toEqual(
      await formsOf("What is the capital of Texas?", places),
    );
  });

  it("names an unknown word, and shows a corrected name", async () => {
    const unknown = await ask(people, "Every happy girl adores Pat");
    expect([unknown.status, unknown.reason]).toEqual([
      "declined",
      expect.stringMatching(/"adores".*"Every happy girl"/),
    ]);
    expect((await ask(places, "Where is Hosuton?")).reading).toMatch(/"Hosuton" as "houston"/);
  });

  it('keeps "everyone" to people where the world has them', async () => {
    const source = modelSource(createModel({ relations: { person: ["pat"], happy: ["pat"], rock: ["gibraltar"] } }));
    expect(await formsOf("Everyone is happy", source)).toEqual(forms("all x.(person(x) -> happy(x))"));
    expect(await formsOf("No one is a rock", source)).toEqual(forms("-exists x.(person(x) & rock(x))"));
    expect(await formsOf("Everything is happy", source)).toEqual(forms("all x.happy(x)"));
  });

  it("takes new words from a lexicon that extends it, and lets them settle a direction", async () => {
    const mine = lexiconParser({
      lexicon: "lexicon 1\nextends english\nadores := verb : likes\nfather := relational_noun : father",
    });
    expect(await formsOf("Pat adores Ann", people, mine)).toEqual(forms("likes(pat,ann)"));
    expect(await ask(people, "Who is Ann's father?", mine)).toMatchObject({ status: "answered", rows: [["pat"]] });
  });

  it("finds no other meaning for a description that fails", async () => {
    expect(await ask(people, "The girl walks")).toMatchObject({
      status: "declined",
      reason: expect.stringMatching(/exactly one/),
    });
  });

  it("reads a long run of conjuncts as one list", async () => {
    expect((await formsOf(`${"Pat and Sal and ".repeat(27)}Ann are happy`))[0]).toBe(
      forms("happy(pat) & happy(sal) & happy(ann)")[0],
    );
  });

  it("never narrows a noun to the sort that a verb needs", async () => {
    const pets = modelSource(
      createModel({
        sorts: { animal: "e", dog: "animal" },
        individuals: [
          { name: "rex", sort: "dog" },
          { name: "tom", sort: "animal" },
        ],
        relations: { barks: { types: ["dog"], tuples: ["rex"] } },
      }),
    );
    const questions = [
      "Every animal barks",
      "Animals bark",
      "Which animals do not bark?",
      "Every dog barks",
      "Which animals bark?",
    ];
    const statuses = await Promise.all(questions.map(async (question) => (await ask(pets, question)).status));
    expect(statuses).toEqual(["declined", "declined", "declined", "answered", "answered"]);
  });

  it("refuses a sentence that is too long", async () => {
    expect((await parser.parse("Pat likes Sal and ".repeat(40), people.world)).failure.reason).toMatch(
      /at most 120 words/,
    );
  });
});

describe("on triples", () => {
  const triples = rows(`austin type city, houston type city, texas type state, texas capital austin, texas area 696,
    austin population 95, houston population 230, austin located_in texas, houston located_in texas,
    emma author austen, pat father sam, smoking causes cancer, emma published 1815-12-23, emma published 1833-01-01,
    austin color red, austin climate dry, jaws director spielberg, carmen advises alice,
    waco type city, emma pages 474, jaws pages 311`);
  const source = modelSource(parseModel(JSON.stringify(triples)));

  it.each([
    ["What is the capital of Texas?", "answered", ["austin"]],
    ["What is the capital of Austin?", "unsure", []],
    ["Which states are located in Texas?", "unsure", []],
    ["Which cities are smaller than Houston?", "answered", ["austin"]],
    ["Is Austin larger than Waco?", "unsure", [false]],
    ["What is the second largest city?", "answered", ["austin"]],
    ["Which city has the second largest population?", "answered", ["austin"]],
    ["What are the two largest cities?", "answered", ["houston", "austin"]],
    ["Which is larger, Austin or Houston?", "answered", ["houston"]],
    ["How many people live in Austin?", "answered", [95]],
    ["How many cities does Texas have?", "answered", [2]],
    ["What is the lowest population?", "answered", [95]],
    ["How many pages does Emma have?", "answered", [474]],
    ["What has more than 400 pages?", "answered", ["emma"]],
    ["What has the most pages?", "answered", ["emma"]],
    ["Who wrote Emma?", "answered", ["austen"]],
    ["What was published between 1810 and 1815?", "answered", ["emma"]],
    ["Who is the author of Emma?", "answered", ["austen"]],
    ["Who authored Emma?", "answered", ["austen"]],
    ["What is the population of Austin?", "answered", [95]],
    ["Which cities have a population over 100?", "answered", ["houston"]],
    ["What is the largest city in Texas?", "answered", ["houston"]],
    ["When was Emma published?", "answered", ["1815-12-23", "1833-01-01"]],
    ["Was Emma published in 1815?", "answered", [true]],
    ["Was Emma published in 1820?", "answered", [false]],
    ["Who directed Jaws?", "answered", ["spielberg"]],
    ["Who is Alice's advisor?", "answered", ["carmen"]],
    ["Which cities are red?", "answered", ["austin"]],
    ["Is Austin red?", "answered", [true]],
    ["What color is Austin?", "answered", ["red"]],
    ["Is Austin dry?", "unsure", [false]],
    ["Is the capital of Texas Austin?", "answered", [true]],
    ["What causes cancer?", "answered", ["smoking"]],
    ["What is the cause of cancer?", "unsure", ["smoking"]],
    ["Who is Pat's father?", "unsure", ["sam"]],
    ["Who is Sam's father?", "unsure", ["pat"]],
  ])("%s is %s", async (question, status, expected) => {
    const answer = await ask(source, question);
    expect([answer.status, answer.rows.flat()]).toEqual([status, expected]);
  });
});

it.each([
  ["likes", "liked", "liking"],
  ["carry", "carried", "carrying"],
  ["stopped", "stopped", "stopping"],
  ["wrote", "written", "writing"],
  ["sees", "seen", "seeing"],
  ["visits", "visited", "visiting"],
  ["kisses", "kissed", "kissing"],
  ["chases", "chased", "chasing"],
  ["focuses", "focused", "focusing"],
  ["dies", "died", "dying"],
])("inflects %s", (word, participle, ing) => {
  expect(verbsFor(word).flatMap((verb) => verb.participle)).toContain(participle);
  expect(verbsFor(word).flatMap((verb) => verb.ing)).toContain(ing);
});

describe("the Parser contract", () => {
  const cases = [
    { sentence: "Nobody likes Lou", form: "all x.-likes(x,lou)" },
    { sentence: "Each of the three girls has a platypus." },
    { sentence: "Who is Ann's father?" },
    { sentence: "Pat adores Sal", form: null },
  ];
  for (const { name, run } of parserChecks({ parser, world: people.world, cases })) it(name, run);
});
