import { createSignature, ENTITY, functionType, type Signature, sortType, TRUTH } from "@denotate/logic";
import { decimalsOf } from "../executor/cells.js";
import { Extent, type Meaning, type ShownColumn, type Store } from "../executor/store.js";
import { type Entities, entities, numbers, type Vector } from "../executor/vectors.js";
import type { Choice, WorldSpace } from "./world-space.js";

/** The predicate of the worlds in a batch. No formula can clash with it, since it starts with a control character. */
export const WORLD = "\0world";

/**
 * Many possible worlds as one situation, so that the executor tests a formula in all of them at once. Each relation
 * and number takes a world as its first argument. A world is a number whose digits are the values of the choices.
 */
export class WorldStore implements Store {
  readonly noun = "individual";
  readonly signature: Signature;
  /** The worlds now being tested, counted from `first` so that their codes stay small. */
  batch = new Extent(0, 0);
  first = 0;
  /** How many ways there are to make the choices. */
  readonly size: number = 1;
  private readonly strides = new Map<Choice, number>();
  private readonly individuals: Extent;

  constructor(
    private readonly space: WorldSpace,
    choices: readonly Choice[],
  ) {
    for (const choice of choices.toReversed()) {
      this.strides.set(choice, this.size);
      this.size *= choice.values.length;
    }
    this.individuals = new Extent(0, space.individuals.length);
    const world = sortType(WORLD);
    const lifted = space.signature.declarations.map((each) =>
      each.type === ENTITY ? each : { ...each, type: functionType(world, each.type) },
    );
    this.signature = createSignature([...lifted, { name: WORLD, type: functionType(world, TRUTH), phrases: [] }]);
  }

  /** The value that a world gives a choice, if it is one of these. */
  valueIn(world: number, choice: Choice): number | undefined {
    const stride = this.strides.get(choice);
    return stride && choice.values[Math.floor(world / stride) % choice.values.length];
  }

  meaningOf(name: string): Meaning {
    if (name === WORLD) return { kind: "sort", extent: this.batch };
    const individual = this.space.individuals.indexOf(name);
    if (individual >= 0) return { kind: "value", value: entities(Int32Array.of(individual)) };
    const choices = this.space.choices.filter((choice) => choice.name === name);
    return {
      kind: "computed",
      compute: this.space.arities.has(name) ? this.relationOf(choices) : this.numberOf(choices[0]),
    };
  }

  extentOf(sort: string): Extent {
    return sort === WORLD ? this.batch : this.individuals;
  }

  show(): ShownColumn[] {
    return [];
  }

  private numberOf(choice: Choice): (args: readonly Vector[]) => Vector {
    const places = choice.values.reduce((most, value) => Math.max(most, decimalsOf(value) ?? Number.NaN), 0);
    const [stride, { values }] = [this.strides.get(choice) ?? 1, choice];
    return ([worlds]) => {
      const found = new Float64Array((worlds as Entities).codes).map(
        (world) => values[Math.floor((this.first + world) / stride) % values.length],
      );
      return numbers(found, "number", Number.isNaN(places) ? undefined : places);
    };
  }

  private relationOf(choices: readonly Choice[]): (args: readonly Vector[]) => Vector {
    const strides = Int32Array.from(choices, (choice) => this.strides.get(choice) ?? 0);
    const width = this.space.individuals.length;
    return (args) => {
      const [worlds, ...columns] = args.map((arg) => (arg as Entities).codes);
      const values = new Float64Array(worlds.length);
      for (let i = 0; i < worlds.length; i++) {
        let at = 0;
        for (let column = 0; column < columns.length; column++) at = at * width + columns[column][i];
        values[i] = ((this.first + worlds[i]) / strides[at]) & 1;
      }
      return numbers(values, "truth");
    };
  }
}
