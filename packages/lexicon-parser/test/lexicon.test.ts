import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createSignature, DenotateError, normalize, parseTerm, parseType, printTerm } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { derivationToSvg, ENGLISH_LEXICON, parseLexicon, parseSentence, printDerivation } from "../src/index.js";

const example = (name) => readFileSync(new URL(`../../../examples/${name}`, import.meta.url), "utf8");
const form = (text) => printTerm(normalize(parseTerm(text)));
const formsOf = async (sentence, lexicon) =>
  (await parseSentence(sentence, { lexicon })).readings.map(({ term }) => printTerm(term));

const HEAD = "lexicon 1\ncategory S : t\ncategory NP : e\ncategory N : <e,t>\nroot S\n";
const signature = createSignature([
  { name: "pat", type: parseType("e"), phrases: ["pat"] },
  { name: "likes", type: parseType("<e,<e,t>>"), phrases: ["likes"] },
]);

describe("the lexicon format", () => {
  it("expands alternatives and optional words", () => {
    const { entries, words } = parseLexicon(
      `${HEAD}[in] total | (more|greater) than | "#" | Tiburón | doesn't := NP : pat @ -0.5`,
    );
    expect(entries[0].phrases.map((phrase) => phrase.join(" "))).toEqual([
      "in total",
      "total",
      "more than",
      "greater than",
      "#",
      "tiburon",
      "does not",
    ]);
    expect([entries[0].weight, words.has("greater"), words.has("pat")]).toEqual([-0.5, true, false]);
  });

  it("charges for other spellings, and says which it used", () => {
    const lexicon = parseLexicon(`${HEAD}big dog := N : dog @ -1`);
    const [edge] = lexicon.edges(["big", { word: "dogs", alternatives: [{ word: "dog", cost: -0.25 }] }]);
    expect([edge.start, edge.end, edge.score, edge.source.respelled[0].index]).toEqual([0, 2, -1.25, 1]);
    expect(lexicon.category("S \\ NP").text).toBe("S\\NP");
  });

  it("reads definitions, templates, comments and continued lines", async () => {
    const text = String.raw`${HEAD}
define swap = \r y x.r(x,y)   # subject first
template verb = (S\NP)/NP : \r.swap(r)
pat := NP : pat
likes
  | loves := verb
  # the meaning
  : likes`;
    expect(await formsOf("Pat loves Pat", text)).toEqual([form("likes(pat,pat)")]);
  });

  it("reads a file with a byte order mark, CRLF, tabs and indented entries", async () => {
    const text = `\uFEFF${example("pat-and-sal.lex")
      .replace(/^(?=.*:=)/gm, "\t")
      .replaceAll("\n", " \r\n")}`;
    expect(await formsOf("Pat likes Sal", text)).toEqual([form("likes(pat,sal)")]);
  });

  it("switches combinators on and off", async () => {
    const text = String.raw`${HEAD}pat := NP : pat
likes := (S\NP)/NP : \y x.likes(x,y)
everyone := S\(S/NP) : \P.all x.P(x)
`;
    const on = "combinator composition on\ncombinator raising on\n";
    expect(await formsOf("Pat likes everyone", text)).toEqual([]);
    expect(await formsOf("Pat likes everyone", text + on)).toEqual([form("all x.likes(pat,x)")]);
    expect(await formsOf("Pat likes everyone", `${text}${on}combinator forward composition off`)).toEqual([]);
  });

  it("cites the line of a fault, with a caret", () => {
    expect(() => parseLexicon(`${HEAD}likes := (S\\NP)/NP : \\y x.lieks(x,y)`, { name: "my.lex", signature })).toThrow(
      'my.lex, line 6: "lieks" is not a known name. Did you mean "likes"?\nlikes := (S\\NP)/NP : \\y x.lieks(x,y)\n                          ^^^^^',
    );
  });

  it.each([
    ["pat := PN : pat", /"PN" is not a declared category/],
    ["pat := (S\\NP : pat", /Expected "\)"/],
    ["pat := N : pat", /should be of type <e,t>, not e/],
    ["pat := S : likes(pat,pat,pat)", /takes 2 arguments, not 3/],
    ["pat := S : likes(x,pat)", /binds "x"/],
    ["pat := NP", /Expected ":"/],
    ["(pat := NP : pat", /Expected "\)"/],
    ["pat | := NP : pat", /Expected a word/],
    [`${"(a|b) ".repeat(40)}:= NP : pat`, /at most 2000 phrases/],
    ["pat = NP : pat", /Expected an entry/],
    ["category S : t", /already declared/],
    ["combinator magic on", /Expected one of: application, composition, crossed composition, substitution/],
    ["raise NP => S/(S/NP)", /A raised X must be/],
    ["rule N => NP : \\P.P", /should be of type/],
    ["define loop = loop", /in terms of itself/],
    ["extends french", /no lexicon called "french"/],
  ])("refuses %s", (line, message) => {
    const read = () => parseLexicon(HEAD + line, { signature });
    expect(read).toThrow(message);
    expect(read).toThrow(/^lexicon, line 6: .*\n.*\n *\^+$/);
  });

  it("refuses another version, and a file with no header or root", () => {
    expect(() => parseLexicon("lexicon 3")).toThrow(/format version 3/);
    expect(() => parseLexicon("")).toThrow(/starts with "lexicon 1"/);
    expect(() => parseLexicon("lexicon 1")).toThrow(/no root category/);
  });

  it("cites the user's own lines for a cycle of unary rules", () => {
    const text = `${HEAD}rule S => N : \\p x.p\nrule N => NP : \\P.the(P)\nrule NP => N : \\x y.(x = y)`;
    expect(() => parseLexicon(text, { name: "my.lex" })).toThrow(
      /forever:\n {2}my.lex, line 7: N => NP\n {2}my.lex, line 8: NP => N$/,
    );
  });

  it("leaves terms unread until first use when unchecked", () => {
    const lexicon = parseLexicon(`${HEAD}pat := NP : (`, { check: false });
    expect(() => lexicon.edges(["pat"])).toThrow(/line 6/);
  });

  it("passes the whole English fragment", () => {
    expect(parseLexicon(ENGLISH_LEXICON, { signature: createSignature([]) }).entries.length).toBeGreaterThan(100);
  });

  it("meets any damage to a file with a result or its own error", () => {
    const texts = fc.constantFrom(example("pat-and-sal.lex"), NLTK);
    const junk = fc.string({ unit: fc.constantFrom(...'()[]{}|\\/:=@#,."? \nSx-1'), maxLength: 3 });
    const property = fc.property(texts, fc.nat(1200), fc.nat(9), junk, (text, seed, cut, inserted) => {
      const at = seed % text.length;
      try {
        parseLexicon(text.slice(0, at) + inserted + text.slice(at + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(DenotateError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
});

describe("the example lexicons", () => {
  it.each([
    ["pat-and-sal", "Pat likes Sal.", "likes(pat,sal)"],
    ["pat-and-sal", "Lou is a shark", "shark(lou)"],
    ["pat-and-sal", "Sam is inside Lou, a shark.", "shark(lou) & contains(lou,sam)"],
    ["pat-and-sal", "Nobody likes Lou", "all x.-likes(x,lou)"],
    ["pat-and-sal", "Everyone who knows Sal is happy", "all x.(knows(x,sal) -> happy(x))"],
    ["pat-and-sal", "Pat doesn't like Lou.", "-likes(pat,lou)"],
    ["spanish", "A Sal le gusta Pat", "likes(pat,sal)"],
    ["spanish", "Lou es un tiburón", "shark(lou)"],
    ["spanish", "Sam está dentro de Lou, un tiburón", "shark(lou) & contains(lou,sam)"],
    ["spanish", "A nadie le gusta Lou", "all x.-likes(x,lou)"],
  ])("%s: %s", async (name, sentence, expected) => {
    expect(await formsOf(sentence, example(`${name}.lex`))).toEqual([form(expected)]);
  });

  it("names an unknown word, with the longest spans that did parse", async () => {
    const { failure } = await parseSentence("Pat likes Sal and adores Lou", { lexicon: example("pat-and-sal.lex") });
    expect(failure.reason).toBe(
      'I do not know the word "adores". These parts did parse: "Pat likes Sal" (S), "and" (conj), "Lou" (NP).',
    );
    expect(failure.unplaced).toEqual([{ start: 18, end: 24 }]);
  });
});

describe("derivations", () => {
  it("print as text", async () => {
    const { readings, words } = await parseSentence("Pat likes Sal", { lexicon: example("pat-and-sal.lex") });
    expect(printDerivation(readings[0].derivation, words, { meanings: false }).split("\n")).toEqual([
      "Pat    likes    Sal",
      "---  ---------  ---",
      "NP   (S\\NP)/NP  NP",
      "     ------------->",
      "          S\\NP",
      "------------------<",
      "         S",
    ]);
  });

  it("keep text as text in SVG", async () => {
    const { readings } = await parseSentence("Pat likes Sal", { lexicon: example("pat-and-sal.lex") });
    const svg = derivationToSvg(readings[0].derivation, ["<script>", "a&b\u0000", "Sal"]);
    expect(svg).toContain(">&#60;script&#62;<");
    expect(svg).toContain(">a&#38;b <");
    expect(svg).not.toContain("<script");
  });
});

const NLTK = String.raw`# Families, features and variables
:- S, NP, N, VP
Det :: NP[sg]/N[sg]
TV :: (S\NP)/NP
the => Det {\P.the(P)}
We => NP {we}
report => N[sg] {report}
reports => N[pl] {report}
filed => TV {\y x.file(x,y)}
lost => TV {\y x.lose(x,y)}  # a comment
reading => VP/NP {\y x.read(x,y)}
without => ((S\NP)\(S\NP))/VP {\Q P x.(P(x) & -Q(x))}
and => var\.,var/.,var {\P Q y x.(Q(y,x) & P(y,x))}
that => (N\N)/(S/NP) {\P Q x.(Q(x) & P(x))}
`;

describe("NLTK's format", () => {
  it("reads families, features and category variables", async () => {
    expect(await formsOf("We filed and lost the report", NLTK)).toEqual([
      form("file(we,the(report)) & lose(we,the(report))"),
    ]);
    expect(await formsOf("We filed the reports", NLTK)).toEqual([]);
  });

  it("has substitution, for parasitic gaps", async () => {
    const lexicon = NLTK.replace(":- S, NP, N", ":- N, NP, S");
    expect(await formsOf("report that we filed without reading", lexicon)).toEqual([
      form("\\x.(report(x) & file(we,x) & -read(we,x))"),
    ]);
  });

  const facts = join(process.env.DENOTATE_DATA ?? join(homedir(), ".cache/denotate/data"), "nltk-facts/facts.jsonl");
  it.skipIf(!existsSync(facts))("agrees with NLTK's recorded parses", async () => {
    const parses = readFileSync(facts, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter(({ op }) => op === "ccg-parse");
    expect(parses.length).toBeGreaterThan(0);
    for (const { lexicon, input, expected } of parses) {
      const found = await formsOf(input, lexicon.join("\n"));
      // A lexicon with no meanings has none recorded, and must still parse.
      if (expected.length === 0) expect(found).toHaveLength(1);
      else expect(found).toEqual(expected.map(form));
    }
  });
});

it("reads an NLTK lexicon's words as its own, and lets its untyped conjunction join verbs", async () => {
  const lexicon = String.raw`:- S, NP
Max => NP {max}
counts => S\NP {\x.count(x)}
sleeps => S\NP {\x.sleep(x)}
and => var\.,var/.,var {\x y.x & y}`;
  const { readings } = await parseSentence("Max counts and sleeps", { lexicon });
  expect(printTerm(readings[0].term)).toBe("`count`(`max`) & sleep(`max`)");
});
