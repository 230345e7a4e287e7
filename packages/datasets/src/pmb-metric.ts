// The Bank's metric, Counter (van Noord and others 2018): the most clauses that any one-to-one renaming of variables matches.

export interface ClauseCounts {
  readonly matched: number;
  readonly predicted: number;
  readonly gold: number;
}

/** A clause without its variables, and those variables. */
interface Clause {
  readonly pattern: string;
  readonly variables: readonly string[];
}

/** A predicted clause, and the renamings that would make it a gold one. */
interface Match {
  readonly clause: number;
  readonly pairs: readonly (readonly [string, string])[];
}

const RESTARTS = 10;

/** A REF is left out where another clause of its box implies it, and `AttributeOf s x` is `Attribute x s`. */
function normalise(lines: readonly string[], senses: boolean): Clause[] {
  const rows = lines.map((line): string[] => line.match(/"[^"]*"|\S+/g) ?? []).filter((row) => row.length > 2);
  const isImplied = (ref: readonly string[]): boolean =>
    rows.some((row) => row[1] !== "REF" && row[0] === ref[0] && row.slice(2).includes(ref[2]));
  const kept = rows.flatMap((row) => {
    const [box, name, first, second] = row;
    if (name === "REF" && isImplied(row)) return [];
    if (/^[A-Z].+Of$/.test(name) && second !== undefined) return [[box, name.slice(0, -2), second, first]];
    if (/^(?:EQU|NEQ|APX|TAB)$/.test(name) && first.startsWith('"') && second?.startsWith('"') === false)
      return [[box, name, second, first]];
    return [senses ? row : row.with(2, first.replace(/^("[a-z])\.\d+"$/, '$1"'))];
  });
  const isVariable = (part: string, index: number): boolean => index !== 1 && !part.startsWith('"');
  return Array.from(new Map(kept.map((row) => [row.join(" "), row])).values(), (row) => ({
    pattern: row.map((part, index) => (isVariable(part, index) ? "_" : part)).join(" "),
    variables: row.filter(isVariable),
  }));
}

function imposed(renaming: ReadonlyMap<string, string>, { pairs }: Match): Map<string, string> {
  const next = new Map(renaming);
  for (const [from, to] of pairs) {
    for (const [other, taken] of next) if (taken === to) next.delete(other);
    next.set(from, to);
  }
  return next;
}

const holds = ({ pairs }: Match, renaming: ReadonlyMap<string, string>): boolean =>
  pairs.every(([from, to]) => renaming.get(from) === to);

/** Climbs from each of several starts. A step imposes all the renamings that one pair of clauses needs. */
function bestRenaming(matches: readonly Match[]): Set<number> {
  const matchedBy = (renaming: ReadonlyMap<string, string>): Set<number> =>
    new Set(matches.filter((match) => holds(match, renaming)).map(({ clause }) => clause));
  let best = new Set<number>();
  for (let start = 0; start < RESTARTS; start++) {
    const first = Math.floor((start * matches.length) / RESTARTS);
    const order = [...matches.slice(first), ...matches.slice(0, first)];
    let [renaming, matched] = [new Map<string, string>(), new Set<number>()];
    for (let size = -1; matched.size > size; ) {
      size = matched.size;
      for (const match of order) {
        if (holds(match, renaming)) continue;
        const next = imposed(renaming, match);
        const gained = matchedBy(next);
        if (gained.size > matched.size) [renaming, matched] = [next, gained];
      }
    }
    if (matched.size > best.size) best = matched;
  }
  return best;
}

/** Compares two DRSs in clause form. Without `senses`, a concept's part of speech counts, but not its sense number. */
export function matchClauses(
  predicted: readonly string[],
  gold: readonly string[],
  { senses = false } = {},
): ClauseCounts {
  const [ours, theirs] = [predicted, gold].map((lines) => normalise(lines, senses));
  const matches = ours.flatMap(({ pattern, variables }, clause) =>
    theirs.flatMap((other): Match[] =>
      other.pattern === pattern ? [{ clause, pairs: variables.map((from, i) => [from, other.variables[i]]) }] : [],
    ),
  );
  return { matched: bestRenaming(matches).size, predicted: ours.length, gold: theirs.length };
}

/** Micro-averaged, in percent. */
export function clauseScores(counts: readonly ClauseCounts[]): { precision: number; recall: number; f1: number } {
  const [matched, predicted, gold] = (["matched", "predicted", "gold"] as const).map((key) =>
    counts.reduce((sum, one) => sum + one[key], 0),
  );
  const share = (part: number, whole: number): number => (whole === 0 ? 0 : Math.round((1e4 * part) / whole) / 100);
  return {
    precision: share(matched, predicted),
    recall: share(matched, gold),
    f1: share(2 * matched, predicted + gold),
  };
}
