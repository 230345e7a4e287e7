import { type OperatorName, operatorOf, type Signature, type TypedTerm } from "@denotate/logic";

/** What to call a value, shaped like the value. A collection is titled as its members are. */
export type Title = string | readonly Title[];

const PREFIXES: Partial<Record<OperatorName, string>> = {
  sum: "sum of",
  mean: "average of",
  median: "median of",
  stdev: "standard deviation of",
  min: "minimum of",
  max: "maximum of",
  abs: "absolute",
  textLength: "length of",
  yearOf: "year of",
  quarterOf: "quarter of",
  monthOf: "month of",
  dayOf: "day of",
  weekdayOf: "weekday of",
  hourOf: "hour of",
  calendarQuarter: "quarter of",
  calendarMonth: "month of",
  calendarWeek: "week of",
  calendarDay: "day of",
  timeOf: "time of",
};

const INFIXES: Partial<Record<OperatorName, string>> = { add: "+", subtract: "-", multiply: "×", divide: "/" };

/** Built-ins whose members are some of their first argument's. */
export const KEEPS_MEMBERS: ReadonlySet<OperatorName | undefined> = new Set<OperatorName>([
  "filter",
  "distinct",
  "take",
  "drop",
  "argmin",
  "argmax",
  "sort",
  "sortDown",
  "intersect",
  "except",
  "the",
]);

export function titleText(title: Title): string {
  return typeof title === "string" ? title : title.map(titleText).join(", ");
}

/** One title for the items of a list: theirs where they agree. */
function common(titles: readonly Title[]): Title {
  const [first] = titles;
  if (typeof first === "string") return titles.every((title) => title === first) ? first : "value";
  return first.map((_, i) => common(titles.map((title) => (typeof title === "string" ? title : title[i]))));
}

class Titler {
  private readonly scope: Title[] = [];

  constructor(private readonly signature: Signature) {}

  of(typed: TypedTerm, argument?: Title): Title {
    const { term, type, children } = typed;
    if (term.kind === "lambda" && argument !== undefined) {
      this.scope.push(argument);
      const title = this.of(children[0]);
      this.scope.pop();
      return title;
    }
    const head = term.kind === "application" ? term.head : term;
    const phrase = head.kind === "constant" ? (this.signature.get(head.name)?.phrases[0] ?? head.name) : undefined;
    if (type.kind === "function" && argument === undefined)
      return term.kind === "constant" ? (phrase as string) : "answer";
    if (phrase !== undefined) return term.kind === "constant" && type.kind === "entity" ? "answer" : phrase;
    if (term.kind === "bound") return this.scope[this.scope.length - 1 - term.index];
    if (term.kind === "literal") return type.kind === "text" ? "label" : "value";
    const name = operatorOf(term);
    return name === undefined ? "value" : this.ofBuiltIn(name, children.slice(1));
  }

  private ofBuiltIn(name: OperatorName, args: readonly TypedTerm[]): Title {
    const [first, second] = args;
    if (name === "tuple") return args.map((arg) => this.of(arg));
    if (name === "list" || name === "union") return common(args.map((arg) => this.of(arg)));
    if (name === "count") return "count";
    if (name === "daysBetween") return "days";
    if (name === "minutesBetween") return "minutes";
    if (KEEPS_MEMBERS.has(name)) return this.of(first);
    if (name === "rowNumber") return "row number";
    if (name === "numberIn" || name === "dateIn" || name === "itemsOf") return this.of(first);
    if (name === "map" || name === "flatMap") return this.of(second, this.of(first));
    if (name === "group") {
      const members = this.of(first);
      return [this.of(second, members), members];
    }
    if (name === "keyOf" || name === "membersOf") {
      const group = this.of(first);
      return typeof group === "string" ? group : group[name === "keyOf" ? 0 : 1];
    }
    const prefix = PREFIXES[name];
    if (prefix !== undefined) {
      const title = titleText(second === undefined ? this.of(first) : this.of(second, this.of(first)));
      return `${prefix} ${title === "answer" ? "values" : title}`;
    }
    if (INFIXES[name] === undefined) return "answer";
    const [left, right] = args.map((arg) => this.ofOperand(arg));
    return left === right && name === "subtract" ? `difference in ${left}` : `${left} ${INFIXES[name]} ${right}`;
  }

  private ofOperand(typed: TypedTerm): string {
    if (typed.term.kind === "literal") return String(typed.term.value);
    const text = titleText(this.of(typed));
    return (operatorOf(typed.term) ?? "") in INFIXES ? `(${text})` : text;
  }
}

export function titleOf(typed: TypedTerm, signature: Signature): Title {
  return new Titler(signature).of(typed);
}
