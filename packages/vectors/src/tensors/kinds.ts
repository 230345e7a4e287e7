import {
  constant,
  type Declaration,
  functionType,
  type Signature,
  sortType,
  type Term,
  type Type,
} from "@denotate/logic";

/** The noun space and the sentence space. */
export const N = sortType("n");
export const S = sortType("s");

const INTRANSITIVE = functionType(N, S);
const TRANSITIVE = functionType(N, N, S);
const joining = (type: Type): Type => functionType(type, type, type);

/** A word is an opaque constant, `word_kind`, and its kind gives its type. A verb takes its subject first. */
export const KINDS = {
  n: N,
  adj: functionType(N, N),
  iv: INTRANSITIVE,
  tv: TRANSITIVE,
  prep: joining(N),
  rel: functionType(INTRANSITIVE, N, N),
  neg: functionType(S, S),
  nconj: joining(N),
  sconj: joining(S),
  ivconj: joining(INTRANSITIVE),
  tvconj: joining(TRANSITIVE),
} as const satisfies Record<string, Type>;

export type Kind = keyof typeof KINDS;

export interface Lexeme {
  readonly word: string;
  readonly kind: Kind;
}

export function constantOf({ word, kind }: Lexeme): Term {
  return constant(`${word}_${kind}`);
}

export function lexemeOf(name: string): Lexeme | undefined {
  const cut = name.lastIndexOf("_");
  const kind = name.slice(cut + 1);
  return cut > 0 && Object.hasOwn(KINDS, kind) ? { word: name.slice(0, cut), kind: kind as Kind } : undefined;
}

/** Every `word_kind`. They are too many to list. */
export const TENSOR_SIGNATURE: Signature = {
  declarations: [],
  get(name: string): Declaration | undefined {
    const lexeme = lexemeOf(name);
    return lexeme && { name, type: KINDS[lexeme.kind], phrases: [lexeme.word] };
  },
};
