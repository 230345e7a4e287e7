import type { Candidate } from "@denotate/core";
import { argumentsOf, operatorOf, sameTerm, subterms, type Term } from "@denotate/logic";
import type { TableSchema } from "@denotate/worlds";

/** A listing as the items that it picks and the columns that it shows of them. */
interface Listing {
  readonly items: Term;
  readonly shown: readonly Term[];
}

function listingOf(form: Term): Listing | undefined {
  const [items, show] = argumentsOf(argumentsOf(form, "distinct")?.[0] ?? form, "map") ?? [];
  if (items === undefined) return undefined;
  const parts = show.kind === "lambda" ? (argumentsOf(show.body, "tuple") ?? [show.body]) : [show];
  const isColumn = (part: Term): boolean => part.kind === "application" && part.head.kind === "constant";
  return { items, shown: parts.map((part) => (part.kind === "application" && isColumn(part) ? part.head : part)) };
}

/** Two listings of the same items agree if one shows all that the other does, or if both just say which rows. */
function agree(left: Listing | undefined, right: Listing | undefined, labels: ReadonlySet<string>): boolean {
  if (left === undefined || right === undefined) return false;
  const unsorted = ({ items }: Listing): Term => (operatorOf(items)?.startsWith("sort") ? subterms(items)[2] : items);
  if (!sameTerm(left.items, right.items) && !sameTerm(unsorted(left), right.items)) return false;
  const within = (some: Listing, all: Listing): boolean =>
    some.shown.every((part) => all.shown.some((other) => sameTerm(part, other)));
  const onlyNames = ({ shown }: Listing): boolean =>
    shown.every((part) => part.kind === "constant" && labels.has(part.name));
  return within(right, left) || within(left, right) || (onlyNames(left) && onlyNames(right));
}

/** Drops each candidate that differs from a better one only in how it shows the same answer, so that it casts no doubt. */
export function withoutLookalikes(candidates: readonly Candidate[], tables: readonly TableSchema[]): Candidate[] {
  const keys = tables.flatMap(({ columns, label }) => [
    ...label,
    ...columns.filter(({ profile }) => profile.role === "identifier" && profile.unique).slice(0, 1),
  ]);
  const labels = new Set(keys.map(({ name }) => name));
  const listings = candidates.map(({ form }) => listingOf(form));
  return candidates.filter((_, i) => !listings.slice(0, i).some((better) => agree(better, listings[i], labels)));
}
