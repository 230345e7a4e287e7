import { drsToTerm, parseDrs, printDrs } from "@denotate/discourse";
import { parseFacts } from "@denotate/entailment";
import { parseTptp } from "@denotate/inference";
import { parseCategory, parseLexicon, parseSentence } from "@denotate/lexicon-parser";
import { normalize, parseDcs, parseTerm, parseType, printTerm, printType } from "@denotate/logic";
import { checkFormula, createEvaluator, lowerQuery, parseModel, parseQuery } from "@denotate/worlds";
import { readTables } from "denotate";
import { unlessRefused } from "../judge.js";
import type { Target } from "../target.js";
import { example, joined, nested, repositoryPath } from "../texts.js";

const LIMITS = { timeoutMs: 300 };
const TWICE = String.raw`(\f x.f(f(x)))`;

function formulaExtremes(n: number): string[] {
  return [
    nested(n, "(", "sad(pat)", ")"),
    nested(n, "-", "sad(pat)", ""),
    nested(n, "f(", "pat", ")"),
    nested(n, "all x.", "sad(x)", ""),
    nested(n, String.raw`(\x.likes(x,x) & `, "true", ")(pat)"),
    nested(n, String.raw`(\x.g(x,x))(`, "a", ")"),
    ...["&", "->", "<->"].map((sign) => joined(n, () => "sad(pat)", sign)),
    `${joined(n, () => "1", "+")} = 2`,
    `exists ${joined(n, (i) => `x${i}`)}.(${joined(n, (i) => `likes(x${i},x${(i + 1) % n})`, "|")})`,
    `likes(${joined(n, () => "pat", ",")})`,
    TWICE + `(${TWICE})`.repeat(n),
    String.raw`(\x.x(x)${"(x)".repeat(n)})(\x.x(x)(x))`,
  ];
}

const LEXICON = String.raw`lexicon 1
category S : t
category NP : e
root S
Lou := NP : lou
likes | (is [very] fond of) := (S\NP)/NP : \y x.likes(x,y) @ 0.5
nobody := S/(S\NP) : \P.all x.-P(x)
`;

const NLTK_LEXICON = String.raw`:- S, NP, N
Det :: NP/N
nobody => NP[sg] {nobody}
Lou => NP {lou}
the => Det {\P.the(P)}
likes => (S\NP)/.,NP {\y x.like(x,y)}`;

