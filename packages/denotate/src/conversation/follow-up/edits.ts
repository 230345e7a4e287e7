import {
  apply,
  argumentsOf,
  call,
  constant,
  numberLiteral,
  type OperatorName,
  operatorOf,
  sameTerm,
  subterms,
  type Term,
  typeOf,
} from "@denotate/logic";
import { mentions } from "@denotate/logic/internal";
import type { TableWorld } from "@denotate/worlds";
import { columnsIn } from "../fragments.js";
import {
  atRow,
  formOf,
  ITEMS,
  isCut,
  isFigure,
  KEY,
  ofRow,
  overGroups,
  partsOf,
  passing,
  pickedBy,
  ROW,
  replace,
  replaceSets,
  type Shape,
  type Step,
  setTerm,
  tupleOf,
} from "../shape.js";
import type { Ranking } from "./cue.js";
import { boundOf, replacesBound, subjectOf } from "./filters.js";

/** The new form, or why the last one cannot be changed so. */
export type Edited = Term | string;

const AGGREGATES: readonly (OperatorName | undefined)[] = ["sum", "mean", "median", "stdev", "min", "max"];
const FLIPPED: Partial<Record<OperatorName, OperatorName>> = {
  sort: "sortDown",
  sortDown: "sort",
  argmax: "argmin",
  argmin: "argmax",
};
const COUNT = call("count", ITEMS);
const NO_MEASURE = "The last question has no column of numbers. Name one.";

const isOrder = ({ name }: Step): boolean => FLIPPED[name] !== undefined;
const picksSome = ({ name }: Step): boolean => name !== "sort" && name !== "sortDown";
const distinctOf = (terms: readonly Term[]): Term[] =>
  terms.filter((term, at) => terms.findIndex((other) => sameTerm(term, other)) === at);

/** Changes to one part of the last question's form. */
export class Editor {
  constructor(
    readonly shape: Shape,
    private readonly world: TableWorld,
  ) {}

  /** Whether something that each row has is a quantity, and not a code or a year. */
  isMeasure(field: Term): boolean {
    if (!mentions(field, ROW)) return false;
    const type = typeOf(ofRow(field), this.world.signature);
    const isNumber = type.kind === "function" && type.result.kind === "number";
    return isNumber && columnsIn(field, this.world).every(({ profile }) => profile.role === "measure");
  }

  /** The figures of a figure or of groups, whether shown or only ranked by. */
  get figures(): Term[] {
    const { shown, steps } = this.shape;
    const figures = shown.filter(isFigure);
    return figures.length > 0 ? figures : steps.filter(isOrder).flatMap(({ by }) => (isFigure(by) ? by : []));
  }

  /** The figure that a limit on the groups is about. In "cities with over 2 orders" it is only tested. */
  get limited(): Term | undefined {
    const { kind, steps } = this.shape;
    const tested = steps.flatMap(({ name, by }) => (name === "filter" ? (boundOf(by)?.subject ?? []) : []));
    return kind === "groups" ? [...this.figures, ...tested.filter(isFigure)][0] : undefined;
  }

  /** The one thing that the last question adds up, ranks by or shows. */
  get measure(): Term | undefined {
    const { kind, shown, steps } = this.shape;
    const ranked = steps.filter(isOrder).map(({ by }) => by);
    const found =
      kind === "rows"
        ? [ranked, shown]
            .map((fields) => fields.filter((field) => this.isMeasure(field)))
            .find(({ length }) => length > 0)
        : this.aggregates.map(([, , fn]) => atRow(fn));
    const measures = distinctOf(found ?? []);
    return measures.length === 1 ? measures[0] : undefined;
  }

  private get aggregates(): (readonly Term[])[] {
    const parts = this.figures.flatMap((figure) => subterms(figure));
    return parts.flatMap((part) =>
      AGGREGATES.includes(operatorOf(part)) && part.kind === "application" ? [[part, ...part.args]] : [],
    );
  }

  private get label(): Term[] {
    const table = this.world.tables.find(({ name }) => name === this.shape.table);
    return table?.label.map(({ name }) => apply(constant(name), [ROW])) ?? [];
  }

  private usualFigure(measure: Term | undefined, items: Term = ITEMS): Term {
    if (measure === undefined) return call("count", items);
    const adds =
      !subterms(measure).some((part) => operatorOf(part) === "divide") &&
      columnsIn(measure, this.world).some(({ profile }) => profile.additive);
    return call(adds ? "sum" : "mean", items, ofRow(measure));
  }

