import type { Candidate, Link, Parse, ParseContext, Parser, Span } from "@denotate/core";
import { typeFaultOf } from "@denotate/core/internal";
import { contentWords, readNumbers, singular, tokenize } from "@denotate/english";
import {
  apply,
  call,
  constant,
  normalize,
  numberLiteral,
  type OperatorName,
  operatorOf,
  sameTerm,
  type Term,
  TermMap,
} from "@denotate/logic";
import { mentions } from "@denotate/logic/internal";
import type { TableWorld } from "@denotate/worlds";
import { columnsIn, type Found, Fragments, focusOn, PLAUSIBLE } from "../fragments.js";
import { formOf, partsOf, ROW, type Shape, setsOf, shapeOf } from "../shape.js";
import { namedBy } from "../terms/names.js";
import { type Cue, ROWS } from "./cue.js";
import { type Edited, Editor } from "./edits.js";
import { baseOf, merged, withoutTests, withTests } from "./filters.js";

/** A changed form, with the reading of the fragment that it came from, if there was one to read. */
interface Change {
  readonly form: Edited;
  readonly from?: Found;
}

const COMPARISONS: readonly (readonly [RegExp, OperatorName])[] = [
  [/^(?:with )?(?:at least|>=) ?/i, "ge"],
  [/^(?:with )?(?:at most|up to|<=) ?/i, "le"],
  [/^(?:with )?(?:over|above|(?:more|greater|higher|bigger) than|>) ?/i, "gt"],
  [/^(?:with )?(?:under|below|(?:less|fewer|lower|smaller) than|<) ?/i, "lt"],
];
const ANY_TIME = /^(?:time|dates?|days?|weeks?|months?|quarters?|years?|periods?)$/i;
const NEXT_PERIOD =
  /^(?:(?:in|for) )?(?:(?:the )?(?:previous|prior|following)|the next) (?:day|week|month|quarter|year)$/i;
const OPENS_A_TEST = /^(?:in|for|from|on|at|during|since|before|after|until|between|with|where|among)\b/i;
const isTest = (field: Term): boolean =>
  /^(?:and|or|not|eq|[lg][te]|missing|member|textContains|startsWith|endsWith)$/.test(operatorOf(field) ?? "");
const UNFIT = "I cannot change the last question in that way. Ask it in full.";
const NOTE = "This follows up the last question.";

const fromEach = (found: readonly Found[], edit: (shape: Shape) => Edited): Change[] =>
  found.map((from) => ({ from, form: edit(from.shape as Shape) }));

/** Reads one follow-up. No changes means that it did not read as one. */
class FollowUp {
  private readonly editor: Editor | undefined;

  constructor(
    private readonly cue: Cue,
    private readonly previous: Term,
    private readonly table: string,
    private readonly world: TableWorld,
    private readonly fragments: Fragments,
  ) {
    const shape = shapeOf(previous, world);
    this.editor = shape && new Editor(shape, world);
  }

