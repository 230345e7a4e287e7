import { call, constant, lambda, numberLiteral, operatorOf, sameTerm, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field, Statistic } from "../sketch.js";
import { aggregateOperand, countsQuantity, defaultAggregate } from "./aggregates.js";
import { wantsHigh } from "./bind-conditions.js";
import { type Filter, isSettled, rowFilters } from "./conditions.js";
import { columnsIn, findPiece, isAggregate, ROW_COUNT, ROWS, sameField } from "./frame.js";
import { type Description, describe, rowsIn } from "./nested.js";
import { arithmetic, computed, mapped, type Operand, requireSameUnit, rowOperand } from "./operands.js";
import { columnField, type Scope } from "./scope.js";

type Contrast = Extract<Field, readonly ["contrast" | "excess", ...unknown[]]>;

function shareOf(whole: number, some: Term, all: Term): Operand {
  const fraction = call("divide", some, all);
  return computed(whole === 1 ? fraction : call("multiply", numberLiteral(whole), fraction));
}

/**
 * "What percent of women are members", and "share of revenue from Pune".
 * With no condition at all, it is each group's share of the whole.
 */
export function shareOperand(
  [, whole, baseClause, partClause]: Extract<Field, readonly ["share", ...unknown[]]>,
  set: Term,
  scope: Scope,
): Operand {
  const { resolution } = scope;
  let [base, part] = [baseClause, partClause].map((clause) => describe(clause, scope));
  // In "the percentage of urgent tickets resolved", a yes/no column does the work of a verb.
  // So does a bound, in "the percentage of penguins weighing over 5 kg".
  const last = part.filters.at(-1);
  const isBound =
    part.filters.length > 1 && last?.key === undefined && findPiece(part.scope.frame.conditions.at(-1), "amount");
  if (baseClause[0] === "nothing" && (last?.key?.role === "flag" || isBound)) {
    [base, part] = [
      { ...base, filters: part.filters.slice(0, -1) },
      { ...part, filters: part.filters.slice(-1) },
    ];
    resolution.charge(base.filters.length > 0 ? -0.8 : -0.2);
  }
  const named = base.measure ?? part.measure;
  if (base.measure && part.measure && !sameField(base.measure, part.measure)) {
    // "What percent of the ballots were mail ballots"
    if (!scope.isMeasure(base.measure) || !scope.isMeasure(part.measure) || part.filters.length > 0)
      resolution.reject();
    const [some, all] = [part.measure, base.measure].map((one) =>
      aggregateOperand(["aggregate", "sum", one], rowsIn(set, base), scope),
    );
    requireSameUnit(some, all, resolution);
    return shareOf(whole, some.term, all.term);
  }
  if (named !== undefined && !scope.isMeasure(named) && !isAggregate(named)) resolution.charge(1.5, 0.5);
  // "What percent of its quota did Ann book" compares two columns, and the verb only hints at one.
  const { hints } = part.scope.frame;
  if (base.measure && hints.some((hint) => scope.isMeasure(hint) && !columnsIn(base.measure).has(hint[1] as string)))
    resolution.charge(0, 0.5);
  if (named?.[0] === "aggregate" && named[1] !== "sum") resolution.reject();
  // "The percentage of women in Pune" is more often about Pune than about everyone.
  if (baseClause[0] === "nothing" && part.filters.length > 1) resolution.charge(1.5);

  const measure: Field =
    named === undefined
      ? ROW_COUNT
      : scope.isMeasure(named)
        ? ["aggregate", "sum", named]
        : defaultAggregate(named, scope);
  const within = rowsIn(set, base);
  const picksPart = part.filters.length > 0 || part.scope.frame.rank !== undefined;
  if (!picksPart && sameTerm(set, constant(resolution.table.name))) resolution.reject();
  if (!picksPart) resolution.charge(0.8);
  const [some, all] = picksPart
    ? [rowsIn(within, part), within]
    : [within, rowsIn(set.reach > 0 ? scope.rows : constant(resolution.table.name), base)];
  return shareOf(whole, aggregateOperand(measure, some, scope).term, aggregateOperand(measure, all, scope).term);
}

/** In "tax in branch C than in branch B in March", March holds for both sides. */
function withShared(side: Description, other: Description, last: boolean): Description {
  const isOwn = ({ key }: Filter): boolean =>
    key !== undefined && side.filters.some((filter) => filter.key !== undefined && sameTerm(filter.key.term, key.term));
  const parallel = other.filters.some(isOwn);
  // "Ann's price and cost" gives the rows once.
  if (
    side.filters.length === 0 &&
    side.measure &&
    other.measure &&
    !sameField(side.measure, other.measure) &&
    side.measure[0] === other.measure[0]
  )
    return { ...side, filters: other.filters };
  const isExtreme = ({ statistic, measure, scope }: Description): boolean =>
    statistic !== undefined || measure?.[0] === "aggregate" || scope.frame.rank !== undefined;
  if (
    side.filters.length === 0 &&
    isExtreme(side) &&
    isExtreme(other) &&
    side.statistic !== "mean" &&
    side.measure?.[1] !== "mean"
  )
    return { ...side, filters: other.filters };
  const shared = parallel
    ? other.filters.filter(
        (filter) => !isOwn(filter) && (last || filter.key !== undefined || side.filters.length === 1),
      )
    : [];
  return { ...side, filters: [...side.filters, ...shared] };
}

