// Times the CCG parser. Build first, then: npx tsx tooling/bench/src/ccg.ts
// With no source condition the packages load as built, which is what users run.
import { ENGLISH_LEXICON, type Lexicon, parseLexicon, parseSentence } from "@denotate/lexicon-parser";
import { medianMs } from "./timing.js";

/** In NLTK's format, so every combinator is on: composition, crossed composition, substitution and raising. */
const TEXTBOOK = String.raw`:- S, NP, N
the => NP/N {\P.the(P)}
big => N/N {\P x.(big(x) & P(x))}
old => N/N {\P x.(old(x) & P(x))}
man => N {man}
dog => N {dog}
park => N {park}
hill => N {hill}
saw => (S\NP)/NP {\y x.see(x,y)}
often => (S\NP)/(S\NP) {\P x.often(P(x))}
that => (N\N)/(S/NP) {\Q P x.(P(x) & Q(x))}
in => (N\N)/NP {\y P x.(P(x) & inside(x,y))}
in => ((S\NP)\(S\NP))/NP {\y P x.at(P(x),y)}
`;

const WORDS = `lexicon 1
extends english
constant pat, sal, lou : e
constant girl, dog, shark, happy, sad : <e,t>
constant likes, knows, near, brother_of : <e,<e,t>>
`;

async function timeSentence(label: string, lexicon: Lexicon, sentence: string): Promise<void> {
  const parse = (): ReturnType<typeof parseSentence> => parseSentence(sentence, { lexicon, beam: 50 });
  const started = performance.now();
  const { readings, failure } = await parse();
  const first = performance.now() - started;
  if (failure !== undefined) throw new Error(`"${sentence}": ${failure.reason}`);
  const length = sentence.split(" ").length;
  const warm = await medianMs(parse, length > 20 ? 21 : 201);
  const what = `${label}, ${length} words, ${readings.length} meanings`;
  console.log(`${what.padEnd(44)}${warm.toFixed(3).padStart(9)} ms warm${first.toFixed(1).padStart(8)} ms first`);
}

function timeLoad(label: string, check: boolean): void {
  const started = performance.now();
  const { entries } = parseLexicon(ENGLISH_LEXICON, { check });
  console.log(
    `${`${label}, ${entries.length} entries`.padEnd(44)}${(performance.now() - started).toFixed(3).padStart(9)} ms`,
  );
}

timeLoad("Cold load of the fragment", false);
timeLoad("Load with every term checked", true);

const textbook = parseLexicon(TEXTBOOK);
await timeSentence("Textbook", textbook, "the big old man often saw the big old dog");
await timeSentence("Textbook", textbook, "the big old man that the dog saw often saw the dog in the park");
await timeSentence(
  "Textbook",
  textbook,
  `the big old man saw the dog${" in the park in the hill".repeat(5)} in the park`,
);

const fragment = parseLexicon(WORDS);
await timeSentence("Fragment", fragment, "Every happy girl who knows Sal likes a dog that a sad shark never likes");
await timeSentence(
  "Fragment",
  fragment,
  `Every happy girl who knows Sal likes a dog${" near a shark that knows a sad girl".repeat(3)} and is a brother of every dog`,
);
