import type { Countermodel } from "@denotate/core";
import type { init, Z3_ast, Z3_context, Z3_model, Z3_solver } from "z3-solver";
import { nameModel, type Table } from "../countermodel.js";
import type { Deadline } from "../deadline.js";
import type { FirstOrder, Sign } from "../formula.js";
import { smtName, switchName, writeSmt } from "./smt.js";

type Api = Awaited<ReturnType<typeof init>>;

export interface Strategy {
  /** Look only among models of at most so many elements. Finding none then proves nothing. */
  readonly size?: number;
  readonly settings?: Readonly<Record<string, number | boolean>>;
}

export type Check =
  | { readonly result: "unsat"; readonly core: readonly number[] }
  | { readonly result: "sat"; readonly model: Countermodel }
  | { readonly result: "unknown" };

const UNKNOWN: Check = { result: "unknown" };
const [SAT, UNSAT] = [1, -1];

/** Z3's heap is fixed at 2 GB, and it aborts if that runs out. */
const MEMORY_MB = "1200";
/** How long Z3 has to heed an interrupt before its thread is ended. */
const GRACE_MS = 200;
const LOOK_EVERY_MS = 10;
/** A model's tables are read a cell at a time. */
const MAX_CELLS = 200_000;

/** One Z3 instance with one context. It runs one check at a time, on a thread of its own. */
export class Session {
  /** Its thread was ended in the middle of a check, so its heap cannot be trusted. */
  broken = false;
  private readonly z3: Api["Z3"];
  private readonly context: Z3_context;

  private constructor(
    api: Api,
    private readonly endThreads: () => Promise<void>,
  ) {
    this.z3 = api.Z3;
    this.z3.global_param_set("memory_max_size", MEMORY_MB);
    const config = this.z3.mk_config();
    this.context = this.z3.mk_context_rc(config);
    this.z3.del_config(config);
  }

  static async start(): Promise<Session> {
    const { init, killThreads } = await import("z3-solver");
    // Left to itself, it writes to the terminal when a thread is ended.
    const api = await init({ printErr: () => undefined });
    return new Session(api, () => killThreads(api.em));
  }

  close(): Promise<void> {
    this.broken = true;
    return this.endThreads();
  }

  async check(
    problem: FirstOrder,
    { size, settings = {} }: Strategy,
    turnMs: number,
    deadline: Deadline,
  ): Promise<Check> {
    const { z3, context } = this;
    const held: Z3_ast[] = [];
    const hold = <Ast extends Z3_ast>(ast: Ast): Ast => {
      z3.inc_ref(context, ast);
      held.push(ast);
      return ast;
    };
    const solver = z3.mk_simple_solver(context);
    z3.solver_inc_ref(context, solver);
    try {
      this.configure(solver, settings);
      // Text is many times faster than building terms through the API.
      z3.solver_from_string(context, solver, writeSmt(problem, size));
      if (z3.get_error_code(context) !== 0) return UNKNOWN;
      const switches = problem.formulas.map((_, position) =>
        hold(z3.mk_const(context, z3.mk_string_symbol(context, switchName(position)), z3.mk_bool_sort(context))),
      );
      const check = z3.solver_check_assumptions(context, solver, switches);
      const result = await this.within(turnMs, deadline, solver, check);
      if (result === UNSAT) return { result: "unsat", core: this.coreOf(solver, switches) };
      if (result !== SAT) return UNKNOWN;
      const found = z3.solver_get_model(context, solver);
      z3.model_inc_ref(context, found);
      const model = this.read(found, problem.signs, hold);
      z3.model_dec_ref(context, found);
      return model === undefined ? UNKNOWN : { result: "sat", model };
    } finally {
      if (!this.broken) {
        for (const ast of held) z3.dec_ref(context, ast);
        z3.solver_dec_ref(context, solver);
      }
    }
  }

