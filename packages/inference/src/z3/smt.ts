import type { FirstOrder, Formula, Individual, Sign } from "../formula.js";

const CONNECTIVES = { and: "and", or: "or", not: "not", implies: "=>", iff: "=" } as const;

/** Signs go by number, so that no user's name is ever read as SMT-LIB. */
export function smtName({ id }: Sign): string {
  return `s${id}`;
}

/** The Boolean that switches a formula on. Those that a proof needs come back as its unsatisfiable core. */
export function switchName(position: number): string {
  return `on${position}`;
}

function writeIndividual(one: Individual): string {
  if (typeof one === "number") return `x${one}`;
  return one.args.length === 0
    ? smtName(one.sign)
    : `(${smtName(one.sign)} ${one.args.map(writeIndividual).join(" ")})`;
}

function write(formula: Formula): string {
  if (formula.kind === "atom") return writeIndividual(formula);
  if (formula.kind === "eq") return `(= ${formula.args.map(writeIndividual).join(" ")})`;
  if ("body" in formula) {
    let [variables, body]: [string, Formula] = ["", formula];
    for (; "body" in body && body.kind === formula.kind; body = body.body) variables += `(x${body.variable} U)`;
    return `(${formula.kind} (${variables}) ${write(body)})`;
  }
  if (formula.parts.length === 0) return String(formula.kind === "and");
  return `(${CONNECTIVES[formula.kind]} ${formula.parts.map(write).join(" ")})`;
}

/** The problem as SMT-LIB over one sort, U. With a `size`, U has at most that many elements. */
export function writeSmt({ signs, formulas }: FirstOrder, size?: number): string {
  const lines = ["(declare-sort U 0)"];
  for (const sign of signs) {
    lines.push(
      `(declare-fun ${smtName(sign)} (${"U ".repeat(sign.arity)}) ${sign.kind === "predicate" ? "Bool" : "U"})`,
    );
  }
  const literals = signs.filter(({ kind }) => kind === "literal").map(smtName);
  if (literals.length > 1) lines.push(`(assert (distinct ${literals.join(" ")}))`);
  if (size !== undefined) {
    const elements = Array.from({ length: size }, (_, i) => `e${i}`);
    lines.push(...elements.map((element) => `(declare-const ${element} U)`));
    lines.push(`(assert (forall ((x U)) (or ${elements.map((element) => `(= x ${element})`).join(" ")})))`);
  }
  for (const [position, formula] of formulas.entries()) {
    const on = switchName(position);
    lines.push(`(declare-const ${on} Bool) (assert (=> ${on} ${write(formula)}))`);
  }
  return lines.join("\n");
}
