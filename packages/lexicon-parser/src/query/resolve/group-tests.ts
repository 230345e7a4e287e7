import { call, numberLiteral, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field, Value } from "../sketch.js";
import { defaultAggregate } from "./aggregates.js";
import type { Asks } from "./asks.js";
import type { BoundCondition } from "./bind-conditions.js";
import { lowerCondition } from "./conditions.js";
import { columnsIn, findPiece } from "./frame.js";
import { isFixedBy } from "./keys.js";
import { filtered, item } from "./operands.js";
import { repeats } from "./plan.js";
import type { Scope } from "./scope.js";

function hasMembers(test: Term, any: boolean): Term {
  return call(any ? "gt" : "eq", call("count", filtered(call("membersOf", item()), [test])), numberLiteral(0));
}

/** Whether a value is that of someone with many rows, as in "who sold more than Ravi", and so a total. */
function namesPeer(value: Value, field: Field, scope: Scope): boolean {
  const { table } = scope.resolution;
  const cells = value[0] === "nested" && value[1] === "the" ? findPiece(value, "cells") : undefined;
  if (cells === undefined || findPiece(value, "aggregate", "using", "best")) return false;
  const [peer, measure, subject] = [
    scope.resolution.column(cells[1] as string),
    scope.columnOf(field),
    scope.frame.fields[0].field,
  ];
  const isSubject = subject[0] === "implied" ? peer.profile.personal : scope.columnOf(subject) === peer;
  return (
    isSubject &&
    !table.nameParts.includes(peer) &&
    peer.profile.role === "category" &&
    measure !== undefined &&
    !isFixedBy(peer, measure, table)
  );
}

/** "Cities with sales over 1000 in total" tests each city's total. So does a figure that no one row reaches. */
export function overGroups(condition: BoundCondition, scope: Scope): BoundCondition {
  const { frame, resolution } = scope;
  const subject = frame.fields[0]?.field;
  if (
    condition[0] !== "is" ||
    condition[2][0] !== "compare" ||
    !scope.isMeasure(condition[1]) ||
    frame.rank !== undefined
  )
    return condition;
  const [, field, [, comparison, value]] = condition;
  const { additive, money, max = Infinity } = scope.columnOf(field)?.profile ?? {};
  const isBeyond = comparison[0] === "g" && value[0] === "amount" && value[1] > max && !frame.marks.has("single");
  // "Did Pune make over a million"
  if (subject === undefined) {
    const isTotal = frame.marks.has("whether") && !frame.marks.has("any") && frame.conditions.length > 1 && additive;
    return isTotal && (isBeyond || frame.statistic) ? ["is", defaultAggregate(field, scope), condition[2]] : condition;
  }
  const aboutPeople =
    subject[0] === "implied" && subject[1] === "person" && resolution.table.label[0]?.profile.role !== "name";
  const aboutKinds =
    (subject[0] === "column" || subject[0] === "period") &&
    repeats(subject, scope) &&
    !frame.fields.some(({ field: other }) => other[0] === "rows");
  if ((!aboutPeople && !aboutKinds) || frame.marks.has("any")) return condition;
  if (namesPeer(value, field, scope)) return ["is", defaultAggregate(field, scope), condition[2]];
  const beyondAny = (additive || money) && isBeyond && !frame.marks.has("whether");
  const statistic = frame.statistic ?? (beyondAny ? "sum" : undefined);
  return statistic === undefined ? condition : ["is", ["aggregate", statistic, field], condition[2]];
}

/** No one row is both "above 100" and "below 50". */
function clash(conditions: readonly BoundCondition[]): boolean {
  const bounds = (side: string): number[] =>
    conditions.flatMap((one) =>
      one[0] === "is" && one[2][0] === "compare" && one[2][1][0] === side && one[2][2][0] !== "nested"
        ? [Number(one[2][2][1])]
        : [],
    );
  return Math.max(...bounds("g")) > Math.min(...bounds("l"));
}

/** "Cities with no cash sale" and "with both cash and card sales" test each city's rows together. */
export function takeGroupTests(conditions: BoundCondition[], asks: Asks, scope: Scope): Term[] {
  const { frame, resolution } = scope;
  const subjects = asks.fields.map((field) => (field[0] === "number" ? field[1] : field));
  const own = columnsIn(subjects);
  if (subjects.length === 0 || !subjects.every((field) => repeats(field, scope))) return [];
  const apart = conditions.filter((condition) => ![...columnsIn(condition)].some((name) => own.has(name)));
  const take = (taken: readonly BoundCondition[], any: boolean): Term[] =>
    taken.map((condition) => {
      conditions.splice(conditions.indexOf(condition), 1);
      return hasMembers(lowerCondition(condition, scope, undefined, !any).term, any);
    });

  const ofSubject =
    !asks.namesRows && (asks.picks || asks.howMany) && scope.columnOf(subjects[0])?.profile.role !== "name";
  const denials = apart.filter((condition) => {
    if (
      condition[0] === "never" &&
      scope.columnOf(subjects[0])?.profile.role === "identifier" &&
      asks.namesRows &&
      !asks.picks
    )
      return false;
    if (condition[0] === "never") return resolution.decide(0, 2);
    const deniesValue =
      condition[0] === "unless" &&
      condition[1][0] === "is" &&
      condition[1][2][0] === "compare" &&
      condition[1][2][1] === "eq";
    const contrasted = apart.some(
      (other) => other !== condition && [...columnsIn(other)].join() === [...columnsIn(condition)].join(),
    );
    return deniesValue && (ofSubject || contrasted) && resolution.decide(0, 1.2);
  });
  const twins = apart.filter(
    (one) =>
      !denials.includes(one) &&
      apart.some(
        (other) =>
          other !== one && !denials.includes(other) && [...columnsIn(other)].join() === [...columnsIn(one)].join(),
      ),
  );
  if (denials.length === 0)
    return twins.length > 1 && (frame.marks.has("both") || clash(twins)) ? take(twins, true) : [];
  const wanted = apart.filter((one) => !denials.includes(one));
  if (wanted.length > 1) resolution.charge(0, GUESS);
  return [...take(denials, false), ...take(wanted, true)];
}
