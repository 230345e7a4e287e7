import { DenotateError, printTerm, TRUTH, typeOf } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { argumentsIn, boxesOf, type Drs, drsToTerm, printDrs, type ReadOptions } from "../src/index.js";
import { loadReader } from "../src/node.js";

const reader = await loadReader();
const best = (text: string, options?: ReadOptions) => reader.read(text, options)[0];
const line = (drs: Drs) => printDrs(drs, { style: "line" }).replace(/, (?:past|future)\(\w+\)/g, "");
const read = (text: string) => line(best(text).drs);

/** What a reading says, whatever the order and the names of referents: each argument is shown as its noun or name. */
function facts(text: string) {
  const { conditions } = best(text).drs;
  const labelOf = (name: string) => {
    const own = conditions.find(
      (one) =>
        one.kind !== "count" &&
        argumentsIn(one).join() === name &&
        !(one.kind === "predicate" && /^(?:adjective|adverb|tense)$/.test(one.class)),
    );
    return own?.kind === "named" ? own.name : own?.kind === "predicate" ? own.lemma : "?";
  };
  return conditions
    .flatMap((one) =>
      one.kind === "predicate" && one.args.length > 1 ? [`${one.lemma}(${one.args.map(labelOf)})`] : [],
    )
    .sort();
}

