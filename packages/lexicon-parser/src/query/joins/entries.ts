import { isFunctionWord, singular, spellOut, type Token, type TokenRange } from "@denotate/english";
import { bound, lambda } from "@denotate/logic";
import { VAGUE_WORDS } from "@denotate/worlds/internal";
import { GUESS, type Proposal, sketchTerm } from "../linking/proposal.js";
import { pathName, tableNouns } from "./graph.js";
import { findDeniedVerb, findNouns, findTwinName, isVerbOf } from "./nouns.js";
import { isAdded, type Join, type View } from "./view.js";

/** A table's own column is likelier than one that takes a join. */
const JOIN_COST = 0.2;
/** For "the name of the customer" read as the name of something else. */
const OTHER_OWNER_COST = 1.2;
const PARTIAL_DOUBT = 0.45;
const ASKS_FOR_NOUN = /^(?:many|which|what|each|every|per|most|fewest|least|top|different|distinct|unique|no|\d+)$/;
const BEFORE_COUNT =
  /^(?:most|fewest|least|no|any|without|more|fewer|less|than|multiple|several|an?|one|two|three|four|five|six|seven|eight|nine|ten|zero|\d+|with|have|has|had|by)$/;
const PER_ROW =
  /^(?:each|every|per|most|fewest|least|average|mean|highest|largest|greatest|lowest|smallest|maximum|minimum|whose|sorted|ordered)$/;
const OPENS_CONDITION =
  /^(?:in|on|at|for|from|of|over|above|under|below|since|before|after|between|during|with|that|which|where|whose|worth|to|by|this|last)$/;

const within = (inner: TokenRange, outer: TokenRange): boolean => outer.from <= inner.from && inner.to <= outer.to;

interface NounMention extends TokenRange {
  /** Absent for the view's own table. */
  readonly join?: Join;
}

/** The noun that a column's name belongs to: the one just before it, or the next after an "of". */
function ownersOf({ from, to }: TokenRange, nouns: readonly NounMention[], tokens: readonly Token[]): NounMention[] {
  const start = tokens[from - 1]?.word === "'s" ? from - 1 : from;
  const before = nouns.filter((noun) => noun.to === start);
  if (before.length > 0) return before;
  const next = nouns.find((noun) => noun.from >= to);
  const between = tokens.slice(to, next?.from ?? to).map(({ word }) => word);
  const isOwner =
    between.slice(-3).some((word) => word === "of" || word === "for") &&
    !between.some((word) => /^(?:by|per|in|with|who|that|which)$/.test(word));
  return isOwner ? nouns.filter((noun) => noun.from === next?.from) : [];
}

