// The time that a beam-5 decode of 25 steps spends in the transition system.
import { createTransitionSystem, type State, seededRandom } from "@denotate/learning";
import { createSignature, numberLiteral, parseType, sortType } from "@denotate/logic";
import { medianMs } from "./timing.js";

const [BEAM, STEPS, DECODES] = [5, 25, 100];

for (const constants of [150, 1500]) {
  const sorts = Array.from({ length: 8 }, (_, i) => sortType(`s${i}`));
  const types = (i: number): string[] => {
    const [a, b] = [`s${i % 8}`, `s${(i >> 3) % 8}`];
    return [a, `<${a},t>`, `<${a},<${b},t>>`, `<${a},number>`, `<${a},${b}>`];
  };
  const signature = createSignature(
    Array.from({ length: constants }, (_, i) => ({
      name: `k${i}`,
      type: parseType(types(i)[i % 5], sorts),
      phrases: [],
    })),
  );
  const created = performance.now();
  const system = createTransitionSystem(signature);

  /** Random choices meet more types of hole than a trained model does. */
  const decode = (seed: number): void => {
    const random = seededRandom(seed);
    const start = system.start([numberLiteral(seed)]);
    let beam: State[] = Array(BEAM).fill(start);
    for (let step = 0; step < STEPS; step++) {
      beam = beam.map((state) => {
        const legal = state.legal();
        const next = state.advance(legal[Math.floor(random() * legal.length)]);
        return next?.hole === undefined ? start : next;
      });
    }
  };
  decode(0);
  const cold = performance.now() - created;
  const warm = await medianMs(() => {
    for (let seed = 0; seed < DECODES; seed++) decode(seed);
  }, 7);
  const size = `${constants} constants, ${system.actions.length} actions`;
  console.log(`${size}: first decode ${cold.toFixed(1)} ms, warm ${(warm / DECODES).toFixed(2)} ms`);
}
