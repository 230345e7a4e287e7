import { plural, singular } from "@denotate/english";

/** A verb's spellings. There may be spares, such as "visitted", since they are only ever matched, never shown. */
export interface VerbForms {
  readonly base: string;
  readonly third: string;
  readonly past: readonly string[];
  readonly participle: readonly string[];
  readonly ing: readonly string[];
}

// Each verb is base:past:participle, or base:past where those two are the same.
const IRREGULAR = `beat:beat:beaten become:became:become begin:began:begun bite:bit:bitten break:broke:broken bring:brought
  build:built buy:bought catch:caught choose:chose:chosen come:came:come cut:cut do:did:done draw:drew:drawn
  drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought find:found
  fly:flew:flown forget:forgot:forgotten get:got give:gave:given go:went:gone grow:grew:grown have:had hear:heard
  hide:hid:hidden hit:hit hold:held hurt:hurt keep:kept know:knew:known lead:led leave:left lend:lent lose:lost make:made
  meet:met pay:paid put:put read:read ride:rode:ridden run:ran:run say:said see:saw:seen seek:sought sell:sold send:sent
  shoot:shot show:showed:shown sing:sang:sung sit:sat sleep:slept speak:spoke:spoken spend:spent stand:stood
  steal:stole:stolen swim:swam:swum take:took:taken teach:taught tell:told think:thought throw:threw:thrown
  understand:understood wear:wore:worn win:won write:wrote:written`;

/** Each irregular verb's forms, by any one of them. */
const IRREGULAR_ROWS = new Map(
  IRREGULAR.split(/\s+/)
    .map((row) => row.split(":"))
    .flatMap((forms) => forms.map((form) => [form, forms] as const)),
);

/** The stems that take "-ed" and "-ing". A short verb must double its last letter, and a longer one may. */
function stemsOf(base: string): string[] {
  if (!/(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/.test(base)) return [base];
  const doubled = base + base.at(-1);
  return /[aeiouy][^aeiou]+[aeiou]/.test(base) ? [base, doubled] : [doubled];
}

function inflect(base: string): VerbForms {
  const stems = stemsOf(base);
  const row = IRREGULAR_ROWS.get(base);
  const regular = stems.map(
    (stem) => `${stem.replace(/e$/, "").replace(/(?<=[^aeiou])y$/, base.endsWith("y") ? "i" : "y")}ed`,
  );
  const [past, participle] = row?.[0] === base ? [[row[1]], [row[2] ?? row[1]]] : [regular, regular];
  const third =
    base === "have"
      ? "has"
      : /[^o]o$/.test(base)
        ? `${base}es`
        : /s$|[^aeiou]y$|[xz]$|[cs]h$/.test(base)
          ? plural(base)
          : `${base}s`;
  const ing = stems.map((stem) => `${stem.replace(/ie$/, "y").replace(/(?<=[^eo])e$/, "")}ing`);
  return { base, third, past, participle, ing };
}

function spellings({ third, past, participle, ing }: VerbForms): string[] {
  return [third, ...past, ...participle, ...ing];
}

/** The verbs that a word could be a form of: "likes" and "liked" both give "like". */
export function verbsFor(word: string): VerbForms[] {
  const cut = word.replace(/(?:e?s|ed|ing)$/, "");
  const guesses = [
    IRREGULAR_ROWS.get(word)?.[0],
    word === "has" ? "have" : singular(word),
    cut,
    `${cut}e`,
    cut.slice(0, -1),
    `${cut.slice(0, -1)}y`,
  ];
  const verbs = [...new Set(guesses)].flatMap((base) => (base === undefined || base.length < 2 ? [] : inflect(base)));
  const inflected = verbs.filter((verb) => verb.base !== word && spellings(verb).includes(word));
  // "Found" and "need" are verbs in their own right too.
  return inflected.length > 0 && /(?:s|[^e]ed|[aeiou].*ing)$/.test(word) ? inflected : [...inflected, inflect(word)];
}

/** Whether a word looks like a past tense or a participle. */
export function isPast(word: string): boolean {
  return /[^e]ed$|^born$/.test(word) || (IRREGULAR_ROWS.get(word)?.indexOf(word) ?? 0) > 0;
}

/** The verbs that a noun for a doer could come from: "director" gives "direct", and "writer" gives "write". */
export function verbsBehind(noun: string): string[] {
  if (noun === "author") return ["write"];
  const stem = /^(.{3,})[eo]r$/.exec(noun)?.[1];
  if (stem === undefined) return [];
  return [stem, `${stem}e`, stem.slice(0, -1)].filter((base) => inflect(base).ing.includes(`${stem}ing`));
}