  async changes(): Promise<Change[]> {
    const { cue, editor, fragments } = this;
    const { request, manner } = cue;
    if (request.kind === "change") return this.change(request.fragment);
    if (request.kind === "clear") return this.clear(request.of, request.whole);
    if (request.kind === "unfit") return [{ form: UNFIT }];
    if (editor === undefined) return cue.dependent ? [{ form: UNFIT }] : [];
    switch (request.kind) {
      case "count":
        return [{ form: editor.count() }];
      case "show":
        return [{ form: editor.list() }];
      case "reverse":
        return [{ form: editor.reverse() }];
      case "about": {
        // "Their orders" asks for another table's rows, and would be read as those that have one.
        if (request.owned && this.isOtherTable(request.owned)) return [{ form: UNFIT }];
        const frames = request.frames.map((frame) => frame.map((piece) => (piece === ROWS ? fragments.rows : piece)));
        return (await fragments.read(frames, () => true)).map((from) => ({ from, form: editor.within(from.form) }));
      }
      case "group":
        return fromEach(await fragments.keys(request.fragment), (read) => this.withKey(read, true));
      case "rank":
        if (request.by === undefined) return [{ form: editor.rank(request, undefined) }];
        // After one figure, "sort by price" is a question of its own.
        if (editor.shape.kind === "figure" && request.count === "all" && !cue.linked) return [];
        return fromEach(await this.fields(request.by), ({ key }) => editor.rank(request, key));
      default: {
        const { statistic, name, of } = request as Extract<Cue["request"], { kind: "statistic" }>;
        const refigure = (measure?: Term): Edited => editor.refigure(statistic, measure, manner === "widen");
        if (of === undefined) {
          // "What about the total?" may mean a column called Total. A reading that changes nothing is not the one.
          const [named] = namedBy(name, this.world).filter(({ table }) => table.name === this.table);
          const column = named?.column && editor.refigure(undefined, apply(constant(named.column.name), [ROW]));
          const forms = [refigure(), column ?? UNFIT].filter(
            (form) => typeof form !== "string" && !sameTerm(normalize(form), this.previous),
          );
          return (forms.length > 0 ? forms : [refigure()]).map((form) => ({ form }));
        }
        const found = (await this.fields(of)).filter(({ shape }) => editor.isMeasure(shape?.key as Term));
        const isPlain = (found[0]?.plausibility ?? 0) >= PLAUSIBLE;
        return isPlain ? fromEach(found, ({ key }) => refigure(key)) : this.merge({ start: 0, end: of.end });
      }
    }
  }

  private textOf({ start, end }: Span): string {
    return this.fragments.text.slice(start, end);
  }

  private isOtherTable(fragment: Span): boolean {
    const [last] = contentWords(this.textOf(fragment)).slice(-1);
    const noun = last ? this.textOf(fragment).slice(last.start, last.end) : "";
    return namedBy(noun, this.world).some(({ table, column }) => column === undefined && table.name !== this.table);
  }

  private isDated(subject: Term): boolean {
    return columnsIn(subject, this.world).some(({ profile }) => profile.role === "time");
  }

  private async fields(fragment: Span): Promise<Found[]> {
    return (await this.fragments.keys(fragment)).filter(({ shape }) => shape?.tests.length === 0);
  }

  private withTests(form: Edited, tests: readonly Term[]): Edited {
    if (typeof form === "string" || tests.length === 0) return form;
    return withTests(normalize(form), this.table, tests, this.cue.manner, this.world);
  }

  /** What naming a column does depends on what it holds, and on what the last question was. */
  private withKey({ key, steps, tests }: Shape, saysBy: boolean): Edited {
    const [editor, field] = [this.editor as Editor, key as Term];
    const { kind, steps: old } = editor.shape;
    const isAdded = this.cue.manner === "widen";
    const isRanked = old.some(({ name }) => name === "take" || name.startsWith("arg"));
    const edit = (): Edited => {
      if (editor.isMeasure(field) && (!saysBy || isRanked)) return editor.refigure(undefined, field, isAdded);
      if (saysBy || kind === "groups") return editor.group(field, steps, isAdded);
      if (kind === "rows") return editor.show(partsOf(field), isAdded);
      return editor.countValues(field) ?? editor.group(field, steps, false);
    };
    return this.withTests(edit(), tests);
  }

