import { normalize, parseTerm, type Term } from "@denotate/logic";

// Semantic templates. A noun or modifier is a property, a noun phrase a generalised quantifier, and a sentence takes
// one more property of its event, `f`, through which adverbs and tense reach it (after Champollion 2015).
// `w` is the word, `[x]` is the noun phrase that stands for x, and TOP is the property that everything has.

export const TEMPLATES = {
  noun: String.raw`\x. noun(w, x)`,
  pronoun: "quant(w, TOP)",
  determiner: "quant(w)",
  possessivePronoun: String.raw`\N P. quant(w, TOP, \y. quant(owned, \x. N(x) & owner(w, x, y), P))`,
  possessive: String.raw`\Q N P. Q(\y. quant(owned, \x. N(x) & owner(w, x, y), P))`,
  possessedPronoun: String.raw`\P. quant(w, TOP, \y. quant(bare, \x. owner(w, x, y), P))`,
  possessed: String.raw`\Q P. Q(\y. quant(bare, \x. owner(w, x, y), P))`,
  only: String.raw`\Q P. Q(P) & quant(w, P, \x. Q(same(w, x)))`,
  predeterminer: String.raw`\Q P. quant(w, \x. Q(\y. link(w, x, y)), P)`,
  focus: String.raw`\Q P. Q(\x. adverb(w, x) & P(x))`,
  negatedPhrase: String.raw`\Q P. negate(w, Q(P))`,
  gerund: String.raw`\O P. O(\y. event(w, \e. slot(w, 1, e, y) & P(e)))`,
  freeRelative: String.raw`\V. quant(w, \x. V([x], TOP))`,
  whose: String.raw`\M V N x. N(x) & V(quant(owned, \y. M(y) & owner(w, y, x)), TOP)`,
  identity: String.raw`\X. X`,

  auxiliary: String.raw`\V Q f. V(Q, \e. tense(w, e) & f(e))`,
  modal: String.raw`\V Q f. Q(\x. modal(w, V([x], f)))`,
  negation: String.raw`\V Q f. Q(\x. negate(w, V([x], f)))`,
  negatedSentence: String.raw`\S f. negate(w, S(f))`,
  modalSentence: String.raw`\S f. modal(w, S(f))`,
  floating: String.raw`\V Q f. Q(\x. floats(w, x) & V([x], f))`,
  isTrue: String.raw`\S Q f. S(TOP)`,
  isFalse: String.raw`\S Q f. negate(w, S(TOP))`,
  quotation: String.raw`\Q S f. Q(\x. event(w, \e. slot(w, 0, e, x) & f(e) & holds(w, e, S(TOP))))`,
  stranded: String.raw`\V O Q f. V(Q, \e. f(e) & O(\y. link(w, e, y)))`,
  subordinator: String.raw`\A V Q f. Q(\x. join(w, V([x], f), A(TOP)))`,
  subordinatorOfSentence: String.raw`\A S f. join(w, S(f), A(TOP))`,
  subordinatorOfPhrase: String.raw`\A V Q f. Q(\x. join(w, V([x], f), A([x], TOP)))`,
  frontedPhrase: String.raw`\A S f. join(w, S(f), A([nobody], TOP))`,

  questionWord: String.raw`\V. V(quant(w, TOP))`,
  questionDeterminer: String.raw`\N V. V(quant(w, N))`,
  questionAdverb: String.raw`\S f. S(\e. f(e) & quant(w, TOP, \y. link(w, e, y)))`,
  questionAdjunct: String.raw`\N S f. S(\e. f(e) & quant(w, N, \y. link(w, e, y)))`,
  questionDegree: String.raw`\A V f. V(A, \e. f(e) & quant(w, TOP, \y. link(w, e, y)))`,
  piedPiping: String.raw`\W S. W(\O g. O(\y. S(\e. g(e) & link(w, e, y))))`,
} as const;

/** How a modifier of each frame hands the property M to what it modifies. */
export const MODIFIERS: Readonly<Record<string, string>> = {
  ADV: String.raw`\V Q f. V(Q, \e. M(e) & f(e))`,
  "VP/VP": String.raw`\V Q f. V(Q, \e. M(e) & f(e))`,
  "S/S": String.raw`\S f. S(\e. M(e) & f(e))`,
  "S\\S": String.raw`\S f. S(\e. M(e) & f(e))`,
  "N\\N": String.raw`\N x. N(x) & M(x)`,
  "N/N": String.raw`\N x. N(x) & M(x)`,
};

