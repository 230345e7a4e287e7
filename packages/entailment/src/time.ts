import type { Postulate } from "./postulates.js";
import type { Vocabulary } from "./vocabulary.js";

/** A thing can undergo these only once. */
const ONCE = "write discover invent found build create compose bear kill".split(" ");

/** Rules grow as the cube of the years. The hypothesis names the last of them. */
const MOST_YEARS = 10;

function yearOf(name: string): number | undefined {
  const digits = /_([12]\d{3})$/.exec(name)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** What follows from the order of the years that the sentences name. */
function years(vocabulary: Vocabulary): Postulate[] {
  const dated = vocabulary
    .ofKind("name")
    .flatMap(({ name }) => (yearOf(name) === undefined ? [] : [{ name, year: Number(yearOf(name)) }]));
  const whole = dated.filter(({ name }) => name.startsWith("year_")).slice(-MOST_YEARS);
  return whole.flatMap(({ name, year }): Postulate[] => {
    const rule = (from: string, to: string): Postulate => [`the calendar around ${year}`, from, to];
    const [earlier, later] = [whole.filter((one) => one.year < year), whole.filter((one) => one.year > year)];
    const within = dated.filter((one) => one.year === year && one.name !== name);
    const once = ONCE.filter((verb) => vocabulary.has(`${verb}_v`)).map(
      (verb) => `${verb}_v(e) & object(e,x) & ${verb}_v(f) & object(f,x)`,
    );
    return [
      ...within.flatMap((one) => ["in", "on"].map((at) => rule(`${at}_p(e,${one.name})`, `in_p(e,${name})`))),
      ...later.flatMap((one) => [
        rule(`in_p(e,${name})`, `before_p(e,${one.name})`),
        rule(`in_p(e,${one.name})`, `after_p(e,${name})`),
        rule(`in_p(e,${name}) & in_p(f,${one.name})`, "before_p(e,f)"),
        ...once.map(
          (twice): Postulate => [
            "it can happen only once",
            `${twice} & in_p(e,${name}) & in_p(f,${one.name})`,
            "false",
          ],
        ),
      ]),
      ...earlier.flatMap((start) =>
        later.map((end) => rule(`from_p(e,${start.name}) & to_p(e,${end.name})`, `in_p(e,${name})`)),
      ),
    ];
  });
}

/** "Smith left before Jones left. Jones left before Anderson left" speaks of one leaving by Jones. */
function orderings(vocabulary: Vocabulary): Postulate[] {
  if (!vocabulary.has("before_p") && !vocabulary.has("after_p")) return [];
  const sameEvents = vocabulary.ofKind("verb").flatMap(({ name, lemma }): Postulate[] => {
    const both = `${name}(e) & subject(e,x) & ${name}(f) & subject(f,x)`;
    return [
      [`each "${lemma}" with one subject is one event`, `${both} & before_p(a,e) & before_p(f,b)`, "before_p(a,b)"],
    ];
  });
  return [
    ['"before" is the converse of "after"', "before_p(x,y)", "after_p(y,x)"],
    ['"after" is the converse of "before"', "after_p(x,y)", "before_p(y,x)"],
    ['"before" is transitive', "before_p(x,y) & before_p(y,z)", "before_p(x,z)"],
    ...sameEvents,
  ];
}

export function timePostulates(vocabulary: Vocabulary, isPresent: boolean): Postulate[] {
  const now = ["now", "currently", "presently"].map(
    (adverb): Postulate => [`the present tense means "${adverb}"`, "subject(e,x)", `${adverb}_r(e)`],
  );
  return [...years(vocabulary), ...orderings(vocabulary), ...(isPresent ? now : [])];
}