/** Settles which table's column a word names, where several have one for it. */
function weighed(
  proposals: readonly Proposal[],
  nouns: readonly NounMention[],
  tokens: readonly Token[],
  view: View,
): Proposal[] {
  const joinOf = ({ constant = "" }: Proposal): Join | undefined =>
    isAdded({ name: constant }) ? view.joins.find(({ path }) => path === view.facts.get(constant)?.path) : undefined;
  const ownerOf = ({ constant = "" }: Proposal): Join | undefined =>
    view.joins.find(({ path }) => pathName(path) === pathName(view.facts.get(constant)?.path ?? []));
  const isColumn = ({ category, role }: Proposal): boolean => category === "F" && role === "name";
  return proposals.flatMap((one): Proposal[] => {
    if (view.tallies.has(one.constant ?? "")) return [];
    // A joined table's first and last name are one column of the view.
    if (isColumn(one) && one.constant === undefined && view.nameParts.some(isAdded)) return [];
    const join = joinOf(one);
    const isSchemaWord = (other: Proposal): boolean =>
      other.role !== "value" && other.category !== "Text" && other.score > -0.8 && within(one, other);
    const namesTable = one.to === one.from + 1 && view.graph.called(singular(tokens[one.from].word)).length > 0;
    if (
      one.role === "value" &&
      (join !== undefined ? namesTable || proposals.some(isSchemaWord) : namesTable && one.partial)
    )
      return [];
    const named = nouns.filter((noun) => noun.join !== undefined && within(one, noun));
    const isWholeRowNoun =
      one.role === "rows" && (one.to - one.from > 1 || nouns.some((noun) => !noun.join && within(one, noun)));
    // A bare "customer" is the customer, and not the customer's city or number. "Customer 17" does give the number.
    if (
      named.length > 0 &&
      one.role !== "value" &&
      !isWholeRowNoun &&
      !named.some(({ join }) => join?.entity === one.constant)
    ) {
      const isKey = named.some(({ join }) => join?.path.at(-1)?.reference.column === one.constant?.split(".").at(-1));
      const isValueNext =
        tokens[one.to]?.kind === "number" ||
        proposals.some(({ from, role, constant }) => from === one.to && role === "value" && constant === one.constant);
      if (isKey ? !isValueNext : join !== undefined || !one.exact) return [];
    }
    // "Order" in "order city" says nothing of a joined column.
    if (
      join !== undefined &&
      one.role === "name" &&
      !one.exact &&
      nouns.some((noun) => !noun.join && within(one, noun))
    )
      return [];
    const keyed = view.joins.find(
      ({ path, entity }) => path.length === 1 && path[0].reference.column === one.constant && entity !== one.constant,
    );
    const saysKey = tokens
      .slice(one.from, one.to + 1)
      .some(({ word, kind }) => kind === "number" || VAGUE_WORDS.has(spellOut(word)[0]));
    if (keyed !== undefined && one.role === "name" && !one.exact && !saysKey && named.length === 0) return [];
    // "Seen by a vet" does not group by vet.
    if (
      named.length > 0 &&
      one.category === "F" &&
      /^by an?$/.test(
        tokens
          .slice(Math.max(one.from - 2, 0), one.from)
          .map(({ word }) => word)
          .join(" "),
      )
    )
      return [];
    const rivals = proposals.filter((other) => isColumn(other) && other.from === one.from && other.to === one.to);
    const owners = isColumn(one) ? ownersOf(one, nouns, tokens) : [];
    const isOwned = (other: Proposal): boolean => owners.some((owner) => owner.join === ownerOf(other));
    const isOthers = !isOwned(one) && rivals.some((other) => isOwned(other) && other.score > one.score - 1);
    // With more tables, a word is likelier to be part of some cell by chance.
    const doubt = (one.doubt ?? 0) + (join !== undefined && one.partial ? PARTIAL_DOUBT : 0);
    return [
      { ...one, doubt, score: one.score - (join === undefined ? 0 : JOIN_COST) - (isOthers ? OTHER_OWNER_COST : 0) },
    ];
  });
}

/** In "how many orders did customers in Pune place", "customers" only says whose city that is. */
function passingProposals(
  nouns: readonly NounMention[],
  proposals: readonly Proposal[],
  tokens: readonly Token[],
): Proposal[] {
  return nouns.flatMap(({ from, to, join }): Proposal[] => {
    const before = tokens.slice(0, from).map(({ word }) => word);
    const isAskedFor =
      ASKS_FOR_NOUN.test(before.at(-1) ?? "") ||
      /\b(?:number|count|names?|ids?) of(?: all)?(?: the)?$/.test(before.join(" "));
    const opens =
      !proposals.some((one) => one.to <= from && one.role !== "value" && one.role !== "grammar" && one.score > -1.3) &&
      !/^(?:for|among|from)$/.test(before[0]);
    if (join === undefined || isAskedFor || opens) return [];
    const base = { from, to, role: "grammar", constant: join.path[join.path.length - 1].reference.name } as const;
    return [
      { ...base, category: "Piece", term: sketchTerm("nothing"), score: -0.9 },
      { ...base, category: "C/C", term: lambda(bound(0)), score: -0.5 },
      { ...base, category: "C\\C", term: lambda(bound(0)), score: -0.6 },
    ];
  });
}

