import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DenotateError, parseTerm, printTerm, sameTerm } from "@denotate/logic";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { parseTptp, printTptp, prove, szsFault, szsStatus, tableauProver } from "../src/index.js";
import { readTptp } from "../src/node.js";

async function statusOf(text: string) {
  const problem = parseTptp(text);
  return szsStatus(problem, await prove(problem, { prover: tableauProver(), timeoutMs: 30_000 }));
}

test.each([
  ["fof(a,axiom,![X]:(p(X)=>q(X))). fof(b,hypothesis,p(c)). fof(g,conjecture,?[Y]:q(Y)).", "Theorem"],
  ["fof(a,axiom,p<=q). fof(b,axiom,p). fof(g,conjecture,q).", "CounterSatisfiable"],
  ["fof(a,axiom,(p<~>q) & (p~|r) & (q~&r)). fof(g,conjecture,q).", "Theorem"],
  ["fof(a,axiom,p). fof(g,conjecture,p). fof(h,conjecture,q).", "CounterSatisfiable"],
  ["fof(a,axiom,p & ~p). fof(g,conjecture,q).", "Theorem"],
  ["fof(g,conjecture,$true & ~$false).", "Theorem"],
  ["fof(g,conjecture,$false).", "CounterSatisfiable"],
  ["fof(a,axiom,true & ~true_1 & false).", "Satisfiable"],
  ['fof(g,conjecture,"a" != "b" & 1 != 2).', "Theorem"],
  ["fof(g,conjecture,'a' != 'b').", "CounterSatisfiable"],
  ["fof(g,conjecture,'a' = a & +1 = 1).", "Theorem"],
  ['fof(g,conjecture,"a" = a).', "CounterSatisfiable"],
  ["fof(a,axiom,$distinct(a,b,c)). fof(b,axiom,![X]:(X=a|X=b)).", "Unsatisfiable"],
  ["fof(g,conjecture,![X]:?[X]:p(X) => ![X]:p(X)).", "CounterSatisfiable"],
  ["fof(g,conjecture,~ a = b | b = a).", "Theorem"],
  ["cnf(a,axiom,p(X)|q(X)). cnf(b,axiom,~p(a)). cnf(1,negated_conjecture,~q(X)).", "Unsatisfiable"],
  ["cnf(a,axiom,f(X)!=X). cnf(b,axiom,f(f(X))=X).", "Satisfiable"],
  ["cnf(a,axiom,p(a)). cnf(g,conjecture,p(X)).", "CounterSatisfiable"],
  ["% note\r\n/* a ) */ fof('a b',axiom,p,file('x).',y),[z:$fot(X)]).\rfof(g,conjecture,p).", "Theorem"],
])("%s is %s", async (text, status) => {
  expect(await statusOf(text)).toBe(status);
});

test.each([
  ["fof(a,axiom,p).\nfof(b,axiom,p & ).", "SyntaxError", /line 2, column 17: Expected a formula, not "\)"/],
  ["fof(a,axiom,p & q | r).", "SyntaxError", /Add brackets/],
  ["fof(a,axiom,p(X)).", "SyntaxError", /column 15: No quantifier binds X/],
  ["fof(a,conjectur,p).", "SyntaxError", /Expected a role/],
  ["fof(a,axiom,p(a) & p(a,b)).", "TypeError", /column 20: "p" is used as/],
  ["fof(a,axiom,'p).", "SyntaxError", /never closed/],
  ["tff(a,type,p:$o).", "Inappropriate", /not tff/],
  ["fof(a,axiom,$less(1,2)).", "Inappropriate", /\$less is not supported/],
  ["fof(a,axiom,1.0 != 1).", "Inappropriate", /integers/],
  [`fof(a,axiom,${"(".repeat(100_000)}`, "InputError", /column 413: A formula may nest at most/],
  [`fof(a,axiom,![${"X,".repeat(300)}Y]:p).`, "InputError", /column 13: A form may nest at most/],
  ["% nothing", "InputError", /holds no formulas/],
  ["include('a.ax').", "InputError", /no files here/],
])("fault %#", (text, status, message) => {
  expect(() => parseTptp(text)).toThrow(message);
  expect(() => parseTptp(text)).toThrow(expect.toSatisfy((error) => szsFault(error) === status));
});

test("any damage to a problem gives a problem or a clear error", () => {
  const whole = "fof(a,axiom,![X,Y]:(p(X,f(Y)) <=> ~(X = \"s\" | $true)),[n]). cnf('b',plain,q(Z)|Z!=3).";
  const survives = (at: number, cut: number, added: string) => {
    try {
      printTptp(parseTptp(whole.slice(0, at) + added + whole.slice(at + cut)));
    } catch (error) {
      expect(error).toBeInstanceOf(DenotateError);
    }
  };
  fc.assert(fc.property(fc.nat(whole.length), fc.nat(4), fc.string({ maxLength: 3 }), survives), {
    seed: 5,
    numRuns: 500,
  });
});

test("what is written reads back the same", () => {
  const form = parseTerm('all x.(`Man`(x) -> exists y.(-(y = mother(x)) <-> (`it\'s`(y,"Rome") | false)))');
  const text = printTptp({ premises: [{ name: "my rule", form }], goal: parseTerm("rains & true") });
  const { premises, goal } = parseTptp(text);
  expect(premises[0].name).toBe("my rule");
  expect(sameTerm(premises[0].form, form)).toBe(true);
  expect(goal && printTerm(goal)).toBe("rains & true");
});

const folder = mkdtempSync(join(tmpdir(), "tptp-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("includes are found beside the file, may pick formulas, and may not go round", () => {
  mkdirSync(join(folder, "Axioms"));
  const saved = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  saved("Axioms/a.ax", "\ufefffof(one,axiom,p). fof(two,axiom,q).");
  const names = (text: string) => readTptp(saved("main.p", text)).premises.map(({ name }) => name);
  expect(names("include('Axioms/a.ax').")).toEqual(["one", "two"]);
  expect(names("include('Axioms/a.ax',[two]).")).toEqual(["two"]);
  expect(() => names("include('Axioms/a.ax',[three]).")).toThrow(/has no formula "three"/);
  expect(() => names("\ninclude('gone.ax').")).toThrow(/main.p, line 2, column 9: Cannot read .*gone.ax/);
  expect(() => names("include('main.p').")).toThrow(/includes itself/);
});
