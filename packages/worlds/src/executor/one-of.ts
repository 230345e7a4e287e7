import { TermMap, type TypedTerm } from "@denotate/logic";
import { isCall, type Plan, plan } from "./plan.js";

/** Up to this many comparisons cost less than a look-up. */
const FEW = 8;

const isText = ({ step }: Plan): boolean => step.kind === "value" && step.value.kind === "texts";

/**
 * The parts of a disjunction, where one value's many comparisons with texts become one look-up. A word may be part of
 * thousands of cells, and each comparison is a pass over the rows. `parts` are the plans of `args`.
 */
export function withLookUps(args: readonly TypedTerm[], parts: readonly Plan[]): readonly Plan[] {
  if (parts.length <= FEW) return parts;
  const bySubject = new TermMap<{ readonly subject: Plan; readonly texts: Plan[]; readonly tests: Plan[] }>();
  const others = parts.filter((test, i) => {
    const side = isCall(test, "eq") ? test.parts.findIndex(({ step }) => step.kind === "lookup") : -1;
    if (side < 0 || !isText(test.parts[1 - side])) return true;
    const { term } = args[i].children[1 + side];
    const group = bySubject.get(term) ?? { subject: test.parts[side], texts: [], tests: [] };
    bySubject.set(term, group);
    group.texts.push(test.parts[1 - side]);
    group.tests.push(test);
    return false;
  });
  const joined = bySubject.values().flatMap(({ subject, texts, tests }) => {
    if (tests.length <= FEW) return tests;
    return plan({ kind: "call", name: "member" }, [subject, plan({ kind: "call", name: "list" }, texts)]);
  });
  return [...joined, ...others];
}
