import { apply, bound, call, constant, lambda, normalize, printTerm, TRUTH } from "@denotate/logic";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Grammar, parseCategory, parseChart, raisingRule } from "../src/ccg/index.js";

// The reference keeps every category and meaning, and shares no rule with the chart. A functor is [result, slash, argument].
const show = (category) =>
  Array.isArray(category) ? `(${show(category[0])}${category[1]}${show(category[2])})` : category;
const seeks = (category, slash) => Array.isArray(category) && category[1] === slash;
const arity = (category) => (Array.isArray(category) ? arity(category[0]) + 1 : category === "S" ? 0 : Number.NaN);
const RAISED = [
  ["S", "/", ["S", "\\", "A"]],
  ["S", "\\", ["S", "/", "A"]],
];

function* joins(left, right, { composition, crossed }) {
  for (const [primary, secondary, slash] of [
    [left, right, "/"],
    [right, left, "\\"],
  ]) {
    if (!seeks(primary.category, slash)) continue;
    const [result, , argument] = primary.category;
    const other = secondary.category;
    if (show(argument) === show(other)) yield [result, apply(primary.term, [secondary.term]), 0];
    if (Array.isArray(other) && show(argument) === show(other[0]) && (other[1] === slash ? composition : crossed)) {
      yield [[result, other[1], other[2]], lambda(apply(primary.term, [apply(secondary.term, [bound(0)])])), -0.25];
    }
  }
}

function conjoin(left, right, count) {
  const args = Array.from({ length: count }, (_, i) => bound(count - 1 - i));
  return args.reduce((body) => lambda(body), call("and", apply(left, args), apply(right, args)));
}

/** Every meaning of S over a row of positions, each of which has its choices of edge. */
function exhaust(row, settings) {
  const cells = new Map();
  const over = (start, end) => [...(cells.get(`${start} ${end}`)?.values() ?? [])];
  for (let width = 1; width <= row.length; width++) {
    for (let start = 0, end = width; end <= row.length; start++, end++) {
      const cell = new Map();
      cells.set(`${start} ${end}`, cell);
      const add = (category, written, score) => {
        const term = normalize(written);
        const key = `${show(category)} ${printTerm(term)}`;
        if (!(cell.get(key)?.score >= score)) cell.set(key, { category, term, score });
        if (category === "B") add("A", apply(constant("shift"), [term]), score + 0.5);
        if (category !== "A" || !settings.raising) return;
        for (const raised of RAISED) add(raised, lambda(apply(bound(0), [term])), score - 0.5);
      };
      if (width === 1) for (const { category, term, score } of row[start]) add(category, term, score);
      for (let middle = start + 1; middle < end; middle++) {
        for (const left of over(start, middle)) {
          for (const right of over(middle, end)) {
            for (const [category, term, weight] of joins(left, right, settings)) {
              add(category, term, left.score + right.score + weight);
            }
          }
          const conjunction = row[middle].find(({ category }) => category === "conj");
          for (const right of conjunction === undefined ? [] : over(middle + 1, end)) {
            if (show(left.category) !== show(right.category) || Number.isNaN(arity(left.category))) continue;
            const score = left.score + right.score + conjunction.score - 0.125;
            add(left.category, conjoin(left.term, right.term, arity(left.category)), score);
          }
        }
      }
    }
  }
  return over(0, row.length).filter(({ category }) => category === "S");
}

const atom = fc.constantFrom("S", "A", "B");
const slash = fc.constantFrom("/", "\\");
const anyCategory = fc.oneof(atom, fc.tuple(atom, slash, atom), fc.tuple(fc.tuple(atom, slash, atom), slash, atom));
const split = fc.tuple(fc.nat(), fc.constantFrom("/", "\\", "&"), fc.oneof(atom, anyCategory));
const noise = fc.record({ extra: fc.array(anyCategory, { maxLength: 2 }), score: fc.nat(4), skip: fc.nat(5) });

/** Splits S at random, so that the row has at least one parse. */
function grow(splits) {
  const row = ["S"];
  for (const [pick, how, argument] of splits) {
    const at = pick % row.length;
    const old = row[at];
    if (old === "conj" || (how === "&" && Number.isNaN(arity(old)))) continue;
    const functor = [old, how, argument];
    row.splice(at, 1, ...(how === "&" ? [old, "conj", old] : how === "/" ? [functor, argument] : [argument, functor]));
  }
  return row;
}

function grammarFor({ composition, crossed, raising }) {
  const combinators = { "forward application": 0, "backward application": 0, coordination: -0.125 };
  for (const side of ["forward", "backward"]) {
    if (composition) combinators[`${side} composition`] = -0.25;
    if (crossed) combinators[`${side} crossed composition`] = -0.25;
  }
  const [S, A, B] = ["S", "A", "B"].map((name) => parseCategory(name));
  const shift = { name: "shift", symbol: "rule", weight: 0.5, from: B, to: A, term: constant("shift") };
  const raises = raising ? RAISED.map((to) => raisingRule(A, parseCategory(show(to)), -0.5)) : [];
  return new Grammar({ roots: [S], combinators, unaryRules: [shift, ...raises], types: new Map([["S", TRUTH]]) });
}

it("finds the meanings and best scores that exhaustive search finds, in order", () => {
  const settings = fc.record({ composition: fc.boolean(), crossed: fc.boolean(), raising: fc.boolean() });
  const noises = fc.array(noise, { minLength: 7, maxLength: 7 });
  const margins = fc.constantFrom(0, 1, Number.POSITIVE_INFINITY);
  const splitLists = fc.array(split, { minLength: 1, maxLength: 3 });
  const property = fc.property(splitLists, noises, settings, margins, (splits, noise, settings, margin) => {
    const row = grow(splits).map((first, at) =>
      [first, ...noise[at].extra].map((category, i) => ({
        category,
        term: category === "conj" ? lambda(lambda(call("and", bound(1), bound(0)))) : constant(`word${(at + i) % 5}`),
        score: -((noise[at].score * (i + 1)) % 3) / 2,
      })),
    );
    const skipCosts = row.map((_, at) => (noise[at].skip < 2 ? -noise[at].skip : Number.NEGATIVE_INFINITY));

    const best = new Map();
    for (let mask = 0; mask < 2 ** row.length; mask++) {
      const cost = skipCosts.reduce((sum, one, at) => ((mask >> at) & 1 ? sum + one : sum), 0);
      const kept = row.filter((_, at) => !((mask >> at) & 1));
      for (const { term, score } of Number.isFinite(cost) ? exhaust(kept, settings) : []) {
        best.set(printTerm(term), Math.max(best.get(printTerm(term)) ?? Number.NEGATIVE_INFINITY, score + cost + 0));
      }
    }
    const floor = Math.max(...best.values()) - margin;

    const edges = row.flatMap((choices, start) =>
      choices.map((edge) => ({ ...edge, start, end: start + 1, category: parseCategory(show(edge.category)) })),
    );
    const readings = [
      ...parseChart({ length: row.length, edges, skipCosts }, grammarFor(settings), { beam: 1e4, margin }),
    ];
    const scores = readings.map(({ score }) => score + 0);
    expect(readings.length).toBeGreaterThan(0);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(readings.map(({ term, score }) => `${printTerm(term)} ${score}`).sort()).toEqual(
      [...best].flatMap(([form, score]) => (score >= floor ? `${form} ${score}` : [])).sort(),
    );
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
});