  private async clear(of: Span | undefined, whole = false): Promise<Change[]> {
    const { previous, world, editor } = this;
    const without = (unwanted: (subject: Term) => boolean): Term => withoutTests(previous, unwanted, world);
    if (whole && editor?.shape.kind === "groups") return [{ form: editor.ungroup() }];
    if (of === undefined) return [{ form: without(() => true) }];
    const part = `${singular(this.textOf(of).toLowerCase())}Of`;
    const found = (await this.fields(of)).map((from) => {
      const key = from.shape?.key as Term;
      // "All months" keeps the year, where that is a test of its own.
      const exact = without((subject) => mentions(subject, key) || operatorOf(subject) === part);
      return { from, form: sameTerm(exact, previous) ? without((subject) => mentions(subject, baseOf(key))) : exact };
    });
    const lifted: Change[] = ANY_TIME.test(this.textOf(of))
      ? [...found, { form: without((subject) => this.isDated(subject)) }]
      : found;
    const changed = lifted.filter(({ form }) => !sameTerm(form as Term, previous));
    if (changed.length > 0) return /^(?:time|dates?)$/i.test(this.textOf(of)) ? changed.slice(-1) : changed.slice(0, 1);
    // With no such filter, "for all years" changes nothing, and "all cities" is a question of its own.
    return this.cue.linked || this.cue.dependent || lifted !== found ? lifted.slice(0, 1) : [];
  }

  /** "Over 100" is about the figure or the column that the last question had. */
  private async threshold(fragment: Span): Promise<Change[] | undefined> {
    const { editor, fragments, world } = this;
    const text = this.textOf(fragment);
    const [words, comparison] = COMPARISONS.find(([shape]) => shape.test(text)) ?? [];
    if (editor === undefined || (comparison === undefined && !/^between \W?\d/i.test(text))) return undefined;
    const tokens = tokenize(words ? text.replace(words, "").replace(/^[$€£]/, "") : "");
    const amount = readNumbers(tokens).find(({ from, to }) => from === 0 && to === tokens.length);
    const { shape, limited } = editor;
    const measure =
      editor.measure ??
      shape.tests
        .flatMap((test) => (test.kind === "application" ? test.args : []))
        .find((part) => editor.isMeasure(part));
    const columns = measure === undefined ? [] : columnsIn(measure, world);
    if (comparison && amount && columns.every(({ profile }) => profile.scale === 1)) {
      const limit = numberLiteral(amount.value);
      if (limited !== undefined) return [{ form: editor.having(comparison, limit) }];
      if (measure !== undefined) return [{ form: this.withTests(this.previous, [call(comparison, measure, limit)]) }];
    }
    if (columns.length !== 1) return undefined;
    // Units and ranges are the grammar's to read. Of groups, it is unclear whether they or their rows are meant.
    const found = await fragments.tests(columns[0].phrases[0], fragment);
    const weighed = shape.kind === "groups" ? found.map((one) => ({ ...one, plausibility: PLAUSIBLE / 2 })) : found;
    return found.length === 0 ? undefined : fromEach(weighed, ({ tests }) => this.withTests(this.previous, tests));
  }

  private async change(fragment: Span): Promise<Change[]> {
    const { cue, editor, fragments, world } = this;
    const threshold = await this.threshold(fragment);
    if (threshold !== undefined) return threshold;
    const text = this.textOf(fragment);
    // After a question about some period, these count from that period and not from today.
    const isOfPeriod = setsOf(this.previous, world).some(({ tests }) => tests.some((test) => this.isDated(test)));
    if (isOfPeriod && NEXT_PERIOD.test(text)) return [{ form: UNFIT }];
    const isLed = cue.linked || cue.dependent || OPENS_A_TEST.test(text);
    const isPlausible = ([best]: readonly Found[]): boolean => (best?.plausibility ?? 0) >= PLAUSIBLE;

    const named = {
      ...fragment,
      start: fragment.start + (/^(?:(?:for|with|of) )?(?:the )?/i.exec(text)?.[0].length ?? 0),
    };
    const isFlag = (field: Term): boolean =>
      isTest(field) || columnsIn(field, world).some(({ profile }) => profile.role === "flag");
    const fields =
      cue.linked && editor ? (await this.fields(named)).filter(({ shape }) => !isFlag(shape?.key as Term)) : [];
    // With nothing to lead it, a fragment must be just values: "2021", "last month". "Orders in Pune" is a question.
    const isBare = ({ links }: Found): boolean => links.every(({ role }) => role === "value" || role === "grammar");
    const isKeyless = fields.length === 0 || !isPlausible(fields);
    const read = isKeyless ? await fragments.tests(fragment) : [];
    const hasSubject = ({ links }: Found): boolean =>
      links[0]?.role === "rows" || (links.some(({ role }) => role === "rows") && !OPENS_A_TEST.test(text));
    const tests = read.filter((found) =>
      cue.dependent || cue.manner !== "plain" ? true : isLed ? !hasSubject(found) : isBare(found),
    );
    if (isPlausible(tests) || (cue.dependent && tests.length > 0 && fields.length === 0))
      return fromEach(tests, (shape) => this.withTests(this.previous, shape.tests));
    if (isPlausible(fields) || (cue.dependent && fields.length > 0))
      return fromEach(fields, (shape) => this.withKey(shape, false));
    return this.merge(fragment);
  }