/** "Orders" is a number for each customer in "customers with no orders", but not in "the orders of Ann". */
function tallyProposals(
  tokens: readonly Token[],
  proposals: readonly Proposal[],
  view: View,
  isAboutRows: boolean,
): Proposal[] {
  const words = tokens.map(({ word }) => word);
  return [...view.tallies].flatMap(([name, { back, onward }]): Proposal[] => {
    const field = sketchTerm("column", name);
    const entry = ({ from, to }: TokenRange, category: string, score: number): Proposal => {
      // What follows may well be said of the orders, and would be taken as said of the customers.
      const rest = words.slice(to).filter((word) => !/^[.?!]$/.test(word));
      const goesOn =
        rest.slice(0, 2).some((word) => OPENS_CONDITION.test(word)) &&
        !rest.some((word) => /^(?:each|every|all|total)$/.test(word)) &&
        rest.some((word) => !isFunctionWord(word));
      const doubt = goesOn && findNouns(tokens.slice(to), tableNouns(view.table)).length === 0 ? GUESS : 0;
      const term = category === "F" ? field : sketchTerm("is", field, sketchTerm("present"));
      return {
        from,
        to,
        role: "name",
        constant: name,
        category,
        term,
        score: score - 2 * doubt - (onward ? 0.3 : 0),
        doubt,
      };
    };
    const nouns = findNouns(tokens, tableNouns(onward?.to ?? back.from)).filter(({ from, to }) => {
      const isCounted =
        /^(?:many|number of|count of|count)$/.test(
          words[from - 1] === "of" ? `${words[from - 2]} of` : words[from - 1],
        ) || words[to] === "count";
      const isPlainNoun = words[from - 1] === "by" && singular(words[to - 1]) === words[to - 1];
      return isCounted
        ? words.some((word) => PER_ROW.test(word))
        : (BEFORE_COUNT.test(words[from - 1]) && !isPlainNoun) || /^(?:per|average)$/.test(words[to]);
    });
    const verbs = onward
      ? []
      : words.flatMap((word, from) =>
          isVerbOf(word, back.from) && /(?:ed|en)$/.test(word) ? [{ from, to: from + 1 }] : [],
        );
    // With one related table, a verb that names nothing else is about it.
    const from = onward || verbs.length > 0 || view.graph.stepsTo(view.table).length > 1 ? -1 : findDeniedVerb(tokens);
    const isFree =
      from >= 0 &&
      !proposals.some((one) => one.from === from && one.role !== "rows" && one.category !== "Text" && one.score > -1);
    const guessed = isFree ? [{ ...entry({ from, to: from + 1 }, "C", -0.6), doubt: 0.2 }] : [];
    return isAboutRows
      ? [...guessed, ...nouns.map((noun) => entry(noun, "F", -0.1)), ...verbs.map((verb) => entry(verb, "C", -0.3))]
      : [];
  });
}

/** A table's entries, weighed for a view of it among other tables, with the entries that only a view has. */
export function viewProposals(proposals: readonly Proposal[], tokens: readonly Token[], view: View): Proposal[] {
  const own = findNouns(tokens, tableNouns(view.table));
  const joined = view.joins.flatMap((join) => findNouns(tokens, join.nouns).map((range) => ({ ...range, join })));
  const nouns = [
    ...own,
    ...joined.filter((noun) => !own.some((one) => within(noun, one) && one.to - one.from > 1)),
  ].sort((a, b) => a.from - b.from);
  const kept = weighed(proposals, nouns, tokens, view);
  const isAboutRows =
    own.length > 0 || tokens[0]?.word === "who" || kept.some(({ role, score }) => role === "rows" && score > -0.8);
  const twins = view.graph.twinsOf(view.table);
  const passed = [
    ...(twins.length > 0 ? findTwinName(tokens, view.table, twins).map((at) => [at, 0.5]) : []),
    // Every row of a table of orders was ordered.
    ...tokens.flatMap(({ word }, at) => (isVerbOf(word, view.table) ? [[at, -0.3]] : [])),
  ];
  return [
    ...kept,
    ...own.flatMap(({ from, to }): Proposal[] =>
      to - from > 1
        ? [
            {
              from,
              to,
              score: 0.4 * (to - from - 1),
              role: "rows",
              category: "Rows",
              term: sketchTerm("rows", "label"),
            },
          ]
        : [],
    ),
    ...passingProposals(nouns, kept, tokens),
    ...tallyProposals(tokens, kept, view, isAboutRows),
    ...passed.map(
      ([from, score]): Proposal => ({
        from,
        to: from + 1,
        score,
        role: "rows",
        category: "Part",
        term: sketchTerm("nothing"),
      }),
    ),
  ];
}
