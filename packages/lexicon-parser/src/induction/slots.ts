import {
  apply,
  bound,
  type Constant,
  call,
  constant,
  type Literal,
  lambda,
  OPERATORS,
  type OperatorName,
  printType,
  type Signature,
  type Term,
  type Type,
  uncurry,
} from "@denotate/logic";
import { operatorSymbol } from "./symbols.js";

/** A place that a thing can fill in a form, such as the second argument of a relation. */
export interface Slot {
  readonly id: number;
  /** As it reads in the name of a feature, where x is the thing: `loc(_,x)`. */
  readonly name: string;
  readonly type?: Type;
  /** The predicate of filling it, where the data can say. */
  readonly test?: Term;
  /** Set if it says what kind of thing this is: a one-place predicate, or the sort of a name. */
  readonly kind?: string;
  readonly isName?: boolean;
  /** Whether the thing is what a function gives. */
  readonly isValue?: boolean;
}

/** What a form says of each of its things, and which things each two-place relation joins. */
export interface Frame {
  readonly things: readonly (readonly Slot[])[];
  readonly relations: readonly (readonly [name: string, first: readonly Slot[], second: readonly Slot[]])[];
  /** The slots of what the whole term denotes, or of its members. */
  readonly denoted: readonly Slot[];
}

interface Shape {
  readonly parameters: readonly Slot[];
  /** Absent for a truth value. */
  readonly result?: Slot;
}

/** The members of a sort this small, such as directions or colours, each behave in their own way. */
const SMALL_SORT = 8;

/** λx.∃others.body(arguments), with x at `position` among `count` arguments. */
function filling(position: number, count: number, body: (args: Term[]) => Term): Term {
  const args = Array.from({ length: count }, (_, i) => bound(i === position ? count - 1 : i - Number(i > position)));
  let test = body(args);
  for (let i = 1; i < count; i++) test = call("exists", lambda(test));
  return lambda(test);
}

/** The slots of a signature's constants, made when first met. */
export class Slots {
  private readonly byName = new Map<string, Slot>();
  private readonly shapes = new Map<string, Shape>();
  private sortSizes: Map<string, number> | undefined;

  constructor(private readonly signature: Signature) {}

  named(name: string, facts: Omit<Slot, "id" | "name"> = {}): Slot {
    let slot = this.byName.get(name);
    if (slot === undefined) {
      const { type, test, kind, isName, isValue } = facts;
      slot = { id: this.byName.size, name, type, test, kind, isName, isValue };
      this.byName.set(name, slot);
    }
    return slot;
  }

  ofLiteral({ type }: Literal): Slot {
    return this.named(`x:${printType(type)}`, { type });
  }

  ofConstant(term: Constant): Shape {
    let shape = this.shapes.get(term.name);
    if (shape === undefined) {
      shape = this.makeShape(term);
      this.shapes.set(term.name, shape);
    }
    return shape;
  }

  private makeShape(term: Constant): Shape {
    const { name } = term;
    const type = this.signature.get(name)?.type;
    if (type === undefined || type.kind === "variable") return { parameters: [] };
    if (type.kind === "entity") {
      if (this.sizeOf(type.sort) <= SMALL_SORT) {
        return {
          parameters: [],
          result: this.named(`x=${name}`, { type, test: lambda(call("eq", bound(0), term)), kind: name, isName: true }),
        };
      }
      const test = this.signature.get(type.sort) && constant(type.sort);
      return {
        parameters: [],
        result: this.named(`x:${type.sort}`, { type, test, kind: `:${type.sort}`, isName: true }),
      };
    }

    const { parameters, result } = uncurry(type);
    const holds = result.kind === "truth";
    const places = holds ? parameters : [...parameters, result];
    const fact = (args: Term[]): Term =>
      holds ? apply(term, args) : call("eq", apply(term, args.slice(0, -1)), args[args.length - 1]);
    const slots = places.map((place, position) => {
      const written = `${name}(${parameters.map((_, i) => (i === position ? "x" : "_")).join(",")})`;
      return this.named(position < parameters.length ? written : `x=${written}`, {
        // A predicate that is an argument is read as the things that it is true of.
        type: place.kind === "function" ? place.parameter : place,
        test: place.kind === "entity" ? filling(position, places.length, fact) : undefined,
        kind: places.length === 1 ? name : undefined,
        isValue: position === parameters.length,
      });
    });
    return { parameters: slots.slice(0, parameters.length), result: slots[parameters.length] };
  }

