import type { Cell } from "@denotate/core";
import { apply, call, constant, type OperatorName, type Term } from "@denotate/logic";
import { type AnswerMatcher, type AnswerRows, plainText } from "./answers.js";
import type { Cue } from "./clues.js";
import { ANY_SET, type Context, cued, domainOf, named, type Price, type Rule, rangeOf, sum } from "./context.js";
import type { Extent } from "./extents.js";
import { isMeasurable, over, type Property } from "./vocabulary.js";

/** A last step, from a set to an answer. With `decided`, `fits` alone says whether the answer is right. */
export interface Ending extends Rule {
  readonly decided?: true;
}

const FREE: Price = { cost: 0, words: 0, spent: 0 };
const STATISTICS: readonly (readonly [OperatorName, Cue])[] = [
  ["sum", "sum"],
  ["mean", "mean"],
  ["max", "superlative"],
  ["min", "superlative"],
];
const several = ({ size }: Extent): boolean => size > 1;

/** Whether a property ever has a cell's value. Numbers may have been rounded, so their kind is enough. */
function canGive(context: Context, property: Property, cell: Cell, matcher: AnswerMatcher): boolean {
  if (property.value.kind === "number") return !Number.isNaN(Number(cell));
  return rangeOf(context, property).some(([value]) => matcher.holds(value));
}

function lookups(context: Context, properties: readonly Property[], size: number): Ending[] {
  return properties.map((property) => ({
    ...named(context, property.name),
    key: `values ${property.name}`,
    takes: ANY_SET,
    domain: domainOf(context, property),
    fits: (extent) => !property.functional || extent.size >= size,
    build: (term, single) => (single ? apply(constant(property.name), [term]) : property.valuesOf(term)),
  }));
}

/** Each statistic of each attribute that `suits`, as a function of a set. */
function statistics(
  context: Context,
  suits: (property: Property) => boolean,
): (Price & Pick<Rule, "key" | "domain" | "fits"> & { of(set: Term): Term })[] {
  return context.vocabulary.attributes.filter(suits).flatMap((property) =>
    STATISTICS.filter(([, cue]) => cue === "superlative" || property.value.kind === "number").map(([name, cue]) => ({
      ...sum(cued(context, cue), named(context, property.name)),
      key: `${name} ${property.name}`,
      domain: domainOf(context, property),
      // A total of one value is only that value, unless the question asks for a total.
      fits: context.clues.cue(cue) === 0 ? several : undefined,
      of: (set: Term) => call(name, set, property.measure(name === "min" ? "min" : "max")),
    })),
  );
}

/** "Sales by region" for an answer of two columns, and "which region sold the most" for an answer of one. */
function groupings(context: Context, keys: readonly Property[], width: number): Ending[] {
  const superlative = cued(context, "superlative");
  if (width === 1 && superlative.words === 0) return [];
  const counting = { ...cued(context, "count"), cost: 1, key: "count", of: (set: Term) => call("count", set) };
  const measures = statistics(context, ({ name, value }) => value.kind === "number" && context.clues.naming(name) !== 0)
    .filter(({ key }) => width === 2 || /^(sum|mean) /.test(key))
    .map((measure) => (measure.key.startsWith("sum ") ? { ...measure, cost: 2 } : measure));

  return keys.flatMap((property) =>
    [counting, ...measures].flatMap((measure) => {
      const groups = (set: Term): Term => call("group", set, constant(property.name));
      const measured = (group: Term): Term => measure.of(call("membersOf", group));
      const key = `by ${property.name} ${measure.key}`;
      const common = { takes: ["noun"], domain: domainOf(context, property), fits: several } as const;
      const price = sum(named(context, property.name), measure);
      if (width === 2) {
        const row = over("g", (group) => call("tuple", call("keyOf", group), measured(group)));
        return [{ ...common, ...price, key, build: (set: Term) => call("map", groups(set), row) }];
      }
      return (["argmax", "argmin"] as const).map((name) => ({
        ...common,
        ...sum(price, superlative),
        key: `${name} ${key}`,
        build: (set: Term) =>
          call(
            "map",
            call(name, groups(set), over("g", measured)),
            over("g", (group) => call("keyOf", group)),
          ),
      }));
    }),
  );
}

/** The last steps that could give an answer of this shape. */
export function endings(context: Context, answer: AnswerRows, matcher: AnswerMatcher): Ending[] {
  const { size } = matcher;
  const whole = { takes: ANY_SET, domain: undefined };
  const itself: Ending = {
    ...whole,
    ...FREE,
    key: "itself",
    fits: (extent) => extent.size === size,
    build: (term) => term,
  };
  const row = answer.find((cells) => cells.some((cell) => cell !== null));
  const { attributes, links } = context.vocabulary;
  if (row === undefined) {
    const asked = attributes.filter(({ name }) => context.clues.naming(name) !== 0);
    return [{ ...itself, decided: true }, ...lookups(context, asked, 0)];
  }

  const [cell] = row;
  const sources = [...attributes, ...links.filter((link) => link.functional)].filter((property) =>
    canGive(context, property, cell, matcher),
  );
  const keys = sources.filter(
    ({ name, functional, value }) =>
      functional && (value.kind !== "number" || (Number.isInteger(cell) && context.clues.naming(name) !== 0)),
  );
  if (row.length > 1) return [itself, ...(row.length === 2 ? groupings(context, keys, 2) : [])];

  const found = [itself, ...lookups(context, sources, size), ...groupings(context, keys, 1)];
  if (size > 1) return found;
  const onNouns = { takes: ["noun"], domain: undefined, decided: true } as const;
  const truth = ["no", "yes"].indexOf(plainText(cell));
  if (truth >= 0) {
    const fits = ({ size }: Extent): boolean => Math.sign(size) === truth;
    return [...found, { ...onNouns, ...FREE, key: "exists", fits, build: (set) => call("exists", set) }];
  }
  const count: Ending = {
    ...onNouns,
    ...cued(context, "count"),
    key: "count",
    fits: (extent) => extent.size === Number(cell),
    build: (set) => call("count", set),
  };
  const summaries = statistics(context, (property) => isMeasurable(property) && sources.includes(property));
  return [
    ...found,
    count,
    ...summaries.map(({ of, ...summary }): Ending => ({ ...summary, takes: ["noun"], build: of })),
  ];
}
