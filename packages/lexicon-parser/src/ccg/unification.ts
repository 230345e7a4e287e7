import { atomicCategory, type Category, functorCategory, isForward } from "./category.js";

function isFeatureVariable(feature: string | undefined): feature is `?${string}` {
  return feature?.[0] === "?";
}

function includesAll(features: string, wanted: string): boolean {
  const held = features.split(",");
  return wanted.split(",").every((feature) => held.includes(feature));
}

function mapAtoms(category: Category, change: (leaf: Exclude<Category, { kind: "functor" }>) => Category): Category {
  if (category.kind !== "functor") return change(category);
  const [result, argument] = [mapAtoms(category.result, change), mapAtoms(category.argument, change)];
  const same = result === category.result && argument === category.argument;
  return same ? category : functorCategory(result, category.slash, argument);
}

function renameVariables(category: Category, rename: (name: string) => string | undefined): Category {
  if (!category.text.includes("?") && !category.text.includes("var")) return category;
  return mapAtoms(category, (leaf) => {
    if (leaf.kind === "variable") return { kind: "variable", text: rename(leaf.text) ?? leaf.text };
    return isFeatureVariable(leaf.feature) ? atomicCategory(leaf.name, rename(leaf.feature)) : leaf;
  });
}

/** A copy whose variables no written category shares, so that it can be matched with another. */
export function apart(category: Category): Category {
  return renameVariables(category, (name) => `${name}'`);
}

/** Numbers variables in order, and drops a feature variable that links nothing, so that equal categories read alike. */
export function canonical(category: Category): Category {
  const names = new Map<string, string>();
  return renameVariables(category, (name) => {
    if (name[0] === "?" && category.text.split(`[${name}]`).length === 2) return undefined;
    const renamed = names.get(name) ?? `${name[0] === "?" ? "?x" : "var"}${names.size || ""}`;
    names.set(name, renamed);
    return renamed;
  });
}

/** What one match of categories has learned about their variables. */
export class Bindings {
  private readonly categories = new Map<string, Category>();
  private readonly features = new Map<string, string>();

  /** Slash restrictions govern rules only, so they play no part in a match. */
  unify(first: Category, second: Category): boolean {
    const [left, right] = [this.follow(first), this.follow(second)];
    if (left.kind === "variable") return this.bind(left.text, right);
    if (right.kind === "variable") return this.bind(right.text, left);
    if (left.kind === "atom" || right.kind === "atom") {
      if (left.kind !== "atom" || right.kind !== "atom" || left.name !== right.name) return false;
      return this.unifyFeatures(this.followFeature(left.feature), this.followFeature(right.feature));
    }
    if (isForward(left) !== isForward(right)) return false;
    return this.unify(left.result, right.result) && this.unify(left.argument, right.argument);
  }

  resolve(category: Category): Category {
    if (this.categories.size + this.features.size === 0) return category;
    return mapAtoms(category, (leaf) => {
      if (leaf.kind === "atom") return atomicCategory(leaf.name, this.followFeature(leaf.feature));
      const value = this.categories.get(leaf.text);
      return value === undefined ? leaf : this.resolve(value);
    });
  }

  private follow(category: Category): Category {
    const value = category.kind === "variable" ? this.categories.get(category.text) : undefined;
    return value === undefined ? category : this.follow(value);
  }

  private followFeature(feature: string | undefined): string | undefined {
    const value = isFeatureVariable(feature) ? this.features.get(feature) : undefined;
    return value === undefined ? feature : this.followFeature(value);
  }

  private bind(name: string, value: Category): boolean {
    if (value.kind === "variable" && value.text === name) return true;
    if (this.occurs(name, value)) return false;
    this.categories.set(name, value);
    return true;
  }

  private occurs(name: string, category: Category): boolean {
    const known = this.follow(category);
    if (known.kind === "functor") return this.occurs(name, known.result) || this.occurs(name, known.argument);
    return known.kind === "variable" && known.text === name;
  }

  private unifyFeatures(left: string | undefined, right: string | undefined): boolean {
    if (left === undefined || right === undefined || left === right) return true;
    if (isFeatureVariable(left)) this.features.set(left, right);
    else if (isFeatureVariable(right)) this.features.set(right, left);
    else return includesAll(left, right) || includesAll(right, left);
    return true;
  }
}

/** A quick test that rules out most pairs before anything is allocated. */
export function mayMatch(left: Category, right: Category): boolean {
  if (left.kind === "variable" || right.kind === "variable") return true;
  if (left.kind === "atom") return right.kind === "atom" && left.name === right.name;
  if (right.kind === "atom" || isForward(left) !== isForward(right)) return false;
  return mayMatch(left.argument, right.argument) && mayMatch(left.result, right.result);
}

export function categoriesMatch(left: Category, right: Category): boolean {
  return mayMatch(left, right) && new Bindings().unify(left, apart(right));
}
