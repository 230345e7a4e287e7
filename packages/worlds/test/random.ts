import {
  apply,
  bound,
  call,
  constant,
  dateLiteral,
  lambda,
  numberLiteral,
  type Term,
  textLiteral,
  timeLiteral,
  truthLiteral,
} from "@denotate/logic";
import { createModel } from "../src/index.js";
import { createDatabase } from "../src/relational/database.js";
import type { ReferenceWorld, Value } from "./reference.js";

export function randomFrom(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const below = (n: number): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * n);
  };
  return { below, pick: <Item>(items: readonly Item[]): Item => items[below(items.length)] };
}
type Random = ReturnType<typeof randomFrom>;

const POOLS = {
  number: [-2, 0, 0.25, 1, 2, 3.5],
  text: ["", "Ab", "ab", "abc", "b😀"],
  date: ["1969-12-31T18:00Z", "2020-02-29", "2021-01-03T06:00Z", "2021-01-04", "2021-11-30"].map(Date.parse),
  truth: [false, true],
};

/** What a random form may use: the names and argument kinds of each constant. A kind is a value's type or a sort. */
export interface Vocabulary {
  readonly sorts: string[];
  readonly individuals: string[];
  readonly relations: [string, ...string[]][];
  readonly functions: [name: string, from: string, to: string][];
}

export function randomDatabase({ below, pick }: Random) {
  const constants = new Map<string, Value>();
  const rows = { left_row: [], right_row: [] };
  const cells = new Map();
  const functions = [];
  const tables = ["left", "right"].map((name) => {
    const own = Array.from({ length: below(name === "left" ? 30 : 5) }, (_, i) => ({ id: rows.left_row.length + i }));
    rows[`${name}_row`] = own;
    constants.set(name, (row) => own.includes(row));
    const columns = ["number", "number", "text", "text", "date", "truth"].map((kind, i) => {
      const header = `${name}_${"abcdef"[i]}`;
      const values = own.map(() => (below(6) === 0 ? null : pick(POOLS[kind])));
      constants.set(header, (row) => values[own.indexOf(row)] ?? null);
      functions.push([header, `${name}_row`, kind]);
      for (const [at, row] of own.entries()) cells.set(row, [...(cells.get(row) ?? []), [values[at], kind]]);
      if (kind !== "text")
        return {
          kind,
          header,
          values: Float64Array.from(values, (value) => value ?? Number.NaN),
          decimals: i === 0 ? 2 : undefined,
        };
      const dictionary = i === 2 ? POOLS.text : [...new Set(values)].filter((value) => value !== null);
      return { kind, header, dictionary, codes: Int32Array.from(values, (value) => dictionary.indexOf(value)) };
    });
    return { name, rowCount: own.length, columns };
  });
  const world: ReferenceWorld = {
    constant: (name) => constants.get(name),
    domain: (type) => POOLS[type.kind] ?? rows[type.sort] ?? [...rows.left_row, ...rows.right_row],
  };
  const vocabulary: Vocabulary = {
    sorts: ["left_row", "left_row", "right_row"],
    individuals: [],
    relations: [
      ["left", "left_row"],
      ["right", "right_row"],
    ],
    functions,
  };
  return {
    situation: createDatabase(tables),
    world,
    vocabulary,
    show: (row) => cells.get(row) ?? Array(6).fill([null]),
  };
}

