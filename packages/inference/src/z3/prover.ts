import type { Attempt, Limits, Problem, Prover } from "@denotate/core";
import { Deadline, GAVE_UP, TIMEOUT } from "../deadline.js";
import { type FirstOrder, firstOrder, namesAt } from "../formula.js";
import { type Check, Session } from "./session.js";

export interface Z3Prover extends Prover {
  /** Frees Z3's memory and threads, which never keep a process alive. A later call starts Z3 again. */
  close(): Promise<void>;
}

const FIRST_TURN_MS = 600;
const LARGEST_MODEL = 12;

/** Turns of growing length go to a search with no bound, which can prove, and to models of one size after another. */
async function settle(session: Session, problem: FirstOrder, deadline: Deadline): Promise<Check> {
  let size = Math.max(problem.signs.filter(({ kind }) => kind === "literal").length, 1);
  for (let round = 0; round < 20 && !deadline.passed; round++) {
    const turnMs = FIRST_TURN_MS * 3 ** round;
    const open = await session.check(problem, { settings: { random_seed: round } }, turnMs, deadline);
    if (open.result !== "unknown") return open;
    const turn = new Deadline(deadline.limits(turnMs / 2));
    while (size <= LARGEST_MODEL && !turn.passed) {
      const bounded = await session.check(problem, { size }, turn.leftMs, deadline);
      if (bounded.result === "sat") return bounded;
      if (bounded.result === "unknown") break;
      size++;
    }
  }
  return { result: "unknown" };
}

/** Resolves when the work is done or the deadline has passed, whichever is first. */
async function awaitWithin(work: Promise<unknown>, deadline: Deadline): Promise<void> {
  let watch: ReturnType<typeof setInterval> | undefined;
  const passed = new Promise<void>((resolve) => {
    watch = setInterval(() => deadline.passed && resolve(), 10);
  });
  await Promise.race([work, passed]);
  clearInterval(watch);
}

/** Z3 as prover and model builder. It starts on first use, and takes one problem at a time. */
export function z3Prover(): Z3Prover {
  let session: Session | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function run(problem: Problem, formulas: FirstOrder, deadline: Deadline): Promise<Attempt> {
    if (deadline.passed) return TIMEOUT;
    if (session === undefined || session.broken) session = await Session.start();
    const check = await settle(session, formulas, deadline);
    if (check.result === "unsat") return { status: "proved", used: namesAt(problem, check.core) };
    if (check.result === "sat") return { status: "refuted", model: check.model };
    return deadline.passed ? TIMEOUT : GAVE_UP;
  }

  return {
    name: "Z3",
    async prove(problem: Problem, limits?: Limits): Promise<Attempt> {
      const deadline = new Deadline(limits);
      const formulas = firstOrder(problem);
      const before = queue;
      const result = before.then(() => run(problem, formulas, deadline));
      queue = result.catch(() => undefined);
      await awaitWithin(before, deadline);
      return deadline.passed ? TIMEOUT : result;
    },
    close(): Promise<void> {
      const closed = queue.then(() => (session?.broken === false ? session.close() : undefined));
      queue = closed.catch(() => undefined);
      return closed;
    },
  };
}
