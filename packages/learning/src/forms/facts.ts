import type { Cell, World } from "@denotate/core";
import { call, constant, type Term } from "@denotate/logic";
import { createEvaluator, type Denotation, isTableWorld, memoryExecutor } from "@denotate/worlds";
import { isModelWorld } from "@denotate/worlds/internal";
import { over, type Property } from "../synthesis/vocabulary.js";

/** Reads the data that a world holds in memory. Of a database, that is only a sample. */
export class Facts {
  constructor(private readonly world: World) {}

  private denotationOf(form: Term): Denotation | undefined {
    const { world } = this;
    const situation = isTableWorld(world)
      ? ({ kind: "database", signature: world.signature, tables: world.tables } as const)
      : isModelWorld(world)
        ? world.model
        : undefined;
    const outcome = situation && createEvaluator(situation, { timeoutMs: 10_000 }).evaluate(form);
    return outcome?.ok ? outcome.denotation : undefined;
  }

  /** The first column of a form's answer, without missing values. Undefined if the form cannot be run. */
  run(form: Term): Cell[] | undefined {
    const denotation = this.denotationOf(form);
    return denotation && memoryExecutor.view(denotation).rows.flatMap(([cell]) => cell ?? []);
  }

  /** How many things a form denotes. */
  sizeOf(form: Term): number | undefined {
    const denotation = this.denotationOf(form);
    return (
      denotation && (denotation.size ?? memoryExecutor.view(denotation).rows.filter(([cell]) => cell !== null).length)
    );
  }

  membersOf(name: string): Cell[] {
    return this.run(constant(name)) ?? [];
  }

  subjectsOf({ functional, passes, has }: Property): Cell[] {
    const hasValue = (x: Term): Term =>
      functional
        ? passes(x, (value) => call("not", call("missing", value)))
        : call(
            "exists",
            over("y", (y) => has(x, y)),
          );
    return this.run(over("x", hasValue)) ?? [];
  }

  /** Each value once. */
  valuesOf(property: Property): Cell[] {
    const { functional, passes, has, valuesOf } = property;
    const subjects = over("x", (x) => passes(x, (value) => call("not", call("missing", value))));
    const values = over("y", (y) =>
      call(
        "exists",
        over("x", (x) => has(x, y)),
      ),
    );
    return this.run(functional ? call("distinct", valuesOf(subjects)) : values) ?? [];
  }
}
