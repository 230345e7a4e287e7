import type { TypedTerm } from "@denotate/logic";
import type { Resolve } from "../executor/support.js";
import type { Database } from "../relational/database.js";
import { duplicateNotes } from "./duplicates.js";
import { partialPeriodNotes } from "./partial-periods.js";
import { selectionsIn } from "./selections.js";
import { spellingNotes } from "./spellings.js";

/** Notes on what in the data could make a form's answer mislead, though it was computed rightly. */
export function trapNotes(form: TypedTerm, database: Database, resolve: Resolve): string[] {
  const selections = selectionsIn(form, database);
  return [duplicateNotes, partialPeriodNotes, spellingNotes].flatMap((find) => find(selections, database, resolve));
}
