import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_TERM_HEIGHT } from "../src/build.js";
import {
  constant,
  DenotateError,
  normalize,
  parseDcs,
  parseSyntax,
  parseTerm,
  parseType,
  printNltk,
  printTerm,
  printType,
  sameTerm,
  showCaret,
  sortType,
  TRUTH,
} from "../src/index.js";
import { anyTerm, SEEDED, signatureOf, WORLD } from "./generate.js";

describe("reading", () => {
  test.each([
    ["∀x. knows(x, Sal) → happy(x)", "all x.(knows(x,Sal) -> happy(x))"],
    ["∀x[girl(x) → ∃y[boy(y) ∧ likes(x,y)]]", "all x.(girl(x) -> exists y.(boy(y) & likes(x,y)))"],
    ["(∀x)(girl(x) ⊃ (∃y)likes(x,y)) ≡ Q", "(all x.(girl(x) -> exists y.likes(x,y))) <-> Q"],
    ["∀x P(x) → Q", "(all x.P(x)) -> Q"],
    ["all x.man(x) -> mortal(x)", "(all y.man(y)) -> mortal(x)"],
    ["shark(Lou) ^ contains(Lou, Sam)", "shark(Lou) & contains(Lou,Sam)"],
    ["λyx.likes(x,y)", "\\x y.likes(y,x)"],
    ["\\row.price(row)", "\\x.price(x)"],
    ["λw ∃xyz. eq(w, f(x,y,z))", "\\x.exists y z w.(x = f(y,z,w))"],
    ["λa.move(a) ∧ to(a, ιx.blue(x) ∧ hall(x))", "\\x.(move(x) & to(x,iota y.(blue(y) & hall(y))))"],
    ["\\x.man(x)(john)", "(\\x.man(x))(john)"],
    ["\\x.man(x) & tall(x)", "\\x.(man(x) & tall(x))"],
    ["some x y.(not P(x) and !P(y) or x != y)", "exists x y.((-P(x) & -P(y)) | x != y)"],
    ["P -> Q -> R", "(P -> Q) -> R"],
    ["P → Q → R", "P -> (Q -> R)"],
    ["a+3=20-b", "a + 3 = 20 - b"],
    ["(a - b) - (c - -2) * 3", "a - b - (c - -2) * 3"],
    ["mass(x) ≥ 6 kg", "mass(x) >= 6[kg]"],
    ['list(2021-03-05, 9:30, date"2004", "a\\"b")', 'list(2021-03-05,09:30,date"2004","a\\"b")'],
  ])("%s", (text, printed) => expect(printTerm(parseTerm(text))).toBe(printed));

  test("a declared name wins, and the built-in is still there", () => {
    const signature = signatureOf({ count: "<e,number>", a: "e", 7: "e" });
    expect(parseTerm("a", { signature }).kind).toBe("constant");
    expect(parseTerm("7", { signature }).kind).toBe("constant");
    const text = "#count(\\x.(count(x) > count(a)))";
    expect(printTerm(parseTerm(text, { signature }), { signature })).toBe(text);
    expect(printTerm(parseTerm(text, { signature }))).toBe("count(\\x.(`count`(x) > `count`(`a`)))");
  });

  test("does not depend on what was read before", () => {
    const [first, , third] = ["\\x.exists y.see(x,y)", "all z1.P(z1)", "\\x.exists y.see(x,y)"].map((text) =>
      printTerm(normalize(parseTerm(text))),
    );
    expect(third).toBe(first);
  });
});

