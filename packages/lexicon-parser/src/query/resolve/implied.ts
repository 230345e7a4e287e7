import { unitNamed } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import type { ColumnSchema } from "@denotate/worlds";
import { isAdded } from "../joins/view.js";
import { isSecondaryDate } from "../linking/dates.js";
import { GUESS } from "../linking/proposal.js";
import type { Value, Wanted } from "../sketch.js";
import type { Option } from "./resolution.js";

// Which columns a question may imply without naming them. Each function gives a column's cost and doubt, or nothing.

export type Suitability = (column: ColumnSchema) => readonly [cost: number, doubt?: number] | undefined;

const PLACES = wordSet(
  "location place city town country state address region venue site island district county province destination origin port branch store merchant payee neighborhood station location office campus building room headquarter hometown resort hotel hospital facility clinic school college park restaurant shop course stadium warehouse borough to from",
);
const PEOPLE =
  wordSet(`name person customer client user employee staff owner author writer director artist singer player driver manager agent rep
  representative salesperson seller buyer vendor supplier teacher instructor student doctor assignee member winner coach captain pilot host waiter server cashier operator
  payee merchant donor borrower guest patient passenger recipient sender inspector referee`);
const PARTIES = wordSet("customer client vendor supplier payee merchant opponent opposition contractor");
export const GOODS: ReadonlySet<string> = wordSet(
  "item product article equipment part sku good description model material",
);
const TAKINGS = wordSet("revenue sale total amount turnover spent spend");
/** Words of a header that say what its numbers measure, for a column with no unit written. */
const DIMENSION_WORDS = new Map(
  Object.entries({
    mass: "weight mass",
    length: "length height distance width depth elevation altitude",
    time: "duration age runtime time delay tenure experience length",
    speed: "speed",
    temperature: "temperature",
    area: "area size",
  }),
);

export function optionsFor(columns: readonly ColumnSchema[], suitability: Suitability): Option<ColumnSchema>[] {
  // "Orders in 2023" go by their own date, and not by the date on which the customer joined.
  const joinCost = columns.some(
    (column) => !isAdded(column) && column.profile.role !== "identifier" && suitability(column) !== undefined,
  )
    ? 1.3
    : 0.2;
  const options = columns.flatMap((column): Option<ColumnSchema>[] => {
    const suited = column.profile.words.length === 0 && isAdded(column) ? undefined : suitability(column);
    return suited === undefined ? [] : [[column, suited[0] + (isAdded(column) ? joinCost : 0), suited[1]]];
  });
  const least = Math.min(...options.map(([, cost]) => cost));
  // Among equals the earlier column is a little likelier, but not so much that it is answered over the others.
  const close = options
    .filter(([, cost]) => cost <= least + 1.5)
    .sort((a, b) => a[1] - b[1])
    .slice(0, 3);
  return close.map(([column, cost, doubt], i) => [
    column,
    cost + 0.1 * i,
    close.length === 1 && options.length === 1 ? 0 : doubt,
  ]);
}

function dateSuitability(column: ColumnSchema, columns: readonly ColumnSchema[]): ReturnType<Suitability> {
  const {
    data,
    profile: { role, words },
  } = column;
  if (role !== "time" || data.kind === "time") return undefined;
  const main =
    words.every((word) => /^(?:date|time|year|day|timestamp|datetime)$/.test(word)) ||
    /^(?:order|created|transaction|sale|invoice|purchase)/.test(words[0]);
  return [
    (main ? 0 : 0.1) +
      (main || data.kind === "date" ? 0 : 0.1) +
      (words.includes("birth") ? 1 : 0) +
      (isSecondaryDate(column, columns) ? 0.8 : 0) +
      (data.kind === "date" ? 0 : 0.2),
  ];
}

/** Prefers the main one of several: `Order date` over `Ship date`. */
function withLead(suitability: Suitability, columns: readonly ColumnSchema[]): Suitability {
  const lead = columns.some((column) => suitability(column)?.[0] === 0);
  return (column) => {
    const suited = suitability(column);
    return suited && [suited[0] + (lead && suited[0] > 0 ? 1.2 : 0), suited[1]];
  };
}

