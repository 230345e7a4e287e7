import { nameKey, nearestNames } from "@denotate/english";
import { createSignature, type Declaration, nearestName } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { isTableWorld, type Model, modelSource, type TableWorld } from "@denotate/worlds";
import { wholeCells } from "../conversation/terms/names.js";
import type { LoadedSource } from "../sources.js";
import { type DomainFile, Faults, type Naming, type Placed } from "./file.js";
import { outlineOf, type Topic } from "./outline.js";
import { rephraseTables } from "./rephrase-tables.js";

/** Data in the words of its domain file. */
export interface Domain {
  /** To spread into `createEngine`. */
  readonly source: LoadedSource;
  readonly topics: readonly Topic[];
  /** The constants that no question is to be generated about. */
  readonly skipped: ReadonlySet<string>;
}

/** Finds items by their exact name or, failing that, by any spelling of any of their names. */
function finder<Item>(items: readonly Item[], namesOf: (item: Item) => readonly string[]): (name: string) => Item[] {
  const [exact, loose] = [new Map<string, Item[]>(), new Map<string, Item[]>()];
  for (const item of items) {
    append(exact, namesOf(item)[0], item);
    for (const key of new Set(namesOf(item).map(nameKey))) append(loose, key, item);
  }
  return (name) => exact.get(name) ?? loose.get(nameKey(name)) ?? [];
}

export function topicFinder(topics: readonly Topic[]): (name: string) => Topic[] {
  return finder(topics, ({ key, aliases }) => [key, ...aliases]);
}

function hint(text: string, names: readonly string[]): string {
  const near = nearestName(text, names) ?? nearestNames(text, names, 1)[0];
  return near === undefined ? "Correct the line, or remove it." : `Did you mean "${near}"?`;
}

class Resolver {
  readonly faults: Faults;
  private readonly find: (name: string) => Topic[];

  constructor(
    private readonly file: DomainFile,
    private readonly topics: readonly Topic[],
  ) {
    this.faults = new Faults(file.name);
    this.find = topicFinder(topics);
  }

  /** A table and a column may have one name, and then the section says which is meant. */
  topic({ text, line }: Placed, section?: Topic["section"]): Topic | undefined {
    const all = this.find(text);
    const found = all.some((topic) => topic.section === section)
      ? all.filter((topic) => topic.section === section)
      : all;
    if (found.length === 1) return found[0];
    if (found.length > 1)
      return this.faults.add(
        line,
        `"${text}" could be ${found.map(({ key }) => `"${key}"`).join(" or ")}. Write which.`,
      );
    const noun = section === "types" ? "type" : section === "properties" ? "property" : "type or property";
    const keys = this.topics.flatMap((topic) => (topic.section === (section ?? topic.section) ? topic.key : []));
    const meant = this.topics.find(({ phrases }) => phrases.some((phrase) => nameKey(phrase) === nameKey(text)));
    return this.faults.add(
      line,
      `The data has no ${noun} "${text}". ${meant ? `Did you mean "${meant.key}"?` : hint(text, keys)}`,
    );
  }

  phrases(): Map<Topic, Naming> {
    const namings = new Map<Topic, Naming>();
    for (const section of ["types", "properties"] as const) {
      for (const naming of this.file[section]) {
        const topic = this.topic(naming, section);
        const earlier = topic && namings.get(topic);
        if (earlier !== undefined) this.faults.add(naming.line, `"${naming.text}" is already on line ${earlier.line}.`);
        else if (topic !== undefined && naming.phrases.length > 0) namings.set(topic, naming);
      }
    }
    return namings;
  }

  /** An individual keeps the names that the data gives it, after those of the file. */
  individuals({ signature }: Model): [string, string[]][] {
    if (this.file.names.length === 0) return [];
    const individuals = signature.declarations.filter(({ type }) => type.kind === "entity");
    const find = finder(individuals, ({ name, phrases }) => [name, ...phrases]);
    return this.file.names.flatMap(({ text, line, phrases }): [string, string[]][] => {
      const found = find(text);
      const names = (found.length > 0 ? found : individuals).map(({ name }) => name);
      if (found.length === 1)
        return [[names[0], [...new Set([...found[0].phrases.slice(0, 1), ...phrases, ...found[0].phrases])]]];
      const fault =
        found.length > 1
          ? `"${text}" could be "${names.slice(0, 3).join('" or "')}". Write which.`
          : `The data has nothing called "${text}". ${hint(text, names)}`;
      return this.faults.add(line, fault) ?? [];
    });
  }

  /** Only where every value is in memory is a name for none of them surely a mistake. */
  checkCells({ tables, focus }: TableWorld): void {
    for (const { text, line } of focus === undefined ? this.file.names : []) {
      if (tables.some((table) => wholeCells(text, table).length > 0)) continue;
      const near = tables.flatMap(({ values }) => values.find(text, { typos: true }))[0]?.values[0].join(" ");
      this.faults.add(line, `The data has no value "${text}". ${near ? `Did you mean "${near}"?` : hint(text, [])}`);
    }
  }
}

function rephraseModel(model: Model, phrases: ReadonlyMap<string, readonly string[]>): Model {
  const rephrase = (one: Declaration): Declaration =>
    phrases.has(one.name) ? { ...one, phrases: phrases.get(one.name) as string[] } : one;
  return { ...model, signature: createSignature(model.signature.declarations.map(rephrase)) };
}

/** Gives data the words of a domain file. It throws one error that gives the line of each name that the data lacks. */
export function applyDomain(file: DomainFile, plain: LoadedSource): Domain {
  const { world, situation } = plain;
  const topics = outlineOf(plain);
  const resolver = new Resolver(file, topics);
  const namings = [...resolver.phrases()];
  const skipped = new Set(file.skip.flatMap((name) => resolver.topic(name)?.constants ?? []));
  const individuals = situation.kind === "model" ? resolver.individuals(situation) : [];
  if (isTableWorld(world)) resolver.checkCells(world);
  resolver.faults.throwIfAny();

  const phrases = new Map([
    ...namings.map(([{ constants }, naming]) => [constants[0], naming.phrases] as const),
    ...individuals,
  ]);
  const changed =
    situation.kind === "model"
      ? modelSource(rephraseModel(situation, phrases))
      : { world: rephraseTables(world as TableWorld, () => situation.tables, phrases, file.names) };
  return { source: { ...plain, ...changed }, topics, skipped };
}
