import { NotationError } from "@denotate/logic";

/** A syntactic category. Two categories are the same when their `text` is. */
export type Category = AtomicCategory | FunctorCategory | CategoryVariable;

export interface AtomicCategory {
  readonly kind: "atom";
  readonly text: string;
  readonly name: string;
  /** A value such as "sg", several such as "nom,sg", or a variable such as "?x". With none, any feature matches. */
  readonly feature: string | undefined;
}

/** X/Y seeks a Y on its right, and X\Y on its left. Both then give an X. */
export interface FunctorCategory {
  readonly kind: "functor";
  readonly text: string;
  readonly result: Category;
  readonly slash: Slash;
  readonly argument: Category;
}

/** Stands for any category: `var`, or `var1`, `var2` where a category needs several. */
export interface CategoryVariable {
  readonly kind: "variable";
  readonly text: string;
}

/** As in NLTK, a "." after the slash forbids crossed composition, and a "," forbids all composition. */
export type Slash = `${"/" | "\\"}${"" | "." | "," | ".,"}`;

export const MAX_CATEGORY_LENGTH = 300;

export function atomicCategory(name: string, feature?: string): AtomicCategory {
  return { kind: "atom", text: feature === undefined ? name : `${name}[${feature}]`, name, feature };
}

export function functorCategory(result: Category, slash: Slash, argument: Category): FunctorCategory {
  const bracket = (part: Category): string => (part.kind === "functor" ? `(${part.text})` : part.text);
  return { kind: "functor", text: `${bracket(result)}${slash}${bracket(argument)}`, result, slash, argument };
}

export function isForward({ slash }: FunctorCategory): boolean {
  return slash[0] === "/";
}

/** Gives the category that a name stands for, or undefined if it is not known. */
export type CategoryNames = (name: string) => Category | undefined;

// Letters are given as ranges, since a pattern with Unicode classes takes a millisecond or more to compile.
const ATOM = /\s*([A-Za-z_\u00c0-\u1fff\u3040-\ud7ff][\w\u00c0-\u1fff\u3040-\ud7ff]*)(?:\[([^\]]*)\])?/y;
const SLASH = /\s*([/\\])([.,]{0,2})/y;
const OPEN = /\s*\(/y;
const CLOSE = /\s*\)/y;
const FEATURE = /^(?:\?\w+|[^?',[]+(?:,[^?',[]+)*)$/;

class CategoryReader {
  private offset = 0;

  constructor(
    private readonly text: string,
    private readonly names: CategoryNames,
  ) {}

  readAll(): Category {
    if (this.text.length > MAX_CATEGORY_LENGTH)
      this.fail(`A category may have at most ${MAX_CATEGORY_LENGTH} characters.`, 0, "limit");
    const category = this.readFunctor();
    if (this.text.slice(this.offset).trim() !== "") this.fail("Expected a slash, or the end of the category.");
    return category;
  }

  private readFunctor(): Category {
    let category = this.readPart();
    for (let found = this.match(SLASH); found !== null; found = this.match(SLASH)) {
      const slash = `${found[1]}${found[2].includes(".") ? "." : ""}${found[2].includes(",") ? "," : ""}` as Slash;
      category = functorCategory(category, slash, this.readPart());
      if (category.text.length > MAX_CATEGORY_LENGTH) this.fail("This category is too long.", 0, "limit");
    }
    return category;
  }

  private readPart(): Category {
    if (this.match(OPEN) !== null) {
      const inner = this.readFunctor();
      return this.match(CLOSE) === null ? this.fail('Expected ")".') : inner;
    }
    const start = this.offset;
    const [, name, features] = this.match(ATOM) ?? this.fail("Expected a category.");
    const named: Category | undefined = /^var\d*$/.test(name) ? { kind: "variable", text: name } : this.names(name);
    if (named === undefined) return this.fail(`"${name}" is not a declared category.`, start);
    if (features === undefined) return named;
    if (named.kind !== "atom") return this.fail(`"${name}" is not atomic, so it cannot take a feature.`, start);
    const feature = features.replace(/\s/g, "").split(",").sort().join(",");
    if (!FEATURE.test(feature)) this.fail("Expected a feature such as [sg], or a variable such as [?x].", start);
    return atomicCategory(named.name, feature);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const found = pattern.exec(this.text);
    if (found !== null) this.offset = pattern.lastIndex;
    return found;
  }

  private fail(message: string, offset = this.offset, code: "syntax" | "limit" = "syntax"): never {
    const start = this.text.length - this.text.slice(offset).trimStart().length;
    throw new NotationError(code, message, this.text, { start, end: start + 1 });
  }
}

/** Reads a category such as `(S[dcl]\NP)/NP`. Slashes group to the left. By default every name is an atom. */
export function parseCategory(text: string, names: CategoryNames = atomicCategory): Category {
  return new CategoryReader(text, names).readAll();
}
