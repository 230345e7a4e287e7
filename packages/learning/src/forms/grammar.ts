import type { Cell, World } from "@denotate/core";
import { isNounPhrase } from "@denotate/english/internal";
import {
  type Constant,
  type Declaration,
  dateLiteral,
  type EntityType,
  type Literal,
  type OperatorName,
  type Signature,
  type Type,
  uncurry,
} from "@denotate/logic";
import { isSubsort, lazy, memoize } from "@denotate/logic/internal";
import { isModelWorld } from "@denotate/worlds/internal";
import { type Property, vocabularyOf } from "../synthesis/vocabulary.js";
import { Facts } from "./facts.js";
import { covers, meets, type Range, Ranges } from "./ranges.js";

/** A predicate that heads a phrase: "meetings". The one with no name is "things". */
export interface Noun {
  readonly kind: "noun";
  readonly name: string;
  readonly range: Range;
  /** Its members have only numbers for names, and are there to tie others together: a player to a team and a season. */
  readonly isRecord: boolean;
}

/** A predicate that narrows a noun: "that are important". */
export interface Flag {
  readonly kind: "flag";
  readonly name: string;
  readonly range: Range;
}

/** A property, seen from one of its ends. */
export interface Role {
  readonly kind: "role";
  readonly name: string;
  readonly property: Property;
  readonly reversed: boolean;
  /** How English says it: x "has" attendee y, x "is" the attendee of y, x "does" cite y, or x "undergoes" citing by y. */
  readonly voice: "has" | "is" | "does" | "undergoes";
  /** What has the role, and what its values are. */
  readonly range: Range;
  readonly object: Range;
  /** The distinct values in the data. */
  values(): readonly Cell[];
}

/** An individual or a literal. */
export interface Value {
  readonly kind: "value";
  /** The same for one value, whatever its unit. */
  readonly name: string;
  readonly term: Constant | Literal;
  readonly range: Range;
  /** The part of a date that it is compared with, such as `yearOf`. */
  readonly part?: OperatorName;
  /** The property that a text is a value of. */
  readonly owner?: string;
}

export type Head = Noun | Flag | Role | Value;

const VALUE_KINDS: readonly Type["kind"][] = ["number", "date", "time", "text"];

function subjectSort({ type }: Declaration): EntityType {
  return uncurry(type).parameters[0] as EntityType;
}

/** Sorts and tables are nouns. Where nothing has a sort, as in plain triples, the phrase must tell. */
function namesClass(declared: Declaration): boolean {
  const { name, phrases } = declared;
  const { sort } = subjectSort(declared);
  return sort === name || sort === `${name}_row` || (sort === "e" && isNounPhrase(phrases[0] ?? name, 1));
}

/** Sorts the individuals into cells, which stand in for the types that a world does not declare. */
class Cells {
  private readonly keys = new Map<Cell, string>();
  private readonly cells = new Map<string, { readonly bit: bigint; readonly sort: EntityType }>();

  constructor(
    private readonly signature: Signature,
    nouns: readonly (readonly Cell[])[],
    places: readonly (readonly Cell[])[],
  ) {
    nouns.forEach((members, i) => {
      for (const member of members) this.keys.set(member, `${this.keys.get(member) ?? ""} ${i}`);
    });
    // An individual of no class goes with the others that fill the same place.
    places.forEach((members, i) => {
      for (const member of members) if (!this.keys.has(member)) this.keys.set(member, ` at ${i}`);
    });
    for (const member of this.keys.keys()) this.ofIndividual(member);
  }

  private bit(sort: EntityType, key: string): bigint {
    const cell = this.cells.get(sort.sort + key) ?? { bit: 1n << BigInt(this.cells.size), sort };
    this.cells.set(sort.sort + key, cell);
    return cell.bit;
  }

  ofIndividual(name: Cell): bigint {
    const type = this.signature.get(String(name))?.type;
    if (type?.kind !== "entity") return 0n;
    const key = this.keys.get(name);
    return key === undefined ? this.of([], type) : this.bit(type, key);
  }

  /** The cells of some members or, with none, of their sort. */
  of(members: readonly Cell[], sort: EntityType): bigint {
    let cells = 0n;
    for (const member of members) cells |= this.ofIndividual(member);
    if (cells !== 0n) return cells;
    for (const cell of this.cells.values()) if (isSubsort(cell.sort, sort)) cells |= cell.bit;
    return cells === 0n ? this.bit(sort, "") : cells;
  }
}

/** A world's constants by the part that they can play in a form, with what can fill each of their places. */
export class FormGrammar {
  readonly signature: Signature;
  readonly facts: Facts;
  /** Whether the world holds all its data, and so can say what a form denotes. */
  readonly complete: boolean;
  readonly nouns: readonly Noun[];
  readonly thing: Noun;
  readonly flags: readonly Flag[];
  readonly roles: readonly Role[];
  private readonly cells: Cells;
  private readonly ranges: Ranges;

  /** The roles that something of a range could have, and those that it could be the value of. */
  readonly rolesFrom = memoize((range: Range) => this.roles.filter((role) => meets(role.range, range)));
  readonly rolesTo = memoize((range: Range) => this.roles.filter((role) => meets(role.object, range)));
  /** The nouns that a test could narrow. */
  readonly nounsFor = memoize((range: Range): readonly Noun[] => {
    const nouns = this.nouns.filter((noun) => (noun.range.cells & range.cells) !== 0n);
    return nouns.some((noun) => covers(noun.range, range)) ? nouns : [...nouns, this.thing];
  });