describe("errors", () => {
  test.each([
    ["all x.liks(x,ann)", '"liks" is not a known name. Did you mean "likes"?\nall x.liks(x,ann)\n      ^^^^'],
    ["sad(ann,bo)", '"sad" takes 1 argument, not 2.\nsad(ann,bo)\n        ^^'],
    ["likes(ann)", '"likes" takes 2 arguments, not 1.\nlikes(ann)\n^^^^^^^^^^'],
    ["p(ann)", '"p" is not a known name.\np(ann)\n^'],
    ["sad(ann) &\r\n  sad(bo", 'Expected "," or ")", but the text ends.\n  sad(bo\n        ^'],
    ["2021-02-30", "This is not a real date. Write one like 2021-03-05.\n2021-02-30\n^^^^^^^^^^"],
    ["9007199254740993", "This number has too many digits to be held exactly.\n9007199254740993\n^^^^^^^^^^^^^^^^"],
    ["all x.likes(x)", '"likes" takes 2 arguments, not 1.\nall x.likes(x)\n      ^^^^^^^^'],
    [
      "distinct(likes(ann), ann)",
      '"distinct" takes 1 argument, not 2.\ndistinct(likes(ann), ann)\n                     ^^^',
    ],
    ['"open', 'This " is never closed.\n"open\n^'],
  ])("%s", (text, message) => {
    expect(() => parseTerm(text, { signature: WORLD, expected: TRUTH })).toThrow(expect.objectContaining({ message }));
  });

  test("show only the neighbourhood of a long line, with no control characters", () => {
    const [line, carets] = showCaret(`${"a".repeat(500)}\u001b!${"b".repeat(500)}`, { start: 501, end: 502 }).split(
      "\n",
    );
    expect(line).toMatch(/^…a{59} !b{60}…$/);
    expect(line[carets.indexOf("^")]).toBe("!");
  });

  test.each(["(", "-", "\\x.", "f(", "a+", "a→", "∀x.¬"])("a long run of %s is refused", (piece) => {
    for (const times of [10_000, 200_000]) {
      expect(() => parseTerm(`${piece.repeat(times)}a`)).toThrow(expect.objectContaining({ code: "limit" }));
    }
  });

  test("any text gives a term or one of our errors", () => {
    const pieces = '( ) [ ] , . \\ λ μ ∀ all not - & ⊓ = < x R sad likes age count argmax 3 1e999 2021-13-01 " ` # $';
    const soup = fc.array(fc.constantFrom(" ", ...pieces.split(" ")), { maxLength: 9 }).map((parts) => parts.join(""));
    const property = fc.property(fc.oneof(soup, soup, fc.string({ unit: "binary" })), (text) => {
      for (const read of [parseTerm, parseDcs, (type: string) => parseType(type)]) {
        try {
          read(text, { signature: WORLD });
        } catch (error) {
          expect(error).toBeInstanceOf(DenotateError);
          expect(error.span.start).toBeLessThanOrEqual(text.length);
        }
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });
});

describe("printing", () => {
  test.each(["ascii", "unicode"] as const)("%s reads back as the same term", (style) => {
    const property = fc.property(anyTerm, (term) => {
      const text = printTerm(term, { style });
      expect(sameTerm(parseTerm(text), term), text).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });

  test("the deepest term reads back", () => {
    const term = parseTerm(`${"(p & ".repeat(MAX_TERM_HEIGHT)}p${")".repeat(MAX_TERM_HEIGHT)}`, { expected: TRUTH });
    expect(sameTerm(parseTerm(printTerm(term)), term)).toBe(true);
  });

  test("a quantifier keeps its variable in normal form", () => {
    expect(printTerm(normalize(parseTerm("exists y.man(y)")))).toBe("exists x.man(x)");
  });

  test("LaTeX keeps names as text", () => {
    expect(printTerm(parseTerm("all x.(big_cat(x) -> x1 <= 5)"), { style: "latex" })).toBe(
      "\\forall x.(\\textrm{big\\_cat}(x) \\rightarrow x_{1} \\leq 5)",
    );
    expect(printTerm(constant("\\input{a}"), { style: "latex" })).toBe("\\textrm{\\textbackslash{}input\\{a\\}}");
  });

  test("NLTK's style keeps the names that were written", () => {
    expect(printNltk(parseSyntax("\\a.\\b.(P(a) & (P(b) & a=b))(c,d)"))).toBe(
      "((\\a b.(P(a) & P(b) & (a = b)))(c))(d)",
    );
  });
});

describe("types", () => {
  test.each(["<e,<e,t>>", "<[?a],(number[US $],date,city)>", "<?number,<?ordered,text>>"])("%s reads back", (text) => {
    expect(printType(parseType(text))).toBe(text);
  });

  test("a known sort keeps its parent", () => {
    const city = sortType("city", sortType("place"));
    expect(parseType(" city ", [city])).toBe(city);
  });

  test.each(["", "<e>", "<e,t", "<e,t,t>", "e]", "<".repeat(5000)])("a malformed one is refused", (text) => {
    expect(() => parseType(text)).toThrow(DenotateError);
  });
});
