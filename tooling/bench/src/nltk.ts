// Parsing, reducing and evaluating, beside NLTK in one run. Both sides report CPU time.
// Set NLTK_PYTHON to a Python that has NLTK installed, and give Node --expose-gc.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { normalize, parseTerm, reduce, sameTerm } from "@denotate/logic";
import { createEvaluator, createModel, type Model, memoryExecutor } from "@denotate/worlds";
import { median } from "./timing.js";

const FORMULA = "all x.(man(x) -> exists y.(woman(y) & loves(x,y)))";
const EVERY_MAN = "(\\P Q.all x.(P(x) -> Q(x)))(\\x.man(x))";
const A_WOMAN = "(\\P Q.exists y.(P(y) & Q(y)))(\\x.woman(x))";
const REDEX = `(${EVERY_MAN})((\\X x.X(\\y.loves(x,y)))(${A_WOMAN}))`;
const LOVES_EACH = 10;

interface World {
  readonly individuals: string[];
  readonly relations: Record<string, string[][]>;
}

interface PeerResult {
  readonly version: string;
  readonly parse: number;
  readonly reduce: number;
  readonly reduced: string;
  readonly worlds: readonly { readonly ms: number; readonly value: boolean }[];
}

/** Half are men, and everyone loves five men and five women, so the formula is true and nothing can stop early. */
function worldOf(size: number): World {
  const individuals = Array.from({ length: size }, (_, i) => `p${i}`);
  const half = (parity: number): string[][] => individuals.filter((_, i) => i % 2 === parity).map((name) => [name]);
  const loves = individuals.flatMap((name, i) =>
    Array.from({ length: LOVES_EACH }, (_, k) => [name, individuals[(i * 7919 + k * 104_729) % size]]),
  );
  return { individuals, relations: { man: half(0), woman: half(1), loves } };
}

function cpuMs(work: () => unknown, calls = 1): number {
  const start = process.cpuUsage();
  for (let call = 0; call < calls; call++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / calls;
}

function warmCpuMs(work: () => unknown, calls: number, runs = 9): number {
  return median(Array.from({ length: 2 * runs }, () => cpuMs(work, calls)).slice(runs));
}

function report(work: string, ours: number, theirs?: number): void {
  const show = (ms: number): string => (ms < 1 ? `${(ms * 1000).toFixed(1)} µs` : `${ms.toFixed(1)} ms`).padStart(10);
  const beside = theirs === undefined ? "" : `  NLTK ${show(theirs)}  ${(theirs / ours).toFixed(0)}x`;
  console.log(`${work.padEnd(52)}${show(ours)}${beside}`);
}

const formula = parseTerm(FORMULA);
const redex = parseTerm(REDEX);

/** A new evaluator each time, so that no result is remembered. The model keeps its indices. */
function truthIn(model: Model): unknown {
  const outcome = createEvaluator(model).evaluate(formula);
  return outcome.ok ? memoryExecutor.view(outcome.denotation).rows[0][0] : outcome.reason;
}

const worlds = [100, 1000].map(worldOf);
const peer: PeerResult = JSON.parse(
  execFileSync(process.env.NLTK_PYTHON ?? "python3", [fileURLToPath(new URL("../src/nltk-peer.py", import.meta.url))], {
    input: JSON.stringify({ formula: FORMULA, redex: REDEX, worlds }),
    encoding: "utf8",
  }),
);
if (!sameTerm(reduce(redex), parseTerm(peer.reduced))) throw new Error(`NLTK reduced to ${peer.reduced}.`);

console.log(`NLTK ${peer.version}`);
report(
  "parse",
  warmCpuMs(() => parseTerm(FORMULA), 10_000),
  peer.parse,
);
report(
  "reduce",
  warmCpuMs(() => reduce(redex), 10_000),
  peer.reduce,
);
report(
  "normalize",
  warmCpuMs(() => normalize(redex), 10_000),
);
worlds.forEach((world, i) => {
  const model = createModel(world);
  const size = world.individuals.length;
  if (truthIn(model) !== peer.worlds[i].value) throw new Error(`NLTK disagrees on ${size} individuals.`);
  report(
    `evaluate, ${size} individuals`,
    warmCpuMs(() => truthIn(model), 100),
    peer.worlds[i].ms,
  );
  const unused = Array.from({ length: 9 }, () => createModel(world));
  report(
    "  the first time, which builds the indices",
    median(unused.map((each) => cpuMs(() => truthIn(each)))),
    peer.worlds[i].ms,
  );
});

const large = createModel(worldOf(1_000_000));
const checkLarge = (): void => {
  if (truthIn(large) !== true) throw new Error(`The large world gave ${truthIn(large)}.`);
};
// The ten million arrays that the model was built from are not the evaluation's to collect.
globalThis.gc?.();
const first = cpuMs(checkLarge);
report("evaluate, 1,000,000 individuals and 10,000,000 pairs", warmCpuMs(checkLarge, 1, 3));
report("  the first time, which builds the indices", first);
