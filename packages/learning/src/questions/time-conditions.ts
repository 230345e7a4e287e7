import { unfit } from "./chance.js";
import { type Condition, phrased, type Sampler, stated } from "./condition.js";
import type { Field } from "./subject.js";
import { type PeriodSize, periodWords } from "./wording.js";

const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** With one column of dates, a question need not name it. */
function dateCondition(query: string, field: Field, words: string, sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const verb = field.column.profile.words.find((word) => /[a-z]{2}ed$|^(?:born|built|sold|paid|due)$/.test(word));
  if (verb !== undefined && chance.maybe(0.7))
    return { ...phrased(query, `${verb} ${words}`, "were"), adverbial: undefined };
  const isOnly = new Set([...subject.dates, ...subject.years]).size <= 1;
  return isOnly && chance.maybe(0.8) ? phrased(query, words, "were") : stated(query, field, words, sampler);
}

export function dated(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const field = sampler.fresh([...subject.dates, ...subject.years]);
  const isYear = field.column.data.kind === "number";
  const timeOf = (cell: string | number): number => (isYear ? Date.UTC(cell as number, 0) : (cell as number));
  const cell = sampler.cell(field);
  const condition = (test: string, words: string): Condition => dateCondition(test, field, words, sampler);
  if (!isYear && chance.maybe(0.1)) {
    const day = WEEKDAYS[new Date(cell).getUTCDay()];
    return /^S/.test(day) && chance.maybe(0.6)
      ? condition(
          `(is (weekday ${field.query}) (either "Saturday" "Sunday"))`,
          chance.word("on {a weekend|weekends|the weekend}"),
        )
      : condition(`(is (weekday ${field.query}) "${day}")`, chance.word("on {a $day|$days}", { day, days: `${day}s` }));
  }
  const size = isYear
    ? "year"
    : chance.pick<PeriodSize>(["year", "year", "month", "month", "anyMonth", "anyMonth", "quarter", "day"]);
  if (size !== "anyMonth" && chance.maybe(0.12)) {
    const [a, b] = [cell, sampler.cell(field, cell)]
      .map(timeOf)
      .sort((x, y) => x - y)
      .map((time) => periodWords(time, size, chance));
    if (a.query === b.query) unfit();
    return condition(
      `(between ${field.query} ${a.query} ${b.query})`,
      chance.word("between $a and $b|from $a {to|through} $b", { a: a.words, b: b.words }),
    );
  }
  const op = size === "anyMonth" || chance.maybe(0.55) ? "is" : chance.pick(["lt", "gt", "ge", "le"] as const);
  const period = periodWords(timeOf(cell), size, chance);
  const pattern = {
    is: size === "day" ? "on $p" : "{in|in|in|during} $p",
    lt: "{before|before|prior to|earlier than} $p",
    gt: "{after|after|later than} $p",
    ge: "since $p|from $p {on|onwards}|$in $p or later",
    le: "up to and including $p|no later than $p|$in $p or earlier",
  }[op];
  return condition(
    `(${op} ${field.query} ${period.query})`,
    chance.word(pattern, { p: period.words, in: size === "day" ? "on" : "in" }),
  );
}

export function clocked(sampler: Sampler): Condition {
  const { chance, subject } = sampler;
  const field = sampler.fresh(subject.clocks);
  const isAfter = chance.maybe(0.5);
  const hour = Math.min(new Date(sampler.cell(field)).getUTCHours() + Number(!isAfter), 23);
  const time = `${String(hour).padStart(2, "0")}:00`;
  const words = `${isAfter ? "after" : "before"} ${chance.maybe(0.6) ? `${hour % 12 || 12}${hour < 12 ? "am" : "pm"}` : time}`;
  const query = `(${isAfter ? "gt" : "lt"} ${field.query} #${time}#)`;
  return subject.clocks.length === 1 ? phrased(query, words, "were") : stated(query, field, words, sampler);
}
