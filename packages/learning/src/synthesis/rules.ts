import { apply, call, constant, type Term } from "@denotate/logic";
import {
  ANY_SET,
  COMPARISONS,
  type Context,
  cued,
  directions,
  domainOf,
  type GrowthRule,
  named,
  sum,
} from "./context.js";
import type { Extent } from "./extents.js";
import { isMeasurable, over, some } from "./vocabulary.js";

function joins(context: Context): GrowthRule[] {
  return directions(context).flatMap(({ link, key, domain, relates }) => {
    const price = named(context, link.name);
    const build = (term: Term, single: boolean): Term =>
      over("x", (x) => (single ? relates(x, term) : some(term, (y) => relates(x, y))));
    const join = { key, domain, build, takes: ANY_SET, ...price };
    const rules: GrowthRule[] = [
      { ...join, gives: "test" },
      { ...join, gives: "noun", cost: price.cost + 1 },
    ];
    if (link.functional && key.startsWith("from")) {
      const follow = (term: Term, single: boolean): Term =>
        single ? apply(constant(link.name), [term]) : link.valuesOf(term);
      rules.push({ ...join, takes: ["entity"], gives: "entity", build: follow });
      rules.push({ ...join, takes: ["winners"], gives: "winners", build: follow });
    }
    return rules;
  });
}

function superlatives(context: Context): GrowthRule[] {
  const { vocabulary, clues } = context;
  const cue = cued(context, "superlative");
  const common = {
    takes: ["noun"],
    gives: "winners",
    fits: ({ size }: Extent) => size > 1 || cue.words !== 0,
  } as const;
  return (["max", "min"] as const).flatMap((extreme) => {
    const best = (measure: Term) => (set: Term) => call(`arg${extreme}`, set, measure);
    const byMeasure = vocabulary.attributes.filter(isMeasurable).map((property) => ({
      ...common,
      ...sum(cue, named(context, property.name)),
      key: `${extreme} ${property.name}`,
      domain: domainOf(context, property),
      build: best(property.measure(extreme)),
    }));
    if (cue.words === 0) return byMeasure;

    const counted = [undefined, ...vocabulary.classes.filter((name) => clues.naming(name) !== 0)];
    const toMany = directions(context).filter(({ link, key }) => !link.functional || key.startsWith("to"));
    const byCount = toMany.flatMap(({ link, key, relates }) =>
      counted.map((name) => {
        const others = (x: Term): Term =>
          over("y", (y) =>
            name === undefined ? relates(y, x) : call("and", apply(constant(name), [y]), relates(y, x)),
          );
        const linked = (): Term => over("x", (x) => call("exists", others(x)));
        return {
          ...common,
          ...sum(
            cue,
            named(context, link.name),
            name === undefined ? { cost: 1, words: 0, spent: 0 } : named(context, name),
          ),
          key: `${extreme} count ${key} ${name}`,
          domain: context.extents.derive(context.extents.empty, `linked ${key} ${name}`, linked),
          build: best(over("x", (x) => call("count", others(x)))),
        };
      }),
    );
    return [...byMeasure, ...byCount];
  });
}

/** "Longer than the Nile", "paid more than Ann", "in the same city as Bob". */
function comparatives(context: Context): GrowthRule[] {
  const [unlike, like] = [cued(context, "comparison"), cued(context, "same")];
  const either = { ...sum(unlike, like), cost: like.words === 0 ? 2 : 1 };
  const ordering =
    unlike.words === 0 ? [] : COMPARISONS.map((name) => [name, name.endsWith("t") ? unlike : either] as const);
  return context.vocabulary.attributes.flatMap((property) =>
    [...(isMeasurable(property) ? ordering : []), ...(like.words === 0 ? [] : [["eq", like] as const])].map(
      ([name, cue]) => ({
        ...sum(cue, named(context, property.name)),
        key: `${name} ${property.name}`,
        takes: ANY_SET,
        gives: "test",
        domain: domainOf(context, property),
        fits: ({ size }: Extent) => size === 1,
        build(term: Term, single: boolean): Term {
          const measure = property.measure("max");
          const bar = single ? apply(measure, [term]) : call("max", term, measure);
          return over("x", (x) => property.passes(x, (value) => call(name, value, bar)));
        },
      }),
    ),
  );
}

export function growthRules(context: Context): GrowthRule[] {
  return [...joins(context), ...superlatives(context), ...comparatives(context)];
}
