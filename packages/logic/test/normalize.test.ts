import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  abstract,
  apply,
  applyNormal,
  call,
  compareTerms,
  constant,
  freeVariables,
  normalize,
  numberLiteral,
  parseTerm,
  printTerm,
  printType,
  reduce,
  sameTerm,
  substitute,
  type Term,
  TermMap,
  typeCheck,
  typeOf,
  variable,
} from "../src/index.js";
import { anyTerm, formula, SEEDED, signatureOf, WORLD } from "./generate.js";

const DOMAIN = [0, 1, 2];
const members = (set) => (Array.isArray(set) ? set : DOMAIN.filter((x) => set(x)));
const unique = (items) => [...new Set(items)];
const MEANINGS = {
  ann: 0,
  bo: 1,
  sad: (x) => x > 0,
  likes: (x) => (y) => (x + 2 * y) % 3 !== 1,
  boss: (x) => [1, 2, 2][x],
  age: (x) => [3, 1, 2][x],
  not: (p) => !p,
  implies: (p) => (q) => !p || q,
  iff: (p) => (q) => p === q,
  eq: (a) => (b) => a === b,
  lt: (a) => (b) => a < b,
  le: (a) => (b) => a <= b,
  gt: (a) => (b) => a > b,
  ge: (a) => (b) => a >= b,
  add: (a) => (b) => a + b,
  subtract: (a) => (b) => a - b,
  multiply: (a) => (b) => a * b,
  exists: (p) => DOMAIN.some((x) => p(x)),
  forall: (p) => DOMAIN.every((x) => p(x)),
  member: (x) => (s) => members(s).includes(x),
  count: (s) => members(s).length,
  sum: (s) => (f) => members(s).reduce((total, x) => total + f(x), 0),
  filter: (s) => (p) => members(s).filter((x) => p(x)),
  map: (s) => (f) => members(s).map((x) => f(x)),
  sort: (s) => (f) => members(s).toSorted((x, y) => f(x) - f(y)),
  distinct: (s) => unique(members(s)),
  union: (s) => (r) => unique([...members(s), ...members(r)]),
  intersect: (s) => (r) => unique(members(s).filter((x) => members(r).includes(x))),
  except: (s) => (r) => unique(members(s).filter((x) => !members(r).includes(x))),
};

function meaning(term: Term, scope: unknown[] = []) {
  if (term.kind === "literal") return term.value;
  if (term.kind === "bound") return scope[term.index];
  if (term.kind === "lambda") return (x) => meaning(term.body, [x, ...scope]);
  if (term.kind !== "application") return MEANINGS[term.name];
  const args = term.args.map((arg) => meaning(arg, scope));
  const name = term.head.kind === "operator" && term.head.name;
  if (name === "and" || name === "or") return name === "and" ? args.every(Boolean) : args.some(Boolean);
  return name === "list" ? args : args.reduce((f, arg) => f(arg), meaning(term.head, scope));
}

const normal = (text: string) => printTerm(normalize(parseTerm(text)));

