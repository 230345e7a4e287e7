import { readFileSync } from "node:fs";
import { DenotateError, printType } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkFormula, isModelJson, parseModel, readModel, satisfiers } from "../src/index.js";

const example = (name: string) =>
  readModel(readFileSync(new URL(`../../../examples/${name}`, import.meta.url), "utf8"), { name });
const rows = (formula: string, model) => satisfiers(formula, model).rows;
const typeOf = (name: string, model) => printType(model.signature.get(name).type);
const tsv = (...lines: string[]) => readModel(lines.join("\n").replaceAll("|", "\t"), { format: "tsv" });

describe("world files", () => {
  test("JSON", async () => {
    expect(checkFormula("all x.(knows(x,sal) -> happy(x)) & -exists(shark)", await example("whale.json")).value).toBe(
      true,
    );
    expect(rows("less", parseModel('{"individuals":[1,2],"relations":{"less":[[1,2]]}}'))).toEqual([["1", "2"]]);
    expect(rows("`__proto__`", parseModel('\uFEFF{"relations":{"__proto__":["constructor"]}}'))).toEqual([
      ["constructor"],
    ]);
  });

  test("sets as on a blackboard", async () => {
    expect(rows("likes", await example("whale.model"))).toEqual([
      ["Pat", "Sal"],
      ["Sal", "Sam"],
    ]);
    const model = parseModel(
      'raining = true; none = ∅\r\nheight = {\r\n <Big Lou, 2 m>, # a whale\r\n (Pat, 170 cm),\r\n}\r\nmotto={(Pat,"a, b")}',
    );
    expect(rows("height", model)).toEqual([
      ["Big Lou", 2],
      ["Pat", 1.7],
    ]);
    expect([typeOf("height", model), typeOf("motto", model), typeOf("raining", model)]).toEqual([
      "<e,<number[m],t>>",
      "<e,<text,t>>",
      "t",
    ]);
  });

  test("NLTK valuations", async () => {
    expect(
      checkFormula("chase(rex,mia) & exists x.(girl(x) & chase(x,rex))", await example("park.val")).witness,
    ).toEqual(["g2"]);
    expect(rows("odd", parseModel("fido => fido\nodd ==> {1, 3}"))).toEqual([["1"], ["3"]]);
  });

  test.each([
    ["sad = {pat", /Line 1: Expected "," or "}"/],
    ["sad = {pat}\nlikes = {(a,b), c}", /Line 2: This tuple of "likes" has a length of 1/],
    ["individuals = {pat}\nsad = {patt}", /Line 2: "patt" is not one of the individuals. Did you mean "pat"/],
    ["sad = {a}\nsad = {b}", /Line 2: "sad" is given twice/],
    ["", /no model here/],
    ['{"relation": {}}', /Did you mean "relations"/],
    ['{"relations": {"p": [[null]]}}', /Tuple 1 of "p"/],
    ['{"version": 2}', /not of version 1/],
    ['{\n"individuals": ["a" "b"]}', /Line 2: This is not valid JSON/],
  ])("%j is refused", (text, message) => expect(() => parseModel(text, { name: "w" })).toThrow(message));

  test("what is written is what is read", () => {
    const name = fc
      .stringMatching(/^[A-Z][a-z]{3,6}( [A-Z][a-z]{2})?$/)
      .filter((each) => !/^(true|false)$/i.test(each));
    const reads = (pairs: string[][], arrow: boolean) => {
      const model = parseModel(`likes ${arrow ? "=>" : "="} {${pairs.map((pair) => `(${pair})`).join(",\n")}}`);
      expect(rows("likes", model).map(String).sort()).toEqual([...new Set(pairs.map(String))].sort());
    };
    fc.assert(fc.property(fc.array(fc.tuple(name, name), { minLength: 1 }), fc.boolean(), reads), { seed: 1 });
  });

  test("any input gives a model or a DenotateError", async () => {
    const pieces = fc.constantFrom(
      ...'{ } ( ) , = => a b 1 2021-03-05 3km " # \t \n type label <a:b> . true'.split(" "),
    );
    const fields = fc.constantFrom(
      "individuals",
      "relations",
      "functions",
      "sorts",
      "triples",
      "types",
      "tuples",
      "name",
      "e",
    );
    const { json } = fc.letrec((tie) => ({
      json: fc.oneof(
        { depthSize: "medium" },
        fc.oneof(fields, fc.constantFrom(1, true, null)),
        fc.array(tie("json"), { maxLength: 3 }),
        fc.dictionary(fields, tie("json"), { maxKeys: 2 }),
      ),
    }));
    const inputs = fc.oneof(
      fc.tuple(
        fc.array(pieces, { maxLength: 14 }).map((parts) => parts.join("")),
        fc.constantFrom("text", "tsv", "turtle"),
      ),
      fc.tuple(
        json.map((value) => JSON.stringify(value)),
        fc.constant("json"),
      ),
    );
    const survives = ([text, format]) =>
      readModel(text, { format }).then(
        () => true,
        (error) => error instanceof DenotateError,
      );
    await fc.assert(fc.asyncProperty(inputs, survives), { seed: 1, numRuns: 3000 });
  });
});

