import { printType } from "@denotate/logic";
import { distinct } from "./collections.js";
import { concat, concatInts } from "./concat.js";
import { collections, evaluate } from "./evaluate.js";
import { Stop } from "./failure.js";
import { Frame } from "./frame.js";
import { complement, crossJoin, type Indices, joinBuckets, marked, pickInts, sequence, zeros } from "./indices.js";
import { Index } from "./keys.js";
import { goalsOf, isCall, type Plan, type PlanOf, plan, type Slot } from "./plan.js";
import { PIECE_ROWS, type Run } from "./run.js";
import { noteAdmitted, passing } from "./select.js";
import { bestMove, equationOn, extentOf, isBound, type Move, openSlot } from "./strategy.js";
import { type Bags, bags, gather, listOf, missingIn, numbers, type Tuples, together, type Vector } from "./vectors.js";

/** A search part-way: the cases so far, the slots with no values yet, and the goals not yet met. */
interface Search {
  readonly frame: Frame;
  readonly open: readonly Slot[];
  readonly goals: readonly Plan[];
}

/** Values for some slots that do not depend on the case, and what is left to do once they are given. */
interface Candidates {
  readonly slots: readonly Slot[];
  readonly found: Frame;
  readonly rest: Omit<Search, "frame">;
}

/** Applies the goals that can now be tested. One that may fail waits for the last slot, if it can. */
function narrow({ frame, open, goals }: Search, run: Run): Search {
  const ready = (goal: Plan): boolean => isBound(goal, open) && (!goal.fallible || open.length === 0);
  const tests = goals.filter(ready);
  const passed = passing(tests, frame, run);
  noteAdmitted(tests, passed, run);
  return { frame: passed, open, goals: without(goals, tests) };
}

function without<Item>(items: readonly Item[], removed: readonly Item[]): Item[] {
  return items.filter((item) => !removed.includes(item));
}

/** Gives each case each member of its collection. */
function spread(frame: Frame, slots: readonly Slot[], { members, owners }: Bags): Frame {
  return frame.extend(owners, slots, slots.length === 1 ? [members] : (members as Tuples).items);
}

/** Gives each case each of the values. */
function withEach(frame: Frame, slot: Slot, values: Vector, run: Run): Frame {
  if (frame.size === 1) return frame.extend(zeros(values.length), [slot], [values]);
  const { left, right } = crossJoin(frame.size, sequence(values.length), run);
  return frame.extend(left, [slot], [gather(values, right)]);
}

function joinRelation(
  { step: { relation }, parts }: PlanOf<"relation">,
  { frame, open }: Search,
  slots: readonly Slot[],
  run: Run,
): Frame {
  const known = parts.flatMap((part, i) => (isBound(part, open) ? [i] : []));
  const columns = slots.map((slot) => relation.columns[parts.findIndex((part) => openSlot(part, open) === slot)]);
  if (known.length === 0 && frame.size === 1) return frame.extend(zeros(relation.size), slots, columns);
  const index = known.length > 0 ? relation.indexOn(known) : undefined;
  const { left, right } =
    index === undefined
      ? crossJoin(frame.size, sequence(frame.size === 0 ? 0 : relation.size), run)
      : joinBuckets(index.keys.find(together(known.map((i) => evaluate(parts[i], frame, run)))), index.buckets, run);
  return frame.extend(
    left,
    slots,
    columns.map((column) => gather(column, right)),
  );
}

/** The frame that a move leads to. */
function supply({ slots, goal }: Move, search: Search, run: Run): Frame {
  const { frame, open } = search;
  const [slot] = slots;
  if (goal === undefined)
    return withEach(frame, slot, extentOf(slot, run)?.members ?? numbers(Float64Array.of(0, 1), "truth"), run);
  const { step, parts } = goal;
  if (step.kind === "sort") return withEach(frame, slot, step.extent.members, run);
  if (step.kind === "relation") return joinRelation(goal as PlanOf<"relation">, search, slots, run);
  if (step.kind === "exists") return spread(frame, slots, distinct(findAll(slots, parts, frame, run, step.slots)));
  if (step.kind === "or") {
    const found = parts.map((part) => findAll(slots, goalsOf(part), frame, run));
    const members = concat(
      found.map((each) => each.members),
      run,
    );
    return spread(frame, slots, distinct(bags(frame.size, members, concatInts(found.map((each) => each.owners)))));
  }
  if (isCall(goal, "member")) return spread(frame, slots, distinct(collections(parts[1], frame, run)));
  const values = evaluate(parts[isBound(parts[0], open) ? 0 : 1], frame, run);
  return spread(frame, slots, listOf([values], run)).keep(complement(missingIn(values), frame.size));
}

/** A goal may supply entities from outside a slot's sort, which these tests then remove. */
function sortTests({ slots, goal }: Move, run: Run): Plan[] {
  if (goal === undefined) return [];
  return slots.flatMap((slot) => {
    const extent = slot.type.kind === "entity" && slot.type.parent !== undefined ? extentOf(slot, run) : undefined;
    return extent === undefined ? [] : plan({ kind: "sort", extent }, [plan({ kind: "variable", slot })]);
  });
}