  private configure(solver: Z3_solver, settings: NonNullable<Strategy["settings"]>): void {
    const { z3, context } = this;
    const params = z3.mk_params(context);
    z3.params_inc_ref(context, params);
    for (const [name, value] of Object.entries(settings)) {
      const symbol = z3.mk_string_symbol(context, name);
      if (typeof value === "boolean") z3.params_set_bool(context, params, symbol, value);
      else z3.params_set_uint(context, params, symbol, value);
    }
    z3.solver_set_params(context, solver, params);
    z3.params_dec_ref(context, params);
  }

  /** Interrupts a check when its turn is over, and ends its thread if it goes on past the deadline. */
  private async within(
    turnMs: number,
    deadline: Deadline,
    solver: Z3_solver,
    check: Promise<number>,
  ): Promise<number | undefined> {
    const turnEnd = performance.now() + turnMs;
    let graceEnd: number | undefined;
    const watch = setInterval(() => {
      const now = performance.now();
      if (this.broken || (now < turnEnd && !deadline.passed)) return;
      this.z3.solver_interrupt(this.context, solver);
      if (deadline.passed) graceEnd ??= now + GRACE_MS;
      if (now > (graceEnd ?? now)) this.close().catch(() => undefined);
    }, LOOK_EVERY_MS);
    try {
      const result = await check;
      return this.broken ? undefined : result;
    } catch {
      // Z3 ran out of memory, or its thread was ended.
      return undefined;
    } finally {
      clearInterval(watch);
    }
  }

  private coreOf(solver: Z3_solver, switches: readonly Z3_ast[]): number[] {
    const { z3, context } = this;
    const core = z3.solver_get_unsat_core(context, solver);
    z3.ast_vector_inc_ref(context, core);
    const positions = new Map(switches.map((ast, position) => [ast, position]));
    const found = Array.from({ length: z3.ast_vector_size(context, core) }, (_, i) =>
      z3.ast_vector_get(context, core, i),
    );
    z3.ast_vector_dec_ref(context, core);
    return found.map((ast) => positions.get(ast) as number);
  }

  /** Z3 defines each sign by a formula over a finite universe, so its table comes from evaluating every cell. */
  private read(model: Z3_model, signs: readonly Sign[], hold: (ast: Z3_ast) => Z3_ast): Countermodel | undefined {
    const { z3, context } = this;
    const universe: Z3_ast[] = [];
    const sort = z3.mk_uninterpreted_sort(context, z3.mk_string_symbol(context, "U"));
    hold(z3.sort_to_ast(context, sort));
    const evaluate = (ast: Z3_ast): Z3_ast => hold(z3.model_eval(context, model, hold(ast), true) ?? ast);
    if (z3.model_get_num_sorts(context, model) === 0) universe.push(evaluate(z3.mk_fresh_const(context, "any", sort)));
    else {
      const values = z3.model_get_sort_universe(context, model, sort);
      z3.ast_vector_inc_ref(context, values);
      for (let i = 0; i < z3.ast_vector_size(context, values); i++) {
        universe.push(hold(z3.ast_vector_get(context, values, i)));
      }
      z3.ast_vector_dec_ref(context, values);
    }
    const size = universe.length;
    if (signs.reduce((cells, { arity }) => cells + size ** arity, 0) > MAX_CELLS) return undefined;
    const tableOf = (sign: Sign): Table => {
      const range = sign.kind === "predicate" ? z3.mk_bool_sort(context) : sort;
      const name = z3.mk_string_symbol(context, smtName(sign));
      const declared = z3.mk_func_decl(context, name, new Array(sign.arity).fill(sort), range);
      hold(z3.func_decl_to_ast(context, declared));
      return Array.from({ length: size ** sign.arity }).flatMap((_, cell) => {
        const args = Array.from(
          { length: sign.arity },
          (_, i) => Math.floor(cell / size ** (sign.arity - 1 - i)) % size,
        );
        const elements = args.map((element) => universe[element]);
        const value = evaluate(z3.mk_app(context, declared, elements));
        if (sign.kind === "predicate") return z3.get_bool_value(context, value) === SAT ? [args] : [];
        return [[...args, Math.max(universe.indexOf(value), 0)]];
      });
    };
    return nameModel(signs, [...universe.keys()], tableOf);
  }
}
