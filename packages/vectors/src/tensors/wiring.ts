import { childrenOf, DenotateError, type Term, type Type, type TypedTerm, typeCheck } from "@denotate/logic";
import { type Lexeme, lexemeOf, TENSOR_SIGNATURE } from "./kinds.js";

/** One occurrence of the noun space or the sentence space in a type. Ports with one number are joined. */
export interface Port {
  readonly id: number;
  readonly space: "n" | "s";
}

/** A linear term as a string diagram, which is the same in every space. */
export interface Wiring {
  readonly type: Type;
  /** Each word, with a port for each `n` and `s` of its type, from left to right. */
  readonly boxes: readonly (Lexeme & { readonly ports: readonly Port[] })[];
  /** The ports of the whole term. */
  readonly ports: readonly Port[];
}

function usesOf(term: Term, index: number): number {
  if (term.reach <= index) return 0;
  if (term.kind === "bound") return Number(term.index === index);
  const inner = index + Number(term.kind === "lambda");
  return childrenOf(term).reduce((uses, child) => uses + usesOf(child, inner), 0);
}

/** Why a term is no linear map of words: it uses a variable twice or never, or has a part that is not a word. */
export function linearityFault(term: Term): string | undefined {
  if (term.kind === "lambda" && usesOf(term.body, 0) !== 1)
    return "The form is not linear: each variable must be used exactly once.";
  if (term.kind === "lambda" || term.kind === "application") return childrenOf(term).map(linearityFault).find(Boolean);
  if (term.kind === "bound" || (term.kind === "constant" && lexemeOf(term.name))) return undefined;
  return `"${term.kind === "literal" ? term.value : term.name}" is not a word with a tensor, such as dog_n or bite_tv.`;
}

/**
 * The homomorphism, without its numbers. A function type is the product of its two spaces, a lambda leaves its
 * variable's ports open, and an application joins the first ports of the function to those of its argument.
 */
export function wiringOf(form: Term): Wiring {
  const fault = linearityFault(form);
  if (fault !== undefined) throw new DenotateError("type", fault);
  const joinedTo: number[] = [];
  const boxes: Wiring["boxes"][number][] = [];
  const rootOf = (id: number): number => (joinedTo[id] === id ? id : rootOf(joinedTo[id]));
  const open = (type: Type): Port[] => {
    if (type.kind === "function") return [...open(type.parameter), ...open(type.result)];
    if (type.kind !== "entity") throw new DenotateError("type", "The form has a part whose space no word decides.");
    return [{ id: joinedTo.push(joinedTo.length) - 1, space: type.sort as Port["space"] }];
  };
  const visit = ({ term, type, children }: TypedTerm, scope: readonly Port[][]): Port[] => {
    if (term.kind === "bound") return scope[term.index];
    if (term.kind === "constant") {
      const ports = open(type);
      boxes.push({ ...(lexemeOf(term.name) as Lexeme), ports });
      return ports;
    }
    if (term.kind === "lambda" && type.kind === "function") {
      const variable = open(type.parameter);
      return [...variable, ...visit(children[0], [variable, ...scope])];
    }
    const [head, ...args] = children.map((child) => visit(child, scope));
    const given = args.flat();
    for (const [at, { id }] of given.entries()) joinedTo[rootOf(id)] = rootOf(head[at].id);
    return head.slice(given.length);
  };
  const typed = typeCheck(form, TENSOR_SIGNATURE);
  const ports = visit(typed, []);
  const settle = (all: readonly Port[]): Port[] => all.map(({ id, space }) => ({ id: rootOf(id), space }));
  return { type: typed.type, boxes: boxes.map((box) => ({ ...box, ports: settle(box.ports) })), ports: settle(ports) };
}
