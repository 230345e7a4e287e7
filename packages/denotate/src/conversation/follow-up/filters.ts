import {
  argumentsOf,
  call,
  mapLeaves,
  normalize,
  numberLiteral,
  type OperatorName,
  operatorOf,
  sameTerm,
  subterms,
  type Term,
} from "@denotate/logic";
import { mentions } from "@denotate/logic/internal";
import type { TableWorld } from "@denotate/worlds";
import { columnsIn } from "../fragments.js";
import { atRow, ITEMS, ROW, replaceAll, replaceSets, setsOf, setTerm, shapeOf } from "../shape.js";
import type { Manner } from "./cue.js";

/** What a test is about, and which way it cuts. */
interface Aspect {
  /** Such as `yearOf(date(row))`. */
  readonly subject: Term;
  readonly side: "is" | "not" | "above" | "below";
}

const SIDES: Partial<Record<OperatorName, Aspect["side"]>> = { gt: "above", ge: "above", lt: "below", le: "below" };
const CALENDAR: readonly (OperatorName | undefined)[] = ["yearOf", "quarterOf", "monthOf", "dayOf"];

function aspectOf(test: Term): Aspect {
  const name = operatorOf(test);
  if (name === undefined || test.kind !== "application") return { subject: test, side: "is" };
  const [first] = test.args;
  if (name === "or" || name === "and") {
    const { subject } = aspectOf(first);
    return { subject: test.args.every((arg) => sameTerm(aspectOf(arg).subject, subject)) ? subject : test, side: "is" };
  }
  // A yes/no column's two answers replace each other.
  if (name === "not") return { ...aspectOf(first), side: operatorOf(first) === undefined ? "is" : "not" };
  const subject = test.args.find((arg) => mentions(arg, ROW)) ?? test;
  const side = SIDES[name] ?? "is";
  return { subject, side: subject === first || side === "is" ? side : side === "above" ? "below" : "above" };
}

/** The date of which a subject is the year, the month or the like; or else the subject. */
export function baseOf(subject: Term): Term {
  const name = operatorOf(subject);
  const isPart = CALENDAR.includes(name) || /^(?:calendar|weekdayOf)/.test(name ?? "");
  return isPart && subject.kind === "application" ? subject.args[0] : subject;
}

export const subjectOf = (test: Term): Term => aspectOf(test).subject;
const isOn = (tests: readonly Term[], { subject }: Aspect, side: Aspect["side"]): boolean =>
  tests.map(aspectOf).some((one) => one.side === side && sameTerm(one.subject, subject));

const isOpposite = (a: Term, b: Term): boolean => sameTerm(normalize(call("not", a)), b);

/** A test such as "more than 5". */
export function boundOf(test: Term): (Aspect & { readonly amount: number }) | undefined {
  const side = SIDES[operatorOf(test) as OperatorName];
  if (side === undefined || test.kind !== "application") return undefined;
  const [subject, limit] = test.args[0].kind === "literal" ? test.args.toReversed() : test.args;
  if (limit.kind !== "literal" || typeof limit.value !== "number") return undefined;
  return { subject, amount: limit.value, side: (subject === test.args[0]) === (side === "above") ? "above" : "below" };
}

/** A bound takes the place of one on its own side, and of one that leaves it no room, as "under 200" does of "over 500". */
export function replacesBound(fresh: Term, old: Term): boolean {
  const [now, was] = [boundOf(fresh), boundOf(old)];
  if (now === undefined || was === undefined || !sameTerm(now.subject, was.subject)) return false;
  return now.side === was.side || (now.side === "below" ? now.amount <= was.amount : now.amount >= was.amount);
}

/** Whether one of `all` the old tests gives way to the new ones. A month goes beside a year, but a range of dates replaces both. */
function givesWay(old: Term, all: readonly Term[], fresh: readonly Term[], manner: Manner): boolean {
  const was = aspectOf(old);
  return fresh.map(aspectOf).some((now) => {
    if (fresh.some((test) => isOpposite(test, old) || replacesBound(test, old))) return true;
    if (now.side === "not") return false;
    const isBounded = (tests: readonly Term[]): boolean => isOn(tests, now, "above") && isOn(tests, now, "below");
    const isAnother = manner === "plain" && (was.side === "is" || isBounded(all));
    const isWhole = now.side === "is" || manner === "swap" || isBounded(fresh) || isAnother;
    if (sameTerm(was.subject, now.subject)) return isWhole || was.side === now.side;
    const isRange = [was, now].some(({ subject }) => baseOf(subject) === subject);
    const isCalendar = [was, now].some(({ subject }) => CALENDAR.includes(operatorOf(subject)));
    // "Before March" goes when the year that it was in does.
    const isInYear = all.some((test) => operatorOf(test) === "eq" && operatorOf(subjectOf(test)) === "yearOf");
    return (
      (isWhole || (manner === "plain" && isInYear)) &&
      isRange &&
      isCalendar &&
      sameTerm(baseOf(was.subject), baseOf(now.subject))
    );
  });
}

/** After "March 2023", "what about April" is in 2023. */
function yearKept(dropped: readonly Term[], fresh: readonly Term[]): Term[] {
  const parts = fresh.map((test) => operatorOf(subjectOf(test)));
  if (parts.includes("yearOf") || !parts.some((part) => CALENDAR.includes(part))) return [];
  const dates = dropped.flatMap((test) =>
    subterms(test).flatMap((part) =>
      part.kind === "literal" && part.type.kind === "date"
        ? new Date(Date.parse(String(part.value).slice(0, 10)) - (operatorOf(test) === "lt" ? 1 : 0)).getUTCFullYear()
        : [],
    ),
  );
  if (new Set(dates).size !== 1) return [];
  return [call("eq", call("yearOf", baseOf(subjectOf(dropped[0]))), numberLiteral(dates[0]))];
}

