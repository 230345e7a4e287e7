import { BoundedCache, type OperatorName, type Type } from "@denotate/logic";
import { Unifier } from "@denotate/logic/internal";
import { type Action, type SymbolAction, variableAction } from "./actions.js";
import { Placement, type Scope } from "./placement.js";

/** Nested tuples make endless hole types, so the memo starts again past this many. */
const MAX_REMEMBERED = 20_000;
const NEAREST_VARIABLE = variableAction(0);
/** In a normal form, none of these is its own argument. */
const NEVER_NESTED: ReadonlySet<string> = new Set<OperatorName>(["and", "or", "not", "distinct"]);

/** The kinds of value that a question can get at, as bits. */
const [TEXTS, DATES, TIMES] = [1, 2, 4];

/** What a constant or a literal of this type gives. A date gives all three: it has a weekday and a time of day. */
export function kindsIn(type: Type): number {
  if (type.kind === "function") return kindsIn(type.parameter) | kindsIn(type.result);
  if (type.kind === "tuple") return type.items.reduce((kinds, item) => kinds | kindsIn(item), 0);
  if (type.kind === "collection") return kindsIn(type.element);
  return type.kind === "date" ? TEXTS | DATES | TIMES : type.kind === "time" ? TIMES : type.kind === "text" ? TEXTS : 0;
}

/** False for `yearOf` in a world with no dates: nothing sensible could fill its hole. */
function canBeFed({ parameters }: SymbolAction, kinds: number): boolean {
  return parameters.every((type) => {
    const needed = type.kind === "variable" && type.within === "temporal" ? TIMES : kindsIn(type);
    return (kinds & needed) === needed;
  });
}

/** Equal for types that differ only in the names of their variables. `seen` numbers the variables. */
function typeKey(unifier: Unifier, type: Type, seen: Type[]): string {
  const known = unifier.head(type);
  switch (known.kind) {
    case "variable": {
      const index = seen.indexOf(known);
      return `?${index < 0 ? seen.push(known) - 1 : index}${known.within ?? ""}`;
    }
    case "entity":
      return `e${known.sort.length}:${known.sort}`;
    case "number":
      return known.unit === undefined ? "n" : `n${known.unit.length}:${known.unit}`;
    case "function":
      return `<${typeKey(unifier, known.parameter, seen)},${typeKey(unifier, known.result, seen)}>`;
    case "collection":
      return `[${typeKey(unifier, known.element, seen)}]`;
    case "tuple":
      return `(${known.items.map((item) => typeKey(unifier, item, seen)).join()})`;
    default:
      return known.kind;
  }
}

/** All that is known of one type of hole. */
interface HoleMemo {
  /** The fixed actions that fit, variables aside. */
  readonly fixed: number[];
  /** Whether a symbol fits, by the key of its result, and whether a variable does, by the key of its type. */
  readonly symbols: Map<string, boolean>;
  readonly variables: Map<string, boolean>;
}

export interface LegalityQuery {
  readonly unifier: Unifier;
  readonly hole: Type;
  readonly compared: boolean;
  readonly parent: Action | undefined;
  readonly scope: Scope | undefined;
  /** The actions that this question adds to the fixed ones, and `kindsIn` everything it can name. */
  readonly extras: readonly SymbolAction[];
  readonly kinds: number;
}

/** Lists the actions that fit a hole. Each type of hole meets each type of action once; after that it is a look-up. */
export class Legality {
  private readonly holes = new BoundedCache<string, HoleMemo>(MAX_REMEMBERED);
  private readonly resultKeys = new WeakMap<SymbolAction, string>();
  private readonly variableIds: number[] = [];

  constructor(private readonly actions: readonly Action[]) {
    actions.forEach((action, id) => {
      if (action.kind === "variable") this.variableIds[action.index] = id;
    });
  }

  legal(query: LegalityQuery): readonly number[] {
    const { unifier, hole, parent, extras } = query;
    const seen: Type[] = [];
    const banned = parent?.kind === "operator" && parent.term.kind === "operator" ? parent.term.name : "";
    const context = `${query.kinds}${query.compared ? "=" : ""}${NEVER_NESTED.has(banned) ? banned : ""}`;
    const key = `${context} ${typeKey(unifier, hole, seen)}`;
    const memo = this.holes.get(key) ?? this.learn(key, query, NEVER_NESTED.has(banned) ? banned : "");

    const more: number[] = [];
    // A variable in a function's hole goes under the implied lambdas, and so can be one of theirs.
    let index = 0;
    const shared = seen.length;
    let body = unifier.head(hole);
    const implied: Type[] = [];
    for (; body.kind === "function"; body = unifier.head(body.result)) implied.unshift(body.parameter);
    for (let outer = query.scope; index < this.variableIds.length; index++) {
      const type = implied[index] ?? outer?.type;
      if (type === undefined) break;
      if (index >= implied.length) outer = outer?.outer;
      seen.length = shared;
      if (this.variableFits(memo, typeKey(unifier, type, seen), unifier, body, type))
        more.push(this.variableIds[index]);
    }
    for (let i = 0; i < extras.length; i++) {
      if (this.symbolFits(memo, extras[i], query)) more.push(this.actions.length + i);
    }
    return more.length === 0 ? memo.fixed : memo.fixed.concat(more);
  }

  private learn(key: string, query: LegalityQuery, banned: string): HoleMemo {
    const memo: HoleMemo = { fixed: [], symbols: new Map(), variables: new Map() };
    this.actions.forEach((action, id) => {
      if (action.kind === "variable") return;
      if (action.kind !== "lambda" && action.term.kind === "operator") {
        const nested = action.term.name === banned;
        if (nested || !canBeFed(action, query.kinds)) return;
      }
      if (action.kind === "lambda" ? tryOut(action, query) : this.symbolFits(memo, action, query)) memo.fixed.push(id);
    });
    return this.holes.set(key, memo);
  }

  private symbolFits(memo: HoleMemo, action: SymbolAction, query: LegalityQuery): boolean {
    let key = this.resultKeys.get(action);
    if (key === undefined) {
      key = typeKey(new Unifier(), action.result, []);
      this.resultKeys.set(action, key);
    }
    let fits = memo.symbols.get(key);
    if (fits === undefined) {
      fits = tryOut(action, query);
      memo.symbols.set(key, fits);
    }
    return fits;
  }

  private variableFits(memo: HoleMemo, key: string, unifier: Unifier, hole: Type, type: Type): boolean {
    let fits = memo.variables.get(key);
    if (fits === undefined) {
      const scope = { type: unifier.resolve(type), step: 0, outer: undefined };
      fits = new Placement(new Unifier(), NEAREST_VARIABLE, unifier.resolve(hole), false, scope, 0).fits;
      memo.variables.set(key, fits);
    }
    return fits;
  }
}

function tryOut(action: Action, { unifier, hole, compared }: LegalityQuery): boolean {
  return new Placement(new Unifier(), action, unifier.resolve(hole), compared, undefined, 0).fits;
}
