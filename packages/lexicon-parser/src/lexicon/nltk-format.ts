import { constant, mapLeaves, normalize, parseTerm, type Term } from "@denotate/logic";
import { atomicCategory } from "../ccg/category.js";
import { COMBINATORS } from "../ccg/combinators.js";
import { Grammar } from "../ccg/grammar.js";
import { Entry, Lexicon } from "./lexicon.js";
import { wordsOfPhrase } from "./phrases.js";
import { raisingRulesFor } from "./raising.js";
import { Scope } from "./scope.js";
import { type LexiconFile, type Piece, statementsOf } from "./source.js";

const DEFINITION = /^(\S+?)\s*(::|[-=]{1,9}>)/;
const LOGICAL = /^(?:and|or|not|implies|iff|exists|forall|the)$/;

/** NLTK has no built-ins, so `take`, `member` and `max` are words like any other. `the` stays iota. */
function readTerm(text: string): Term {
  const words = new Set(text.match(/\w+/g)?.filter((word) => !LOGICAL.test(word)));
  return mapLeaves(parseTerm(text), (leaf) =>
    leaf.kind === "operator" && words.has(leaf.name) ? constant(leaf.name) : leaf,
  );
}

function readEntry(word: string, rest: Piece, scope: Scope): Entry {
  const [category, braced] = rest.cut("{");
  const written = braced?.cutAt("}", "book => N {book}")[0];
  // NLTK does not check types, and its own examples are ill-typed.
  const term = written?.read((text) => normalize(readTerm(text))) ?? constant(word);
  return new Entry([wordsOfPhrase(word)], scope.categoryAt(category), 0, rest, () => term);
}

/** Reads a lexicon in NLTK's format, with NLTK's default rules. A word with no meaning stands for itself. */
export function readNltkLexicon(file: LexiconFile): Lexicon {
  const scope = new Scope(undefined);
  const primitives: string[] = [];
  const entries: Entry[] = [];
  for (const line of statementsOf(
    file,
    (text) => text.split("#")[0],
    () => false,
  )) {
    if (line.text.startsWith(":-")) {
      for (const { text } of line.slice(2).list()) {
        primitives.push(text);
        scope.types.set(text, undefined);
      }
      continue;
    }
    const [head, name, sign] =
      DEFINITION.exec(line.text) ?? line.fail('Expected "word => Category" or "Name :: Category".');
    const rest = line.slice(head.length);
    if (sign === "::") scope.aliases.set(name, scope.categoryAt(rest.cut("{")[0]));
    else entries.push(readEntry(name, rest, scope));
  }
  const names = Object.keys(COMBINATORS).filter((name) => name !== "coordination");
  const grammar = new Grammar({
    roots: [atomicCategory(primitives[0])],
    combinators: Object.fromEntries(names.map((name) => [name, 0])),
    unaryRules: raisingRulesFor(entries.map(({ category }) => category)),
  });
  return new Lexicon(grammar, entries, new Map(), scope);
}