describe("sentences", () => {
  test.each([
    [
      "Every computer on the internet has a domain name.",
      "[x1 | internet(x1), [x2 | computer(x2), on(x2, x1)] ⇒ [x3 x4 e1 | domain(x4), compound(x3, x4), name(x3), have(e1), subject(e1, x2), object(e1, x3)]]",
    ],
    ["Nobody likes Lou", "[x1 | named(x1, Lou), ¬ [x2 e1 | person(x2), like(e1), subject(e1, x2), object(e1, x1)]]"],
    ["Sam is inside Lou, a shark.", "[x1 x2 | named(x1, Sam), named(x2, Lou), shark(x2), inside(x1, x2)]"],
    [
      "There are 128 cities in South Carolina.",
      "[x1 x2 | named(x1, South Carolina), |x2| ≥ 128, city(x2), in(x2, x1)]",
    ],
    [
      "Bologna is the cultural capital of Italy.",
      "[x1 x2 | named(x1, Bologna), named(x2, Italy), cultural_capital(x1), of(x1, x2)]",
    ],
    [
      "Each of the three girls has a platypus.",
      "[x1 | |x1| ≥ 3, girl(x1), [x2 | girl(x2)] ⇒ [x3 e1 | platypus(x3), have(e1), subject(e1, x2), object(e1, x3)]]",
    ],
    [
      "Each of the three girls climbed the mountain.",
      "[x1 x2 | |x1| ≥ 3, girl(x1), mountain(x2), [x3 | girl(x3)] ⇒ [e1 | climb(e1), subject(e1, x3), object(e1, x2)]]",
    ],
    [
      "Few students passed without studying.",
      "[ | [x1 | student(x1)] ⟨few x1⟩ [e1 | pass(e1), subject(e1, x1), ¬ [e2 | study(e2), subject(e2, x1)]]]",
    ],
    [
      "A cook without a hat is singing.",
      "[x1 e1 | cook(x1), ¬ [x2 | hat(x2), with(x1, x2)], sing(e1), subject(e1, x1)]",
    ],
    [
      "There is no girl in a coat painting a fence",
      "[ | ¬ [x1 x2 x3 e1 | girl(x1), coat(x2), in(x1, x2), fence(x3), paint(e1), subject(e1, x1), object(e1, x3)]]",
    ],
    ["A baker sang and danced.", "[x1 e1 e2 | baker(x1), sing(e1), subject(e1, x1), dance(e2), subject(e2, x1)]"],
    ["Mary spoke to nobody.", "[x1 | named(x1, Mary), ¬ [x2 e1 | person(x2), speak(e1), subject(e1, x1), to(e1, x2)]]"],
    [
      "Mary persuaded John to leave.",
      "[x1 x2 e1 p1 | named(x1, Mary), named(x2, John), persuade(e1), subject(e1, x1), object(e1, x2), p1: [e2 | leave(e2), subject(e2, x2)], topic(e1, p1)]",
    ],
    ["John must not smoke.", "[x1 p1 | named(x1, John), p1: [ | ¬ [e1 | smoke(e1), subject(e1, x1)]], necessary(p1)]"],
    ["John cannot swim.", "[x1 | named(x1, John), ¬ [p1 | p1: [e1 | swim(e1), subject(e1, x1)], possible(p1)]]"],
    ["Kim is taller than every teacher.", "[x1 | named(x1, Kim), [x2 | teacher(x2)] ⇒ [ | tall_more(x1, x2)]]"],
    ["John is a former student.", "[x1 | named(x1, John), former_student(x1)]"],
    ["Fewer than three dogs barked.", "[ | [x1 | dog(x1)] ⟨at most 2 x1⟩ [e1 | bark(e1), subject(e1, x1)]]"],
    [
      "Neither the cats nor those dogs ran.",
      "[x1 x2 | cat(x1), dog(x2), ¬ [ | [e1 | run(e1), subject(e1, x1)] ∨ [e2 | run(e2), subject(e2, x2)]]]",
    ],
    [
      "The cats and those dogs didn't both run.",
      "[x1 x2 | cat(x1), dog(x2), ¬ [e1 e2 | run(e1), subject(e1, x1), run(e2), subject(e2, x2)]]",
    ],
    ["No boy or girl ran.", "[ | ¬ [x1 e1 | [ | boy(x1)] ∨ [ | girl(x1)], run(e1), subject(e1, x1)]]"],
    ["The poets were all sailors.", "[ | [x1 | poet(x1)] ⇒ [ | sailor(x1)]]"],
    [
      "Ann greeted every guest from Spain.",
      "[x1 x2 | named(x1, Ann), named(x2, Spain), [x3 | guest(x3), from(x3, x2)] ⇒ [e1 | greet(e1), subject(e1, x1), object(e1, x3)]]",
    ],
    [
      "Ann left before Bob sang.",
      "[x1 x2 e1 e2 | named(x1, Ann), named(x2, Bob), leave(e1), subject(e1, x1), sing(e2), subject(e2, x2), before(e1, e2)]",
    ],
    ["It is not true that Ann sleeps.", "[x1 | named(x1, Ann), ¬ [e1 | sleep(e1), subject(e1, x1)]]"],
    ["The bicycle is mine.", "[x1 x2 | bicycle(x1), named(x2, speaker), of(x1, x2)]"],
  ])("%s", (text, expected) => expect(read(text)).toBe(expected));

  test("actives, passives and datives meet in one form", () => {
    expect(facts("The charges were denied by his family.")).toEqual(
      facts("His family has steadfastly denied the charges."),
    );
    const given = ["object(give,book)", "recipient(give,John)", "subject(give,Mary)"];
    for (const text of [
      "Mary gave John a book.",
      "John was given a book by Mary.",
      "A book was given to John by Mary.",
    ]) {
      expect(facts(text)).toEqual(given);
    }
  });

  test("relative clauses and questions find their gaps", () => {
    expect(facts("The book that Mary wrote is long.")).toEqual(["object(write,book)", "subject(write,Mary)"]);
    expect(facts("Who does Pat like?")).toEqual(["object(like,person)", "subject(like,Pat)"]);
    const { drs, sentences } = best("Is Barack Obama from the United States?");
    expect([line(drs), sentences[0].mood]).toEqual([
      "[x1 x2 | named(x1, Barack Obama), named(x2, United States), from(x1, x2)]",
      "question",
    ]);
  });

  test("inverse scope comes first where it is the usual reading", () => {
    const silencer = reader.read("An effective silencer must be fitted to every vehicle.", { count: 2 });
    expect(line(silencer[0].drs)).toMatch(/^\[ \| \[x1 \| vehicle\(x1\)\] ⇒ \[x2 p1 \| effective\(x2\), silencer/);
    expect(line(silencer[1].drs)).toMatch(/^\[x1 p1 \| effective\(x1\), silencer\(x1\), .* \[x2 \| vehicle/);
    const love = reader.read("Every man loves a woman.", { count: 2 });
    expect(love.map(({ drs, variant }) => [drs.referents.length, variant])).toEqual([
      [0, undefined],
      [1, "scope"],
    ]);
  });

  test("what is known is presupposed, and what is believed is not", () => {
    expect(printTerm(best("Ann does not know that Bob left.").presupposed)).toContain("leave_v(");
    const believed = best("Ann believes that Bob left.");
    expect([believed.symbols.has("leave_v"), believed.symbols.get("leave_v_in")?.embedded]).toEqual([false, true]);
    expect(best("Ann said that Bob left.", { logic: { veridical: ["say"] } }).symbols.has("leave_v")).toBe(true);
  });
});

describe("anaphora", () => {
  test("donkey sentences", () => {
    const donkey =
      "[ | [x1 x2 e1 | farmer(x1), donkey(x2), own(e1), subject(e1, x1), object(e1, x2)] ⇒ [e2 | beat(e2), subject(e2, x1), object(e2, x2)]]";
    expect(read("Every farmer who owns a donkey beats it.")).toBe(donkey);
    expect(read("If a farmer owns a donkey, he beats it.")).toBe(donkey);
  });

  test("a bound pronoun takes its presupposition into the scope", () => {
    expect(read("Every dog has his day.")).toBe(
      "[ | [x1 | dog(x1)] ⇒ [e1 x2 | of(x2, x1), day(x2), have(e1), subject(e1, x1), object(e1, x2)]]",
    );
  });

  test("gender, number and binding choose the antecedent", () => {
    expect(facts("A king met a queen. She thanked him.")).toEqual(
      expect.arrayContaining(["subject(thank,queen)", "object(thank,king)"]),
    );
    expect(facts("A boy bought some apples. They fell.")).toContain("subject(fall,apple)");
    expect(facts("John hurt himself.")).toContain("object(hurt,John)");
    expect(facts("John hurt him.")).toContain("object(hurt,male)");
    expect(facts("John and Mary came. They smiled.")).toEqual(
      expect.arrayContaining(["member(?,John)", "member(?,Mary)"]),
    );
  });

  test("negation hides its referents", () => {
    expect(facts("John owns a car. It stopped.")).toContain("subject(stop,car)");
    expect(facts("John doesn't own a car. It stopped.")).toEqual(["subject(stop,?)"]);
  });

  test("names and definites bind across sentences", () => {
    const passage = facts(
      "Barack Obama was the 44th President of the United States. Obama was born on August 4 in Honolulu, Hawaii. " +
        "In late August 1961, Obama's mother moved with him to the University of Washington in Seattle for a year.",
    );
    const wanted = [
      "of(Barack Obama,United States)",
      "object(bear,Barack Obama)",
      "in(Honolulu,Hawaii)",
      "of(mother,Barack Obama)",
      "with(move,Barack Obama)",
    ];
    expect(passage).toEqual(expect.arrayContaining(wanted));
    expect(
      best("A black dog barked. The dog slept. The white dog woke.").drs.referents.filter(
        ({ kind }) => kind !== "event",
      ),
    ).toHaveLength(2);
  });

  test("a later text refers to the earlier one's constants", () => {
    const after = best("A man walks.");
    expect(printTerm(after.grounded)).toContain("man_n(the_x1)");
    expect(printTerm(best("He whistles.", { after }).term)).toBe("exists x.(whistle_v(x) & subject(x,the_x1))");
    expect(best("He whistles.", { after }).drs).toEqual(best("A man walks. He whistles.").drs);
  });
});

describe("any text", () => {
  const WORDS =
    `every no a the few most dog dogs man Mary he it they who that which and or not , , . ? ( ) " if is was has
    sees seen barking to by of without with than taller three 1999 's must knows said very __proto__ constructor 日本 %`.split(
      /\s+/,
    );

  /** The referents that are used where they cannot be reached. */
  function stray({ referents, conditions }: Drs, above: readonly string[] = []): string[] {
    const known = [...above, ...referents.map(({ name }) => name)];
    return conditions.flatMap((condition) => {
      const boxes = boxesOf(condition);
      const shared =
        condition.kind === "or" ? known : [...known, ...(boxes[0]?.referents.map(({ name }) => name) ?? [])];
      return [
        ...argumentsIn(condition).filter((name) => !shared.includes(name)),
        ...boxes.flatMap((box) => stray(box, shared)),
      ];
    });
  }

  test("gives a proper DRS and a well-typed formula", () => {
    const texts = fc.array(fc.constantFrom(...WORDS), { maxLength: 14, size: "max" }).map((words) => words.join(" "));
    fc.assert(
      fc.property(
        fc.oneof({ weight: 8, arbitrary: texts }, { weight: 1, arbitrary: fc.string({ unit: "binary" }) }),
        (text) => {
          for (const { drs, term, signature } of reader.read(text, { count: 2 })) {
            expect(stray(drs)).toEqual([]);
            expect(typeOf(term, signature)).toEqual(TRUTH);
            expect(printTerm(drsToTerm(drs))).toBe(printTerm(term));
          }
          expect(reader.clauses(text).filter((clause) => !/^b\d+( \S+){2,3}$/.test(clause))).toEqual([]);
        },
      ),
      { seed: 12, numRuns: 60 },
    );
  }, 60_000);

  test("a sentence too long for the chart is read in pieces, and marked", () => {
    const { partial, drs } = best(`${"the old dog chased a cat, ".repeat(12)}and a bird sang.`);
    expect([partial, line(drs).includes("sing(")]).toEqual([true, true]);
    expect(best("A dog barks.").partial).toBe(false);
  });

  test("bad input is refused", () => {
    expect(() => reader.read("a ".repeat(60_000))).toThrow(/at most 100000 characters/);
    expect(() => reader.read("Hello.", { count: 0 })).toThrow(DenotateError);
    return expect(loadReader("packages/model-tables/model")).rejects.toThrow(/needs "supertagger"/);
  });
});

test("clauses follow the Meaning Bank", () => {
  const clauses = reader.clauses("Tom didn't see a mouse.").filter((clause) => !clause.includes("REF"));
  expect(clauses).toEqual(
    expect.arrayContaining([
      'b2 Name x1 "tom"',
      "b2 PRESUPPOSITION b1",
      "b1 NEGATION b3",
      'b1 TPR t1 "now"',
      "b3 Experiencer e1 x1",
      'b3 see "v.01" e1',
    ]),
  );
});
