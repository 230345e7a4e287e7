import {
  argumentsIn,
  boxesOf,
  type Condition,
  conditionsIn,
  type Drs,
  mapCondition,
  type Proposition,
} from "../drs/types.js";
import { type Anaphor, antecedentOf, type Candidate, conjoined } from "./antecedents.js";
import { type Box, CONNECTED, type Draft, emptyBox, PRESUPPOSED, type Slot } from "./draft.js";

// Presupposition as anaphora (van der Sandt 1992): bind to an accessible antecedent if one fits, and otherwise
// accommodate in the outermost box from which everything that the presupposition speaks of can be reached.

export interface Resolved {
  /** What was accommodated in the main box. */
  readonly presupposed: Drs;
  readonly asserted: Drs;
  /** Each bound anaphor's antecedent. */
  readonly bindings: ReadonlyMap<string, string>;
  /** What later sentences can refer to. */
  readonly candidates: readonly Candidate[];
}

/** A presupposition, and the boxes accessible from it, outermost first. */
interface Trigger {
  readonly condition: Proposition;
  readonly path: readonly Box[];
  /** The boxes of the path that are the restriction of the next. */
  readonly restrictions: ReadonlySet<Box>;
}

/** Only so many earlier referents are kept in mind, so that a long text costs no more for each sentence. */
const MEMORY = 500;

const isPresupposition = (condition: Condition): condition is Proposition =>
  condition.kind === "proposition" && condition.governor === PRESUPPOSED;

function copy(drs: Drs, rename?: (name: string) => string): Box {
  return {
    referents: [...drs.referents],
    conditions: drs.conditions.map((condition) => mapCondition(condition, (box) => copy(box, rename), rename)),
  };
}

/** Inner triggers come before the one that holds them. */
function triggersIn(box: Box, above: readonly Box[], restrictions: ReadonlySet<Box>): Trigger[] {
  let path = [...above, box];
  return box.conditions.flatMap((condition) => {
    const boxes = boxesOf(condition) as Box[];
    const found = boxes.flatMap((inner, index) =>
      index === 1 && condition.kind !== "or"
        ? triggersIn(inner, [...path, boxes[0]], new Set([...restrictions, boxes[0]]))
        : triggersIn(inner, path, restrictions),
    );
    if (condition.kind !== "proposition") return found;
    if (condition.governor.startsWith(CONNECTED)) path = [...path.slice(0, -1), boxes[0], box];
    return condition.governor === PRESUPPOSED ? [...found, { condition, path, restrictions }] : found;
  });
}

class Resolver {
  readonly bindings = new Map<string, string>();
  /** A pronoun keeps its antecedent in mind, and tells more of it. */
  readonly recalled: Candidate[] = [];
  private readonly roles: readonly Slot[];

  constructor(
    private readonly draft: Draft,
    private readonly earlier: readonly Candidate[],
  ) {
    this.roles = conditionsIn(draft.box).filter(
      (one): one is Slot => one.kind === "predicate" && (one.class === "role" || one.class === "preposition"),
    );
  }

  readonly bound = (name: string): string => {
    const antecedent = this.bindings.get(name);
    return antecedent === undefined ? name : this.bound(antecedent);
  };

  candidatesIn(boxes: readonly Drs[]): Candidate[] {
    return boxes.flatMap(({ referents }) => referents.flatMap(({ name }) => this.candidate(name) ?? []));
  }

