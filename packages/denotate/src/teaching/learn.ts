import type { Rows, View } from "@denotate/core";
import { readDates, tokenize } from "@denotate/english";
import { isoDay } from "@denotate/english/internal";
import { createSynthesizer } from "@denotate/learning";
import { DenotateError, normalize, parseTerm, printTerm, type Term, typeOf } from "@denotate/logic";
import { memoryExecutor } from "@denotate/worlds";
import { checkerOf, evidenceOf, rowsOf } from "./answers.js";
import { isConvincing, type LessonRecord } from "./file.js";
import type { Correction, Pupil } from "./lessons.js";
import type { Memory } from "./memory.js";
import type { Pattern } from "./pattern.js";
import { type Guess, Guesser, viewsOf } from "./search.js";
import { slotsOf } from "./slots.js";

/** The forms that fit a correction, the likeliest first. `evidence` is absent where the user gave the form. */
interface Finding {
  readonly forms: readonly Term[];
  readonly evidence?: number;
  readonly answer?: Rows["rows"];
}

const SEARCH_MS = 600;
const OVERTIME = 5;
/** A reading with less than this share of the likeliest one's probability is no rival. */
const NEGLIGIBLE = 0.02;
const MAX_RIVALS = 8;
/** What it counts for, in bits, that a parser had the form among its few readings of the whole question. */
const READ_SO = 4;

/** Another example of an earlier lesson rules out some of its forms, and bears out the rest. */
async function borneOut(
  question: string,
  pattern: Pattern,
  isRight: (view?: View) => boolean,
  pupil: Pupil,
  memory: Memory,
): Promise<Finding | undefined> {
  for (const { record, carried } of await memory.matches(question, pattern, { now: pupil.now })) {
    const forms = carried.flatMap((one) => (one && one.changes > 0 && !one.isGuess ? one.form : []));
    const views = await viewsOf(forms, pupil.source, {});
    const right = forms.filter((_, at) => isRight(views[at]));
    if (right.length > 0) return { forms: right, evidence: record.evidence };
  }
  return undefined;
}

async function searchFor(
  question: string,
  answer: Rows["rows"],
  isRight: (view?: View) => boolean,
  pupil: Pupil,
  timeoutMs: number,
): Promise<Finding> {
  const deadline = performance.now() + timeoutMs;
  const guesser = await Guesser.of(question, pupil);
  const parsed = (await guesser.parsed()).filter(({ view }) => isRight(view));
  const whole = parsed.filter(({ isWhole }) => isWhole);
  const likeliest = Math.max(...whole.map(({ share }) => share));
  if (whole.length > 0)
    return {
      forms: whole.flatMap(({ form, share }) => (share >= NEGLIGIBLE * likeliest ? form : [])),
      evidence: READ_SO,
    };

  // A search that has found nothing yet may take longer, since failing would cost the user more.
  const filled: Guess[] = [];
  const timeLeft = (): number => deadline + (filled.length > 0 ? 0 : OVERTIME * timeoutMs) - performance.now();
  for await (const guess of guesser.filled(() => timeLeft() > timeoutMs / 3))
    if (isRight(guess.view)) filled.push(guess);
  const isInMemory = pupil.source.executor.name === memoryExecutor.name;
  const limits = { timeoutMs: Math.max(timeLeft(), timeoutMs / 3), maxForms: MAX_RIVALS };
  const built = isInMemory ? await createSynthesizer(pupil.source).synthesize(question, answer, limits) : [];
  const fresh = await guesser.run(built.map((form) => ({ form })));
  return { forms: [...filled, ...parsed, ...fresh].map(({ form }) => form), evidence: 0 };
}

async function fromAnswer(
  question: string,
  pattern: Pattern,
  correction: Extract<Correction, { answer: unknown }>,
  pupil: Pupil,
  memory: Memory,
): Promise<Finding> {
  const { world } = pupil.source;
  const answer = await rowsOf(correction.answer, world);
  const isRight = checkerOf(answer, world.signature);
  const { forms, evidence } =
    (await borneOut(question, pattern, isRight, pupil, memory)) ??
    (await searchFor(question, answer, isRight, pupil, correction.timeoutMs ?? SEARCH_MS));
  if (forms.length === 0)
    throw new DenotateError(
      "input",
      "I found no reading that gives that answer. Check it, or say what the question means in other words.",
    );
  // A form that leaves out one of the question's values gives the answer only by chance, if another uses them all.
  const used = forms.map((form) => slotsOf(pattern.pieces, form, world.signature).filter(Boolean).length);
  const fullest = forms.filter((_, at) => used[at] === Math.max(...used));
  return {
    forms: fullest.slice(0, 1 + MAX_RIVALS),
    answer,
    evidence: evidence === undefined ? undefined : Math.round(10 * (evidence + evidenceOf(answer))) / 10,
  };
}

async function fromForm(given: Term | string, { source }: Pupil): Promise<Finding> {
  const { signature } = source.world;
  if (typeof given !== "string" && typeof given?.kind !== "string")
    throw new DenotateError("usage", "A form must be a term or its text.");
  const written = typeof given === "string" ? parseTerm(given, { signature }) : given;
  typeOf(written, signature);
  const form = normalize(written);
  const [outcome] = source.executor.supports(form) ? await source.executor.execute([form], source.situation) : [];
  if (!outcome?.ok) throw new DenotateError("input", `That form gives no answer here. ${outcome?.reason ?? ""}`.trim());
  return { forms: [form] };
}

/** Whether it has words that count from the day of asking, such as "last month". */
function isRelative(question: string): boolean {
  const datesIn = (year: number): string => JSON.stringify(readDates(question, tokenize(question), new Date(year, 0)));
  return datesIn(2000) !== datesIn(2001);
}

async function fromQuestion(other: string, question: string, pupil: Pupil): Promise<Finding> {
  const { status, term, reason } = await pupil.ask(other);
  if (status !== "answered") throw new DenotateError("input", `I am not sure what "${other}" means either. ${reason}`);
  if (isRelative(other) && !isRelative(question))
    throw new DenotateError(
      "input",
      "That counts from today and the question does not, so the lesson would go out of date. Give the dates, or define a term.",
    );
  return { forms: [term as Term] };
}

/** Works out what a correction teaches. It changes nothing. */
export async function learn(
  question: string,
  correction: Correction,
  pupil: Pupil,
  memory: Memory,
): Promise<LessonRecord> {
  const ways = ["form", "answer", "means"].filter(
    (way) => (correction as Record<string, unknown>)?.[way] !== undefined,
  );
  if (ways.length !== 1) throw new DenotateError("usage", "Teach with one of { form }, { answer } and { means }.");
  const now = pupil.now ?? new Date();
  const pattern = await memory.patternOf(question, { now });
  const { forms, evidence, answer } =
    ways[0] === "form"
      ? await fromForm((correction as { form: Term }).form, pupil)
      : ways[0] === "means"
        ? await fromQuestion((correction as { means: string }).means, question, pupil)
        : await fromAnswer(question, pattern, correction as { answer: string }, pupil, memory);
  const [form, ...rivals] = forms.map((one) => printTerm(one, { signature: pupil.source.world.signature }));
  const day = isRelative(question) ? isoDay(now.getFullYear(), now.getMonth() + 1, now.getDate()) : undefined;
  const record = { question, form, rivals: rivals.length > 0 ? rivals : undefined, evidence, day };
  return isConvincing(record) ? record : { ...record, answer };
}
