import type { Cell, Rows } from "@denotate/core";
import { call, constant, mapLeaves, parseTerm, printTerm, type Term, TRUTH, typeCheck, uncurry } from "@denotate/logic";
import { createModel, modelSource, type PossibleWorld, possibleWorlds, type SpaceSpec } from "@denotate/worlds";
import { lexiconParser } from "denotate";
import { countOf, defineCommand, JSON_OPTION, usageError } from "../command.js";
import { constantTypes, isSentence, scopeNotes } from "../formulas.js";
import { showTable } from "../output/table.js";
import { amount, print, printJson } from "../output/terminal.js";
import { splitPair } from "../sources.js";

const WORLDS_SHOWN = 40;
const MAX_LISTED = 100_000;

type Numbers = NonNullable<SpaceSpec["numbers"]>;

function valuesOf(text: string): Numbers[string] {
  const [, from, to] = /^(-?\d+) *\.\. *(-?\d+)$/.exec(text) ?? [];
  if (from !== undefined) return { from: Number(from), to: Number(to) };
  const listed = text.split(",").map((item) => (item.trim() === "" ? Number.NaN : Number(item)));
  if (listed.every(Number.isFinite)) return listed;
  throw usageError(`--number takes a range such as a=0..20 or a list such as a=1,2,5, not "${text}".`);
}

/** A sentence's one formula, from the words of the given individuals and relations. A formula stays as it is. */
async function formulaOf(text: string, { individuals, relations }: Required<SpaceSpec>): Promise<string> {
  if (!isSentence(text)) return text;
  const [any] = possibleWorlds({ individuals, relations }).worlds("true");
  const { world } = modelSource(createModel(any));
  const { candidates, failure } = await lexiconParser().parse(text, world);
  const forms = candidates.map(({ form }) => printTerm(form, { signature: world.signature }));
  if (forms.length === 0)
    throw usageError(`${failure?.reason} A sentence gets its words from --individuals and --relation.`);
  if (forms.length > 1)
    throw usageError(`"${text}" has several readings. Give one as the formula:\n${forms.join("\n")}`);
  return forms[0];
}

/** The signature that the formulas imply, with what the options add to it. */
function spaceOf(formulas: readonly string[], given: Required<SpaceSpec>): SpaceSpec {
  const individuals = new Set(given.individuals);
  const relations = new Map(Object.entries(given.relations));
  const [slip] = formulas.flatMap((formula) => scopeNotes(formula, parseTerm(formula)));
  if (slip !== undefined) throw usageError(slip);
  const named = (leaf: Term): Term => (leaf.kind === "variable" ? constant(leaf.name) : leaf);
  const terms = formulas.map((formula) => mapLeaves(parseTerm(formula), named));
  const whole = terms.length === 1 ? terms[0] : call("and", ...terms);
  for (const [name, type] of constantTypes(typeCheck(whole, undefined, { expected: TRUTH }))) {
    if (Object.hasOwn(given.numbers, name) || relations.has(name)) continue;
    const { parameters, result } = uncurry(type);
    if (result.kind === "truth") relations.set(name, parameters.length);
    else if (parameters.length > 0)
      throw usageError(`"${name}" is a function. Worlds vary only in relations and numbers.`);
    else if (result.kind === "entity" || (result.kind === "variable" && !result.within)) individuals.add(name);
    else throw usageError(`"${name}" is a number. Say what it may be, as in --number ${name}=0..20.`);
  }
  if (individuals.size === 0 && [...relations.values()].some((arity) => arity > 0)) {
    throw usageError("The formula names no individuals. List them, as in --individuals pat,lou.");
  }
  return { individuals: [...individuals], relations: Object.fromEntries(relations), numbers: given.numbers };
}

function tableOf(worlds: readonly PossibleWorld[]): Rows {
  const showTuple = (tuple: readonly string[]): string => (tuple.length === 1 ? tuple[0] : `(${tuple.join(",")})`);
  const rows = worlds.map(({ relations, functions }): Cell[] => [
    ...Object.values(relations).map((held) =>
      typeof held === "boolean" ? String(held) : `{${held.tuples.map(showTuple).join(", ")}}`,
    ),
    ...Object.values(functions),
  ]);
  return { columns: [...Object.keys(worlds[0].relations), ...Object.keys(worlds[0].functions)], rows };
}

