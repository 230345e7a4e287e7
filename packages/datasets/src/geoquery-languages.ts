import { join } from "node:path";
import type { Mention } from "@denotate/core";
import { NameIndex } from "@denotate/english";
import { constant, createSignature, type Declaration, type Term, textLiteral } from "@denotate/logic";
import type { ModelWorld } from "@denotate/worlds";
import { walkXml } from "@denotate/worlds/internal";
import { dataFolder } from "./data-folder.js";
import type { GeoQuery, GeoQuestion } from "./geoquery.js";
import { readText } from "./json-records.js";

/** Spanish has only the 250 questions of Geo250, and the others have all 880. */
export type GeoLanguage = "de" | "el" | "es" | "th";

export interface GeoTranslation {
  /** It knows the corpus's list of names in this language, and has no English word for any other constant. */
  readonly world: ModelWorld;
  /** The question in this language, if it was translated. */
  translate(question: GeoQuestion): GeoQuestion | undefined;
}

interface CorpusExample {
  readonly id: string;
  /** Each text, under its element's name and language: "nl de", "mrl geo-funql". */
  readonly texts: Map<string, string[]>;
}

interface Name {
  readonly label: string;
  readonly term: Term;
}

/** The sorts that each of WASP's kinds of name may refer to. */
const SORTS: Readonly<Record<string, readonly string[]>> = {
  City: ["city", "town", "location"],
  Country: ["country"],
  Place: ["place", "mountain"],
  River: ["river"],
  State: ["state"],
};

function readCorpus(file: string): CorpusExample[] {
  const examples: CorpusExample[] = [];
  let key: string | undefined;
  walkXml(readText(file), {
    open(name, attributes) {
      const { id = "", lang = "" } = attributes();
      if (name === "example") examples.push({ id, texts: new Map() });
      key = `${name} ${lang}`.trim();
    },
    close() {
      key = undefined;
    },
    text(text) {
      const texts = examples.at(-1)?.texts;
      if (key !== undefined) texts?.set(key, [...(texts.get(key) ?? []), text.trim()]);
    },
  });
  return examples;
}

/** The names that the corpus lists, with the geobase's own spelling of each, which translators often kept. */
function namesOf(listed: readonly CorpusExample[], language: GeoLanguage, { model, labels }: GeoQuery): Name[] {
  const individuals = model.signature.declarations.flatMap(({ name, type }) =>
    type.kind === "entity" ? { name, sort: type.sort, label: labels.get(name) ?? name } : [],
  );
  const names: Name[] = individuals.map(({ name, label }) => ({ label, term: constant(name) }));
  for (const label of new Set(labels.values())) names.push({ label, term: textLiteral(label) });
  for (const { texts } of listed) {
    const [, kind = "", isBare] =
      /^\*n:(City|Country|Place|River|State)(Name)? /.exec(texts.get("node")?.[0] ?? "") ?? [];
    const quoted = (texts.get("mrl geo-funql")?.[0] ?? "").matchAll(/' (.*?) '/g);
    const [english, state] = Array.from(quoted, (match) => match[1]);
    const terms: Term[] = individuals
      .filter(({ sort }) => SORTS[kind]?.includes(sort))
      .filter(({ name, label }) => (state ? name === `${english} ${state}`.replaceAll(" ", "_") : label === english))
      .map(({ name }) => constant(name));
    if (isBare) terms.push(textLiteral(english));
    for (const label of texts.get(`nl ${language}`) ?? []) names.push(...terms.map((term) => ({ label, term })));
  }
  return [...new Map(names.map((name) => [`${name.label} ${name.term.hash}`, name])).values()];
}

function worldWith(names: readonly Name[], { model }: GeoQuery): ModelWorld {
  const index = new NameIndex(names.map(({ label }) => label));
  const mentionsOf = (text: string, phrase: number): Mention[] =>
    index.find(text).map(({ name, match }) => {
      const { label, term } = names[name];
      return { phrase, term, property: term.kind === "literal" ? "name" : undefined, label, match };
    });
  const unworded = (declaration: Declaration): Declaration =>
    declaration.type.kind === "entity" ? declaration : { ...declaration, phrases: [] };
  const signature = createSignature(model.signature.declarations.map(unworded));
  return { model, signature, lookup: async (phrases) => phrases.flatMap(mentionsOf) };
}

/** GeoQuery in another language, from WASP's corpus and its list of names. */
export function loadGeoTranslation(
  geo: GeoQuery,
  language: GeoLanguage,
  folder: string = dataFolder("geoquery"),
): GeoTranslation {
  const corpus = readCorpus(join(folder, "wasp", "corpus.xml"));
  const sentences = new Map(corpus.map(({ id, texts }) => [id, texts.get(`nl ${language}`)?.[0]]));
  return {
    world: worldWith(namesOf(readCorpus(join(folder, "wasp", "nps.xml")), language, geo), geo),
    translate(english) {
      const question = sentences.get(english.id);
      return question ? { ...english, question } : undefined;
    },
  };
}
