import { parseDcs, printTerm } from "@denotate/logic";
import { createEvaluator, memoryExecutor } from "@denotate/worlds";
import { describe, expect, test } from "vitest";
import { hasData } from "../src/data-folder.js";
import { loadOvernight, OVERNIGHT_DOMAINS, overnightAnswer } from "../src/overnight.js";
import { convertSempreForm } from "../src/overnight-forms.js";
import { readOvernightModel } from "../src/overnight-world.js";
import { readSExpressions } from "../src/s-expressions.js";

function answer(form, model, evaluator = createEvaluator(model)) {
  const outcome = evaluator.evaluate(form);
  if (!outcome.ok) throw new Error(outcome.reason);
  return overnightAnswer(form, memoryExecutor.view(outcome.denotation).rows, model);
}

const model = readOvernightModel(`
(name en.show.gala) type (name en.show)
(name en.show.1) type (name en.show)
(name en.actor.kim) type (name en.actor)
(name en.show.gala) length (number 2 en.hour)
(name en.show.1) length (number 2 en.hour)
(name en.show.gala) opening (date 2001 -1 -1)
(name en.show.1) opening (date 2003 4 5)
(name en.show.gala) star (name en.actor.kim)
(name en.show.gala) star (name en.actor.kim)
(name en.show.1) star (name en.actor.kim)
(name en.show.1) sold_out (boolean true)
`);
const SHOWS = "(call .getProperty (call .singleton en.show) (string !type))";
const convert = (source: string) => convertSempreForm(readSExpressions(source)[0], model.signature);

test.each([
  [`(call .filter ${SHOWS} (string sold_out))`, "\\x.(Show(x) & sold_out(x))", "show_1"],
  [`(call .size ${SHOWS})`, "count(Show)", "2 count"],
  [`(call .getProperty ${SHOWS} (string opening))`, "distinct(map(Show,opening))", "2001; 2003-04-05"],
  [
    `(call .aggregate (string sum) (call .getProperty ${SHOWS} (string length)))`,
    "sum(distinct(map(Show,length)),\\x.x)",
    "2 hour",
  ],
  [`(call .countSuperlative ${SHOWS} (string max) (string star))`, "argmax(Show,star_count)", "gala"],
  [
    "((lambda s (call .filter (var s) (string opening) (string <) (date 2002 -1 -1))) (call .domain (string star)))",
    '\\x.(Show(x) & opening(x) < date"2002")',
    "gala",
  ],
  [`(call .filter ${SHOWS} (string length) (string =) en.actor.kim)`, "\\x.false", ""],
])("%s", (source, printed, expected) => {
  expect(printTerm(convert(source))).toBe(printed);
  expect(answer(convert(source), model)).toBe(expected);
});

test.each([
  "()",
  "(call .filter)",
  "(call .dance en.show.gala)",
  `(call .filter ${SHOWS} (string star) (string =) en.actor.lee)`,
])("%s is refused", (source) =>
  expect(() => convert(source)).toThrow(expect.objectContaining({ code: expect.any(String) })),
);

test.each([
  ["R(opening).(star.kim ⊓ sold_out)", "2003-04-05"],
  ['opening.(< date"2002")', "gala"],
  ["Show ⊓ opening.>.R(opening).gala", "show_1"],
  ["count(star.kim ⊓ ¬gala)", "1 count"],
  ["sum(Show, length)", "4 hour"],
  ["sum(R(length).Show)", "2 hour"],
  ["R(star).argmax(Show, opening)", "kim"],
  ["argmin(Show, R(λx.count(R(star).x)))", "gala; show_1"],
  ["μx.star.R(star).x", "gala; show_1"],
])("lambda DCS runs: %s", (text, expected) => {
  expect(answer(parseDcs(text, { signature: model.signature }), model)).toBe(expected);
});

describe.skipIf(!hasData("overnight"))("the real Overnight", () => {
  test.each(OVERNIGHT_DOMAINS)("every gold form of %s gives SEMPRE's denotation", (name) => {
    const domain = loadOvernight(name);
    const evaluator = createEvaluator(domain.model);
    const all = [...domain.train, ...domain.dev, ...domain.test];
    expect(all.length).toBeGreaterThan(800);
    expect(
      all.filter((each) => answer(each.form, domain.model, evaluator) !== each.answer).map(({ id }) => id),
    ).toEqual([]);
  });
});