/** The property that a modifier brings. A is its own argument, where it takes one. */
export const PROPERTIES = {
  adverb: "adverb(w)",
  particle: "particle(w)",
  beforeNoun: "before(w)",
  afterNoun: "after(w)",
  nounAsAdverb: String.raw`\z. quant(bare, noun(w), link(w, z))`,
  preposition: String.raw`\z. A(link(w, z))`,
  without: String.raw`\z. negate(w, A(link(w, z)))`,
  apposition: String.raw`\z. A(same(w, z))`,
  withNoun: String.raw`\z. quant(w, A, link(w, z))`,
  relative: String.raw`\z. A([z], TOP)`,
  relativeAdverb: String.raw`\z. A(\d. link(w, d, z))`,
  aboutClause: String.raw`\z. holds(w, z, A(TOP))`,
  aboutPhrase: String.raw`\z. holds(w, z, A([nobody], TOP))`,
} as const;

/** What "and" can join, the cost of doing so, and the meaning. A shared subject is quantified once, outside. */
export const COORDINATIONS: readonly (readonly [frame: string, cost: number, template: string])[] = [
  ["(NP\\,NP)/,NP", 0, String.raw`\R L. together(w, \g. L(among(g)), \g. R(among(g)))`],
  ["(N\\,N)/,N", -0.5, String.raw`\R L x. nouns(w, x, L(x), R(x))`],
  ["(S\\,S)/,S", 0, String.raw`\R L f. join(w, L(f), R(f))`],
  ["(VP\\,VP)/,VP", 0, String.raw`\R L Q f. Q(\x. join(w, L([x], f), R([x], f)))`],
  ["(VP\\,VP)/,(S[?y]\\NP)", -3, String.raw`\R L Q f. Q(\x. join(w, L([x], f), R([x], f)))`],
  ["((N/N)\\,(N/N))/,(N/N)", 0, String.raw`\R L N x. N(x) & join(w, L(TOP, x), R(TOP, x))`],
  ["((VP/NP)\\,(VP/NP))/,(VP/NP)", -0.5, String.raw`\R L O Q f. Q(\x. O(\y. join(w, L([y], [x], f), R([y], [x], f))))`],
  ["(ADV\\,ADV)/,ADV", -0.5, String.raw`\R L V Q f. Q(\x. join(w, L(V, [x], f), R(V, [x], f)))`],
  ["((N\\N)\\,(N\\N))/,(N\\N)", -1, String.raw`\R L N x. N(x) & join(w, L(TOP, x), R(TOP, x))`],
];

export function modifier(frame: string, property: string): string {
  const template = MODIFIERS[frame].replace(/M\((\w)\)/, `((${property})($1))`);
  return /\bA\b/.test(property) ? `\\A. ${template}` : template;
}

/**
 * A verb or adjective with complements of these frames, nearest first. The understood subject of a verb phrase among
 * them is the object before it, if there is one and `objectControls`, and otherwise the subject.
 */
export function predicate(complements: readonly string[], objectControls: boolean): string {
  const objects = complements.flatMap((frame, i) => (frame === "NP" ? [i] : []));
  const controller = objectControls && objects.length > 0 ? `y${objects[0]}` : "x";
  const said = complements.map((frame, i) => {
    if (frame === "NP") return ` & slot(w, ${objects.indexOf(i) + 1}, e, y${i})`;
    return ` & holds(w, e, A${i}(${frame.startsWith("VP") ? `[${controller}], ` : ""}TOP))`;
  });
  const event = `event(w, \\e. slot(w, 0, e, x) & f(e)${said.join("")})`;
  const body = objects.reduceRight((inner, i) => `A${i}(\\y${i}. ${inner})`, event);
  return `\\${complements.map((_, i) => `A${i} `).join("")}Q f. Q(\\x. ${body})`;
}

/** The template of a verb with one complement, for when its subject comes between them. */
export function inverted(template: string): string {
  return `\\Q0 X0. ((${template})(X0, Q0))`;
}

export function compile(template: string): Term {
  const text = template.replaceAll("TOP", "(\\u. true)").replace(/\[(\w+)\]/g, "(\\K. K($1))");
  return normalize(parseTerm(text));
}
