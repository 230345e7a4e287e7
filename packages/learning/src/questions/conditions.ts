import { itemsOf } from "@denotate/worlds";
import { unfit } from "./chance.js";
import { type Condition, phrased, type Sampler, stated } from "./condition.js";
import type { Field, Subject } from "./subject.js";
import { clocked, dated } from "./time-conditions.js";
import { adjectiveFor, amountWords, cellWords, columnWords, type Piece } from "./wording.js";

const PLACE =
  /^(?:city|hometown|country|region|state|town|area|district|department|branch|category|location|county|province|zone|group|division|class|continent|neighbourhood|neighborhood|store|office|team)$/;

function isValue(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const field = sampler.fresh(subject.categories);
  const cell = sampler.cell(field);
  const [a, c] = [cellWords(cell, chance), columnWords(field, subject, chance)];
  const b = chance.maybe(0.15) ? cellWords(sampler.cell(field, cell), chance) : undefined;
  const isDenied = chance.maybe(0.12);
  const query = `(${isDenied ? "isNot" : "is"} ${field.query} ${b ? `(either ${a.query} ${b.query})` : a.query})`;
  const v = b ? `${a.words} or ${b.words}` : a.words;
  if (isDenied) {
    const so = b ? `neither ${a.words} nor ${b.words}` : chance.word("not $v|other than $v", { v });
    const condition = stated(query, field, so, sampler);
    if (typeof cell === "number" || chance.maybe(0.5)) return condition;
    return {
      ...condition,
      relative: chance.word("excluding $v|except $v|other than $v|that are not $v|~not $v", { v }),
      predicate: `are not ${v}`,
    };
  }
  const named = {
    query,
    relative: chance.word(
      "with $c $v|whose $c is $v|where {the |~}$c is $v|with the $c $v|~with $c = $v|with $v as {the|their} $c",
      { c, v },
    ),
    predicate: chance.word("have {the |~}$c $v|have $v as {the|their} $c", { c, v }),
    clause: chance.word("{the |~}$c is $v|~$c = $v|the $c equals $v", { c, v }),
    adverbial: `for ${c} ${v}`,
  };
  if (typeof cell === "number" || cell.length < 3 || chance.maybe(0.35)) return named;
  const { head, personal } = field.column.profile;
  const words = chance.word(
    PLACE.test(head) ? "{in|in|from|for} $v|in the $v $c" : personal ? "{by|for|of} $v" : "for $v|with $v|of the $v $c",
    { c, v },
  );
  const isAdjective = !personal && cell.length < 20 && field.table === subject.table;
  return {
    ...named,
    relative: words,
    adverbial: words,
    adjective: isAdjective ? v : undefined,
    predicate: isAdjective && !PLACE.test(head) ? `are ${v}` : `are ${words}`,
  };
}

/** A round number on one side of a value. */
export function roundedPast(value: number, up: boolean, digits: number): number {
  const step = value === 0 ? 1 : 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - digits);
  const size = Number.isInteger(value) ? Math.max(step, 1) : step;
  return Number(((up ? Math.floor(value / size) + 1 : Math.ceil(value / size) - 1) * size).toPrecision(8));
}

export const BOUNDS = {
  gt: "{over|above|greater than|more than|higher than|exceeding|larger than|~>} $n",
  lt: "{under|below|less than|lower than|smaller than|~<} $n",
  ge: "{at least|no less than|greater than or equal to|~>=} $n|$n or {more|higher|above}|~$n+",
  le: "{at most|no more than|up to|less than or equal to|~<=} $n|$n or {less|lower|below}",
} as const;

function bounded(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const field = sampler.fresh(subject.measures);
  const value = sampler.cell(field) as number;
  const amount = (up: boolean): Piece => amountWords(roundedPast(value, up, chance.pick([1, 1, 2])), field, chance);
  if (chance.maybe(0.12)) {
    const [low, high] = [amount(false), amount(true)];
    const so = chance.word("between $a and $b|from $a to $b|in the range $a to $b", { a: low.words, b: high.words });
    return stated(`(between ${field.query} ${low.query} ${high.query})`, field, so, sampler);
  }
  if (Number.isInteger(value) && chance.maybe(field.column.profile.few ? 0.3 : 0.05)) {
    return stated(`(is ${field.query} ${value})`, field, `${chance.word("exactly|equal to")} ${value}`, sampler);
  }
  const op = chance.pick(["gt", "gt", "gt", "lt", "lt", "ge", "le"] as const);
  const bound = amount(op[0] === "l");
  const query = `(${op} ${field.query} ${bound.query})`;
  const adjective = op[1] === "t" ? adjectiveFor(field, "comparative", op === "gt", subject, chance) : undefined;
  if (adjective && chance.maybe(0.5))
    return { ...phrased(query, `${adjective} than ${bound.words}`), adverbial: undefined };
  const so = chance.word(BOUNDS[op], { n: bound.words });
  const condition = stated(query, field, so, sampler);
  const c = columnWords(field, subject, chance);
  const isCounted = /s$/.test(c) && bound.query === bound.words && chance.maybe(0.6);
  return isCounted ? { ...condition, relative: `with ${so} ${c}`, predicate: `have ${so} ${c}` } : condition;
}

