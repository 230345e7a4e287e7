import { DenotateError } from "@denotate/logic";
import { type Attributes, walkXml } from "../xml.js";
import { HEADINGS, MAX_PLACES, type Passage, type Place, type Point, RouteMap, type Start } from "./map.js";
import { COMPASS } from "./vocabulary.js";

export interface ParseMapOptions {
  /** The file's name, which begins any error message. */
  readonly name?: string;
}

const MAX_MAP_LENGTH = 20_000_000;
const WHOLE = String.raw`\s*([-+]?\d{1,9})(?:\.0+)?\s*`;
const POINT = new RegExp(String.raw`^\s*\(?${WHOLE}[,;]${WHOLE}(?:[,;]\s*([-\w]+)\s*)?\)?\s*$`);

function readPoint(text: string, what: string): Point & { readonly rest?: string } {
  const [, x, y, rest] = POINT.exec(text.replace(/\s+/g, " ")) ?? [];
  if (x !== undefined) return { x: Number(x), y: Number(y), rest };
  throw new DenotateError("syntax", `${what} must be two whole numbers, such as 2,3, and not "${text.slice(0, 40)}".`);
}

/** Reads "2,3,east", "2,3,E" or "2,3,90". With "2,3" or "2,3,-1" the heading is unknown. */
export function parseStart(text: string): Start {
  const { x, y, rest } = readPoint(text, "A position");
  if (rest === undefined || rest === "-1") return { x, y };
  const heading = HEADINGS.find((degrees, i) => [`${degrees}`, COMPASS[i], COMPASS[i][0]].includes(rest.toLowerCase()));
  if (heading !== undefined) return { x, y, heading };
  throw new DenotateError("syntax", `A heading is ${COMPASS.join(", ")} or ${HEADINGS.join(", ")}, and not "${rest}".`);
}

/** An element's attributes, whatever their case. */
class Fields {
  private readonly values = new Map<string, string>();

  constructor(
    private readonly element: string,
    attributes: Attributes,
  ) {
    for (const [key, value] of Object.entries(attributes)) this.values.set(key.toLowerCase(), value?.trim() ?? "");
  }

  optional(key: string): string | undefined {
    return this.values.get(key) || undefined;
  }

  required(key: string): string {
    const value = this.optional(key);
    if (value !== undefined) return value;
    throw new DenotateError("syntax", `<${this.element}> needs the attribute "${key}".`);
  }

  point(...keys: string[]): Point {
    const text = keys.map((key) => this.required(key)).join(",");
    const { x, y, rest } = readPoint(text, `The ${keys.join(" and ")} of <${this.element}>`);
    if (rest === undefined) return { x, y };
    throw new DenotateError("syntax", `<${this.element}> has more than two coordinates in "${text}".`);
  }
}

function readElements(text: string, at: (line: number, error: DenotateError) => never): RouteMap {
  const places: Place[] = [];
  const passages: Passage[] = [];
  const header: { name?: string; start?: Start; maps: number } = { maps: 0 };
  const read = (element: string, fields: Fields): void => {
    if (element === "map") {
      if (++header.maps > 1) throw new DenotateError("syntax", "A file may hold only one <map>.");
      header.name = fields.optional("name");
      const start = fields.optional("start");
      header.start = start === undefined ? undefined : parseStart(start);
    } else if (element === "node" && places.length <= MAX_PLACES) {
      places.push({ ...fields.point("x", "y"), item: fields.optional("item") });
    } else if (element === "edge") {
      const [from, to] = [fields.point("node1"), fields.point("node2")];
      passages.push({ from, to, floor: fields.optional("floor"), wall: fields.optional("wall") });
    }
  };
  walkXml(text, {
    open(name, attributes, line) {
      const fields = new Fields(name, attributes());
      try {
        read(name.toLowerCase(), fields);
      } catch (error) {
        if (error instanceof DenotateError) at(line(), error);
        throw error;
      }
    },
    fault: (reason, line) => at(line, new DenotateError("syntax", `This is not well-formed XML (${reason}).`)),
  });
  if (header.maps === 0) throw new DenotateError("input", "This is not a map: it has no <map> element.");
  return new RouteMap({ ...header, places, passages });
}

/** Reads a map in the SAIL corpus's XML: `<node x y item>` and `<edge node1 node2 floor wall>` inside `<map>`. */
export function parseMap(text: string, { name }: ParseMapOptions = {}): RouteMap {
  let line: number | undefined;
  try {
    if (typeof text !== "string") throw new DenotateError("usage", "A map to read must be a string.");
    if (text.length > MAX_MAP_LENGTH) {
      throw new DenotateError("limit", `A map may have at most ${MAX_MAP_LENGTH} characters.`);
    }
    if (!text.includes("<")) throw new DenotateError("input", "This is not a map: it holds no XML.");
    return readElements(text.replace(/^\uFEFF/, ""), (at, error) => {
      line = at;
      throw error;
    });
  } catch (cause) {
    const code = cause instanceof DenotateError ? cause.code : "syntax";
    const place = [name, line === undefined ? undefined : `line ${line}`].filter(Boolean).join(", ");
    throw new DenotateError(code, `${place && `${place}: `}${(cause as Error).message}`, { cause });
  }
}