  /** "By branch". `order` is how such groups are usually sorted. */
  group(key: Term, order: readonly Step[], isAdded: boolean): Edited {
    const { shape } = this;
    if (shape.kind === "rows" && shape.steps.some(picksSome))
      return "The last question picks single rows, so I cannot group it.";
    const figures =
      shape.kind === "rows" || this.figures.length === 0 ? [this.usualFigure(this.measure)] : this.figures;
    const kept = shape.kind === "groups" ? shape.steps.filter(({ by }) => !mentions(by, KEY)) : [];
    const steps = kept.some(isOrder) ? kept : [...kept.filter(({ name }) => !isCut(name)), ...order];
    // After "in Leeds", "by city" is not about Leeds alone.
    const isPinned = (test: Term): boolean => operatorOf(test) === "eq" && sameTerm(subjectOf(test), key);
    const keys = isAdded && shape.key ? distinctOf([...partsOf(shape.key), ...partsOf(key)]) : [key];
    const shown = shape.kind === "groups" && !shape.shown.some(isFigure) ? [KEY] : [KEY, ...figures];
    const tests = shape.tests.filter((test) => !isPinned(test));
    return formOf({ ...shape, kind: "groups", tests, key: tupleOf(keys), steps, shown, distinct: false });
  }

  ungroup(): Edited {
    const { shape, figures } = this;
    return formOf(shape.kind === "groups" && figures.length > 0 ? { ...shape, kind: "figure", shown: figures } : shape);
  }

  /** "The average", "what about profit", or both. With `isAdded`, the old figures stay beside the new. */
  refigure(statistic: OperatorName | undefined, given: Term | undefined, isAdded = false): Edited {
    const { shape, figures, aggregates, measure: old } = this;
    const measure = given ?? old;
    // The figures inside a count of groups only chose the groups.
    if (this.counted && aggregates.length > 0) return "The last question counts groups. Ask for their figure in full.";
    if (shape.kind === "rows" && statistic === undefined) return this.show([given as Term], isAdded, old);
    if (measure === undefined && statistic !== "count") {
      const isOfCounts = shape.kind === "groups" && figures.length === 1 && statistic !== undefined;
      return isOfCounts ? overGroups(shape, statistic, figures[0]) : NO_MEASURE;
    }
    const figure = (items: Term, was?: OperatorName): Term => {
      const name = statistic ?? (was === "sum" ? undefined : was);
      return name === undefined || name === "count"
        ? this.usualFigure(name === "count" ? undefined : measure, items)
        : call(name, items, ofRow(measure as Term));
    };
    if (shape.kind === "rows") return figure(pickedBy(shape));

    const changed = (term: Term): Term => {
      if (!isFigure(term)) return term;
      if (old === undefined && figures.some((one) => sameTerm(one, term))) return figure(ITEMS);
      return replace(term, (part) => {
        const [, items] = aggregates.find(([whole]) => sameTerm(whole, part)) ?? [];
        return items
          ? figure(items, operatorOf(part))
          : old === undefined && sameTerm(part, COUNT)
            ? figure(ITEMS)
            : undefined;
      });
    };
    const fresh = [...shape.shown.map(changed), ...(figures.length === 0 ? [figure(ITEMS)] : [])];
    if (isAdded) return formOf({ ...shape, shown: distinctOf([...shape.shown, ...fresh, ...figures.map(changed)]) });
    // A test on the groups, such as "over 100", was about the old figure.
    const steps = shape.steps.map((step) => (isOrder(step) ? { ...step, by: changed(step.by) } : step));
    return formOf({ ...shape, steps, shown: distinctOf(fresh) });
  }

  /** Other columns of the same rows. If the rows were ranked by `old`, they are now ranked by the new one. */
  show(fields: readonly Term[], isAdded: boolean, old?: Term): Edited {
    const { shape } = this;
    if (isAdded)
      return formOf({ ...shape, shown: shape.shown.length > 0 ? distinctOf([...shape.shown, ...fields]) : [] });
    if (old === undefined) return formOf({ ...shape, shown: fields });
    const swap = (term: Term): Term => (sameTerm(term, old) ? fields[0] : term);
    const steps = shape.steps.map((step) => ({ ...step, by: swap(step.by) }));
    return formOf({ ...shape, steps, shown: distinctOf(shape.shown.map(swap)) });
  }

  rank(ranking: Ranking, field: Term | undefined): Edited {
    const { down, count, skip } = ranking;
    const { shape, measure } = this;
    if (shape.kind === "figure") {
      const by = field ?? measure;
      if (by === undefined || count === "all") return by === undefined ? NO_MEASURE : "One figure cannot be sorted.";
      if (count === "best" && down !== undefined) return this.refigure(down ? "max" : "min", by);
      const rows: Shape = { ...shape, kind: "rows", shown: distinctOf([...this.label, by]) };
      return new Editor(rows, this.world).rank(ranking, by);
    }
    const order = shape.steps.findLast(isOrder);
    const by = field === undefined ? this.usualOrder(count === "all" || down === undefined) : this.orderBy(field);
    if (by === undefined) return "I cannot tell what to rank by. Add it, as in: top 3 by price.";
    const wasDown = order && sameTerm(order.by, by) ? order.name === "sortDown" || order.name === "argmax" : undefined;
    const isDown = down ?? wasDown ?? (isFigure(by) || (count !== "all" && this.isMeasure(by)));
    const sorting: Step = { name: isDown ? "sortDown" : "sort", by };
    const isPicked = shape.steps.some(picksSome);
    const kept = shape.steps.filter(({ name }) => name === "filter" || (count === "all" && isPicked));
    const cut: Step = { name: "take", by: numberLiteral(typeof count === "number" ? count : 1) };
    const best: Step = { name: isDown ? "argmax" : "argmin", by };
    const skipped: Step[] = skip ? [{ name: "drop", by: numberLiteral(skip) }] : [];
    const added = count === "all" ? [sorting] : count === "best" ? [best] : [sorting, ...skipped, cut];
    const isShown =
      shape.shown.length === 0 || (count === "best" && field === undefined) || (shape.distinct && count === "all");
    const shown = isShown ? shape.shown : distinctOf([...shape.shown, by]);
    return formOf({ ...shape, steps: [...kept, ...added], shown, distinct: shape.distinct && count === "all" });
  }

