import { unitNamed } from "@denotate/english";
import { DenotateError } from "@denotate/logic";
import type { Literal, Quad, Term } from "n3";
import type { Triple } from "./knowledge-base.js";
import { nameOf, readValue, type Written } from "./values.js";

const XSD = "http://www.w3.org/2001/XMLSchema#";
const SCHEMA = /^http:\/\/www\.w3\.org\/(?:1999\/02\/22-rdf-syntax-ns|2000\/01\/rdf-schema|2002\/07\/owl)#/;
const NUMERIC = /^(?:decimal|double|float|\w*integer|(?:unsigned)?(?:long|int|short|byte))$/i;

function localName(iri: string): string {
  const last = iri.split(/[#/]/).findLast((part) => part !== "") ?? iri;
  return last.replace(/(?:%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`=${escaped}`).get("") ?? escaped);
}

/** Names each node by the end of its IRI, with a number if another node already has that name. */
class Names {
  private readonly byNode = new Map<string, string>();
  private readonly copies = new Map<string, number>();

  of(node: Term): string {
    let name = this.byNode.get(node.id);
    if (name === undefined) {
      const base = node.termType === "BlankNode" ? "blank" : localName(node.value);
      for (name = base; this.copies.has(name); name = `${base}_${this.copies.get(base)}`) {
        this.copies.set(base, (this.copies.get(base) as number) + 1);
      }
      this.copies.set(name, 1);
      this.byNode.set(node.id, name);
    }
    return name;
  }
}

function literalOf({ value: text, datatype, language }: Literal): Written {
  const type = localName(datatype.value);
  const asText: Written = { text, kind: "text", value: text };
  if (language !== "" || datatype.value === `${XSD}string`) return asText;
  if (type === "boolean") return { text, kind: "t", value: text === "true" || text === "1" };
  if (type === "gYear" && /^\d{4}$/.test(text)) return { text, kind: "date", value: text };
  // A datatype may be a unit, as DBpedia's "kilometre" is.
  const unit = datatype.value.startsWith(XSD) ? undefined : unitNamed(type)?.symbol;
  const numeric = text.trim() !== "" && Number.isFinite(Number(text));
  if (numeric && (NUMERIC.test(type) || unit !== undefined)) return { text, kind: "number", value: Number(text), unit };
  const read = readValue(type === "time" ? text.replace(/Z$|[+-]\d\d:\d\d$/, "") : text);
  return read.kind === "e" || read.kind === "doubtful" ? asText : read;
}

/** What a file says of its own vocabulary, such as a property's domain, is not a fact about individuals. */
function isSchema({ subject, predicate, object }: Quad, vocabulary: ReadonlySet<string>): boolean {
  if (!SCHEMA.test(predicate.value) || /#(?:label|subClassOf)$/.test(predicate.value)) return false;
  return (
    vocabulary.has(subject.id) ||
    (object.termType === "NamedNode" && SCHEMA.test(object.value) && /#type$/.test(predicate.value))
  );
}

/** RDF lets one property have values of several types. The commonest keeps the name, and the others add theirs. */
function splitByType(triples: readonly Triple<Written>[]): Triple[] {
  const counts = new Map<string, Map<string, number>>();
  for (const { predicate, object } of triples) {
    const kinds = counts.get(predicate) ?? new Map<string, number>();
    counts.set(predicate, kinds.set(object.kind, (kinds.get(object.kind) ?? 0) + 1));
  }
  const usual = new Map(
    Array.from(counts, ([predicate, kinds]) => [predicate, [...kinds].sort((a, b) => b[1] - a[1])[0][0]]),
  );
  return triples.map((triple) => {
    const { predicate, object } = triple;
    const suffix = object.kind === "e" ? "entity" : object.kind === "t" ? "truth" : object.kind;
    return usual.get(predicate) === object.kind ? triple : { ...triple, predicate: `${predicate}_${suffix}` };
  });
}

/** Reads N-Triples, or Turtle, of which it is a part. */
export async function readRdf(text: string): Promise<Triple[]> {
  const { Parser } = await import("./rdf-parser.js");
  let quads: Quad[];
  let line = 1;
  // The library's types lack this observer.
  const observer = { onToken: (token: { line: number }) => (line = token.line) } as unknown as null;
  try {
    quads = new Parser({ format: "text/turtle" }).parse(text, observer);
  } catch (cause) {
    // After a bad IRI in a prefix, the library trips before it has reported it.
    const message = cause instanceof TypeError ? `Invalid syntax on line ${line}.` : (cause as Error).message;
    throw new DenotateError("syntax", message.replace(/\p{Cc}/gu, " "), { cause });
  }
  const vocabulary = new Set<string>();
  for (const { subject, predicate, object } of quads) {
    vocabulary.add(predicate.id);
    if (/#(?:type|subClassOf)$/.test(predicate.value)) vocabulary.add(object.id);
    if (/#(?:subClassOf|domain|range)$/.test(predicate.value)) vocabulary.add(subject.id);
  }
  const names = new Names();
  const triples = quads.flatMap((quad, i) => {
    if (isSchema(quad, vocabulary)) return [];
    const { subject, predicate, object } = quad;
    const from = names.of(subject);
    const written = object.termType === "Literal" ? literalOf(object) : nameOf(names.of(object));
    const foreign = object.termType === "Literal" && !/^(?:en\b|$)/.test(object.language);
    // Labels from two vocabularies are both labels, so they are not told apart by a number.
    const name = /[#/](?:label|prefLabel|altLabel)$|-ns#type$/.test(predicate.value)
      ? localName(predicate.value)
      : names.of(predicate);
    return { subject: from, predicate: name, object: written, typed: true, place: i + 1, foreign };
  });
  // The first label is the one shown, so English comes first.
  return splitByType([...triples.filter(({ foreign }) => !foreign), ...triples.filter(({ foreign }) => foreign)]);
}
