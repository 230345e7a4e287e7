import { printTerm } from "@denotate/logic";
import { createEvaluator, memoryExecutor } from "@denotate/worlds";
import { describe, expect, test } from "vitest";
import { hasData } from "../src/data-folder.js";
import { geoAnswer, loadGeoQuery, sameGeoAnswer } from "../src/geoquery.js";
import { readSpfForm } from "../src/geoquery-forms.js";
import { readGeobase } from "../src/geoquery-geobase.js";

function answer(form, geobase) {
  const outcome = createEvaluator(geobase.model).evaluate(form);
  if (!outcome.ok) throw new Error(outcome.reason);
  return geoAnswer(memoryExecutor.view(outcome.denotation).rows, geobase);
}

const geobase = readGeobase(`
state('north vale','nv','ashby',2.0e+3,100,1,'ashby','brill','c','d').
state('south vale','sv','st. orla',900,100,2,'a','b','c','d').
city('north vale','nv','ashby',200000).
city('north vale','nv','brill',900).
river('wend',800,['north vale','south vale','south vale']).
border('north vale','nv',['south vale']).
highlow('north vale','nv','mount tor',700,'wend river',20).
highlow('south vale','sv','the knoll',90,'wend river',0).
`);
const LARGEST = "(argmax:<<e,t>,<<e,i>,e>> (lambda $0:e (state:<s,t> $0)) (lambda $1:e (size:<lo,i> $1)))";

test.each([
  ["(capital:<s,c> south_vale:s)", "capital_of(south_vale)", ["st. orla"]],
  [`(population:<lo,i> ${LARGEST})`, "map(argmax(state,size),population)", [2000, 900]],
  [
    "(lambda $0:e (exists:<<e,t>,t> (lambda $1:e (and:<t*,t> (place:<p,t> $1) (named:<e,<n,t>> $1 wend_river:n) (elevation:<lo,<i,t>> $1 $0)))))",
    'map(\\x.(place(x) & name(x) = "wend river"),elevation)',
    [20, 0],
  ],
  [
    `(lambda $0:e (and:<t*,t> (major:<lo,t> $0) (loc:<lo,<lo,t>> $0 ${LARGEST})))`,
    "\\x.(major(x) & exists y.(loc(x,y) & member(y,argmax(state,size))))",
    ["ashby", "wend"],
  ],
])("%s", (source, printed, expected) => {
  const form = readSpfForm(source, geobase.model.signature);
  expect(printTerm(form)).toBe(printed);
  expect(answer(form, geobase).sort()).toEqual(expected.sort());
});

test.each(["", "(len:<r,i>", "(lambda $0:e)", "(lambda $0:e ())", "(len:<r,i> nile:r)", "(((x)))"])(
  "%j is refused",
  (source) => {
    expect(() => readSpfForm(source, geobase.model.signature)).toThrow(
      expect.objectContaining({ code: expect.any(String) }),
    );
  },
);

test("answers are compared as sets", () => {
  expect([sameGeoAnswer(["a", 1], [1, "a"]), sameGeoAnswer(["a"], ["a", "b"])]).toEqual([true, false]);
});

describe.skipIf(!hasData("geoquery"))("the real GeoQuery", () => {
  test("gives the agreed answer, except where SPF's form asks something else", () => {
    const geo = loadGeoQuery();
    const sizes = [geo, geo.template].map(({ train, dev, test }) => [train.length, dev.length, test.length]);
    expect(sizes).toEqual([
      [540, 60, 280],
      [397, 44, 439],
    ]);
    const all = [...geo.train, ...geo.dev, ...geo.test].map((question) => ({
      ...question,
      ours: answer(question.form, geo),
    }));
    const agreed = all.filter((question) => question.agreed !== undefined);
    const missed = agreed.filter(({ ours, agreed }) => !sameGeoAnswer(ours, agreed)).map(({ id }) => Number(id));
    expect(agreed.length).toBe(729);
    expect(missed.sort((a, b) => a - b)).toEqual([147, 171, 294, 434, 645, 776, 777, 778, 780, 781]);
  });
});
