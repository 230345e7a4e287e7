import {
  normalize,
  operatorOf,
  printTerm,
  subterms,
  type Term,
  type Type,
  TypeCheckError,
  typeCheck,
  uncurry,
} from "@denotate/logic";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ascending } from "../src/executor/ordering.js";
import { createEvaluator, memoryExecutor } from "../src/index.js";
import { randomDatabase, randomForm, randomFrom, randomModel } from "./random.js";
import { reference, satisfiers, TooSlow, Undefined } from "./reference.js";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 120);

function cell(value, kind: string) {
  if (value === null) return null;
  if (kind === "date") return new Date(value).toISOString().slice(0, 16).replace("T00:00", "");
  return kind === "number" ? expect.closeTo(value, 7) : value;
}

function cells(value, type: Type, show) {
  if (type.kind === "tuple") return type.items.flatMap((item, i) => cells(value.items[i], item, show));
  return type.kind === "entity" || type.kind === "variable"
    ? show(value).map(([part, kind]) => cell(part, kind))
    : [cell(value, type.kind)];
}

function expectedRows(form: Term, { situation, world: data, show }) {
  const world = { ...data, steps: 30_000 };
  const typed = typeCheck(form, situation.signature);
  const { type } = typed;
  // A closed description is presupposed, even where no loop reaches it.
  const presuppose = (part) => {
    if (part.term.reach === 0 && operatorOf(part.term) === "the") reference(part, world);
    part.children.forEach(presuppose);
  };
  presuppose(typed);
  const value = reference(typed, world);
  if (type.kind === "collection") return value.map((member) => cells(member, type.element, show));
  if (type.kind !== "function") return [cells(value, type, show)];
  const { parameters } = uncurry(type);
  const member = parameters.length === 1 ? parameters[0] : { kind: "tuple", items: parameters };
  return satisfiers(value, type, world).map((each) => cells(each, member, show));
}

test.each([
  ["tables", randomDatabase],
  ["models", randomModel],
])("agrees with a naive evaluator on random %s", { timeout: 600_000 }, async (_, randomWorld) => {
  let [compared, filled] = [0, 0];
  const agrees = async (seed: number) => {
    const random = randomFrom(seed);
    const made = randomWorld(random);
    // One evaluator for all the forms, so that what it shares between them is tested too.
    const evaluator = createEvaluator(made.situation);
    for (let i = 0; i < 10; i++) {
      const written = randomForm(random, made.vocabulary);
      const parts = subterms(written);
      if (parts.length > 120) continue;
      const form = i % 2 === 0 ? written : normalize(written);
      // Whether a description that depends on a variable is ever reached is up to the plan.
      const mayFail = parts.some((part) => operatorOf(part) === "the" && part.reach > 0);
      const outcome = evaluator.evaluate(form);
      let rows: unknown[];
      try {
        rows = expectedRows(form, made);
      } catch (error) {
        if (error instanceof TooSlow) continue;
        if (!(error instanceof Undefined || error instanceof TypeCheckError)) throw error;
        if (!mayFail)
          expect(outcome, printTerm(form)).toMatchObject({
            code: error instanceof Undefined ? "undefined" : "unsupported",
          });
        continue;
      }
      if (mayFail && !outcome.ok && outcome.code === "undefined") continue;
      // Normalizing "false & height(x, v)" drops the relation that bounded v.
      if (!outcome.ok && form !== written && outcome.reason.includes("endless")) continue;
      // A row whose table the form leaves open is shown with the columns of every table that it might be in.
      if (
        outcome.ok &&
        made.situation.kind === "database" &&
        JSON.stringify(outcome.denotation.form.type, (key, value) => (key === "parent" ? undefined : value)).match(
          /"e"|variable/,
        )
      )
        continue;
      expect(outcome.ok ? memoryExecutor.view(outcome.denotation).rows : outcome, printTerm(form)).toEqual(rows);
      const { columns } = memoryExecutor.view(outcome.denotation);
      expect(columns.every((title) => typeof title === "string" && title !== "")).toBe(true);
      expect(columns.length).toBe(rows[0]?.length ?? columns.length);
      const support = await outcome.support?.(2);
      expect(support?.rows.length).toBe(support && Math.min(support.total, 2));
      compared++;
      if (rows.length > 1) filled++;
    }
  };
  await fc.assert(fc.asyncProperty(fc.noBias(fc.integer()), agrees), { seed: 1, numRuns: RUNS, endOnFailure: true });
  expect(compared).toBeGreaterThan(5 * RUNS);
  expect(filled).toBeGreaterThan(RUNS);
});

test("sorts as a comparison sort does", () => {
  const close = fc.integer({ min: -5, max: 5 }).map((step) => 1e12 + step);
  const value = fc.oneof(fc.double({ noDefaultInfinity: true }), close, fc.constantFrom(0, -0, 1, Number.NaN));
  const agrees = (values: number[]) => {
    const [present, absent] = [false, true].map((missing) =>
      [...values.keys()].filter((i) => Number.isNaN(values[i]) === missing),
    );
    expect([...ascending(Float64Array.from(values))]).toEqual([
      ...present.sort((a, b) => values[a] - values[b]),
      ...absent,
    ]);
  };
  fc.assert(fc.property(fc.array(value, { maxLength: 300, size: "max" }), agrees), { seed: 1 });
});