  private sizeOf(sort: string): number {
    if (this.sortSizes === undefined) {
      const sizes = new Map<string, number>();
      for (const { type } of this.signature.declarations)
        if (type.kind === "entity") sizes.set(type.sort, (sizes.get(type.sort) ?? 0) + 1);
      this.sortSizes = sizes;
    }
    return this.sortSizes.get(sort) ?? 0;
  }
}

/** One thing that a form speaks of. Two that turn out to be one are merged. */
interface Thing {
  readonly slots: Slot[];
  same: Thing | undefined;
}

const NO_THINGS: readonly Thing[] = [];

function settled(thing: Thing): Thing {
  return thing.same === undefined ? thing : settled(thing.same);
}

function merge(first: Thing | undefined, second: Thing): void {
  if (first === undefined) return;
  const [kept, gone] = [settled(first), settled(second)];
  if (kept === gone) return;
  for (const slot of gone.slots) kept.slots.push(slot);
  gone.same = kept;
}

/** Runs a term on things that have slots in place of values. A collection is the one thing that its members are. */
class FrameReader {
  readonly things: Thing[] = [];
  readonly relations: [string, Thing, Thing][] = [];
  private readonly scope: Thing[] = [];

  constructor(private readonly slots: Slots) {}

  /** What a term gives for these arguments. With none, a function stands for the things that it is true of. */
  read(term: Term, given: readonly Thing[] = NO_THINGS): Thing {
    if (term.kind === "lambda") {
      const variable = given[0] ?? this.fresh();
      this.scope.push(variable);
      const result = this.read(term.body, given.length > 1 ? given.slice(1) : NO_THINGS);
      this.scope.pop();
      return given.length > 0 ? result : variable;
    }
    if (term.kind === "bound") return given.length > 0 ? this.fresh() : this.scope[this.scope.length - 1 - term.index];
    if (term.kind === "literal") return this.fresh(this.slots.ofLiteral(term));
    if (term.kind === "constant") return this.readConstant(term, given);
    if (term.kind !== "application") return this.fresh();
    if (term.head.kind === "operator") return this.readOperator(term.head.name, term.args);
    const args = term.args.map((arg) => this.read(arg));
    return term.head.kind === "constant" ? this.readConstant(term.head, args.concat(given)) : this.fresh();
  }

  private fresh(slot?: Slot): Thing {
    const thing: Thing = { slots: slot === undefined ? [] : [slot], same: undefined };
    this.things.push(thing);
    return thing;
  }

  private readConstant(term: Constant, given: readonly Thing[]): Thing {
    const { parameters, result } = this.slots.ofConstant(term);
    const args = parameters.map((slot, i) => {
      const thing = given[i] ?? this.fresh();
      settled(thing).slots.push(slot);
      return thing;
    });
    if (args.length === 2 && result === undefined) this.relations.push([term.name, args[0], args[1]]);
    return args[given.length] ?? this.fresh(result);
  }

  /** A built-in's type says which of its arguments speak of the same things. */
  private readOperator(name: OperatorName, args: readonly Term[]): Thing {
    if (name === "and" || name === "or" || name === "not" || name === "tuple" || name === "list") {
      for (const arg of args) this.read(arg);
      return this.fresh();
    }
    const symbol = operatorSymbol(name);
    const variables: [string, Thing][] = [];
    const thingOf = (type: Type): Thing | undefined => {
      if (type.kind === "collection") return thingOf(type.element);
      if (type.kind !== "variable") return undefined;
      for (const [known, thing] of variables) if (known === type.name) return thing;
      const thing = this.fresh(symbol ? this.slots.named(variables.length === 0 ? symbol : `by ${symbol}`) : undefined);
      variables.push([type.name, thing]);
      return thing;
    };
    let { type } = OPERATORS[name];
    for (let i = 0; i < args.length && type.kind === "function"; i++, type = type.result) {
      const { parameter } = type;
      if (parameter.kind !== "function") merge(thingOf(parameter), this.read(args[i]));
      else {
        const result = this.read(args[i], [thingOf(parameter.parameter) ?? this.fresh()]);
        merge(thingOf(parameter.result), result);
      }
    }
    return thingOf(type) ?? this.fresh(symbol ? this.slots.named(`x=${symbol}`, { type }) : undefined);
  }
}

export function frameOf(term: Term, slots: Slots): Frame {
  const reader = new FrameReader(slots);
  const denoted = settled(reader.read(term)).slots;
  const things: Slot[][] = [];
  for (const thing of reader.things) if (thing.same === undefined && thing.slots.length > 0) things.push(thing.slots);
  const relations = reader.relations.map(([name, x, y]) => [name, settled(x).slots, settled(y).slots] as const);
  return { things, relations, denoted };
}