  /** "What about average profit in 2023" is a question of its own that takes over the tests and groups of the last. */
  private async merge(fragment: Span): Promise<Change[]> {
    const { cue, editor, fragments } = this;
    if (editor === undefined || cue.manner === "plain") return [];
    const found = await fragments.read([[fragment]], ({ shape }) => shape !== undefined);
    return fromEach(found, (read) => {
      const shape = { ...read, tests: merged(editor.shape.tests, read.tests, cue.manner, this.world) };
      const { kind, key, steps } = editor.shape;
      if (kind !== "groups" || read.kind !== "figure" || steps.some(({ name }) => name !== "sort"))
        return formOf(shape);
      return new Editor(shape, this.world).group(key as Term, steps, false);
    });
  }
}

/**
 * The readings of a follow-up, each a whole form; or why it has none. Undefined if it is a question of its own.
 * `parser` reads only its fragments. `previous` may have come from any parser.
 */
export async function parseFollowUp(
  question: string,
  cue: Cue,
  root: TableWorld,
  parser: Parser,
  context: ParseContext & { readonly previous: Term },
): Promise<Parse | undefined> {
  const world = await focusOn(root, question, context);
  const previous = normalize(context.previous);
  const sets = typeFaultOf(previous, world.signature) === undefined ? setsOf(previous, world) : [];
  const table = world.tables.find(({ name }) => name === sets[0]?.table);
  const fragments = new Fragments(question, root, parser, context, table);
  const changes = table ? await new FollowUp(cue, previous, table.name, world, fragments).changes() : [];

  const candidates = new TermMap<Candidate>();
  for (const { form: edited, from } of changes) {
    const form = typeof edited === "string" ? undefined : normalize(edited);
    if (form === undefined || candidates.get(form) || typeFaultOf(form, root.signature) !== undefined) continue;
    const { links = [], score = 0, plausibility = 1, notes = [] } = from ?? {};
    const cueLinks = contentWords(question)
      .filter((word) => !links.some(({ start, end }) => start < word.end && word.start < end))
      .map(({ start, end }): Link => ({ start, end, role: "grammar" }));
    // With rows of two tables in the last question, the follow-up may be about the other's.
    const trust = sets.every((set) => set.table === table?.name) ? 1 : PLAUSIBLE * 0.9;
    const all = [...links, ...cueLinks].sort((a, b) => a.start - b.start);
    candidates.set(form, { form, score, plausibility: plausibility * trust, links: all, notes: [NOTE, ...notes] });
  }
  if (candidates.values().length > 0) return { candidates: candidates.values() };
  const isBrief = contentWords(question).length <= 3 && (cue.linked || OPENS_A_TEST.test(question.trim()));
  if (changes.length === 0 && !cue.dependent && !(isBrief && fragments.failure)) return undefined;
  const refusal = changes.map(({ form }) => form).find((form) => typeof form === "string");
  const failure = refusal === undefined && changes.length === 0 ? fragments.failure : undefined;
  return { candidates: [], failure: failure ?? { reason: refusal ?? UNFIT, unplaced: [] } };
}
