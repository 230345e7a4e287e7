// The side of the library route that runs beside the library: in a process of its own, or in a page.
import type { Opener, Perform, Rows, Task } from "../harness/case.js";
import { FAMILIES } from "../suite/families.js";
import { enter } from "../suite/platform.js";

export interface Request {
  readonly family: string;
  readonly index: number;
  readonly side: "library" | "duckdb";
  /** Opens these first. Without them, the sources that were opened last are used. */
  readonly open?: { readonly folder: string; readonly sources: readonly string[] };
  readonly tasks: readonly Task[];
}

let perform: Perform | undefined;

export async function serve({ family, index, side, open, tasks }: Request): Promise<Rows[]> {
  if (open !== undefined) {
    // So that the data before can be freed while the next loads.
    perform = undefined;
    enter(open.folder);
    perform = await ((await FAMILIES[family]()).cases[index][side] as Opener)(open.sources);
  }
  const replies: Rows[] = [];
  for (const task of tasks) replies.push(await (perform as Perform)(task));
  return replies;
}