  settle({ condition, path, restrictions }: Trigger): void {
    const { referent, drs, place } = condition;
    const holder = path[path.length - 1];
    const position = holder.conditions.indexOf(condition);
    holder.conditions.splice(position, 1);
    const added: Condition[] = [];
    const mention = drs.referents[0]?.name === referent ? this.candidate(referent) : undefined;
    if (mention !== undefined) {
      const anaphor: Anaphor = { ...mention, neighbours: this.neighboursOf(referent) };
      const declared = new Set(path.flatMap(({ referents }) => referents.map(({ name }) => name)));
      const recalled = this.recalled.filter(
        (one) => declared.has(one.referent) || this.earlier.some((old) => old.referent === one.referent),
      );
      const accessible = [...this.earlier, ...this.candidatesIn(path), ...recalled];
      const antecedent = antecedentOf(anaphor, accessible);
      if (antecedent !== undefined) {
        this.bindings.set(referent, antecedent.referent);
        const agrees = mention.pronoun === undefined ? antecedent.agrees : mention.agrees;
        this.recalled.push({ ...antecedent, place: mention.place, isSubject: mention.isSubject, agrees });
        return;
      }
      const [kind] = mention.pronoun === undefined ? [] : mention.agrees;
      if (kind === "male" || kind === "female")
        added.push({ kind: "predicate", class: "noun", lemma: kind, args: [referent], place });
      for (const member of kind === "plural" ? conjoined(anaphor, accessible) : []) {
        added.push({ kind: "predicate", class: "role", lemma: "member", args: [referent, member.referent], place });
      }
    }
    const conditions = [...drs.conditions, ...added];
    const used = new Set(conditionsIn({ referents: [], conditions }).flatMap(argumentsIn).map(this.bound));
    const holds = (box: Drs): boolean =>
      box.referents.some(({ name }) => used.has(name)) ||
      box.conditions.some((one) => isPresupposition(one) && used.has(one.referent));
    const lowest = Math.max(path.findLastIndex(holds), 0);
    // "Every dog has his day" is not only about dogs that have one, so it goes in the scope and not the restriction.
    const target = path[restrictions.has(path[lowest]) ? lowest + 1 : lowest];
    target.referents.push(...drs.referents);
    target.conditions.splice(target === holder ? position : target.conditions.length, 0, ...conditions);
  }

  private candidate(name: string): Candidate | undefined {
    const mention = this.draft.mentions.get(name);
    if (mention === undefined) return undefined;
    const owner = this.roles.find(({ lemma, args }) => lemma === "owner" && args[0] === name)?.args[1];
    const isSubject = this.roles.some(({ slot, args }) => slot === 0 && args[1] === name);
    // The first noun of a compound is no antecedent: "a donkey owner" gives "it" nothing.
    const isHidden =
      mention.name === undefined && this.roles.some(({ lemma, args }) => lemma === "compound" && args[1] === name);
    return isHidden ? undefined : { ...mention, isSubject, owner: owner && this.bound(owner) };
  }

  private neighboursOf(name: string): Set<string> {
    const events = this.roles.flatMap(({ args, lemma }) => (args[1] === name && lemma !== "owner" ? [args[0]] : []));
    const others = this.roles.filter(
      ({ args, class: kind }) => kind === "role" && events.includes(args[0]) && args[1] !== name,
    );
    return new Set([...events, ...others.map(({ args }) => this.bound(args[1]))]);
  }
}

/** Resolves a sentence's pronouns, names and definites, given what the earlier ones brought up. */
export function resolve(draft: Draft, earlier: readonly Candidate[]): Resolved {
  const resolver = new Resolver(draft, earlier);
  const [presupposed, asserted] = [emptyBox(), copy(draft.box)];
  const endOf = ({ condition }: Trigger): number =>
    draft.mentions.get(condition.referent)?.end ?? Number.MAX_SAFE_INTEGER;
  for (const trigger of triggersIn(asserted, [presupposed], new Set()).sort((a, b) => endOf(a) - endOf(b)))
    resolver.settle(trigger);
  const own = resolver.candidatesIn([presupposed, asserted]);
  const lasting = new Set([...earlier, ...own].map(({ referent }) => referent));
  const latest = [...earlier, ...own, ...resolver.recalled.filter(({ referent }) => lasting.has(referent))];
  const byReferent = new Map<string, Candidate>();
  for (const candidate of latest) {
    const before = byReferent.get(candidate.referent);
    const wasSubject = before?.isSubject && before.place.sentence === candidate.place.sentence;
    byReferent.delete(candidate.referent);
    byReferent.set(candidate.referent, wasSubject ? { ...candidate, isSubject: true } : candidate);
  }
  return {
    presupposed: copy(presupposed, resolver.bound),
    asserted: copy(asserted, resolver.bound),
    bindings: new Map([...resolver.bindings.keys()].map((name) => [name, resolver.bound(name)])),
    candidates: [...byReferent.values()].slice(-MEMORY),
  };
}
