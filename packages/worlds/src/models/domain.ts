import { DenotateError, ENTITY, type EntityType, sortType } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { Extent } from "../executor/store.js";
import type { IndividualSpec } from "./spec.js";

/** How deeply sorts may nest. */
const MAX_SORT_DEPTH = 100;

/** The individuals of a model, numbered so that each sort, with those below it, is one stretch. */
export class Domain {
  readonly names: string[] = [];
  readonly codes = new Map<string, number>();
  readonly sorts = new Map<string, { readonly type: EntityType; readonly extent: Extent }>();
  /** Only the individuals that have more than a name. */
  readonly details = new Map<string, IndividualSpec>();

  constructor(individuals: readonly (string | IndividualSpec)[], declared: Readonly<Record<string, string>>) {
    const parents = new Map(Object.entries(declared));
    const members = new Map<string, string[]>([["e", []]]);
    for (const individual of individuals) {
      const { name, sort = "e" } = typeof individual === "string" ? { name: individual } : individual;
      if (typeof individual !== "string") this.details.set(name, individual);
      append(members, sort, name);
    }
    for (const sort of [...parents.values(), ...members.keys()]) if (!parents.has(sort)) parents.set(sort, "e");
    parents.delete("e");
    const children = new Map<string, string[]>();
    for (const [sort, parent] of parents) append(children, parent, sort);

    const place = (type: EntityType, depth: number): void => {
      if (depth > MAX_SORT_DEPTH) throw new DenotateError("limit", `Sorts may nest at most ${MAX_SORT_DEPTH} deep.`);
      const start = this.names.length;
      for (const name of members.get(type.sort) ?? []) this.add(name);
      for (const sort of children.get(type.sort) ?? []) place(sortType(sort, type), depth + 1);
      this.sorts.set(type.sort, { type, extent: new Extent(start, this.names.length) });
    };
    place(ENTITY, 0);
    const stray = [...parents.keys()].find((sort) => !this.sorts.has(sort));
    if (stray !== undefined) throw new DenotateError("input", `The sorts above "${stray}" form a circle.`);
  }

  typeOf(name: string): EntityType {
    return this.sorts.get(this.details.get(name)?.sort ?? "e")?.type ?? ENTITY;
  }

  private add(name: string): void {
    this.codes.set(name, this.names.length);
    if (this.names.push(name) !== this.codes.size)
      throw new DenotateError("input", `The individual "${name}" is listed twice.`);
  }
}
