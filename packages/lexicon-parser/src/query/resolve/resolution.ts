import type { Term } from "@denotate/logic";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";

/** One way to settle everything that a sketch leaves open. */
export interface Resolved {
  readonly form: Term;
  /** Subtracted from the reading's score. */
  readonly cost: number;
  readonly doubt: number;
  readonly notes: readonly string[];
  /** Whether the form is likely to mislead, however well it fits the words. */
  readonly misleads?: boolean;
}

export type Option<Value> = readonly [value: Value, cost: number, doubt?: number];

/** Thrown to give up on one set of choices. It is not an Error, which would cost a stack trace each time. */
const REJECTED = Symbol("rejected");
const MAX_RUNS = 8;
/** About the most that later steps take off a cost, for words that they find a use for. */
const MAX_REFUND = 0.3;

/** Gives up on the current choices. */
export function reject(): never {
  throw REJECTED;
}

/** The state of one attempt to turn a sketch into a form. Resolvers call `choose` wherever a sketch is ambiguous. */
export class Resolution {
  cost = 0;
  doubt = 0;
  misleads = false;
  readonly notes: string[] = [];
  /** For each choice so far, what the cost would have become with each of its options. */
  readonly choices: number[][] = [];

  constructor(
    readonly table: TableSchema,
    private readonly picks: readonly number[],
    /** Collects what to tell the user if every attempt is rejected. */
    private readonly objections: string[],
  ) {}

  column(name: string): ColumnSchema {
    return this.table.columns.find((column) => column.name === name) ?? this.reject();
  }

  charge(cost: number, doubt = 0, note?: string): void {
    this.cost += cost + doubt;
    this.doubt += doubt;
    if (note !== undefined && !this.notes.includes(note)) this.notes.push(note);
  }

  /** Takes one option. `resolveAll` runs the resolver again for the others. */
  choose<Value>(options: readonly Option<Value>[]): Value {
    if (options.length === 0) this.reject();
    const sorted = options.toSorted((a, b) => a[1] - b[1]);
    const [value, cost, doubt] = sorted[this.picks[this.choices.length] ?? 0];
    this.choices.push(sorted.map((option) => this.cost + option[1]));
    this.charge(cost, doubt);
    return value;
  }

  /** Chooses between yes and no, given what each costs. */
  decide(yes: number, no: number): boolean {
    return this.choose([
      [true, yes],
      [false, no],
    ]);
  }

  reject(objection?: string): never {
    if (objection !== undefined) this.objections.push(objection);
    return reject();
  }
}

/** Runs a resolver once for each combination of its choices that could cost within `margin` of the cheapest. */
export function resolveAll(
  table: TableSchema,
  resolve: (resolution: Resolution) => Term,
  { margin, budget }: { readonly margin: number; readonly budget: number },
  objections: string[],
): Resolved[] {
  const found: Resolved[] = [];
  const queue = [{ picks: [] as number[], least: 0 }];
  let cheapest = Infinity;
  for (let run = 0; run < Math.min(queue.length, MAX_RUNS); run++) {
    const { picks, least } = queue[run];
    if (least > Math.min(cheapest + margin, budget + MAX_REFUND)) continue;
    const resolution = new Resolution(table, picks, objections);
    try {
      const form = resolve(resolution);
      found.push({
        form,
        cost: resolution.cost,
        doubt: resolution.doubt,
        notes: resolution.notes,
        misleads: resolution.misleads,
      });
      cheapest = Math.min(cheapest, resolution.cost);
    } catch (thrown) {
      if (thrown !== REJECTED) throw thrown;
    }
    resolution.choices.forEach((costs, choice) => {
      for (let pick = 1; choice >= picks.length && pick < costs.length; pick++) {
        queue.push({
          picks: [...picks, ...new Array<number>(choice - picks.length).fill(0), pick],
          least: costs[pick],
        });
      }
    });
  }
  return found;
}
