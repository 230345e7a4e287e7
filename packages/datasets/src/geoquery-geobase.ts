import { DenotateError } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { createModel, type IndividualSpec, type Model, type ModelValue, type RelationSpec } from "@denotate/worlds";

const MAJOR_CITY_PEOPLE = 150_000;
const MAJOR_RIVER_KM = 750;

/** Some capitals have no `city` fact, so they are only towns. */
const SORTS = {
  country: "location",
  state: "location",
  town: "location",
  city: "town",
  river: "location",
  lake: "location",
  place: "location",
  mountain: "place",
};

/** For each constant, its types and then its phrases. */
const RELATIONS = {
  loc: ["location location", "in", "located in", "runs through", "traverses"],
  next_to: ["location location", "borders", "next to", "neighbors", "adjacent to"],
  capital: ["location", "capital"],
  major: ["location", "major", "big", "large"],
};
const FUNCTIONS = {
  name: ["location text", "name", "named", "called"],
  capital_of: ["state town", "capital", "capital of"],
  high_point_of: ["state place", "high point"],
  population: ["location number", "population", "people", "citizens", "inhabitants"],
  area: ["location number", "area"],
  density: ["location number", "population density", "density"],
  size: ["location number", "size"],
  elevation: ["location number", "elevation", "height"],
  length: ["location number", "length"],
};

type Fact = readonly [kind: string, ...fields: string[]];

export interface Geobase {
  readonly model: Model;
  /** The name that GeoQuery's answers use for each individual: `austin_tx` is "austin". */
  readonly labels: ReadonlyMap<string, string>;
}

function readFacts(text: string): Fact[] {
  return text.split(/\r\n?|\n/).flatMap((line, index): Fact[] => {
    if (/^\s*(?:$|%|\/\*)/.test(line)) return [];
    const match = /^\s*(\w+)\((.*)\)\.\s*$/.exec(line);
    if (match === null) throw new DenotateError("syntax", `Line ${index + 1} of the geobase is not a Prolog fact.`);
    return [[match[1], ...Array.from(match[2].matchAll(/'([^']*)'|[^\s,[\]']+/g), (field) => field[1] ?? field[0])]];
  });
}

/** Individuals have SPF's names, except that a lake's ends in `_lake`. */
function idOf(...words: string[]): string {
  return words.join(" ").replaceAll(".", "").replaceAll(" ", "_");
}

class GeobaseBuilder {
  private readonly individuals = new Map<string, IndividualSpec>();
  private readonly labels = new Map<string, string>();
  private readonly tuples = new Map<string, ModelValue[][]>();

  constructor(facts: readonly Fact[]) {
    const each = (kind: string, add: (fields: string[]) => void): void => {
      for (const [found, ...fields] of facts) if (found === kind) add(fields);
    };
    this.individual("usa", "country", "usa", ["united states", "us", "america", "the country"]);
    each("country", ([, people, area]) => this.region("usa", people, area));
    each("city", ([state, code, name, people]) => {
      const city = this.town("city", name, state, code);
      this.fact("population", city, Number(people));
      this.fact("size", city, Number(people));
      if (Number(people) > MAJOR_CITY_PEOPLE) this.fact("major", city);
    });
    each("state", ([name, code, capitalName, people, area]) => {
      const state = this.individual(idOf(name), "state", name, [`state of ${name}`, `${name} state`], []);
      const capital = this.town("town", capitalName, name, code);
      this.region(state, people, area);
      this.fact("capital_of", state, capital);
      this.fact("capital", capital);
    });
    each("border", ([state, , ...neighbours]) => {
      for (const neighbour of neighbours) this.fact("next_to", idOf(state), idOf(neighbour));
    });
    each("river", ([name, km, ...states]) => {
      const river = this.individual(idOf(name, "river"), "river", name, [`${name} river`], states);
      this.fact("length", river, Number(km));
      this.fact("size", river, Number(km));
      if (Number(km) > MAJOR_RIVER_KM) this.fact("major", river);
    });
    each("lake", ([name, area, ...states]) => {
      const lake = this.individual(idOf(name, "lake"), "lake", name, [`lake ${name}`], states);
      this.fact("area", lake, Number(area));
      this.fact("size", lake, Number(area));
    });
    each("highlow", ([state, code, high, highest, low, lowest]) => {
      this.fact("high_point_of", idOf(state), this.place(idOf(high), "mountain", high, state, highest));
      // A river or coast is the lowest point of several states, at a different height in each.
      const shared = this.individuals.has(idOf(low)) || facts.some((other) => other[5] === low && other[1] !== state);
      this.place(shared ? idOf(low, code) : idOf(low), "place", low, state, lowest);
    });
    each("mountain", ([state, , name, height]) => {
      const id = idOf("mount", name);
      if (!this.individuals.has(id)) this.place(id, "mountain", `mount ${name}`, state, height);
    });
    // One question asks about this town, which the geobase lacks.
    this.individual("springfield_sd", "location", "", ["springfield south dakota"]);
  }

  build(): Geobase {
    const specs = (declared: Record<string, string[]>): Record<string, RelationSpec> =>
      Object.fromEntries(
        Object.entries(declared).map(([name, [types, ...phrases]]) => [
          name,
          { types: types.split(" "), phrases, tuples: this.tuples.get(name) ?? [] },
        ]),
      );
    const individuals = [...this.individuals.values()];
    const model = createModel({ sorts: SORTS, individuals, relations: specs(RELATIONS), functions: specs(FUNCTIONS) });
    return { model, labels: this.labels };
  }

  private fact(name: string, ...tuple: ModelValue[]): void {
    append(this.tuples, name, tuple);
  }

  /** With `states`, it lies in them and in the country. */
  private individual(id: string, sort: string, label: string, more: string[], states?: readonly string[]): string {
    if (this.individuals.has(id)) return id;
    this.individuals.set(id, { name: id, sort, phrases: label === "" ? more : [label, ...more] });
    this.labels.set(id, label || more[0]);
    if (label !== "") this.fact("name", id, label);
    for (const region of states === undefined ? [] : new Set([...states, "usa"])) this.fact("loc", id, idOf(region));
    return id;
  }

  private town(sort: string, name: string, state: string, code: string): string {
    return this.individual(
      idOf(name, code),
      sort,
      name,
      [`${name} ${state}`, `${name} ${code}`, `${name} city`],
      [state],
    );
  }

  private place(id: string, sort: string, name: string, state: string, height: string): string {
    this.fact("elevation", id, Number(height));
    this.fact("size", id, Number(height));
    return this.individual(id, sort, name, [], [state]);
  }

  private region(id: string, people: string, area: string): void {
    this.fact("population", id, Number(people));
    this.fact("area", id, Number(area));
    this.fact("size", id, Number(area));
    this.fact("density", id, Number(people) / Number(area));
  }
}

/** GeoQuery's Prolog facts as a model. Roads are left out, since no question asks about them. */
export function readGeobase(text: string): Geobase {
  const facts = readFacts(text);
  if (facts.length === 0) throw new DenotateError("input", "The geobase has no facts.");
  return new GeobaseBuilder(facts).build();
}