function sideOperand(
  side: Description,
  fallback: Field,
  set: Term,
  scope: Scope,
  adverb: Statistic | undefined,
): Operand {
  const rows = rowsIn(set, side);
  const own = side.measure ?? fallback;
  const statistic = side.statistic ?? (isAggregate(own) ? undefined : adverb);
  if (statistic !== undefined)
    return aggregateOperand(["aggregate", statistic, own[0] === "aggregate" ? own[2] : own], rows, scope);
  const single =
    side.scope.frame.rank !== undefined ||
    side.filters.some(({ identifies }) => identifies) ||
    isSettled(own, side.filters, scope);
  if (!single || isAggregate(own) || own[0] === "rows" || own[0] === "such")
    return aggregateOperand(defaultAggregate(own, scope), rows, scope);
  const operand = rowOperand(own, scope.resolution);
  return { ...operand, term: call("the", mapped(rows, operand.term)) };
}

function combine(operation: Contrast[1], left: Operand, right: Operand, scope: Scope): Operand {
  const { resolution } = scope;
  if (sameTerm(left.term, right.term)) resolution.reject();
  if (operation === "ratio") return arithmetic("divide", left, right, resolution);
  if (operation === "percent")
    return computed(call("multiply", numberLiteral(100), arithmetic("divide", left, right, resolution).term));
  const difference = arithmetic("subtract", left, right, resolution);
  if (operation === "gap") return { ...difference, term: call("abs", difference.term) };
  if (operation !== "growth" && scope.frame.unit !== "%") return difference;
  // A change in percent is a part of what there was before.
  const before = operation === "fall" ? left : right;
  return computed(call("multiply", numberLiteral(100), arithmetic("divide", difference, before, resolution).term));
}

/** A difference or a ratio between two descriptions, either of which may leave its measure to the other. */
export function contrastOperand(field: Contrast, set: Term, scope: Scope, statistic = scope.frame.statistic): Operand {
  const { resolution } = scope;
  const stated = field[0] === "excess" ? field[2][3] : field[2];
  const known = stated[0] === "implied" ? undefined : scope.bind(stated);
  // "The highest and the lowest revenue" names its measure once.
  const shared = findPiece(field, "best") && scope.measureIn(field[4]);
  const [first, second] = [field[3], field[4]].map((clause) => describe(clause, scope, known ?? shared));
  const measure = known ?? first.measure ?? second.measure ?? (first.scope.frame.rank ?? second.scope.frame.rank)?.[3];
  const wanted =
    measure ??
    scope.namedMeasure(true) ??
    (first.scope.frame.marks.has("amount") ? first.scope.implied("measure") : undefined) ??
    ((statistic ?? first.statistic) || first.filters.some(({ identifies }) => identifies)
      ? scope.implied("measure")
      : ROWS);
  const picks = [first, second].map(({ filters, scope: { frame } }) => filters.length > 0 || frame.rank !== undefined);
  if (known !== undefined && first.measure && !sameField(known, first.measure) && !second.measure) resolution.reject();

  // "How much more X than Y" compares two columns, and "how many more women than men" two sets of rows.
  const opening = (field[3][0] === "nothing" || field[3][0] === "mark") && wanted[0] === "such";
  if (picks[0] !== picks[1] && !opening && !(first.measure && second.measure)) resolution.charge(1);
  if (
    !picks[0] &&
    !picks[1] &&
    statistic !== undefined &&
    statistic !== "sum" &&
    first.measure &&
    second.measure &&
    !isAggregate(first.measure)
  ) {
    const each = combine(
      field[1],
      rowOperand(first.measure, resolution),
      rowOperand(second.measure, resolution),
      scope,
    );
    return { ...each, term: call(statistic, set, lambda(each.term)) };
  }
  const isKind = opening && wanted[1][0] === "rows";
  const left = isKind ? { ...first, filters: rowFilters([wanted[2]], first.scope) } : first;
  const quantity = isKind ? countsQuantity(wanted, scope) : undefined;
  const tally = quantity ? columnField(quantity) : ROWS;
  // "How much more" is no count of rows.
  if (isKind && !quantity && first.scope.frame.marks.has("amount")) resolution.charge(1.5, GUESS);
  const sides = [
    sideOperand(withShared(left, second, true), isKind ? tally : wanted, set, scope, statistic),
    sideOperand(withShared(second, left, false), opening ? tally : scope.bind(wanted), set, scope, statistic),
  ];
  if (
    operatorOf(sides[0].term) !== operatorOf(sides[1].term) &&
    !(first.measure && second.measure) &&
    first.statistic === undefined
  )
    resolution.charge(1.5, 0.5);
  const turned = field[0] === "excess" && !wantsHigh(field[2][2], wanted, scope);
  if (turned && field[1] === "growth")
    return computed(call("multiply", numberLiteral(-1), combine("growth", sides[0], sides[1], scope).term));
  return turned ? combine(field[1], sides[1], sides[0], scope) : combine(field[1], sides[0], sides[1], scope);
}

/** "The difference between High and Low" is a value of each row, where the sides are plain columns. */
export function asRowField(field: Field, scope: Scope): Field {
  if (field[0] !== "contrast" || field[1] === "growth" || field[1] === "percent") return field;
  const [left, right] = [field[3], field[4]].map((clause) =>
    clause[0] === "mention" && clause[1][0] === "column" ? clause[1] : undefined,
  );
  const fits = (side: Field): boolean => scope.columnOf(side)?.data.kind === "date" || scope.isMeasure(side);
  return left && right && fits(left) && fits(right)
    ? ["compute", field[1] === "ratio" ? "divide" : "subtract", left, right]
    : field;
}
