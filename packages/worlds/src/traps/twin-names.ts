import { fold } from "@denotate/english";
import { spellingsInNames } from "@denotate/english/internal";
import { editDistance } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import { profileColumn } from "../relational/profile.js";
import type { TextColumn } from "../relational/table.js";

/** Two values of a column, by their codes, that may be one name. */
export type Twins = readonly [number, number];

const MAX_VALUES = 50_000;
/** Slips are looked for among this many of the commonest values, each against all the rare ones of its first letter. */
const MAX_COMMON = 300;
/** A slip is this many times rarer than the name that was meant. */
const RARER = 4;

const LEGAL_FORM = /(?: (?:and )?(?:ltd|inc|llc|llp|plc|corp|co|gmbh|pty|pvt))+$/;
/** Signs and decimal points stay: "C++" is not "C", nor "1.5 kg" "15 kg". */
const WORD = /(?:[\p{L}\p{M}]+|\p{N}+(?:\P{L}\p{N}+)*)(?:-$)?|[+#<>=%*\p{Sc}\p{So}]|^-/gu;

function shortest(word: string): string {
  return spellingsInNames(word).reduce((best, other) => (other.length < best.length ? other : best), word);
}

/** A digit with no real word beside it, or an address such as "example.co". */
function isCode(text: string): boolean {
  return text.includes(" ") ? /\d/.test(text) && !/\p{L}{3}/u.test(text) : /\d|\.[a-z]/.test(text);
}

/** A name without what varies from one typist to the next, or nothing for a code. */
function bareName(text: string): string | undefined {
  if (new Set(text.toLowerCase()).size < 3 || isCode(text)) return undefined;
  const plain = fold(text.replace(/^(\p{L}+), (\p{L}+)$/u, "$2 $1")).replace("&", " and ");
  const words = (plain.match(WORD) ?? []).map(shortest).join(" ");
  return words.replace(/^the /, "").replace(LEGAL_FORM, "").replaceAll(" ", "") || undefined;
}

/**
 * Whether `slip` is `name` with one letter dropped, added, swapped or mistyped. Different names mostly differ at an end
 * (Gambia, Zambia; Daniel, Daniela), in a short word (Mark, Mary; Team A, Team B) or by a consonant (Iceland, Ireland).
 */
function isSlip(slip: string, name: string): boolean {
  if (editDistance(slip, name, 1) !== 1) return false;
  const [slips, names] = [slip.split(" "), name.split(" ")];
  const at = names.findIndex((word, i) => word !== slips[i]);
  const [typed = "", meant = ""] = [slips[at], names[at]];
  if (meant.length < 5 || /\P{L}/u.test(typed + meant) || typed[0] !== meant[0]) return false;
  const same = (drop: RegExp): boolean => typed.replace(drop, "") === meant.replace(drop, "");
  const isSwap = [...typed].sort().join() === [...meant].sort().join();
  if (isSwap || same(/(.)(?=\1)/g)) return true;
  return typed.at(-1) === meant.at(-1) && (typed.length !== meant.length || meant.length > 7 || same(/[aeiouy]/g));
}

export function usesOf(codes: Int32Array, size: number): Int32Array {
  const uses = new Int32Array(size);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) uses[codes[row]]++;
  return uses;
}

function slipsIn(dictionary: readonly string[], uses: Int32Array, ranked: readonly number[]): Twins[] {
  const names = dictionary.map(fold);
  const rare = new Map<string, number[]>();
  for (const code of ranked) {
    const start = names[code][0];
    if (RARER * uses[code] <= uses[ranked[0]] && !rare.get(start)?.push(code)) rare.set(start, [code]);
  }
  return ranked
    .slice(0, MAX_COMMON)
    .flatMap((common) =>
      (rare.get(names[common][0]) ?? [])
        .filter((code) => RARER * Math.max(uses[code], 1) <= uses[common] && isSlip(names[code], names[common]))
        .map((code): Twins => [common, code]),
    );
}

/** The pairs of a column's values that look like one name spelt two ways, with the commoner first. */
export const twinsIn = oncePer((column: TextColumn): Twins[] => {
  const { dictionary, codes } = column;
  if (dictionary.length > MAX_VALUES) return [];
  const { role, personal } = profileColumn(column);
  if (role === "identifier" || role === "prose") return [];
  const uses = usesOf(codes, dictionary.length);
  const ranked = [...dictionary.keys()].sort((a, b) => uses[b] - uses[a]);
  const commonest = new Map<string, number>();
  const twins: Twins[] = [];
  const different = ranked.filter((code) => {
    const name = bareName(dictionary[code]);
    if (name === undefined) return false;
    const usual = commonest.get(name);
    if (usual === undefined) commonest.set(name, code);
    else twins.push([usual, code]);
    return usual === undefined;
  });
  // Among first names or surnames alone, one letter makes another person: Sara and Sarah, Johnson and Johnston.
  const isBareName = (personal || /name/i.test(column.header)) && !dictionary[ranked[0]]?.includes(" ");
  return isBareName ? twins : [...twins, ...slipsIn(dictionary, uses, different)];
});