const allOf = (tests: readonly Term[]): Term => tests.reduce((a, b) => call("and", a, b));

export function merged(old: readonly Term[], fresh: readonly Term[], manner: Manner, world: TableWorld): Term[] {
  const dropped = old.filter((test) => givesWay(test, old, fresh, manner));
  const kept = old.filter((test) => !dropped.includes(test));
  if (manner !== "widen") return [...kept, ...yearKept(dropped, fresh), ...fresh];
  const isFlag = (test: Term): boolean => columnsIn(test, world).every(({ profile }) => profile.role === "flag");
  const isLifted = (test: Term): boolean =>
    fresh.some((one) => isOpposite(one, test) || (dropped.includes(test) && isFlag(test) && !sameTerm(one, test)));
  if (dropped.some(isLifted)) return old.filter((test) => !isLifted(test));
  // Rows that no test keeps out are in already.
  if (dropped.length === 0 || dropped.every((test) => aspectOf(test).side === "not")) return [...old];
  return [...kept, call("or", allOf(dropped), allOf([...yearKept(dropped, fresh), ...fresh]))];
}

/** After "who is older than Ann", "what about Bob" changes the row that is compared with. */
function withOtherName(form: Term, fresh: readonly Term[], world: TableWorld): Term | undefined {
  const [subject, value] = (fresh.length === 1 && argumentsOf(fresh[0], "eq")) || [];
  const valuesIn = (term: Term): Term[] =>
    subterms(term).flatMap((part) => {
      const [left, right] = argumentsOf(part, "eq") ?? [];
      const isSame =
        left &&
        sameTerm(
          mapLeaves(left, (leaf) => (leaf.kind === "bound" ? ROW : leaf)),
          subject,
        );
      return isSame && right.kind === "literal" ? [right] : [];
    });
  if (value?.kind !== "literal") return undefined;
  const all = valuesIn(form);
  const outer = setsOf(form, world).flatMap(({ tests }) => tests.filter((test) => operatorOf(test) === "eq"));
  const isNested = all.length > 0 && outer.flatMap(valuesIn).length === 0 && !isOn(outer, aspectOf(fresh[0]), "is");
  const isCompared = setsOf(form, world).some(({ tests }) =>
    tests.some((test) => setsOf(test, world).some((set) => valuesIn(setTerm(set)).length > 0)),
  );
  return isNested && isCompared && all.every((one) => sameTerm(one, all[0]))
    ? replaceAll(form, all[0], value)
    : undefined;
}

/** The tests of a figure of groups, such as "returned" in "the share returned, by city". */
function testsWithinGroups(form: Term, world: TableWorld): Term[] {
  const shape = shapeOf(form, world);
  const figures = shape?.kind === "groups" ? [...shape.shown, ...shape.steps.map(({ by }) => by)] : [];
  return figures
    .flatMap((figure) => subterms(figure))
    .flatMap((part) => {
      const [rows, test] = argumentsOf(part, "filter") ?? [];
      return rows && sameTerm(rows, ITEMS) ? (argumentsOf(atRow(test), "and") ?? [atRow(test)]) : [];
    });
}

/** The form with new tests on the rows of `table`, or why it cannot have them. */
export function withTests(
  form: Term,
  table: string,
  fresh: readonly Term[],
  manner: Manner,
  world: TableWorld,
): Term | string {
  const renamed = manner === "swap" || manner === "plain" ? withOtherName(form, fresh, world) : undefined;
  if (renamed !== undefined) return renamed;
  const sets = setsOf(form, world).filter((set) => set.table === table);
  const clashes = (tests: readonly Term[]): Term[] => tests.filter((test) => givesWay(test, tests, fresh, manner));
  const clashing = sets.map(({ tests }) => clashes(tests)).filter(({ length }) => length > 0);
  if (clashing.some((tests) => !sameTerm(allOf(tests), allOf(clashing[0]))))
    return "The last question compares two things, and I cannot tell which to change.";
  if (clashes(testsWithinGroups(form, world)).length > 0)
    return "The last question takes a part of each group, and I cannot change that part. Ask it in full.";
  // In "what share is in Leeds", York replaces Leeds, and the whole that it is a share of stays.
  const replacing = fresh.filter((test) => clashing[0]?.some((old) => givesWay(old, [], [test], "swap")));
  return replaceSets(form, world, (set) => {
    if (set.table !== table) return setTerm(set);
    const own = clashes(set.tests).length > 0 ? fresh : fresh.filter((test) => !replacing.includes(test));
    return setTerm({ table, tests: merged(set.tests, own, manner, world) });
  });
}

/** Whether a form has all the tests of a filtered one before it, and more. */
export function narrows(form: Term, previous: Term, world: TableWorld): boolean {
  const [now, was] = [form, previous].map((term) => setsOf(term, world).flatMap(({ tests }) => tests));
  return was.length > 0 && now.length > was.length && was.every((old) => now.some((test) => sameTerm(test, old)));
}

/** The form without the tests that are `unwanted`, of those that all its sets share. */
export function withoutTests(form: Term, unwanted: (subject: Term) => boolean, world: TableWorld): Term {
  const sets = setsOf(form, world);
  const isShared = (test: Term): boolean => sets.every(({ tests }) => tests.some((one) => sameTerm(one, test)));
  const isKept = (test: Term): boolean => !isShared(test) || !unwanted(subjectOf(test));
  return normalize(replaceSets(form, world, ({ table, tests }) => setTerm({ table, tests: tests.filter(isKept) })));
}
