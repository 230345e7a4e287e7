import {
  apply,
  bound,
  constant,
  lambda,
  normalize,
  numberLiteral,
  OPERATORS,
  operator,
  parseType,
  printTerm,
  sameTerm,
  typeCheck,
  typeOf,
  uncurry,
} from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createTransitionSystem, derive } from "../src/index.js";
import { seededRandom } from "../src/training/random.js";
import { literals, read, signature } from "./geography.js";

const system = createTransitionSystem(signature);
const start = system.start(literals);
const names = (text) => derive(start, normalize(read(text))).map((step) => start.actions[step.action].name);
const take = (state, ...steps) =>
  steps.reduce((at, name) => at.advance(at.actions.findIndex((action) => action.name === name)), state);
const legalAfter = (...steps) =>
  take(start, ...steps)
    .legal()
    .map((id) => start.actions[id].name);

function isWellTyped(term) {
  try {
    typeOf(term, signature);
    return true;
  } catch {
    return false;
  }
}

/** Takes legal actions at random, leaning towards short forms. */
function walk(from, random) {
  let state = from;
  while (state?.hole !== undefined && state.steps < 60) {
    const legal = state.legal();
    if (legal.length === 0) return undefined;
    const draws = Array.from({ length: 1 + 2 * state.steps }, () => legal[Math.floor(random() * legal.length)]);
    state = state.advance(draws.reduce((a, b) => (from.actions[b].arity < from.actions[a].arity ? b : a)));
  }
  return state;
}

/** Closed normal forms, grown bottom-up with the type checker as the only judge. */
function wellTypedForms(random, tries) {
  const pick = (values) => values[Math.floor(random() * values.length)];
  const constants = signature.declarations.map(({ name }) => constant(name));
  const leaves = [...constants, ...literals, bound(0), bound(1)];
  const heads = [...constants, ...constants, ...Object.keys(OPERATORS).map(operator)];
  const pool = [...leaves];
  const forms = [];
  for (let i = 0; i < tries; i++) {
    const head = pick(heads);
    const { type, variadic } = OPERATORS[head.name] ?? signature.get(head.name);
    const most = uncurry(type).parameters.length;
    const arity = variadic ? 2 + (i % 2) : head.kind === "constant" ? Math.min(most, 1 + (i % 2)) : most;
    const args = Array.from({ length: arity }, () => pick(random() < 0.3 ? leaves : pool));
    let term = apply(head, args);
    if (term.height > 7 || !isWellTyped(lambda(lambda(term)))) continue;
    if (term.reach > 0 && random() < 0.5) term = lambda(term);
    pool.push(term);
    if (term.reach === 0 && isWellTyped(normalize(term))) forms.push(normalize(term));
  }
  return forms;
}

/** No variable, and no result of `the` or `keyOf`, is a function. */
function isFirstOrder({ term, type, children }) {
  const picked = term.kind === "application" && ["the", "keyOf"].includes(term.head.name);
  if (term.kind === "application" && term.head.kind === "bound") return false;
  if (picked && term.args.length > 1) return false;
  return !((picked || term.kind === "bound") && type.kind === "function") && children.every(isFirstOrder);
}