describe("knowledge bases", () => {
  test("TSV, with types, labels, units and dates", async () => {
    const model = await example("campus.tsv");
    expect(rows("person", model)).toEqual([["alice"], ["bob"], ["carmen"]]);
    expect(rows("\\x.exists y.(height(x,y) & y > 180)", model)).toEqual([["bob"]]);
    expect(rows("\\x.exists y.(born(x,y) & y < 2000-01-01 & studies_at(x,brown))", model)).toEqual([["alice"]]);
    expect(typeOf("height", model)).toBe("<e,<number[cm],t>>");
    expect(model.signature.get("brown").phrases).toEqual(["Brown University", "brown"]);
  });

  test("N-Triples", async () => {
    const model = await example("rivers.nt");
    expect(rows("\\x.(river(x) & flowsThrough(x,austria))", model)).toEqual([["danube"]]);
    expect([typeOf("length", model), typeOf("reunified", model)]).toEqual(["<e,<number[km],t>>", "<e,<date,t>>"]);
    expect(model.signature.get("danube").phrases).toEqual(["Danube", "Donau", "danube"]);
  });

  test("RDF nodes that end alike stay apart, and so do values of different types", async () => {
    const model = await readModel('<http://a/x> <http://a/p> <http://b/x> .\n<http://a/x> <http://a/p> "y" .');
    expect([rows("p", model), rows("p_text", model)]).toEqual([[["x", "x_2"]], [["x", "y"]]]);
  });

  test("JSON triples", () => {
    const triples = [
      { subject: "a", predicate: "mass", object: { value: 2, unit: "kg" } },
      ["b", "mass", "500 g"],
      ["a", "big", true],
      ["b", "big", false],
    ];
    const model = parseModel(JSON.stringify(triples));
    expect([rows("mass", model), rows("big", model)]).toEqual([
      [
        ["a", 2],
        ["b", 0.5],
      ],
      [["a"]],
    ]);
    expect([[triples[0]], { relations: {} }, [{ city: "Goa" }]].map(isModelJson)).toEqual([true, true, false]);
  });

  test.each([
    ["$1,200.50", 1200.5],
    ["-3,5", -3.5],
    ["5 March 2021", "2021-03-05"],
    ["25/03/2021", "2021-03-25"],
    ["2021-03-05T14:30:00Z", "2021-03-05T14:30"],
    ["007", "007"],
    ["20.25-", -20.25],
    ["(20.25)", -20.25],
    ["1.200.000", 1200000],
    ["1\u00a0200", 1200],
    ["１２", 12],
    ["Boeing 747", "Boeing 747"],
  ])("the object %s is %s", async (text, value) =>
    expect(rows("p", await tsv(`s1|p|${text}`))).toEqual([["s1", value]]),
  );

  test("one date settles the order of the others", async () => {
    expect(rows("on", await tsv("a|on|01/02/2024", "b|on|25/02/2024"))[0]).toEqual(["a", "2024-02-01"]);
  });

  test("one decimal comma settles the other numbers", async () => {
    const model = await tsv("a|p|1,5", "b|p|1,250", "c|p|1.250", "d|p|0,125", "e|p|1.250,125");
    expect(rows("p", model).map(([, value]) => value)).toEqual([1.5, 1.25, 1250, 0.125, 1250.125]);
  });

  test("a property's case does not matter, and an unknown value leaves its subject", async () => {
    const model = await tsv("a|pay|1", "b|PAY|2", "c|pay|n/a");
    expect([rows("pay", model).length, model.individuals]).toEqual([2, ["a", "b", "c"]]);
  });

  test("a class and a property may share a name with an individual", async () => {
    const model = await tsv("lou|type|whale", "pat|likes|whale");
    expect([rows("is_whale", model), model.signature.get("is_whale").phrases]).toEqual([[["lou"]], ["whale"]]);
  });

  test.each([
    [["a|on|01/02/2024"], /Line 1: "01\/02\/2024" in "on" could have its day or its month first/],
    [["a|age|3", "b|age|4", "c|age|fourish"], /Line 3: "fourish" in "age" is not like the others/],
    [["a|size|3 kg", "b|size|4 km"], /Line 2: .* cannot be converted to kg/],
    [["ann|p|b", "ANN|p|c"], /"ann" and "ANN" differ only in case/],
    [["a|b|c", "a|b"], /Line 2 should have a subject/],
  ])("%j is refused", (lines, message) => expect(tsv(...lines)).rejects.toThrow(message));
});
