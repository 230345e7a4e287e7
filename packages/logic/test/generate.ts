import fc from "fast-check";
import {
  apply,
  bound,
  call,
  constant,
  createSignature,
  dateLiteral,
  lambda,
  numberLiteral,
  OPERATORS,
  type OperatorName,
  operator,
  parseType,
  type Signature,
  type Term,
  textLiteral,
  timeLiteral,
  truthLiteral,
  variable,
} from "../src/index.js";

export const SEEDED = { seed: 7, numRuns: 1000 };

export function signatureOf(types: Record<string, string>): Signature {
  return createSignature(Object.entries(types).map(([name, type]) => ({ name, type: parseType(type), phrases: [] })));
}

const AWKWARD = [
  "x",
  "y",
  "P",
  "z1",
  "man",
  "count",
  "all",
  "not",
  "and",
  "true",
  "date",
  "3",
  "λ",
  "__proto__",
  "a b",
];
const names = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary", maxLength: 3 }), fc.string());
const builtIns = fc.constantFrom(...(Object.keys(OPERATORS) as OperatorName[]));
const WITH_SYMBOLS = "and or not implies iff eq lt le gt add subtract multiply divide the exists forall".split(" ");

const leaves = fc.oneof(
  names.map(constant),
  names.map(variable),
  builtIns.map(operator),
  fc.boolean().map(truthLiteral),
  fc.string({ unit: "binary" }).map(textLiteral),
  fc.integer({ min: -3, max: 3 }).map((value) => numberLiteral(value)),
  fc
    .tuple(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constantFrom(undefined, "kg", "$", "a]b"))
    .map(([value, unit]) => numberLiteral(value, unit)),
  fc.constantFrom("2004", "2004-03", "2004-03-05", "2004-03-05T14:30").map(dateLiteral),
  fc.constantFrom("09:30", "23:59:59").map(timeLiteral),
);

/** Any term at all, well typed or not. */
export const anyTerm: fc.Arbitrary<Term> = fc.gen().map((pick) => {
  const below = (limit: number): number => pick(fc.nat, { max: limit - 1 });
  const grow = (depth: number, scope: number): Term => {
    const choice = below(depth === 0 ? 2 : 8);
    if (choice === 0 && scope > 0) return bound(below(scope));
    if (choice <= 1) return pick(() => leaves);
    if (choice === 2) return lambda(grow(depth - 1, scope + 1));
    const head = choice === 3 ? grow(depth - 1, scope) : operator(WITH_SYMBOLS[below(16)] as OperatorName);
    if (head.kind === "operator" && (head.name === "exists" || head.name === "forall" || head.name === "the")) {
      return apply(head, [lambda(grow(depth - 1, scope + 1))]);
    }
    return apply(
      head,
      Array.from({ length: [1, 2, 2, 3][below(4)] }, () => grow(depth - 1, scope)),
    );
  };
  return grow(4, 0);
});

export const WORLD = signatureOf({
  ann: "e",
  bo: "e",
  sad: "<e,t>",
  likes: "<e,<e,t>>",
  boss: "<e,e>",
  age: "<e,number>",
});

/** An entity, a truth value, a number, a predicate, a measure or a collection. */
type Kind = "e" | "t" | "n" | "p" | "m" | "c";

/** Well-typed formulas over `WORLD`, full of things for the normal form to rewrite. */
export const formula: fc.Arbitrary<Term> = fc.gen().map((pick) => {
  const one = <Item>(...items: Item[]): Item => items[pick(fc.nat, { max: items.length - 1 })];
  const grow = (kind: Kind, depth: number, scope: readonly Kind[]): Term => {
    const part = (inner: Kind, ...binds: Kind[]): Term => grow(inner, depth - 1, [...binds, ...scope]);
    const op =
      (options: string, ...kinds: Kind[]) =>
      (): Term =>
        call(one(...options.split(" ")) as OperatorName, ...kinds.map((inner) => part(inner)));
    const simple = {
      e: [constant("ann"), constant("bo")],
      t: [truthLiteral(true), truthLiteral(false), apply(constant("sad"), [constant("bo")])],
      n: [numberLiteral(1), numberLiteral(2)],
      p: [constant("sad"), apply(constant("likes"), [constant("ann")])],
      m: [constant("age")],
      c: [constant("sad"), call("list", constant("bo"), constant("ann"), constant("bo"))],
    }[kind];
    const held = scope.flatMap((inner, index) => (inner === kind ? [bound(index), bound(index)] : []));
    if (depth <= 0) return one(...held, ...simple);
    const redex = (): Term => {
      const inner = one<Kind>("e", "t", "n", "p", "m");
      return apply(lambda(part(kind, inner)), [part(inner)]);
    };
    const rules: Record<Kind, (() => Term)[]> = {
      e: [() => one(...held, ...simple), () => apply(constant("boss"), [part("e")])],
      t: [
        op("and or implies iff", "t", "t"),
        op("not", "t"),
        op("exists forall", "p"),
        op("eq lt le gt ge", "n", "n"),
        op("member", "e", "c"),
        () => apply(part("p"), [part("e")]),
        () => apply(constant("likes"), [part("e"), part("e")]),
      ],
      n: [
        op("add subtract multiply", "n", "n"),
        op("count", "c"),
        op("sum", "c", "m"),
        () => apply(part("m"), [part("e")]),
      ],
      p: [() => lambda(part("t", "e")), () => call("eq", part("e"))],
      m: [() => lambda(part("n", "e"))],
      c: [
        () => part("p"),
        op("filter", "c", "p"),
        op("union intersect except", "c", "c"),
        op("distinct", "c"),
        op("sort", "c", "m"),
        () => call("map", part("c"), constant("boss")),
      ],
    };
    return one(...rules[kind], redex)();
  };
  return grow("t", 5, []);
});
