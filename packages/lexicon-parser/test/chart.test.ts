import { normalize, parseTerm, printTerm } from "@denotate/logic";
import { describe, expect, it } from "vitest";
import { featuresOf, parseChart } from "../src/ccg/index.js";
import { parseLexicon } from "../src/lexicon/index.js";

const lexicon = parseLexicon(String.raw`lexicon 1
category S : t
category NP : e
category N : <e,t>
category VP = S\NP
root S
combinator composition on @ -0.1
combinator coordination on
raise NP => S/(S\NP) @ -0.2
rule N[mass] => NP : \P.the(P) @ -1

pat := NP[sg] : pat
sal := NP[sg] : sal
they := NP[pl] : them
the := NP[?x]/N[?x] : \P.the(P)
dog := N[sg] : dog
dogs := N[pl] : dog
water := N[mass] : water
bank := N[sg] : riverside
bank := N[sg] : lender @ -0.5
sleeps := S\NP[sg] : sleeps
likes | is (fond|enamoured) of := VP/NP : \y x.likes(x,y)
knows := VP/NP : \y x.knows(x,y)
that := (N\N)/(S/NP) : \Q P x.(P(x) & Q(x))
and := conj : \p q.(p & q)
`);

function chartOf(sentence, options, skipCosts) {
  const words = sentence.split(" ");
  return parseChart({ length: words.length, edges: lexicon.edges(words), skipCosts }, lexicon.grammar, options);
}
const formsOf = (...args) => [...chartOf(...args)].map(({ term }) => printTerm(term));
const forms = (...texts) => texts.map((text) => printTerm(normalize(parseTerm(text))));

describe("the chart", () => {
  it("gives one reading for one meaning, by its best derivation", () => {
    const readings = [...chartOf("pat is fond of sal")];
    expect(readings.map(({ term, score }) => [printTerm(term), score])).toEqual([[forms("likes(pat,sal)")[0], 0]]);
    expect(readings[0].leaves.map(({ start, end }) => `${start}-${end}`)).toEqual(["0-1", "1-4", "4-5"]);
  });

  it("passes features on", () => {
    expect(formsOf("the dog sleeps")).toEqual(forms("sleeps(the(dog))"));
    expect(formsOf("the dogs sleeps")).toEqual([]);
  });

  it("raises, composes and coordinates", () => {
    expect(formsOf("the dog that pat likes sleeps")).toEqual(forms("sleeps(iota x.(dog(x) & likes(pat,x)))"));
    expect(formsOf("pat likes and sal knows the dog")).toEqual(forms("likes(pat,the(dog)) & knows(sal,the(dog))"));
    expect(formsOf("pat and sal likes sal")).toEqual(forms("likes(pat,sal) & likes(sal,sal)"));
  });

  it("gives both readings of a word with two entries in one category, within the margin and the beam", () => {
    expect(formsOf("the bank sleeps")).toEqual(forms("sleeps(the(riverside))", "sleeps(the(lender))"));
    expect(formsOf("the bank sleeps", { margin: 0.4 })).toEqual(forms("sleeps(the(riverside))"));
    expect(formsOf("the bank sleeps", { beam: 1 })).toEqual(forms("sleeps(the(riverside))"));
  });

  it("builds nothing on a meaning that fails the caller's test", () => {
    const keep = (term) => printTerm(term) !== "riverside";
    expect(formsOf("the bank sleeps", { keep, beam: 1, margin: 0 })).toEqual(forms("sleeps(the(lender))"));
  });

  it("skips only the tokens that may be skipped", () => {
    const [reading, ...others] = chartOf("um pat er sleeps ok", {}, [-1, -Infinity, -2, -Infinity, -0.5]);
    expect([reading.score, reading.skipped, others]).toEqual([-3.5, [0, 2, 4], []]);
    expect(formsOf("um pat sleeps", {}, [-Infinity, -1, -1])).toEqual([]);
  });

  it("exposes the features behind a score", () => {
    const [{ derivation, score }] = chartOf("pat likes water");
    expect(score).toBe(-1);
    expect(featuresOf(derivation).get("N[mass] => NP : \\P.the(P)")).toBe(1);
    expect(featuresOf(derivation).get("NP[sg] : pat")).toBe(1);
  });

  it("gives the longest spans that parsed", () => {
    const spans = chartOf("the dog blick likes sal").longestSpans();
    expect(spans.map(({ start, end, category }) => `${start}-${end} ${category.text}`)).toEqual([
      "0-2 NP[sg]",
      "3-5 S\\NP",
    ]);
  });

  it("stops at its limits", () => {
    expect(() => chartOf(Array(121).fill("pat").join(" "))).toThrow(/at most 120 words/);
    expect(() => formsOf("pat likes sal", { limits: { maxWork: 10 } })).toThrow(/too many analyses/);
    expect(() => formsOf("pat likes sal", { limits: { signal: AbortSignal.abort() } })).toThrow(/cancelled/);
    expect(() => formsOf("pat likes sal", { limits: { timeoutMs: 0 } })).toThrow(/more than 0 ms/);
  });
});