function make(move: Move, search: Search, run: Run): Search {
  const { slots, goal } = move;
  if (move.fanOut === Number.POSITIVE_INFINITY) {
    throw new Stop(
      "unsupported",
      `A variable of type ${printType(slots[0].type)} has endless values here. Tie it to a relation, a collection or an equation.`,
    );
  }
  // A relation with a repeated variable, or with an open one inside an argument, has yet to be tested.
  const met =
    goal?.step.kind !== "relation" || goal.parts.filter((part) => !isBound(part, search.open)).length === slots.length;
  const goals = [...sortTests(move, run), ...search.goals.filter((other) => other !== goal || !met)];
  return { frame: supply(move, search, run), open: without(search.open, slots), goals };
}

/** If a move's values are the same for every case, finds them once, and applies the tests that concern only them. */
function candidatesFor({ slots, goal }: Move, { frame, open, goals }: Search, run: Run): Candidates | undefined {
  const local = (test: Plan): boolean => !test.fallible && test.free.every((slot) => slots.includes(slot));
  if (frame.size <= 1 || (goal === undefined ? extentOf(slots[0], run) === undefined : !local(goal))) return undefined;
  const found = finish({ frame: new Frame(), open: slots, goals: goals.filter(local) }, run);
  return { slots, found, rest: { open: without(open, slots), goals: goals.filter((test) => !local(test)) } };
}

function pairUp(frame: Frame, left: Indices, { slots, found }: Candidates, right: Indices): Frame {
  return frame.extend(
    left,
    slots,
    slots.map((slot) => gather(found.get(slot), right)),
  );
}

/** Joins the cases to the candidates by hashing, if some equations link them. */
function hashJoin({ frame, open }: Search, candidates: Candidates, run: Run): Search | undefined {
  const { slots, found, rest } = candidates;
  const links = rest.goals.filter((goal) => equationOn(goal, slots, open) !== undefined);
  if (links.length === 0) return undefined;
  const sides = links.map((goal) => equationOn(goal, slots, open) as [Plan, Plan]);
  const index = new Index(together(sides.map(([inner]) => evaluate(inner, found, run))));
  const wanted = sides.map(([, outer]) => evaluate(outer, frame, run));
  const ids = index.keys.find(together(wanted));
  for (const values of wanted) for (const at of missingIn(values)) ids[at] = -1;
  const { left, right } = joinBuckets(ids, index.buckets, run);
  return { frame: pairUp(frame, left, candidates, right), open: rest.open, goals: without(rest.goals, links) };
}

function cross(frame: Frame, candidates: Candidates, chosen: Indices, run: Run): Search {
  const { left, right } = crossJoin(frame.size, chosen, run);
  return { ...candidates.rest, frame: pairUp(frame, left, candidates, right) };
}

function finish(start: Search, run: Run): Frame {
  let search = narrow(start, run);
  while (search.open.length > 0) {
    const move = bestMove(search.open, search.goals, run);
    const candidates = candidatesFor(move, search, run);
    const next =
      candidates === undefined
        ? make(move, search, run)
        : (hashJoin(search, candidates, run) ?? cross(search.frame, candidates, sequence(candidates.found.size), run));
    search = narrow(next, run);
  }
  return search.frame;
}

/** For each case, the values of the slots that meet the goals with some values of `hidden`. Some may be repeated. */
export function findAll(
  slots: readonly Slot[],
  goals: readonly Plan[],
  frame: Frame,
  run: Run,
  hidden: readonly Slot[] = [],
): Bags {
  const found = finish({ frame, open: [...slots, ...hidden], goals }, run);
  return bags(frame.size, together(slots.map((slot) => found.get(slot))), found.casesIn(frame));
}

/** The cases in which some values of the slots meet the goals. */
export function findAny(slots: readonly Slot[], goals: readonly Plan[], frame: Frame, run: Run): Indices {
  const met = new Uint8Array(frame.size);
  const explore = (start: Search): void => {
    const search = narrow(start, run);
    if (search.open.length === 0) {
      const cases = search.frame.casesIn(frame);
      for (let i = 0; i < cases.length; i++) met[cases[i]] = 1;
      return;
    }
    const move = bestMove(search.open, search.goals, run);
    const candidates = candidatesFor(move, search, run);
    const next = candidates === undefined ? make(move, search, run) : hashJoin(search, candidates, run);
    if (next !== undefined) explore(next);
    else tryInTurn(search.frame, candidates as Candidates);
  };
  // Nothing links the cases to the candidates, so they are tried a few at a time, and a case stops at its first success.
  const tryInTurn = (cases: Frame, candidates: Candidates): void => {
    const origins = cases.casesIn(frame);
    let waiting = sequence(cases.size);
    for (let done = 0, width = 1; done < candidates.found.size && waiting.length > 0; width *= 2) {
      const most = Math.max(1, Math.floor(PIECE_ROWS / waiting.length));
      const size = Math.min(Math.max(width, Math.floor(512 / waiting.length)), most, candidates.found.size - done);
      explore(cross(cases.keep(waiting), candidates, sequence(size, done), run));
      done += size;
      waiting = pickInts(
        waiting,
        marked(
          Uint8Array.from(waiting, (at) => met[origins[at]]),
          0,
        ),
      );
    }
  };
  explore({ frame, open: slots, goals });
  return marked(met, 1);
}
