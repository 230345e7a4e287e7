import type { Candidate, Limits, ParseContext, Parser, Source, Span, View, World } from "@denotate/core";
import { typeFaultOf } from "@denotate/core/internal";
import { contentWords, describe, scalesOf } from "@denotate/english";
import { softmax } from "@denotate/learning";
import { printTerm, type Term, TermMap, uncurry } from "@denotate/logic";
import { isTableWorld } from "@denotate/worlds";
import type { Pupil, Reading } from "./lessons.js";

const MAX_PER_PARSER = 12;
const MAX_VARIANTS = 80;
const MAX_READINGS = 8;
const READINGS_TIMEOUT_MS = 2000;

/** What each form gives, or undefined where it fails. */
export async function viewsOf(
  forms: readonly Term[],
  { executor, situation }: Source,
  limits: Limits,
): Promise<(View | undefined)[]> {
  const supported = forms.filter((form) => executor.supports(form));
  const outcomes = await executor.execute(supported, situation, { timeoutMs: limits.timeoutMs, signal: limits.signal });
  return forms.map((form) => {
    const outcome = outcomes[supported.indexOf(form)];
    return outcome?.ok ? executor.view(outcome.denotation) : undefined;
  });
}

/** A form that a question may have, and what it gives. */
export interface Guess {
  readonly form: Term;
  readonly view: View;
  /** A parser read the question so, and placed every word. */
  readonly isWhole: boolean;
  /** Its share of that parser's probability. */
  readonly share: number;
}

function unplacedBy({ links }: Candidate, question: string): Span[] {
  return contentWords(question).filter((word) => !links.some(({ start, end }) => start < word.end && word.start < end));
}

/** The question as it might be put in words that the grammar knows: each name for an unknown word, or "by" a measure. */
function variantsOf(question: string, unknown: readonly Span[], world: World): string[] {
  const properties = world.signature.declarations.filter(({ type }) => type.kind === "function");
  const names = properties.map(({ phrases }) => phrases[0]);
  const measures = isTableWorld(world)
    ? world.tables.flatMap(({ columns }) =>
        columns.filter(({ profile }) => profile.role === "measure").map(({ phrases }) => phrases[0]),
      )
    : properties
        .filter(({ type }) => [...uncurry(type).parameters, uncurry(type).result].some(({ kind }) => kind === "number"))
        .map(({ phrases }) => phrases[0]);
  const put = ({ start, end }: Span, words: string): string => question.slice(0, start) + words + question.slice(end);
  const filled = unknown.slice(0, 2).flatMap((span) => {
    const others = (text: string): string =>
      unknown.reduce(
        (rest, other) => (other === span ? rest : rest.replace(question.slice(other.start, other.end), "")),
        text,
      );
    return [
      ...measures.flatMap((name) => [`total ${name}`, `average ${name}`]),
      ...names,
      "",
      ...measures.map((name) => `highest total ${name}`),
    ].map((words) => others(put(span, words)));
  });
  const ranks = contentWords(question).some(
    ({ word }) => /^(?:top|bottom|most|least)$/.test(word) || scalesOf(word).length > 0,
  );
  const ranked = ranks
    ? measures.flatMap((name) =>
        ["total ", "average ", ""].map((how) => `${question.replace(/[?.!\s]+$/, "")} by ${how}${name}`),
      )
    : [];
  return [...filled, ...ranked].slice(0, MAX_VARIANTS);
}

/** Finds the forms that a question may have, in two rounds. No form is given twice. */
export class Guesser {
  private readonly seen = new TermMap<true>();
  private unknown: readonly Span[] = [];

  private constructor(
    private readonly question: string,
    private readonly source: Source,
    private readonly world: World,
    private readonly parsers: readonly Parser[],
    private readonly context: ParseContext,
  ) {}

  static async of(question: string, { source, now, parsers }: Pupil): Promise<Guesser> {
    const world = (await source.world.focus?.(question, { now })) ?? source.world;
    return new Guesser(question, source, world, await parsers({ now }), { now });
  }

  /** The parsers' own readings, each parser's best first. */
  async parsed(): Promise<Guess[]> {
    const { question, world, context } = this;
    const [grammar, ...parses] = await Promise.all(
      this.parsers.map((parser) => parser.parse(question, world, context)),
    );
    const [best] = grammar.candidates;
    this.unknown = (best ? unplacedBy(best, question) : grammar.failure?.unplaced) ?? [];
    const isRead = this.unknown.length === 0 && best !== undefined;
    const ranked = parses.flatMap(({ candidates }) => {
      const shares = softmax(candidates.map(({ score }) => score));
      return candidates.slice(0, MAX_PER_PARSER).map((candidate, at) => ({
        form: candidate.form,
        share: shares[at],
        isWhole: isRead && unplacedBy(candidate, question).length === 0,
      }));
    });
    return this.run(ranked.sort((a, b) => Number(b.isWhole) - Number(a.isWhole) || b.share - a.share));
  }

  /** After `parsed`: the grammar's readings of the question with a word filled in. */
  async *filled(hasTime: () => boolean): AsyncGenerator<Guess> {
    for (const variant of variantsOf(this.question, this.unknown, this.world)) {
      if (!hasTime()) return;
      const { candidates } = await this.parsers[0].parse(variant, this.world, this.context);
      yield* await this.run(candidates.slice(0, 2).filter((candidate) => unplacedBy(candidate, variant).length === 0));
    }
  }

  async run(candidates: readonly (Pick<Guess, "form"> & Partial<Guess>)[]): Promise<Guess[]> {
    const fresh = candidates.filter(({ form }) => {
      const isNew = !this.seen.get(form) && typeFaultOf(form, this.source.world.signature) === undefined;
      this.seen.set(form, true);
      return isNew;
    });
    const views = await viewsOf(
      fresh.map(({ form }) => form),
      this.source,
      { timeoutMs: READINGS_TIMEOUT_MS },
    );
    return fresh.flatMap(({ form, isWhole = false, share = 0 }, at) => {
      const view = views[at];
      return view === undefined ? [] : { form, view, isWhole, share };
    });
  }
}

export async function readingsOf(question: string, pupil: Pupil): Promise<Reading[]> {
  const guesser = await Guesser.of(question, pupil);
  const [parsed, filled, deadline] = [await guesser.parsed(), [] as Guess[], performance.now() + READINGS_TIMEOUT_MS];
  for await (const guess of guesser.filled(() => performance.now() < deadline)) filled.push(guess);
  const { signature } = pupil.source.world;
  const whole = parsed.filter(({ isWhole }) => isWhole);
  const guesses = [...whole.slice(0, 3), ...parsed.slice(0, 1), ...filled, ...whole, ...parsed];
  return guesses
    .filter(({ view }, at) => guesses.findIndex((other) => other.view.key === view.key) === at)
    .slice(0, MAX_READINGS)
    .map(({ form, view: { columns, rows } }) => ({
      reading: describe(form, signature),
      form: printTerm(form, { signature }),
      term: form,
      columns,
      rows,
    }));
}