export function randomModel({ below, pick }: Random) {
  // In the order of the tree of sorts, which is the order of a model's answers.
  const sorts = ["e", "animal", "dog", "place"].flatMap((sort) => Array(1 + below(2)).fill(sort));
  const all = sorts.map((_, id) => ({ id }));
  const under = { e: sorts, animal: ["animal", "dog"], dog: ["dog"], place: ["place"] };
  const values = (kind: string) => POOLS[kind] ?? all.filter(({ id }) => under[kind].includes(sorts[id]));
  const written = (value, kind) =>
    kind === "date" ? new Date(value).toISOString().slice(0, 16) : kind in POOLS ? value : `i${value.id}`;
  const vocabulary: Vocabulary = {
    sorts: ["e"],
    individuals: all.map(({ id }) => `i${id}`),
    relations: [
      ["sad", "e"],
      ["barks", "dog"],
      ["likes", "e", "e"],
      ["knows", "e", "e"],
      ["feeds", "e", "animal"],
      ["gives", "e", "e", "e"],
      ["height", "e", "number"],
      ["called", "e", "text"],
      ["seen", "e", "date"],
    ],
    functions: [
      ["boss", "e", "e"],
      ["age", "e", "number"],
      ["label", "e", "text"],
      ["born", "animal", "date"],
      ["tame", "e", "truth"],
    ],
  };
  const constants = new Map<string, Value>(all.map((entity) => [`i${entity.id}`, entity]));
  const spec = { relations: {}, functions: {} };
  for (const [name, ...types] of vocabulary.relations) {
    const tuples = Array.from({ length: below(6 * types.length) }, () => types.map((kind) => pick(values(kind))));
    const holds = (given) =>
      given.length < types.length
        ? (next) => holds([...given, next])
        : tuples.some((tuple) => tuple.every((value, i) => value === given[i]));
    constants.set(name, holds([]));
    spec.relations[name] = { types, tuples: tuples.map((tuple) => tuple.map((value, i) => written(value, types[i]))) };
  }
  for (const [name, from, to] of vocabulary.functions) {
    const table = new Map(
      values(from)
        .filter(() => below(5) > 0)
        .map((entity) => [entity, pick(values(to))]),
    );
    constants.set(name, (entity) => table.get(entity) ?? null);
    spec.functions[name] = {
      types: [from, to],
      tuples: [...table].map(([entity, value]) => [written(entity, from), written(value, to)]),
    };
  }
  vocabulary.relations.push(["animal", "e"]);
  constants.set("animal", (entity) => values("animal").includes(entity));
  const individuals = sorts.map((sort, id) => ({ name: `i${id}`, sort }));
  const situation = createModel({ ...spec, individuals, sorts: { animal: "e", dog: "animal", place: "e" } });
  const world: ReferenceWorld = {
    constant: (name) => constants.get(name),
    domain: (type) => POOLS[type.kind] ?? values(type.sort ?? "e"),
  };
  return { situation, world, vocabulary, show: (entity) => [[entity && `i${entity.id}`, "text"]] };
}

/** A kind of value, a tuple of them, or a group with its key's kind and its members'. */
type Kind = string | { tuple: Kind[] } | { key: Kind; of: Kind };

