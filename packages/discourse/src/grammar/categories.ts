import { type Category, parseCategory } from "@denotate/lexicon-parser";
import { OF_NOUN } from "../tagger/tagger.js";

// The Bank's categories make distinctions that change no meaning here, such as whether a prepositional phrase is an
// argument or an adjunct. A frame is a category without them, written short: VP[dcl] is S[dcl]\NP, and ADV is VP\VP.

/** The frame of a mark, or of any word that adds nothing. */
export const NO_FRAME = "-";

export const bracket = (text: string): string => (/[/\\]/.test(text) ? `(${text})` : text);

function withoutFeature(text: string): string {
  return text.replace(/^(VP|S)\[\w+\]$/, "$1");
}

function shorten(category: Category): string {
  if (category.kind === "variable") return NO_FRAME;
  if (category.kind === "atom") {
    const { name, feature = "X" } = category;
    if (name === "s") return feature === "X" ? "S" : `S[${feature}]`;
    return name === "pp" ? "ADV" : name === "conj" ? name : name.toUpperCase();
  }
  const [result, argument] = [shorten(category.result), shorten(category.argument)];
  const { slash } = category;
  if (argument === "ADV" || argument === "PR") return result;
  if (slash === "\\" && argument === "NP" && /^S(?:\[\w+\])?$/.test(result)) return result.replace("S", "VP");
  if (result !== argument) return `${bracket(result)}${slash}${bracket(argument)}`;
  const changed = withoutFeature(result);
  if (slash === "\\" && (changed === "VP" || changed === "S")) return "ADV";
  if (slash === "\\" && changed === "NP") return "N\\N";
  // A modifier of a modifier is taken as one more modifier of the same word.
  return /[/\\]/.test(changed) ? changed : `${changed}${slash}${changed}`;
}

/** The frame of a category in the Bank's notation, such as `((s:dcl\np)/pp)/np`, which gives `VP[dcl]/NP`. */
export function frameOf(label: string): string {
  if (!/^[(a-z]/.test(label) || /^[lr]rb$/.test(label)) return NO_FRAME;
  const written = label.replace(/^pp(?=.*@n$)/, "(n\\n)").replace(OF_NOUN, "");
  return shorten(parseCategory(written.replace(/:(\w+)/g, "[$1]")));
}

/** The chart's category for a frame. Modifiers hand on the feature of what they modify, and nouns never compose. */
export function categoryOf(frame: string): Category {
  const text = frame
    .replaceAll("ADV", "(VP\\VP)")
    .replace(/\b(VP|S)\b(?!\[)/g, "$1[?x]")
    .replace(/VP(\[\??\w+\])/g, "(S$1\\NP)")
    .replace(/([/\\])(?=N\b)|(?<=^\(*NP)([/\\])(?=NP)/g, "$1$2,");
  return parseCategory(text);
}
