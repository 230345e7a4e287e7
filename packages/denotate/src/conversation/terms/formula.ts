import { call, DenotateError, numberLiteral, type OperatorName, type Term } from "@denotate/logic";

const SIGNS: Readonly<Record<string, string>> = {
  times: "*",
  "multiplied by": "*",
  x: "*",
  "×": "*",
  "divided by": "/",
  per: "/",
  "÷": "/",
  plus: "+",
  minus: "-",
  "−": "-",
};
const LEVELS: readonly Readonly<Record<string, OperatorName | undefined>>[] = [
  { "+": "add", "-": "subtract" },
  { "*": "multiply", "/": "divide" },
];
const SIGN = /([-+*/()×÷−]|(?<=[\s)])(?:times|multiplied by|divided by|plus|minus|per|x)(?=[\s(]))/i;
const NUMBER = /^[$€£]?(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+) ?(%?)$/;
/** The most pieces that the signs inside one name can cut it into. */
const LONGEST_NAME = 9;
const MAX_PIECES = 200;

export const isSign = (piece: string): boolean => /^[-+*/()]$/.test(piece);

/** Signs, and the text between them. A name that has a sign in it, such as `Weight (kg)`, stays whole. */
export function piecesOf(text: string, isName: (text: string) => boolean): string[] {
  const parts = text.split(SIGN).filter((part) => part !== "");
  const pieces: string[] = [];
  for (let at = 0; at < parts.length; ) {
    const joined = (end: number): string => parts.slice(at, end).join("").trim();
    let end = Math.min(at + LONGEST_NAME, parts.length);
    while (end > at + 1 && !isName(joined(end))) end--;
    const piece = joined(end);
    const isWord = Object.hasOwn(SIGNS, piece.toLowerCase()) && SIGN.test(` ${piece} `) && at > 0 && end < parts.length;
    if (piece !== "") pieces.push(isWord && !isName(piece) ? SIGNS[piece.toLowerCase()] : piece);
    at = end;
  }
  return pieces;
}

export function numberOf(piece: string): Term | undefined {
  const [, digits, percent] = NUMBER.exec(piece) ?? [];
  return digits === undefined ? undefined : numberLiteral(Number(`${digits.replaceAll(",", "")}${percent && "e-2"}`));
}

/** School arithmetic over the pieces. `operands` has a term for each that is no sign. */
export function formulaOf(pieces: readonly string[], operands: ReadonlyMap<string, Term>): Term {
  if (pieces.length > MAX_PIECES) throw new DenotateError("limit", `A formula may have at most ${MAX_PIECES} parts.`);
  let at = 0;
  const fail = (wanted: string): never => {
    const place = at < pieces.length ? `before "${pieces[at]}"` : "at its end";
    throw new DenotateError("input", `The formula needs ${wanted} ${place}.`);
  };
  const operand = (): Term => {
    const piece = pieces[at];
    if (piece !== "(" && piece !== "-" && !operands.has(piece)) fail("a column or a number");
    at++;
    if (piece === "-") return call("multiply", operand(), numberLiteral(-1));
    if (piece !== "(") return operands.get(piece) as Term;
    const inner = level(0);
    if (pieces[at] !== ")") fail('a ")"');
    at++;
    return inner;
  };
  const level = (depth: number): Term => {
    if (depth === LEVELS.length) return operand();
    let left = level(depth + 1);
    for (let name: OperatorName | undefined; isSign(pieces[at] ?? "") && LEVELS[depth][pieces[at]]; ) {
      name = LEVELS[depth][pieces[at++]] as OperatorName;
      left = call(name, left, level(depth + 1));
    }
    return left;
  };
  const formula = level(0);
  return at < pieces.length ? fail("+, -, * or /") : formula;
}