describe("the transition system", () => {
  it("writes a lambda only where the hole's type does not imply one", () => {
    expect(names("count(\\x.(city(x) & inside(x,texas)))")).toEqual([
      "count/1",
      "and/2",
      "city/1",
      "$0",
      "inside/2",
      "$0",
      "texas/0",
    ]);
    expect(names("argmax(state, area)")).toEqual(["argmax/2", "state/0", "area/0"]);
    expect(names("\\x.crosses(x,texas)")).toEqual(["lambda", "crosses/2", "$0", "texas/0"]);
  });

  it("offers only what fits by sort, unit and scope", () => {
    expect(legalAfter("population/1")).toEqual(expect.arrayContaining(["texas/0", "austin/0", "capital/1", "the/1"]));
    expect(legalAfter("population/1")).not.toContain("nile/0");
    expect(legalAfter("population/1")).not.toContain("$0");
    expect(legalAfter("argmax/2", "river/0")).toContain("length/0");
    expect(legalAfter("argmax/2", "river/0")).not.toContain("area/0");
    expect(legalAfter("gt/2", "length/1", "nile/0")).toEqual(expect.arrayContaining(["2", "5:km"]));
    expect(legalAfter("gt/2", "area/1", "texas/0")).not.toContain("5:km");
    expect(legalAfter("lambda", "and/2", "major/1", "$0", "city/1")).toContain("$0");
    expect(legalAfter("lambda", "and/3", "major/1", "$0", "city/1", "$0", "state/1")).not.toContain("$0");
    expect(take(start, "population/1", "nile/0")).toBeUndefined();
  });

  it("leaves out built-ins that nothing could feed", () => {
    const few = { ...signature, declarations: signature.declarations.filter(({ name }) => name !== "founded") };
    const legal = (extras) => {
      const state = createTransitionSystem(few).start(extras);
      return state.legal().map((id) => state.actions[id].name);
    };
    expect(legal([])).not.toContain("yearOf/1");
    expect(legal(literals)).toContain("yearOf/1");
  });

  it("tells a tree decoder where each hole is", () => {
    const holes = derive(start, read("inside(capital(texas), texas)")).map(({ state: { hole } }) => [
      hole.parent,
      hole.sibling,
      hole.position,
      hole.depth,
    ]);
    expect(holes).toEqual([
      [-1, -1, 0, 0],
      [0, -1, 0, 1],
      [1, -1, 0, 2],
      [0, 1, 1, 1],
    ]);
  });

  it("keeps a state unchanged by what follows it", () => {
    const shared = take(start, "lambda", "and/2", "major/1", "$0");
    expect(take(shared, "city/1", "$0").form).toBeDefined();
    expect(take(shared, "state/1", "$0").form).toBeDefined();
  });

  it("takes a question's own constants, and an expected type", () => {
    const narrow = createTransitionSystem(signature, { constants: ["population"], expected: parseType("number") });
    expect(derive(narrow.start([constant("texas")]), read("population(texas)"))).toHaveLength(2);
    expect(derive(narrow.start(), read("population(texas)"))).toBeUndefined();
    expect(derive(narrow.start([constant("texas")]), read("texas"))).toBeUndefined();
    expect(derive(start, numberLiteral(7))).toBeUndefined();
  });

  it("finishes only well-typed forms, and seldom meets a dead end", () => {
    let dead = 0;
    const sound = fc.property(fc.integer(), (seed) => {
      const state = walk(start, seededRandom(seed));
      if (state === undefined) dead++;
      else if (state.form !== undefined) expect(typeCheck(state.form, signature).term.reach).toBe(0);
    });
    fc.assert(sound, { seed: 1, numRuns: 3000 });
    expect(dead).toBeLessThan(30);
  });

  it("reaches every well-typed first-order normal form", () => {
    let checked = 0;
    const complete = fc.property(fc.integer(), (seed) => {
      for (const form of wellTypedForms(seededRandom(seed), 2500)) {
        if (!isFirstOrder(typeCheck(form, signature))) continue;
        const last = derive(start, form)?.at(-1);
        const reached = last?.state.advance(last.action).form;
        if (reached === undefined || !sameTerm(reached, form)) throw new Error(`Cannot write ${printTerm(form)}`);
        checked++;
      }
    });
    fc.assert(complete, { seed: 1, numRuns: Number(process.env.RUNS ?? 15), endOnFailure: true });
    expect(checked).toBeGreaterThan(3000);
  });

  it("allows anything when unconstrained, and writes a form in the same steps", () => {
    const free = system.start(literals, { constrained: false });
    expect(free.legal()).toHaveLength(free.actions.length);
    expect(isWellTyped(take(free, "population/1", "nile/0").form)).toBe(false);
    const form = read("sum(\\x.(state(x) & exists y.crosses(y,x)), \\x.population(capital(x)))");
    const ids = (from) => derive(from, form).map(({ action }) => action);
    expect(ids(free)).toEqual(ids(start));
    fc.assert(
      fc.property(fc.integer(), (seed) => walk(free, seededRandom(seed)) !== undefined),
      { seed: 1 },
    );
  });
});
