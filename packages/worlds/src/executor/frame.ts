import { type Indices, pickInts, sequence, zeros } from "./indices.js";
import type { Slot } from "./plan.js";
import { gather, type Vector } from "./vectors.js";

/** The cases of a loop: a value of each variable for each case. Outer variables are copied in only when read. */
export class Frame {
  private readonly values = new Map<Slot, Vector>();

  /** `pick` gives the case of `parent` that each case came from. With no arguments, there is one case and no variable. */
  constructor(
    readonly size = 1,
    private readonly parent?: Frame,
    private readonly pick?: Indices,
    private readonly slots: readonly Slot[] = [],
    values: readonly Vector[] = [],
  ) {
    for (let i = 0; i < slots.length; i++) this.values.set(slots[i], values[i]);
  }

  get(slot: Slot): Vector {
    let value = this.values.get(slot);
    if (value === undefined) {
      value = gather((this.parent as Frame).get(slot), this.pick as Indices);
      this.values.set(slot, value);
    }
    return value;
  }

  /** Only the cases at these ascending positions. */
  keep(cases: Indices): Frame {
    return cases.length === this.size ? this : new Frame(cases.length, this, cases);
  }

  /** A frame whose cases each come from one of these, and give values to more variables. */
  extend(pick: Indices, slots: readonly Slot[], values: readonly Vector[]): Frame {
    return new Frame(pick.length, this, pick, slots, values);
  }

  /** For each case, the case of an enclosing frame that it came from. */
  casesIn(ancestor: Frame): Indices {
    if (ancestor.size === 1) return zeros(this.size);
    let cases = this === ancestor ? sequence(this.size) : (this.pick as Indices);
    for (
      let frame = this === ancestor ? this : (this.parent as Frame);
      frame !== ancestor;
      frame = frame.parent as Frame
    ) {
      cases = pickInts(frame.pick as Indices, cases);
    }
    return cases;
  }

  /** Whether this frame itself gives the variable its values. */
  binds(slot: Slot): boolean {
    return this.slots.includes(slot);
  }

  /** The frame that gave a variable its values. */
  binderOf(slot: Slot): Frame {
    return this.binds(slot) ? this : (this.parent as Frame).binderOf(slot);
  }
}