export function suitabilityFor(wanted: Wanted, columns: readonly ColumnSchema[]): Suitability {
  switch (wanted) {
    case "date":
      return withLead((column) => dateSuitability(column, columns), columns);
    case "time":
      return ({ profile }) => (profile.hasClock ? [0] : undefined);
    case "place":
      return ({ data, profile }) =>
        data.kind === "text" && PLACES.has(profile.head)
          ? [/^(?:location|address)$/.test(profile.head) ? 0 : 0.6]
          : undefined;
    case "person":
      return ({ profile }) =>
        profile.role !== "measure" &&
        (profile.personal ||
          PEOPLE.has(profile.head) ||
          profile.words.at(-1) === "by" ||
          /(?:ant|ist|ian)$/.test(profile.head)) &&
        !profile.words.includes("type")
          ? [profile.role === "identifier" ? 1.5 : 0.2]
          : undefined;
    case "party":
      return ({ data, profile }) =>
        data.kind === "text" && PARTIES.has(profile.head) && !profile.words.includes("type") ? [0] : undefined;
    case "goods":
      return ({ data, profile }) =>
        data.kind === "text" && GOODS.has(profile.head) ? [profile.role === "identifier" ? 0.8 : 0] : undefined;
    case "measure":
      return ({ profile }) => {
        if (profile.role !== "measure") return undefined;
        return columns.every((other) => other.profile === profile || other.profile.role !== "measure")
          ? [0.3]
          : profile.money && profile.words.some((word) => TAKINGS.has(word))
            ? [0.8, 0.3]
            : [profile.money ? 1.4 : 1.8, GUESS];
      };
    default:
      return () => undefined;
  }
}

export function holdsNumber({ data, profile }: ColumnSchema, value: number): boolean {
  return (
    data.kind === "number" &&
    value >= profile.min &&
    value <= profile.max &&
    (data.whole !== undefined || data.values.includes(value))
  );
}

/** Whether a number could be meant as a year of a column of dates or years. */
export function isNearYear({ data, profile: { min, max } }: ColumnSchema, year: number): boolean {
  const [first, last] = data.kind === "date" ? [min, max].map((time) => new Date(time).getUTCFullYear()) : [min, max];
  return year >= first - 10 && year <= last + 10;
}

function amountSuitability(
  value: number,
  symbol: string,
  equality: boolean,
  columns: readonly ColumnSchema[],
): Suitability {
  const dimension = unitNamed(symbol)?.dimension;
  const asDate = suitabilityFor("date", columns);
  const asMeasure = suitabilityFor("measure", columns);
  return (column) => {
    const { role, unit, money, fraction, head, max, unique } = column.profile;
    if (dimension !== undefined) {
      if (role !== "measure") return undefined;
      if (dimension === "money")
        return money
          ? [
              (column.profile.words.some((word) => TAKINGS.has(word)) || head === "price" ? 0.2 : 0.7) +
                (value > max ? 1 : 0),
            ]
          : undefined;
      if (unit !== undefined) return unit.dimension === dimension ? [0.1] : undefined;
      if (dimension === "percent") return fraction ? [0.4] : undefined;
      return DIMENSION_WORDS.get(dimension)?.split(" ").includes(head) && (head === "age") === (symbol === "year")
        ? [0.3]
        : undefined;
    }
    if (role === "time") {
      return Number.isInteger(value) && value > 1000 && isNearYear(column, value) ? asDate(column) : undefined;
    }
    if (equality)
      return role === "identifier" && holdsNumber(column, value)
        ? [unique ? 0.6 : 1.5, unique && value > 20 ? 0 : GUESS]
        : undefined;
    if (head === "age" && value <= 110) return [0.4];
    const spans = ({ profile }: ColumnSchema): boolean =>
      profile.role === "measure" && profile.min <= value && value <= profile.max;
    return spans(column) && columns.filter(spans).length === 1 ? [0.4, 0.2] : asMeasure(column);
  };
}

/** The columns that a value could be compared with. */
export function suitabilityForValue(value: Value, equality: boolean, columns: readonly ColumnSchema[]): Suitability {
  switch (value[0]) {
    case "amount":
      return amountSuitability(value[1], value[2], equality, columns);
    case "calendar": {
      const asDate = suitabilityFor("date", columns);
      const [, year, quarter, month, day] = value;
      const part = day > 0 ? undefined : month > 0 ? "month" : quarter > 0 ? "quarter" : "year";
      return (column) => {
        if (column.data.kind === "number" && part !== "year")
          return year === 0 && column.profile.head === part ? [0] : undefined;
        return asDate(column);
      };
    }
    case "range":
      return suitabilityFor("date", columns);
    case "clock":
      return suitabilityFor("time", columns);
    default:
      return () => undefined;
  }
}
