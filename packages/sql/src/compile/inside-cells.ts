// No database reads "3-1" or "7 May 1990" as we do. So a column's texts are read in memory, and the results are bound.
import type { Cell } from "@denotate/core";
import { apply, bound, call, constant, lambda, type Term } from "@denotate/logic";
import { createEvaluator, itemsOf, memoryExecutor } from "@denotate/worlds";
import { createDatabase } from "@denotate/worlds/internal";
import type { Dialect } from "../dialects/dialect.js";
import { column, equal, fill, joined, parameter } from "../query/expr.js";
import { Source } from "../query/select.js";
import type { Relation } from "./relation.js";
import { literalOf } from "./scalars.js";
import { aligned, Refusal, type Scalar, scalar } from "./values.js";

export const MAX_BOUND_TEXTS = 2000;
/** The start of the message with which a statement stops on a text that was not there when it was compiled. */
export const UNKNOWN_TEXT = "denotate_unknown_text";

function textsOf({ texts, subject }: Scalar): readonly string[] {
  if (texts !== undefined && texts.length > 0 && texts.length <= MAX_BOUND_TEXTS) return texts;
  throw new Refusal(
    `SQL can look inside the cells of ${subject ?? "a column"} only if it has 1 to ${MAX_BOUND_TEXTS} texts.`,
  );
}

function readEach(dictionary: readonly string[], reading: (text: Term) => Term): Cell[] {
  const codes = Int32Array.from(dictionary.keys());
  const columns = [{ kind: "text", header: "cell", dictionary, codes } as const];
  const database = createDatabase([{ name: "cells", rowCount: codes.length, columns }]);
  const form = call("map", constant("cells"), lambda(reading(apply(constant("cell"), [bound(0)]))));
  const outcome = createEvaluator(database).evaluate(form);
  if (!outcome.ok) throw new Refusal(outcome.reason, outcome.code);
  return memoryExecutor.view(outcome.denotation).rows.map(([cell]) => cell);
}

/** A function of a text, as a `case` over every text that it can be. */
export function readInside(
  text: Scalar,
  type: Scalar["type"],
  reading: (text: Term) => Term,
  dialect: Dialect,
): Scalar {
  const texts = textsOf(text);
  const cells = readEach(texts, reading);
  const found = cells.flatMap((cell, i) => (cell === null ? [] : [{ text: texts[i], cell }]));
  const blank = literalOf({ number: 0, text: "", date: "1970", time: "00:00", truth: false }[type], type, dialect);
  const results = aligned([blank, ...found.map(({ cell }) => literalOf(cell, type, dialect))], dialect);
  const cases = found.map((one, i) => fill("when {0} then {1}", parameter(one.text, "text"), results[i + 1].expr));
  const unread = texts
    .filter((_, i) => cells[i] === null)
    .map((one) => fill("when {0} then null", parameter(one, "text")));
  const stops = fill(dialect.fail, fill(`('${UNKNOWN_TEXT} ' || {0})`, text.expr));
  const otherwise = fill("case when {0} is null then null when {1} then {2} end", text.expr, stops, results[0].expr);
  const expr = fill("case {0} {1} else {2} end", text.expr, joined(" ", [...cases, ...unread]), otherwise);
  const places = Math.max(...results.map((one) => one.places ?? Number.NaN));
  const number = (["float", "decimal", "integer"] as const).find((kind) => results.some((one) => one.number === kind));
  const clock = results.some((one) => one.clock);
  return scalar(expr, type, {
    nullable: true,
    subject: text.subject,
    number,
    clock,
    places: places >= 0 ? places : undefined,
  });
}

/** The items of the list in a cell. */
export function itemsIn(text: Scalar): Relation {
  const rows = textsOf(text).flatMap((cell) =>
    itemsOf(cell).map((item, i) => [parameter(cell, "text"), parameter(item, "text"), parameter(i, "number")]),
  );
  if (rows.length === 0 || rows.length > 4 * MAX_BOUND_TEXTS)
    throw new Refusal(
      `SQL can split the cells of ${text.subject ?? "a column"} only into 1 to ${4 * MAX_BOUND_TEXTS} items.`,
    );
  const source = new Source("items", { kind: "values", rows });
  const [cell, item, place] = ["column1", "column2", "column3"].map((name) => column(source, name));
  const texts = [...new Set(rows.map((row) => String(row[1].value)))];
  const member = scalar(item, "text", { subject: text.subject, texts });
  return { from: [source], where: [equal(cell, text.expr)], member, order: [{ expr: place }], tallies: [] };
}
