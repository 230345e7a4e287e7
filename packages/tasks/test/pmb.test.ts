import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clauseScores, hasData, loadNltkFacts, matchClauses, readConllu } from "@denotate/datasets";
import { accessibleFrom, conditionsIn, drsToTerm, parseDrs } from "@denotate/discourse";
import { constant, mapLeaves, normalize, parseTerm, printTerm, type Term } from "@denotate/logic";
import { describe, expect, test } from "vitest";
import { evaluate } from "../src/index.js";
import { derivedSentence } from "../src/pmb/dependencies.js";

function fileOf(text: string): string {
  const path = join(mkdtempSync(join(tmpdir(), "pmb-")), "items.txt");
  writeFileSync(path, text);
  return path;
}

const BARKS = ["b1 REF x1", 'b1 dog "n.01" x1', "b1 REF e1", 'b1 bark "v.04" e1', "b1 Agent e1 x1"];

test("clauses match under the best renaming", () => {
  const renamed = ['b7 bark "v.01" x1', 'b7 dog "n.01" e1', "b7 AgentOf e1 x1"];
  expect(matchClauses(renamed, BARKS)).toEqual({ matched: 3, predicted: 3, gold: 3 });
  expect(matchClauses(renamed, BARKS, { senses: true }).matched).toBe(2);
  // One gold variable cannot stand for two.
  const split = ['b1 dog "n.01" x1', 'b1 bark "v.04" e1', "b1 Agent e1 x2", "b1 Agent e2 x1"];
  expect(clauseScores([matchClauses(split, BARKS)])).toEqual({ precision: 50, recall: 66.67, f1: 57.14 });
});

test("eval reads layers or clauses", async () => {
  const rows = ["A\tA\ta\tDIS\tnp/n\tO\t[]", "dog\tdog\tdog\tCON\tn\tO\t[]", "barks\tbarks\tbark\tENS\tnp\tO\t[]"];
  expect(await evaluate("pmb", { file: fileOf(`\ufeff# newdoc id = one\r\n${rows.join("\r\n")}\r\n`) })).toMatchObject({
    n: 1,
    score: 66.67,
  });
  const report = await evaluate("pmb", { file: fileOf(`%%% A dog barks .\n${BARKS.join(" % note\n")}\n`) });
  expect(report).toMatchObject({ n: 1, clauses: { recall: 100 } });
  await expect(evaluate("pmb", { file: fileOf("b1 REF x1\n") })).rejects.toThrow(/line 1 has no text/);
});

test("a dependency tree gives categories", () => {
  const words = [
    "Ann PROPN NNP 3 nsubj:pass",
    "was AUX VBD 3 aux:pass",
    "seen VERB VBN 0 root",
    "by ADP IN 6 case",
    "a DET DT 6 det",
    "boy NOUN NN 3 obl:agent",
    "who PRON WP 8 nsubj",
    "likes VERB VBZ 6 acl:relcl",
    "her PRON PRP 8 obj",
  ];
  const lines = words.map((word, index) => {
    const [text, upos, xpos, head, relation] = word.split(" ");
    return [index + 1, text, text, upos, xpos, text === "seen" ? "Voice=Pass" : "_", head, relation, "_", "_"].join(
      "\t",
    );
  });
  const derived = derivedSentence(readConllu(fileOf(lines.join("\n")))[0]).map(
    ({ category, like }) => category ?? like?.[0],
  );
  expect(derived.join(" ")).toBe(
    String.raw`n (s:dcl\np)/(s:pss\np) s:pss\np ((s\np)\(s\np))/np np/n n (n\n)/(s:dcl\np) (s:dcl\np)/np np`,
  );
});

describe.skipIf(!hasData("nltk-facts"))("NLTK's facts about DRSs", () => {
  // Lambdas belong to terms here, so a DRS with one is refused.
  const factsOf = (op: string) =>
    loadNltkFacts().filter((fact) => fact.syntax === "drt" && fact.op === op && !fact.input?.includes("\\"));
  const plain = (term: Term) =>
    printTerm(
      normalize(
        mapLeaves(term, (leaf) =>
          leaf.kind === "constant" || leaf.kind === "variable" ? constant(leaf.name.replace("the_", "")) : leaf,
        ),
      ),
    );
  const meaning = (text: unknown) => plain(drsToTerm(parseDrs(String(text))));

  test("parsing and merging", () => {
    const facts = [...factsOf("parse"), ...factsOf("beta-reduce")];
    expect(facts).toHaveLength(74);
    for (const { input, expected } of facts) expect(meaning(input), input).toBe(meaning(expected));
    for (const { input = "" } of factsOf("parse-error")) expect(() => parseDrs(input), input).toThrow(/Expected/);
  });

  test("translation", () => {
    // NLTK translates the two sides of a merge apart, which loses what the first binds in the second.
    const facts = factsOf("drs-to-fol").filter(({ input }) => !input?.includes("+"));
    expect(facts).toHaveLength(9);
    for (const { input, expected } of facts) expect(meaning(input), input).toBe(plain(parseTerm(String(expected))));
  });

  test("the candidates for a pronoun", () => {
    for (const { input = "", expected } of factsOf("resolve-anaphora")) {
      const drs = parseDrs(input);
      const pronoun = conditionsIn(drs).find((one) => one.kind === "predicate" && one.lemma === "PRO");
      const [, own, wanted] = /\((\w+) = \[?([\w,]+)/.exec(String(expected)) ?? [];
      const others =
        pronoun && accessibleFrom(drs, pronoun)?.filter(({ name, kind }) => name !== own && kind !== "event");
      expect(others?.map(({ name }) => name).join(), input).toBe(wanted);
    }
  });
});