  private usualOrder(mayBeAny: boolean): Term | undefined {
    const { kind, steps, shown } = this.shape;
    const order = steps.findLast(isOrder)?.by;
    if (kind === "groups") return order && isFigure(order) ? order : (this.figures[0] ?? (mayBeAny ? KEY : undefined));
    return order ?? this.measure ?? (mayBeAny ? shown[0] : undefined);
  }

  private orderBy(field: Term): Term | undefined {
    const { kind, key } = this.shape;
    if (kind === "rows") return field;
    if (mentions(key as Term, field)) return KEY;
    if (!this.isMeasure(field)) return undefined;
    return this.aggregates.find(([, , fn]) => sameTerm(atRow(fn), field))?.[0] ?? this.usualFigure(field);
  }

  reverse(): Edited {
    const { shape } = this;
    const order = shape.steps.findLast(isOrder);
    const flip = (step: Step): Step => (step === order ? { ...step, name: FLIPPED[step.name] as OperatorName } : step);
    return order === undefined
      ? "The last answer was not in any order."
      : formOf({ ...shape, steps: shape.steps.map(flip) });
  }

  /** "Only the ones over 100", of groups. */
  having(comparison: OperatorName, amount: Term): Edited {
    const { shape } = this;
    const test: Step = { name: "filter", by: call(comparison, this.limited as Term, amount) };
    const isReplaced = ({ name, by }: Step): boolean => name === "filter" && replacesBound(test.by, by);
    return formOf({ ...shape, steps: [test, ...shape.steps.filter((step) => !isReplaced(step))] });
  }

  /** What the last question counted, if that was not rows. */
  private get counted(): Term | undefined {
    const [counted] = (this.shape.kind === "figure" && argumentsOf(formOf(this.shape), "count")) || [];
    return counted?.kind === "application" ? counted : undefined;
  }

  /** After "how many cities", the number of another column's values. */
  countValues(field: Term): Term | undefined {
    const [rows] = argumentsOf(argumentsOf(this.counted ?? ROW, "distinct")?.[0] ?? ROW, "map") ?? [];
    return rows && call("count", call("distinct", call("map", rows, ofRow(field))));
  }

  count(): Edited {
    const { shape } = this;
    if (shape.kind === "figure") return call("count", this.counted ?? this.rows);
    return call("count", shape.distinct ? formOf(shape) : pickedBy(shape));
  }

  /** "Show them". */
  list(): Edited {
    const { counted, world } = this;
    const type = counted && typeOf(counted, world.signature);
    const isGroups =
      type?.kind === "collection" && type.element.kind === "tuple" && operatorOf(counted as Term) !== "distinct";
    return isGroups ? call("map", counted as Term, ofRow(call("keyOf", ROW))) : (counted ?? this.rows);
  }

  /** The rows that "those" means. Of "the share that was returned" they are the returned ones. */
  get rows(): Term {
    const { shape } = this;
    if (shape.kind === "rows") return pickedBy(shape);
    if (shape.kind === "figure") {
      const parts = distinctOf(
        shape.shown.flatMap((part) => subterms(part)).filter((part) => argumentsOf(part, "filter")?.[0] === ITEMS),
      );
      const own = parts.map((part) => atRow((argumentsOf(part, "filter") as Term[])[1]));
      const isShare =
        own.length === 1 && shape.shown.some((part) => subterms(part).some((one) => operatorOf(one) === "divide"));
      const tests = isShare || own.length > 1 ? [own.reduce((a, b) => call("or", a, b))] : [];
      return setTerm({ ...shape, tests: [...shape.tests, ...tests] });
    }
    if (!shape.steps.some(picksSome)) return setTerm(shape);
    const keys = call("map", pickedBy(shape), ofRow(call("keyOf", ROW)));
    return passing(setTerm(shape), [call("member", shape.key as Term, keys)]);
  }

  /** Another question's form, about those rows only. */
  within(form: Term): Edited {
    const { rows, shape } = this;
    let isAbout = false;
    const restricted = replaceSets(form, this.world, (set) => {
      isAbout ||= set.table === shape.table;
      return set.table === shape.table ? passing(rows, set.tests) : setTerm(set);
    });
    return isAbout ? restricted : "That is about other rows than the last question was.";
  }
}
