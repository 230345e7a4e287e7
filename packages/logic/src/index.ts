export { BoundedCache } from "./bounded-cache.js";
export {
  abstract,
  apply,
  bound,
  call,
  constant,
  dateLiteral,
  lambda,
  mapLeaves,
  numberLiteral,
  operator,
  shift,
  textLiteral,
  timeLiteral,
  truthLiteral,
  variable,
} from "./build.js";
export { DenotateError, type ErrorCode, type Span } from "./errors.js";
export { allOf, anyOf, bodyOf, conjunctsOf } from "./formulas.js";
export { applyNormal, composeNormal, markedAsSet, normalize } from "./normalize.js";
export { NotationError, showCaret } from "./notation/caret.js";
export { editDistance, nearestName } from "./notation/nearest.js";
export { parseDcs } from "./notation/parse-dcs.js";
export { parseSyntax } from "./notation/parse-syntax.js";
export { type ParseOptions, parseTerm } from "./notation/parse-term.js";
export { parseType } from "./notation/parse-type.js";
export { type DcsPrintOptions, printDcs } from "./notation/print-dcs.js";
export { printNltk } from "./notation/print-nltk.js";
export { type PrintOptions, printTerm } from "./notation/print-term.js";
export type { PrintStyle } from "./notation/styles.js";
export type { Syntax } from "./notation/syntax.js";
export { OPERATORS, type OperatorDeclaration, type OperatorName } from "./operators.js";
export { freeVariables, reduce, substitute } from "./reduce.js";
export { createSignature, type Declaration, type Signature } from "./signature.js";
export { TermMap } from "./term-map.js";
export {
  type Application,
  argumentsOf,
  type Bound,
  type Constant,
  childrenOf,
  compareTerms,
  type Lambda,
  type Literal,
  type Operator,
  operatorOf,
  sameTerm,
  subterms,
  type Term,
  type Variable,
} from "./terms.js";
export { TypeCheckError, type TypeCheckOptions, type TypedTerm, typeCheck, typeOf } from "./type-check.js";
export {
  type BasicType,
  type CollectionType,
  collectionType,
  curry,
  DATE,
  ENTITY,
  type EntityType,
  type FunctionType,
  functionType,
  NUMBER,
  type NumberType,
  numberType,
  printType,
  sortType,
  TEXT,
  TIME,
  TRUTH,
  type TupleType,
  type Type,
  type TypeVariable,
  tupleType,
  uncurry,
} from "./types.js";