  /** The narrowest noun that holds of everything in a range. */
  readonly nounOver = memoize((range: Range) =>
    this.nouns
      .filter((noun) => covers(noun.range, range))
      .reduce<Noun | undefined>((best, noun) => (best && covers(noun.range, best.range) ? best : noun), undefined),
  );

  private readonly hasClock = lazy(() =>
    this.roles.some((role) => role.object.kind === "date" && role.values().some((date) => String(date).length > 10)),
  );

  constructor(world: World) {
    const { signature } = world;
    const [facts, complete] = [new Facts(world), isModelWorld(world)];
    [this.signature, this.facts, this.complete] = [signature, facts, complete];
    const declared = (name: string): Declaration => signature.get(name) as Declaration;
    const { classes, links, attributes } = vocabularyOf(signature);
    const predicates = classes.map((name) => ({
      name,
      isClass: namesClass(declared(name)),
      members: complete ? facts.membersOf(name) : [],
    }));
    const properties = [...links, ...attributes.filter(({ value }) => VALUE_KINDS.includes(value.kind))].map(
      (property) => ({
        property,
        subjects: complete ? facts.subjectsOf(property) : [],
        objects: complete && property.value.kind === "entity" ? facts.valuesOf(property) : [],
      }),
    );

    const named = predicates.filter(({ isClass }) => isClass);
    const places = properties.flatMap(({ subjects, objects }) => [subjects, objects]);
    this.cells = new Cells(
      signature,
      named.map(({ members }) => members),
      [...places, ...predicates.map(({ members }) => members)],
    );
    const cellsOf = (name: string, members: readonly Cell[]): bigint =>
      this.cells.of(members, subjectSort(declared(name)));
    this.ranges = new Ranges(named.map(({ name, members }) => cellsOf(name, members)));
    const rangeOf = (name: string, members: readonly Cell[]): Range => this.ranges.ofCells(cellsOf(name, members));

    const isNumbered = (member: Cell): boolean =>
      declared(String(member)).phrases.every((phrase) => /\d$/.test(phrase));
    this.nouns = named.map(({ name, members }) => {
      const ties = properties.filter(({ subjects, objects }) => objects.length > 0 && subjects.includes(members[0]));
      const isRecord =
        ties.length > 1 && members.every(isNumbered) && !properties.some(({ objects }) => objects.includes(members[0]));
      return { kind: "noun", name, range: rangeOf(name, members), isRecord };
    });
    this.flags = predicates
      .map(({ name, members }): Flag => ({ kind: "flag", name, range: rangeOf(name, members) }))
      // A noun is also a flag if it can narrow another: "people that are students".
      .filter(
        ({ range }, i) =>
          !predicates[i].isClass ||
          this.nouns.some((other) => (other.range.cells & range.cells) !== 0n && !covers(range, other.range)),
      );
    this.roles = properties.flatMap(({ property, subjects, objects }): Role[] => {
      const { name, value } = property;
      const { phrases, ownerLast } = declared(name);
      const range = rangeOf(name, subjects);
      const common = { kind: "role", name, property } as const;
      const values = lazy(() => facts.valuesOf(property));
      if (value.kind !== "entity") {
        return [{ ...common, reversed: false, voice: "has", range, object: this.ranges.ofType(value, name), values }];
      }
      const object = this.ranges.ofCells(this.cells.of(objects, value));
      const isNoun = property.functional || isNounPhrase(phrases[0] ?? name, 2);
      const voices: Role["voice"][] = isNoun ? (ownerLast ? ["is", "has"] : ["has", "is"]) : ["does", "undergoes"];
      return [
        { ...common, reversed: false, voice: voices[0], range, object, values: () => objects },
        { ...common, reversed: true, voice: voices[1], range: object, object: range, values: () => subjects },
      ];
    });
    const everything = [...this.roles, ...this.flags].reduce((all, { range }) => all | range.cells, 0n);
    this.thing = { kind: "noun", name: "", range: this.ranges.ofCells(everything), isRecord: false };
  }

  /** A value, or undefined for a term that is neither an individual nor a literal. */
  value(term: Constant | Literal, { part, owner }: Pick<Value, "part" | "owner"> = {}): Value | undefined {
    if (term.kind === "constant") {
      if (this.signature.get(term.name)?.type.kind !== "entity") return undefined;
      return { kind: "value", name: term.name, term, range: this.ranges.ofCells(this.cells.ofIndividual(term.name)) };
    }
    if (term.type.kind === "truth") return undefined;
    const range = this.ranges.ofType(part === undefined ? term.type : { kind: "date" }, owner);
    const name = `${part ?? term.type.kind} ${range.kind === "text" ? `${owner} ` : ""}${term.value}`;
    return { kind: "value", name, term, range, part, owner: range.kind === "text" ? owner : undefined };
  }

  /** A whole day, which a date with a time of day may fall on. */
  day(iso: string): Value {
    return this.value(dateLiteral(iso), { part: this.hasClock() ? "calendarDay" : undefined }) as Value;
  }
}

/** It reads each of a model's relations once, so keep it between questions. */
export function formGrammar(world: World): FormGrammar {
  return new FormGrammar(world);
}
