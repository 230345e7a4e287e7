import type { ColumnSchema } from "@denotate/worlds";

const LATER_STAGE =
  /^(?:due|end|clos|expir|ship|deliver|resol|return|last|next|updat|modif|complet|finish|renew|rebuil|discharg|warrant|contain|paid)/;

function isLater({ profile }: ColumnSchema): boolean {
  return profile.words.some((word) => LATER_STAGE.test(word));
}

/** A due date or a closing date is not "the date" of a row that also has an earlier one. */
export function isSecondaryDate(column: ColumnSchema, columns: readonly ColumnSchema[]): boolean {
  const isMain = (other: ColumnSchema): boolean =>
    other.profile.role === "time" &&
    other.data.kind === column.data.kind &&
    !isLater(other) &&
    !other.profile.words.includes("birth");
  return column.profile.role === "time" && isLater(column) && columns.some(isMain);
}
