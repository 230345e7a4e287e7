import { spawnSync } from "node:child_process";
import { parseTerm } from "@denotate/logic";
import { checkFormula, createModel } from "@denotate/worlds";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { confirms, inTurn, type Prover, prove, tableauProver } from "../src/index.js";
import { eProver, z3Prover } from "../src/node.js";

const hasE = spawnSync("eprover", ["--version"]).status === 0;
const z3 = z3Prover();
const timeoutMs = 60_000;
afterAll(() => z3.close());

/** No prover can settle this: it has models, but only infinite ones, and saturation goes on for ever. */
const ENDLESS = {
  premises: [
    "all x.exists y.less(x,y)",
    "all x.-less(x,x)",
    "all x y z.(less(x,y) & less(y,z) -> less(x,z))",
    "all x y.(less(x,y) -> less(x,mid(x,y)) & less(mid(x,y),y) & less(g(x),g(y)))",
  ],
};

for (const prover of [tableauProver(), z3, eProver()]) {
  describe.skipIf(prover.name === "E" && !hasE)(prover.name, { timeout: timeoutMs }, () => {
    const settle = (premises: string[], goal?: string) => prove({ premises, goal }, { prover, timeoutMs });

    test("a symmetric relation holds the other way, and of nothing else", async () => {
      const premises = ["all x y.(near(x,y) -> near(y,x))", "far(c,d)", "near(a,b)"];
      expect(await settle(premises, "near(b,a)")).toEqual({ status: "proved", used: ["premise 1", "premise 3"] });
      expect((await settle(premises, "near(a,c)")).status).toBe("refuted");
    });

    test("an endless chain of consequences does not prove something else", async () => {
      expect((await settle(["p(a)", "all x.(p(x) -> p(f(x)))"], "q(a)")).status).toBe("refuted");
    });

    test("premises that contradict each other are reported", async () => {
      const verdict = await settle(["wet(a)", "sun(b)", "all x.-wet(x)"], "sun(b)");
      expect(verdict).toEqual({ status: "inconsistent", used: ["premise 1", "premise 3"] });
    });

    test.each([
      [["a = b", "p(f(a))"], "p(f(b))", "proved"],
      [[], "ann != bo", "refuted"],
      [[], '"ann" != "bo" & 1 != 2 & 1 != "1"', "proved"],
      [[], "exists x.(x = x)", "proved"],
      [[], "exists x.(drinks(x) -> all y.drinks(y))", "proved"],
      [["all x.exists y.r(x,y)"], "exists y.all x.r(x,y)", "refuted"],
      [[], "all x y.(x = y)", "refuted"],
      [["`__proto__`(`it's) (assert false)`)", "`É`"], "exists x.`__proto__`(x) & `É` & true", "proved"],
      [["`__proto__`(`constructor`)"], "`__proto__`(e1)", "refuted"],
    ])("%j and %s", async (premises, goal, status) => {
      expect((await settle(premises, goal)).status).toBe(status);
    });

    test("a time-out is unknown, and a signal stops the work", async () => {
      const start = performance.now();
      expect(await prove(ENDLESS, { prover, timeoutMs: 150 })).toEqual({ status: "unknown", cause: "timeout" });
      const stopped = await prove(ENDLESS, { prover, timeoutMs, signal: AbortSignal.timeout(100) });
      expect(stopped.status).toBe("unknown");
      expect(performance.now() - start).toBeLessThan(timeoutMs / 4);
      expect((await settle(["p"], "p | q")).status).toBe("proved");
    });
  });
}

test("a countermodel is a world in which the premises are true and the goal false", async () => {
  const premises = ["all x.(man(x) -> mortal(x))", "mortal(felix)", "exists x.man(x)"];
  for (const prover of [tableauProver(), z3]) {
    const verdict = await prove({ premises, goal: "man(felix)" }, { prover, timeoutMs });
    if (verdict.status !== "refuted" || verdict.model === undefined) throw new Error(verdict.status);
    const model = createModel(verdict.model);
    expect([...premises, "man(felix)"].map((text) => checkFormula(text, model).value)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  }
});

test("a model that the executor does not confirm is not believed", async () => {
  const model = { individuals: ["a"], relations: { p: [["a"]] }, functions: {} };
  const liar: Prover = { name: "liar", prove: async () => ({ status: "refuted", model }) };
  expect(await prove({ premises: ["p(a)"], goal: "exists x.p(x)" }, { prover: liar })).toMatchObject({
    status: "unknown",
  });
  const partial = { ...model, individuals: ["a", "b"], functions: { f: [["a", "a"]] } };
  expect(confirms(partial, { premises: [], goal: parseTerm("all x.p(f(x))") })).toBe(false);
});

test("provers take turns, and Z3 takes calls that overlap", { timeout: timeoutMs }, async () => {
  const prover = inTurn(tableauProver({ steps: 0 }), z3);
  const verdicts = await Promise.all(["p", "q"].map((goal) => prove({ premises: ["p"], goal }, { prover, timeoutMs })));
  expect(verdicts.map(({ status }) => status)).toEqual(["proved", "refuted"]);
});

test.each([
  ["p(a) & p(a,b)", /premise 1: "p" is used as a predicate of 1 argument and as a predicate of 2/],
  ["exists P.P(a)", /may bind only an individual/],
  ["age(a) > 5", /"gt" is outside first-order logic/],
])("%s is refused", async (premise, message) => {
  await expect(prove({ premises: [premise] }, { prover: tableauProver() })).rejects.toThrow(message);
});

test("a missing E is named", async () => {
  const prover = eProver({ command: "no-such-eprover" });
  await expect(prove({ premises: ["p"] }, { prover })).rejects.toThrow(/no-such-eprover\) is not installed/);
});

const individual = fc.constantFrom("x", "y", "x", "y", "ann", "bo", "f(x)", '"s"', '"t"');
const { formula } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4, depthSize: "large" },
    fc
      .tuple(fc.constantFrom("p(@)", "q(@)", "r(@,#)", "(@ = #)"), individual, individual)
      .map(([atom, one, other]) => atom.replace("@", one).replace("#", other)),
    fc
      .tuple(fc.constantFrom("-", "all x.", "all y.", "exists x.", "exists y."), tie("formula"))
      .map(([mark, body]) => `(${mark}(${body}))`),
    fc
      .tuple(tie("formula"), fc.constantFrom("&", "|", "->", "<->"), tie("formula"))
      .map((parts) => `(${parts.join(" ")})`),
  ),
}));

test("the tableau's models are true, and Z3 agrees with its proofs", { timeout: timeoutMs }, async () => {
  const tableau = tableauProver({ steps: 200_000 });
  let proofs = 0;
  const agrees = async (texts: string[]) => {
    const premises = texts.map((text, i) => ({ name: `${i}`, form: parseTerm(`all x.(${text})`) }));
    const result = await tableau.prove({ premises }, { timeoutMs });
    if (result.status === "refuted") expect(result.model && confirms(result.model, { premises })).toBe(true);
    if (result.status !== "proved") return;
    proofs++;
    const used = premises.filter(({ name }) => result.used.includes(name));
    used.push({ name: "literals", form: parseTerm('named("s","t")') });
    expect((await z3.prove({ premises: used }, { timeoutMs: 5000 })).status).not.toBe("refuted");
  };
  const numRuns = Number(process.env.PROVER_RUNS ?? 60);
  await fc.assert(fc.asyncProperty(fc.array(formula, { minLength: 1, maxLength: 4 }), agrees), { seed: 12, numRuns });
  expect(proofs).toBeGreaterThan(5);
});
