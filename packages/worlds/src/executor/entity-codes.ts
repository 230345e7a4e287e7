import type { Denotation } from "./view.js";

/**
 * The entities in a denotation as small numbers that tell them apart within one world, with -1 for a missing one.
 * It lets a search compare sets without reading their rows. Undefined if the denotation holds other values.
 */
export function entityCodes({ value }: Denotation): Readonly<Int32Array> | undefined {
  const members = value.kind === "bags" ? value.members : value;
  return members.kind === "entities" ? members.codes : undefined;
}
