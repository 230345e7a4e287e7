/** A discourse representation structure: the things spoken of, and what is said of them. */
export interface Drs {
  readonly referents: readonly Referent[];
  readonly conditions: readonly Condition[];
}

/** Where something was said: a sentence of the discourse, and a word of that sentence. Both count from 0. */
export interface Place {
  readonly sentence: number;
  readonly word: number;
}

export type ReferentKind =
  | "indefinite"
  /** With no determiner: "dogs", "milk". */
  | "bare"
  /** Bound by a word such as "every", "no" or "most". */
  | "quantified"
  /** With "the", a demonstrative or a possessive. */
  | "definite"
  | "name"
  /** A pronoun that found no antecedent, or "I" or "you". */
  | "pronoun"
  /** What a question asks for. */
  | "asked"
  | "event"
  | "proposition";

export interface Referent {
  /** Such as x1, e2 or p3. No two referents of a discourse share one. */
  readonly name: string;
  readonly kind: ReferentKind;
  readonly plural?: boolean;
  /** The lemma of its determiner or pronoun. */
  readonly determiner?: string;
  readonly place?: Place;
}

export type Condition = Predicate | Named | Equal | Count | Not | Implies | Or | Duplex | Proposition;

interface Placed {
  readonly place?: Place;
}

export type WordClass =
  | "noun"
  | "verb"
  | "adjective"
  | "adverb"
  /** `in(e, y)` or `in(x, y)`. Possessives are `of(thing, owner)`. */
  | "preposition"
  /** `subject`, `object`, `recipient` and `topic` of an event, with passives undone; `compound` and `member`. */
  | "role"
  /** `tall(x, y)` with a degree of "more" or "as", or `tall(x)` with "most". */
  | "comparison"
  /** `past(e)` and `future(e)`. */
  | "tense"
  /** `possible(p)` and `necessary(p)`, and whatever was written by hand. */
  | "other";

export interface Predicate extends Placed {
  readonly kind: "predicate";
  readonly class: WordClass;
  /** In lower case, with "_" between words: `pick_up`, `in_front_of`, `former_student`. */
  readonly lemma: string;
  /** Names of referents. */
  readonly args: readonly string[];
  readonly degree?: "more" | "as" | "most";
  /** For an adjective before a noun, that noun. */
  readonly head?: string;
}

export interface Named extends Placed {
  readonly kind: "named";
  readonly referent: string;
  /** As written: "Barack Obama", "August 4". */
  readonly name: string;
  /** A guess at what bears the name: "male", "female", "city", "country", "company", "time" and so on. */
  readonly sort?: string;
}

export interface Equal extends Placed {
  readonly kind: "equal";
  readonly left: string;
  readonly right: string;
}

/** The referent is a group of at least so many, or of "many", "several", "a_few" and the like. */
export interface Count extends Placed {
  readonly kind: "count";
  readonly referent: string;
  readonly count: number | string;
}

export interface Not extends Placed {
  readonly kind: "not";
  readonly drs: Drs;
}

/** "If", and "every": each way to make the antecedent true extends to one that makes the consequent true. */
export interface Implies extends Placed {
  readonly kind: "implies";
  readonly antecedent: Drs;
  readonly consequent: Drs;
}

export interface Or extends Placed {
  readonly kind: "or";
  readonly alternatives: readonly Drs[];
}

/** A quantifier that is neither existential nor universal. Its referent is declared in the restrictor. */
export interface Duplex extends Placed {
  readonly kind: "duplex";
  readonly quantifier: "most" | "few" | "at most" | "exactly";
  readonly count?: number;
  readonly referent: string;
  readonly restrictor: Drs;
  readonly scope: Drs;
}

/** What is believed, said, wanted or possible. It is not asserted. */
export interface Proposition extends Placed {
  readonly kind: "proposition";
  readonly referent: string;
  /** The lemma of the word that embeds it: "believe", "can", or "to" for a purpose. */
  readonly governor: string;
  readonly drs: Drs;
}

/** The boxes directly inside a condition. */
export function boxesOf(condition: Condition): readonly Drs[] {
  switch (condition.kind) {
    case "not":
    case "proposition":
      return [condition.drs];
    case "implies":
      return [condition.antecedent, condition.consequent];
    case "duplex":
      return [condition.restrictor, condition.scope];
    case "or":
      return condition.alternatives;
    default:
      return [];
  }
}

/** The referents that a condition names itself, leaving aside its boxes. */
export function argumentsIn(condition: Condition): readonly string[] {
  if (condition.kind === "predicate") return condition.args;
  if (condition.kind === "equal") return [condition.left, condition.right];
  return "referent" in condition ? [condition.referent] : [];
}

/** A copy of a condition with each of its boxes changed, and each referent that it names itself renamed. */
export function mapCondition(
  condition: Condition,
  box: (drs: Drs) => Drs,
  rename: (name: string) => string = (name) => name,
): Condition {
  switch (condition.kind) {
    case "predicate":
      return { ...condition, args: condition.args.map((name) => rename(name)) };
    case "equal":
      return { ...condition, left: rename(condition.left), right: rename(condition.right) };
    case "named":
    case "count":
      return { ...condition, referent: rename(condition.referent) };
    case "not":
      return { ...condition, drs: box(condition.drs) };
    case "proposition":
      return { ...condition, referent: rename(condition.referent), drs: box(condition.drs) };
    case "implies":
      return { ...condition, antecedent: box(condition.antecedent), consequent: box(condition.consequent) };
    case "or":
      return { ...condition, alternatives: condition.alternatives.map((drs) => box(drs)) };
    case "duplex": {
      const { referent, restrictor, scope } = condition;
      return { ...condition, referent: rename(referent), restrictor: box(restrictor), scope: box(scope) };
    }
  }
}

/** The referents that a pronoun in one of a DRS's conditions could take up, outermost first. Undefined if it is not there. */
export function accessibleFrom(drs: Drs, wanted: Condition): Referent[] | undefined {
  for (const condition of drs.conditions) {
    if (condition === wanted) return [...drs.referents];
    const boxes = boxesOf(condition);
    for (const [index, box] of boxes.entries()) {
      const inner = accessibleFrom(box, wanted);
      if (inner !== undefined)
        return [...drs.referents, ...(index === 1 && condition.kind !== "or" ? boxes[0].referents : []), ...inner];
    }
  }
  return undefined;
}

/** Every condition of a DRS, at any depth, parents first. */
export function conditionsIn(drs: Drs, found: Condition[] = []): Condition[] {
  for (const condition of drs.conditions) {
    found.push(condition);
    for (const box of boxesOf(condition)) conditionsIn(box, found);
  }
  return found;
}