export const NOTATIONS: Record<string, Target> = {
  formulas: {
    samples: [
      String.raw`\P Q.all x.(P(x) -> exists y.(Q(y) & -(x = y)))`,
      "∀x. knows(x, Sal) → ¬happy(x) ∨ (λy.sad(y))(x)",
      "some x y.(dog(x) and not cat(y) implies x != y iff p)",
      String.raw`argmax(\x.(height(x) >= 1.5 * 2), \x.count(\y.name(y) = "A \"b\""))`,
      String.raw`(\x.x(x))(\x.a)`,
    ],
    extremes: formulaExtremes,
    open: () => (text) => parseTerm(printTerm(normalize(parseTerm(text)))),
  },
  checking: {
    samples: [
      "all x.(sad(x) -> exists y.(likes(x,y) & -knows(y,lou)))",
      "count(\\x.sad(x)) > 1 + 2 / 3",
      "whale(iota x.contains(x,sam)) <-> (\\P.P(pat))(happy)",
    ],
    extremes: formulaExtremes,
    placed: /free|no value|true or false/,
    open() {
      const model = parseModel(example("whale.json"));
      return (text) => checkFormula(text, model, LIMITS);
    },
  },
  types: {
    samples: ["<e,<e,t>>", "<<e,t>,<<e,t>,t>>", "<city,number[km]>"],
    extremes: (n) => [nested(n, "<e,", "t", ">"), nested(n, "<", "e", ",t>"), nested(n, "[", "e", "]")],
    open: () => (text) => printType(parseType(text)),
  },
  dcs: {
    samples: ["R(likes).(sad ⊓ knows.lou)", "count(sad ⊔ ¬happy)", "μx.likes.likes.x", "λx.count(R(likes).x)"],
    extremes: (n) => [
      ...["likes.", "¬", "μx."].map((open) => nested(n, open, "sad", "")),
      nested(n, "(", "sad", ")"),
      nested(n, "R(", "likes", ")"),
      ...["⊓", "⊔"].map((sign) => joined(n, (i) => `likes.p${i}`, sign)),
    ],
    open() {
      const { signature } = parseModel(example("whale.json"));
      return (text) => [parseDcs(text), parseDcs(text, { signature })].map((term) => printTerm(term));
    },
  },
  queries: {
    samples: [
      '(select [Product] (where (is [City] "leeds") (is [Date] #2023-02-24#)))',
      "(select [Region] (sum [Revenue]) (group [Region]) (having (gt (count [City]) 2)) (down (sum [Revenue])) (take 3))",
      "(gt (select (max [Quantity])) (select [Quantity] (where (not (gt [Revenue] 100))) (most [Revenue])))",
      "(select [City] (per [Region]) (least [Unit price]) (nth 2) (distinct))",
    ],
    extremes: (n) => [
      `(select [City] (where ${nested(n, "(not ", '(is [City] "Bath")', ")")}))`,
      nested(n, "(select (max [Revenue]) (where (gt [Revenue] ", "1", ")))"),
      `(select ${joined(n, () => "[City]")})`,
      `(select [City] (where ${joined(n, (i) => `(gt [Revenue] ${i})`)}))`,
    ],
    async open() {
      const { world, situation } = await readTables(repositoryPath("examples/sales.csv"));
      return (text) => {
        const query = parseQuery(text, world);
        return unlessRefused(() => createEvaluator(situation, LIMITS).evaluate(lowerQuery(query, world).form));
      };
    },
  },
  categories: {
    samples: [String.raw`(S[dcl]\NP[?a])/.,NP`, String.raw`((S\NP)\(S\NP))/N[sg,mass]`],
    extremes: (n) => [nested(n, "(", "S", ")"), nested(n, "S/(", "S", ")"), `S${"/NP".repeat(n)}`],
    open: () => parseCategory,
  },
  lexicons: {
    samples: [LEXICON, NLTK_LEXICON, example("pat-and-sal.lex"), example("spanish.lex")],
    extremes: (n) => [
      `${LEXICON}${nested(n, "(", "a", ")")} := NP : lou`,
      `${LEXICON}${"(a | b) ".repeat(n)} := NP : lou`,
      `${LEXICON}${"a ".repeat(n)} := NP : lou`,
      LEXICON + joined(n / 4, (i) => `Lou := NP : lou${i}`, "\n"),
      `:- S\nC0 :: S\n${joined(n, (i) => `C${i + 1} :: C${i}/C${i}`, "\n")}`,
      String.raw`${NLTK_LEXICON}${"\n"}Lou => NP {(\x.x(x))(\x.x(x))}`,
    ],
    placed: /has no (?:entries|root)|is empty/,
    open: () => (text) => parseSentence("Nobody likes Lou", { lexicon: parseLexicon(text) }),
  },
  tptp: {
    samples: [
      example("proofs/socrates.p"),
      `% A comment.\ninclude('a.ax', [a]).\ncnf(1, plain, p(X) | ~q(f(X), "b") | X != c, inference(r, [x], [a])).\n/* more */ fof('a b', conjecture, ?[X, Y]: ((r(X, Y) <~> $true) <= s)).`,
    ],
    extremes: (n) =>
      [
        nested(n, "(", "p", ")"),
        nested(n, "~", "p", ""),
        nested(n, "![X]:", "p(X)", ""),
        `p(${nested(n, "f(", "a", ")")})`,
        `![${joined(n, (i) => `X${i}`, ",")}]: p(X0)`,
        joined(n, (i) => `p${i}`, " & "),
        `p, ${nested(n, "[", "a", "]")}`,
      ].map((formula) => `fof(a, axiom, ${formula}).`),
    placed: /:\d+:\d+|no formulas/,
    open: () => (text) => parseTptp(text, { include: (name) => ({ name, text: "fof(a, axiom, z)." }) }),
  },
  drs: {
    samples: [
      "([x],[man(x)]) + ([x],[dog(x), -([y],[owns(y,x)])])",
      "([z],[([x],[]) -> ([],[PRO(a)]), ([y],[y = z]) | ([],[walks(z)])])",
    ],
    extremes: (n) => [
      nested(n, "([x],[-", "([],[p(x)])", "])"),
      nested(n, "(", "([],[])", ")"),
      ...["+", "|", "->"].map((sign) => joined(n, () => "([x],[p(x)])", sign)),
      `([${joined(n, (i) => `x${i}`, ",")}],[${joined(n, (i) => `p(x${i})`, ",")}])`,
      `([x],[p(${joined(n, () => "x", ",")})])`,
    ],
    open: () => (text) => {
      const drs = parseDrs(text);
      return [printDrs(drs), drsToTerm(drs)];
    },
  },
  facts: { samples: [example("proofs/talk.facts"), example("proofs/obama.facts")], open: () => parseFacts },
};
