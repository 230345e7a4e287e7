import { argumentsOf, constant, printType, type Signature, type Term } from "@denotate/logic";
import type { AbstractWord } from "./abstraction.js";
import { argumentTypes, isRelation } from "./accounts.js";
import { expanded } from "./form-parts.js";

/** A variable of a form. Only its identity matters. */
type Thing = object;

/** A constant said of some things, or a number's slot with the thing that it counts. */
interface Atom {
  readonly name: string;
  readonly of: readonly Thing[];
}

function atomsIn(term: Term, binders: readonly Thing[] = []): Atom[] {
  if (term.kind === "lambda") return atomsIn(term.body, [{}, ...binders]);
  if (term.kind !== "application") return [];
  const { head, args } = term;
  const [set] = argumentsOf(args[0], "count") ?? [];
  if (set?.kind === "lambda" && args[1]?.kind === "constant") {
    const counted = {};
    return [{ name: args[1].name, of: [counted] }, ...atomsIn(set.body, [counted, ...binders])];
  }
  const of = args.flatMap((arg) => (arg.kind === "bound" ? binders[arg.index] : []));
  if (head.kind === "constant" && of.length === args.length) return [{ name: head.name, of }];
  return args.flatMap((arg) => atomsIn(arg, binders));
}

/** Whether an abstract form ties a value, a number or a relation to other things than the order of the words does. */
export function isMisattached(form: Term, words: readonly AbstractWord[], signature: Signature): boolean {
  const atoms = atomsIn(expanded(form));
  const bearers = words.map(({ word }) =>
    atoms.flatMap(({ name, of }) => (name === word && of.length === 1 ? of : [])),
  );
  const isValue = (at: number): boolean =>
    words[at]?.cluster !== undefined && words[at].term?.kind === "constant" && bearers[at].length > 0;
  const share = (a: number, b: number): boolean => bearers[a].some((thing) => bearers[b].includes(thing));
  const sortsOf = (term: Term | undefined): string[] => argumentTypes(term, signature).map((type) => printType(type));

  /** A number counts the noun after it and its adjectives: towers in "2 black towers". */
  const countsItsNoun = (at: number): boolean => {
    let noun = at + 1;
    while (isValue(noun)) noun++;
    const [sort, second] = sortsOf(words[noun]?.term);
    const isNoun = sort !== undefined && second === undefined;
    if (isValue(at + 1) && (!isNoun || sortsOf(words[at + 1].term)[0] === sort)) return share(at, at + 1);
    if (!isNoun) return true;
    if (bearers[noun].length > 0) return share(at, noun);
    // The noun goes without saying, so the thing counted must at least be of its sort.
    return atoms.every(({ name, of }) => {
      const sorts = sortsOf(words.find(({ word }) => word === name)?.term ?? constant(name));
      return sorts.every((own, i) => own === sort || !bearers[at].includes(of[i]));
    });
  };

  /** A relation holds between the values on either side of it, unless an "and" comes between. */
  const joinsItsNeighbours = (at: number): boolean => {
    const isEnd = (i: number): boolean => words[i].word === "and" || isValue(i);
    const left = words.findLastIndex((_, i) => i < at && isEnd(i));
    const right = words.findIndex((_, i) => i > at && isEnd(i));
    const uses = atoms.filter(({ name }) => name === words[at].word);
    if (!isValue(left) || !isValue(right) || uses.length === 0) return true;
    return uses.some(({ of }) => bearers[left].includes(of[0]) && bearers[right].includes(of[1]));
  };

  return words.some(({ term, cluster }, at) => {
    // Values side by side, as in "blue circle", are said of one thing.
    if (isValue(at)) return isValue(at + 1) && cluster !== words[at + 1].cluster && !share(at, at + 1);
    if (term?.kind === "literal") return bearers[at].length > 0 && !countsItsNoun(at);
    return isRelation(term, signature) && !joinsItsNeighbours(at);
  });
}