function flagged(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const field = sampler.fresh(subject.flags);
  const yes = chance.maybe(0.65);
  const query = `(is ${field.query} ${yes})`;
  const name = columnWords(field, subject, chance);
  const c = name.replace(/^(?:is|has|was)[ _]/i, "");
  const clause = `${name} is ${chance.word(yes ? "true|yes" : "false|no")}`;
  if (/^is[ _]|(?:ed|ive|ble|nt|al)$/i.test(name)) {
    const words = yes ? c : `not ${c}`;
    return { query, clause, relative: `that are ${words}`, predicate: `are ${words}`, adjective: yes ? c : `non-${c}` };
  }
  const relative = chance.word(
    yes ? "with $c|that have $c|marked $c|where $clause" : "without $c|with no $c|where $clause",
    { c, clause },
  );
  return { query, clause, relative, predicate: chance.word(yes ? "have $c" : "have no $c|do not have $c", { c }) };
}

function lacking(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const gappy = subject.fields.filter(({ column }) => column.profile.hasMissing);
  const field = sampler.fresh(chance.loosely(0.2) ? subject.fields : gappy);
  const fill = { c: columnWords(field, subject, chance) };
  const [op, relative, predicate, clause] = chance.maybe(0.7)
    ? [
        "missing",
        "with no $c|without a $c|with a {missing|blank} $c|missing a $c|whose $c is {missing|empty|blank|null|unknown}",
        "have no $c|are missing {a|the} $c|lack a $c|have {a blank|an empty|a null} $c",
        "the $c is {missing|empty|blank|null|not given}",
      ]
    : [
        "present",
        "with a $c {listed|recorded|on file|filled in}|whose $c is {known|not missing|not empty|not null}|that have a $c",
        "have a $c {listed|recorded|on file|}",
        "the $c is {known|filled in|not missing}",
      ];
  return {
    query: `(${op} ${field.query})`,
    relative: chance.word(relative, fill),
    predicate: chance.word(predicate, fill),
    clause: chance.word(clause, fill),
  };
}

const MATCHES = {
  contains: ["{contains|includes|mentions} {|the word} $v", "{containing|including|mentioning} $v"],
  startsWith: ["{starts|begins} with $v", "{starting|beginning} with $v"],
  endsWith: ["ends {with|in} $v", "ending {with|in} $v"],
} as const;

function matching(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const field = sampler.fresh(subject.texts);
  const cell = String(sampler.cell(field));
  const op = chance.pick(["contains", "contains", "startsWith", "startsWith", "endsWith"] as const);
  const pattern = {
    contains: /\p{L}{4,}/gu,
    startsWith: chance.maybe(0.6) ? /^\p{L}/gu : /^\p{L}{2,}/gu,
    endsWith: chance.maybe(0.5) ? /\p{L}{1,3}$/gu : /\p{L}{2,}$/gu,
  }[op];
  const part = chance.pick(cell.match(pattern) ?? []);
  if (part === cell) unfit();
  const quoted = chance.word(`"$part"|'$part'|~$part`, { part });
  const fill = {
    c: columnWords(field, subject, chance),
    v: part.length === 1 && chance.maybe(0.4) ? `the letter ${quoted}` : quoted,
  };
  const [verb, participle] = MATCHES[op];
  return {
    query: `(${op} ${field.query} ${JSON.stringify(part)})`,
    relative: chance.word(
      `{whose|where the} $c ${verb}|with a $c ${participle}${op === "contains" ? "|with $v in the $c" : ""}`,
      fill,
    ),
    predicate: chance.word(`have a $c {${participle}|that ${verb}}`, fill),
    clause: chance.word(`the $c ${verb}`, fill),
  };
}

function listing(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const field = sampler.fresh(subject.lists);
  const item = cellWords(chance.pick(itemsOf(String(sampler.cell(field)))), chance);
  const fill = { c: columnWords(field, subject, chance), v: item.words };
  return {
    query: `(is (item ${field.query}) ${item.query})`,
    relative: chance.word("with $v {among|in} their $c|that list $v|with $v|whose $c include $v", fill),
    predicate: chance.word("{have|list|include} $v {|in their $c|as one of their $c}", fill),
    clause: chance.word("the $c include $v", fill),
  };
}

function relativeToOthers(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const field = sampler.fresh(subject.measures);
  const op = chance.pick(["gt", "gt", "lt"] as const);
  if (chance.maybe(0.35)) {
    const other = sampler.fresh(subject.measures.filter((one) => isComparable(field, one)));
    return stated(
      `(${op} ${field.query} ${other.query})`,
      field,
      chance.word(BOUNDS[op], { n: `the ${columnWords(other, subject, chance)}` }),
      sampler,
    );
  }
  const statistic = chance.maybe(0.75) ? "mean" : "median";
  const n = statistic === "mean" ? chance.word("average|the average|the mean|the overall average") : "the median";
  return stated(
    `(${op} ${field.query} (select (${statistic} ${field.query})))`,
    field,
    chance.word(BOUNDS[op], { n }),
    sampler,
  );
}

/** Whether two measures are alike enough to be compared or subtracted. */
export function isComparable({ column: { profile: one } }: Field, { column: { profile: other } }: Field): boolean {
  return one.unit === other.unit && one.money === other.money && one.max < 8 * other.max && other.max < 8 * one.max;
}

type Kind = readonly [weight: number, draw: (sampler: Sampler) => Condition, needs: keyof Subject];

const KINDS: readonly Kind[] = [
  [40, isValue, "categories"],
  [22, bounded, "measures"],
  [16, dated, "dates"],
  [10, dated, "years"],
  [4, clocked, "clocks"],
  [10, flagged, "flags"],
  [6, lacking, "fields"],
  [6, matching, "texts"],
  [14, listing, "lists"],
  [4, relativeToOthers, "measures"],
];

export function drawCondition(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const [, draw] = chance.weighted(KINDS.filter(([, , needs]) => (subject[needs] as readonly Field[]).length > 0));
  return draw(sampler);
}