describe("the normal form", () => {
  test("keeps a formula's truth value and type, and is its own normal form", () => {
    const property = fc.property(formula, (term) => {
      const result = normalize(term);
      expect(meaning(result)).toBe(meaning(term));
      expect(meaning(reduce(term))).toBe(meaning(term));
      expect([typeOf(term, WORLD).kind, typeOf(result, WORLD).kind]).toEqual(["truth", "truth"]);
      expect(printTerm(normalize(result))).toBe(printTerm(result));
      expect(printTerm(normalize(reduce(term)))).toBe(printTerm(result));
      expect(sameTerm(normalize(parseTerm(printTerm(result), { signature: WORLD })), result)).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  test("is the same when built a piece at a time", () => {
    const property = fc.property(formula, formula, (left, right) => {
      const joiner = parseTerm("\\p q.(q & -p & q)");
      const pieces = applyNormal(normalize(joiner), [normalize(left), normalize(right)]);
      expect(sameTerm(pieces, normalize(apply(joiner, [left, right])))).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  test.each([
    ["b(x) & (a(x) & b(x)) & true", "a(x) & b(x)"],
    ["5 < age(x)", "age(x) > 5"],
    ["map(rows,abs)", "map(rows,\\x.abs(x))"],
    ["exists(eq(pat))", "exists x.(x = pat)"],
    ["filter(filter(city,big),old)", "\\x.(old(x) & city(x) & big(x))"],
    ["sum(map(rows,price),\\x.x)", "sum(rows,price)"],
  ])("of %s is that of %s", (left, right) => expect(normal(left)).toBe(normal(right)));
});

describe("reduction", () => {
  test("captures nothing", () => {
    const term = reduce(parseTerm("(\\x.\\y.rel(x,y,z1))(y)"));
    expect(freeVariables(term)).toEqual(["y", "z1"]);
    expect(printTerm(term)).toBe("\\x.rel(y,x,z1)");
    expect(printTerm(substitute(parseTerm("\\x.see(x,y)"), "y", variable("x")))).toBe("\\y.see(y,x)");
  });

  test("undoes abstraction", () => {
    const property = fc.property(formula, (term) => {
      const open = call("and", term, parseTerm("all y.likes(x,y)"));
      const applied = reduce(apply(abstract("x", open), [constant("bo")]));
      expect(sameTerm(applied, reduce(substitute(open, "x", constant("bo"))))).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  test.each([
    ["never stops", "(\\x.x(x))(\\x.x(x))"],
    ["grows for ever", "(\\x.f(x(x)))(\\x.f(x(x)))"],
    ["doubles at each step", `(\\D.${"D(".repeat(60)}a${")".repeat(60)})(\\x.pair(x,x))`],
    ["is a tower of powers", "(\\T.T(T,T,T,T))(\\F x.F(F(x)))"],
  ])("refuses a term that %s", (_, text) => {
    expect(() => normalize(parseTerm(text))).toThrow(expect.objectContaining({ code: "limit" }));
  });
});

describe("terms", () => {
  test("are totally ordered", () => {
    const property = fc.property(anyTerm, anyTerm, anyTerm, (...terms) => {
      const [a, b, c] = terms.sort(compareTerms);
      expect(compareTerms(a, c)).toBeLessThanOrEqual(0);
      expect(Math.sign(compareTerms(a, b)) + Math.sign(compareTerms(b, a))).toBe(0);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  test("stay equal after the table has forgotten them", () => {
    const early = parseTerm("all x.(man(x) -> mortal(x))");
    const map = new TermMap<string>();
    map.set(early, "found");
    for (let i = 0; i < 70_000; i++) numberLiteral(i);
    const late = parseTerm("all y.(man(y) -> mortal(y))");
    expect([late === early, sameTerm(late, early), map.get(late)]).toEqual([false, true, "found"]);
  });

  test("do not change with the array they were built from", () => {
    const args = [constant("pat")];
    const term = apply(constant("hums"), args);
    args[0] = constant("sal");
    expect(printTerm(term)).toBe("hums(pat)");
  });
});

describe("types", () => {
  const signature = signatureOf({ mass: "<box,number[kg]>", cost: "<box,number[$]>", crate: "box", dog: "<animal,t>" });

  test.each([
    ["\\x.mass(x) + 2", "<box,number[kg]>"],
    ["\\P.(count(P) > 1 & P(crate))", "<<box,t>,t>"],
    ["map(\\x.(cost(x) > 1),\\x.tuple(x,mass(x)))", "[(box,number[kg])]"],
  ])("%s is %s", (text, type) => expect(printType(typeOf(parseTerm(text), signature))).toBe(type));

  test.each(["mass(crate) > cost(crate)", "dog(crate)", "\\x.x(x)", "crate < crate"])("%s has none", (text) => {
    expect(() => typeOf(parseTerm(text), signature)).toThrow(expect.objectContaining({ code: "type" }));
  });

  test("are found for very wide terms", () => {
    const many = Array.from({ length: 20_000 }, (_, i) => variable(`x${i}`));
    expect(typeCheck(call("and", ...many)).type.kind).toBe("truth");
    expect(typeCheck(call("list", ...many)).type.kind).toBe("collection");
  });

  test("that double at each step are refused", () => {
    const text = `${"(\\x.tuple(x,x))(".repeat(60)}1${")".repeat(60)}`;
    expect(() => typeOf(parseTerm(text))).toThrow(expect.objectContaining({ code: "limit" }));
  });
});
