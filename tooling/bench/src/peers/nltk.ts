import { execFileSync } from "node:child_process";
import { parseLexicon, parseSentence } from "@denotate/lexicon-parser";
import { normalize, parseTerm, reduce, sameTerm, type Term } from "@denotate/logic";
import { createEvaluator, createModel, type Model, memoryExecutor } from "@denotate/worlds";
import { median, timed } from "../harness/clock.js";
import { diceOf } from "../harness/dice.js";
import { showTime } from "../harness/report.js";
import { sentenceOf, TEXTBOOK } from "../suite/ccg.js";
import { loversOf } from "../suite/formulas.js";
import { type Comparison, showLead } from "./comparison.js";
import { peerScript, pythonWith } from "./install.js";

const FORMULA = "all x.(man(x) -> exists y.(woman(y) & loves(x,y)))";
const EVERY_MAN = "(\\P Q.all x.(P(x) -> Q(x)))(\\x.man(x))";
const A_WOMAN = "(\\P Q.exists y.(P(y) & Q(y)))(\\x.woman(x))";
const REDEX = `(${EVERY_MAN})((\\X x.X(\\y.loves(x,y)))(${A_WOMAN}))`;
/** The CPU time after which NLTK's chart parser is stopped. */
const PATIENCE_SECONDS = 10;

interface Contest {
  readonly work: string;
  /** Enough to take some milliseconds. */
  readonly calls: number;
  ours(): unknown;
  /** Whether NLTK's result is ours. */
  agrees(theirs: string): boolean | Promise<boolean>;
}

async function warmCpuMs({ ours, calls }: Contest): Promise<number> {
  const lap = async (): Promise<void> => {
    for (let call = 0; call < calls; call++) {
      const result = ours();
      if (result instanceof Promise) await result;
    }
  };
  const laps: number[] = [];
  while (laps.length < 18) laps.push((await timed(lap)).cpuMs / calls);
  return median(laps.slice(9));
}

/** Parsing, reducing and evaluating formulas, and CCG parsing, beside NLTK. */
export async function nltkPeer(): Promise<Comparison> {
  const python = pythonWith("nltk==3.10.4");
  const [formula, redex, lexicon] = [parseTerm(FORMULA), parseTerm(REDEX), parseLexicon(TEXTBOOK)];
  const worlds = [100, 1000].map((size) => loversOf(size, diceOf(size)));
  const sentences = [5, 8, 11, 15].map((words) => sentenceOf(words, "the", diceOf(words)).text);
  const isSame = (ours: Term, theirs: string): boolean => sameTerm(normalize(ours), normalize(parseTerm(theirs)));
  // A new evaluator each time, so that no result is remembered. The model keeps its indices.
  const isTrue = (model: Model): boolean => {
    const outcome = createEvaluator(model).evaluate(formula);
    return outcome.ok && memoryExecutor.view(outcome.denotation).rows[0][0] === true;
  };
  const contests: Contest[] = [
    {
      work: "Parse a formula",
      calls: 10_000,
      ours: () => parseTerm(FORMULA),
      agrees: (theirs) => isSame(formula, theirs),
    },
    {
      work: "Reduce a sentence's term",
      calls: 10_000,
      ours: () => reduce(redex),
      agrees: (theirs) => isSame(reduce(redex), theirs),
    },
    ...worlds.map((world): Contest => {
      const model = createModel(world);
      const work = `Evaluate the formula on ${world.individuals.length} individuals`;
      return { work, calls: 100, ours: () => isTrue(model), agrees: (theirs) => theirs === "True" && isTrue(model) };
    }),
    ...sentences.map((sentence): Contest => {
      const ours = (): ReturnType<typeof parseSentence> => parseSentence(sentence, { lexicon });
      const agrees = async (theirs: string): Promise<boolean> =>
        (await ours()).readings.some(({ term }) => isSame(term, theirs));
      return {
        work: `CCG, ${sentence.split(" ").length} words: our meanings, and NLTK's first`,
        calls: 50,
        ours,
        agrees,
      };
    }),
  ];

  const input = JSON.stringify({
    formula: FORMULA,
    redex: REDEX,
    lexicon: TEXTBOOK,
    worlds,
    sentences,
    seconds: PATIENCE_SECONDS,
  });
  const { version, timings }: { version: string; timings: ({ ms: number; result: string } | null)[] } = JSON.parse(
    execFileSync(python, [peerScript("nltk-side.py")], { input, encoding: "utf8" }),
  );
  const figures: { work: string; ours: number; theirs?: number }[] = [];
  for (const [at, contest] of contests.entries()) {
    const theirs = timings[at];
    if (theirs !== null && !(await contest.agrees(theirs.result)))
      throw new Error(`${contest.work}: NLTK gave ${theirs.result}`);
    figures.push({ work: contest.work, ours: await warmCpuMs(contest), theirs: theirs?.ms });
  }
  return {
    title: `Beside NLTK ${version}, in CPU time`,
    header: ["work", "Denotate", "NLTK", "times as fast"],
    rows: figures.map(({ work, ours, theirs }) =>
      theirs === undefined
        ? [work, showTime(ours), `none in ${PATIENCE_SECONDS} s`, ""]
        : [work, showTime(ours), showTime(theirs), showLead(ours, theirs)],
    ),
    figures,
  };
}