function firstOf(worlds: Iterable<PossibleWorld>, limit: number): PossibleWorld[] {
  const found: PossibleWorld[] = [];
  for (const world of worlds) if (found.push(world) >= limit) break;
  return found;
}

export const command = defineCommand({
  usage: ['"likes(pat,lou) | sad(pat)" [options]', '"a + b = 17" --number a=0..20 --number b=0..20 [options]'],
  options: {
    formula: { value: "TEXT", help: "The formula, if it is not the argument." },
    individuals: { value: "A,B", multiple: true, help: "Individuals besides those that the formula names." },
    relation: { value: "NAME=ARITY", multiple: true, help: "A relation besides those that it names. May be repeated." },
    number: { value: "NAME=0..20", multiple: true, help: "The range or list of values of a number. May be repeated." },
    list: { help: "List the worlds as well as counting them." },
    limit: { value: "N", help: `List at most N worlds, or "all". The default is ${WORLDS_SHOWN}.` },
    entails: { value: "FORMULA", help: "Say whether this other formula is true in all those worlds." },
    equivalent: { value: "FORMULA", help: "Say whether this other formula picks out the same worlds." },
    ...JSON_OPTION,
  },
  async run(args, values) {
    const [text, another] = [...args, ...(values.formula === undefined ? [] : [values.formula])];
    if (text === undefined || another !== undefined) throw usageError("Give one formula or sentence, in quotes.");
    const pairs = (option: "relation" | "number", shape: string): [string, string][] =>
      (values[option] ?? []).map((pair) => splitPair(pair, `--${option}`, shape));
    const given = {
      individuals: (values.individuals ?? []).flatMap((list) => list.match(/[^\s,]+/g) ?? []),
      relations: Object.fromEntries(pairs("relation", "NAME=ARITY").map(([name, arity]) => [name, Number(arity)])),
      numbers: Object.fromEntries(pairs("number", "NAME=0..20").map(([name, range]) => [name, valuesOf(range)])),
    };
    const formula = await formulaOf(text, given);
    const asked: ["entails" | "equivalent", string][] = [];
    for (const name of ["entails", "equivalent"] as const) {
      if (values[name] !== undefined) asked.push([name, await formulaOf(values[name], given)]);
    }
    const spec = spaceOf([formula, ...asked.map(([, other]) => other)], given);

    const space = possibleWorlds(spec);
    const count = space.count(formula);
    const limit = countOf("limit", values.limit) ?? WORLDS_SHOWN;
    if (values.list && Math.min(limit, Number(count)) > MAX_LISTED)
      throw usageError(`At most ${MAX_LISTED} worlds can be listed, and there are ${count}.`);
    const worlds = values.list ? firstOf(space.worlds(formula), limit) : undefined;
    const claims = asked.map(([name, other]) => [name, space[name](formula, other)] as const);

    if (values.json) {
      // A count too large for a JSON number to hold exactly is given as text.
      const exact = (big: bigint): number | string => (big <= Number.MAX_SAFE_INTEGER ? Number(big) : String(big));
      await printJson({
        formula,
        individuals: spec.individuals,
        count: exact(count),
        total: exact(space.size),
        worlds,
        ...Object.fromEntries(claims),
      });
      return 0;
    }
    const lines = [`True in ${count} of ${amount(space.size, "world")}.`];
    if (worlds?.length) lines.push(await showTable(tableOf(worlds), limit));
    if (worlds !== undefined && count > worlds.length)
      lines.push(`... and ${count - BigInt(worlds.length)} more (--limit N shows more)`);
    for (const [name, claim] of claims) {
      const [yes, no] =
        name === "entails" ? ["entails", "does not entail"] : ["is equivalent to", "is not equivalent to"];
      // A claim about quantifiers may fail among more individuals.
      const scope = spec.individuals?.length ? `, when the only individuals are ${spec.individuals.join(", ")}` : "";
      if (claim.holds) lines.push(`It ${yes} ${values[name]}${scope}.`);
      else
        lines.push(`It ${no} ${values[name]}. A counterexample:`, await showTable(tableOf([claim.counterexample]), 1));
    }
    await print(lines.join("\n"));
    return 0;
  },
});