/** A random closed form. Nearly all are well typed: only sorts can clash. */
export function randomForm({ below, pick }: Random, vocabulary: Vocabulary): Term {
  const isEntity = (kind: Kind) => typeof kind === "string" && !(kind in POOLS) && kind !== "time";
  const fits = (a: Kind, b: Kind) =>
    JSON.stringify(a) === JSON.stringify(b) || (vocabulary.individuals.length > 0 && isEntity(a) && isEntity(b));
  const scalar = () => pick(["number", "number", "text", "date", pick(vocabulary.sorts)]);
  const ordered = () => pick(["number", "number", "text", "date"]);
  const anyKind = (): Kind => pick([scalar(), scalar(), pick(vocabulary.sorts), { tuple: [scalar(), scalar()] }]);
  const source = (): Kind =>
    pick([pick(vocabulary.sorts), pick(vocabulary.sorts), anyKind(), { key: anyKind(), of: pick(vocabulary.sorts) }]);
  const variables = (scope: Kind[], test) => scope.flatMap((kind, i) => (test(kind) ? [bound(i)] : []));
  const fn = (from: Kind, to: Kind, scope: Kind[], depth: number) => lambda(value(to, [from, ...scope], depth));
  const loop = (name, to: Kind, scope: Kind[], depth: number, from = source()) =>
    call(name, many(from, scope, depth), fn(from, to, scope, depth));

  const atom = (scope: Kind[], depth: number, about?: Kind): Term => {
    const [name, ...kinds] = pick(
      vocabulary.relations.filter(([, ...kinds]) => about === undefined || kinds.some((kind) => fits(kind, about))),
    );
    const at = pick(kinds.flatMap((kind, i) => (about !== undefined && fits(kind, about) ? [i] : [])));
    return apply(
      constant(name),
      kinds.map((kind, i) => (i === at ? bound(0) : value(kind, scope, depth))),
    );
  };
  /** The body of a predicate. One over an infinite type starts from a relation, so that its values are in the pools. */
  const condition = (kind: Kind, scope: Kind[], depth: number): Term => {
    const inner = [kind, ...scope];
    if (!isEntity(kind)) {
      const [name] = vocabulary.relations.find(([, , second]) => second === kind);
      const linked = call("and", apply(constant(name), [bound(0), bound(1)]), value("truth", ["e", ...inner], depth));
      return call("exists", lambda(linked));
    }
    const mustAnchor = vocabulary.individuals.length === 0;
    return mustAnchor || below(2)
      ? call("and", atom(inner, 0, kind), value("truth", inner, depth))
      : value("truth", inner, depth);
  };
  const quantifiable = (kind: Kind) => isEntity(kind) || vocabulary.relations.some(([, , second]) => second === kind);

  function leaf(kind: Kind, scope: Kind[]): Term {
    const near = [
      ...variables(scope, (other) => fits(other, kind)),
      ...variables(scope, (other) => other.key && fits(other.key, kind)).map((group) => call("keyOf", group)),
      ...vocabulary.functions.flatMap(([name, from, to]) =>
        fits(to, kind) ? variables(scope, (other) => fits(other, from)).map((x) => apply(constant(name), [x])) : [],
      ),
    ];
    if (near.length > 0 && (below(4) > 0 || isEntity(kind))) return below(2) ? near[0] : pick(near);
    if (typeof kind !== "string") return call("tuple", ...kind.tuple.map((item) => leaf(item, scope)));
    if (kind === "number") return numberLiteral(pick(POOLS.number));
    if (kind === "text") return textLiteral(pick([...POOLS.text, "zz"]));
    if (kind === "date") return dateLiteral(pick(["2021", "2021-01-04", "2020-02"]));
    if (kind === "time") return timeLiteral("06:00");
    if (kind === "truth") return truthLiteral(below(3) > 0);
    return vocabulary.individuals.length > 0
      ? constant(pick(vocabulary.individuals))
      : call("the", call("take", constant(kind.slice(0, -4)), numberLiteral(1)));
  }

  function value(kind: Kind, scope: Kind[], depth: number): Term {
    if (depth <= 0 && kind !== "truth") return leaf(kind, scope);
    const sub = (of: Kind) => value(of, scope, depth - 1 - below(2));
    const pair = (names, of: Kind) => call(pick(names), sub(of), sub(of));
    const ofDate = (...names) => call(pick(names), sub("date"));
    const tests = [
      () => atom(scope, depth - 2),
      () => atom(scope, 0),
      () => pair(["eq"], anyKind()),
      () => pair(["eq", "lt", "le", "gt", "ge"], pick([ordered(), ordered(), "time"])),
    ];
    const quantified = () => {
      const of = pick([pick(vocabulary.sorts), scalar()].filter(quantifiable));
      const body = condition(of, scope, depth - 1);
      return below(2)
        ? call("exists", lambda(body))
        : call("forall", lambda(call("implies", body, value("truth", [of, ...scope], depth - 1))));
    };
    const ranked = () => {
      const of = pick(vocabulary.sorts);
      const inner = [of, ...scope];
      const link = (names, kind) =>
        call(pick(names), ...[leaf(kind, [of]), leaf(kind, ["none", ...scope])].sort(() => below(2) - 0.5));
      const set = lambda(
        call(
          "and",
          atom(inner, 0, of),
          link(["lt", "le", "gt", "ge"], ordered()),
          below(2) ? link(["eq"], scalar()) : truthLiteral(true),
        ),
      );
      return below(2) ? call("exists", set) : call("lt", call("count", set), numberLiteral(1 + below(4)));
    };
    const among = (of = anyKind()) => call("member", sub(of), many(of, scope, depth - 1));
    const choices =
      {
        truth:
          depth <= 0
            ? tests
            : [
                ...tests,
                quantified,
                quantified,
                quantified,
                ranked,
                among,
                () => pair(["and", "and", "or", "implies", "iff"], "truth"),
                () => pair(["and", "or"], "truth"),
                () => call("not", sub("truth")),
                () => pair(["textContains", "startsWith", "endsWith"], "text"),
                () => call("missing", sub(scalar())),
              ],
        number: [
          () => call("count", many(source(), scope, depth - 1)),
          () => loop(pick(["sum", "mean", "median", "min", "max"]), "number", scope, depth - 1),
          () => pair(["add", "subtract", "multiply"], "number"),
          () =>
            pick([
              () => call("abs", sub("number")),
              () => call("textLength", sub("text")),
              () => pair(["daysBetween"], "date"),
              () => ofDate("yearOf", "quarterOf", "monthOf", "dayOf", "hourOf"),
            ])(),
        ],
        text: [
          () => ofDate("weekdayOf", "calendarQuarter", "calendarMonth"),
          () => loop(pick(["min", "max"]), "text", scope, depth - 1),
        ],
        date: [() => ofDate("calendarWeek", "calendarDay"), () => loop(pick(["min", "max"]), "date", scope, depth - 1)],
        time: [() => ofDate("timeOf")],
      }[kind as string] ?? [];
    if (kind !== "time" && below(40) === 0)
      return call("the", call("take", many(kind, scope, depth - 1), numberLiteral(1 + below(2))));
    return pick([...choices, () => leaf(kind, scope)])();
  }

  function many(kind: Kind, scope: Kind[], depth: number): Term {
    const groups = variables(scope, (other) => other.of && fits(other.of, kind));
    if (groups.length > 0 && below(2)) return call("membersOf", pick(groups));
    const sub = () => many(kind, scope, depth - 1);
    const base = () => {
      if (kind.key) return loop("group", kind.key, scope, depth - 1, kind.of);
      if (quantifiable(kind) && (isEntity(kind) || below(2))) return lambda(condition(kind, scope, depth - 1));
      return loop("map", kind, scope, depth - 1, depth > 0 ? source() : pick(vocabulary.sorts));
    };
    if (depth <= 0) return base();
    const choices = [
      base,
      base,
      () => loop("filter", "truth", scope, depth - 1, kind),
      () => loop(pick(["argmin", "argmax", "sort", "sortDown"]), ordered(), scope, depth - 1, kind),
      () =>
        call(
          pick(["take", "take", "drop"]),
          below(2) ? sub() : loop(pick(["sort", "sortDown"]), ordered(), scope, depth - 1, kind),
          leaf("number", scope),
        ),
    ];
    if (!kind.key)
      choices.push(
        () => call("distinct", sub()),
        () => call(pick(["union", "intersect", "except"]), sub(), sub()),
        () => call("list", value(kind, scope, depth - 1), leaf(kind, scope)),
      );
    return pick(choices)();
  }

  const depth = 2 + below(3);
  const sort = pick(vocabulary.sorts);
  return pick([
    () => value("truth", [], depth),
    () => value("number", [], depth),
    () => many(anyKind(), [], depth),
    () => many(anyKind(), [], depth),
    () => lambda(lambda(call("and", atom([sort, sort], 0, sort), value("truth", [sort, sort], depth - 1)))),
    () => call("divide", loop("stdev", "number", [], depth - 1), value("number", [], 1)),
  ])();
}
