import { stringify } from "yaml";
import type { LoadedSource } from "../sources.js";
import { DOMAIN_VERSION, type DomainFile, parseDomain } from "./file.js";
import { outlineOf, type Topic } from "./outline.js";
import { type Remarker, remarkerOf } from "./remarks.js";
import { topicFinder } from "./resolve.js";

export interface DraftOptions {
  /** Where the data is, from the folder that the file will be in. */
  readonly data?: readonly string[];
  /** How the data is to be read. */
  readonly options?: DomainFile["options"];
}

const REMARK_COLUMN = 44;
const STYLE = { schema: "failsafe", lineWidth: 0 } as const;

/** Anything but plain words is written as JSON, which YAML reads too. */
function quoted(text: string): string {
  return /^[\p{L}\p{N}_](?:[\p{L}\p{N}_ ./()'%$€£&+-]*[\p{L}\p{N}_)%])?$/u.test(text) ? text : JSON.stringify(text);
}

function lineOf(topic: Topic, remark: Remarker, indent = 2): string {
  const phrases = topic.phrases.map(quoted);
  const listed = phrases.some((phrase) => phrase.startsWith('"')) ? `[${phrases.join(", ")}]` : phrases.join(", ");
  return `${`${" ".repeat(indent)}${quoted(topic.key)}: ${listed}`.padEnd(REMARK_COLUMN)} # ${remark(topic)}`;
}

/** The text of a domain file that calls everything by the name that it has in the data. */
export async function draftDomain(
  source: LoadedSource,
  { data = [], options = {} }: DraftOptions = {},
): Promise<string> {
  const topics = outlineOf(source);
  const remark = await remarkerOf(source, topics);
  const linesOf = (section: Topic["section"]): string =>
    topics.map((topic) => (topic.section === section ? `${lineOf(topic, remark)}\n` : "")).join("");
  const given = Object.entries(options).filter(
    ([, value]) => value !== undefined && !/^(?:\[\]|\{\})$/.test(JSON.stringify(value)),
  );
  const reading = JSON.parse(JSON.stringify(Object.fromEntries(given), (_, value) => value ?? "none"));
  const place = stringify(
    { data: data.length === 1 ? data[0] : data, options: given.length > 0 ? reading : undefined },
    STYLE,
  );
  const verbs =
    source.situation.kind === "model" ? '# Phrases read from left to right: "author", "cites", "written by".\n' : "";
  return `# A Denotate domain: the words that people use for this data.
# Each line is "name in the data: phrase, another phrase".
# Readings use the first phrase.
version: ${DOMAIN_VERSION}
${data.length > 0 ? place : ""}
# A noun for each kind of thing, in the singular.
types:
${linesOf("types")}
# What can be said of them.
${verbs}properties:
${linesOf("properties")}
# Other names for things or values, such as "New York: NYC".
names:

# What no question is to be generated about, such as ids.
skip:
`;
}

/** The file with a line for each type and property that it lacks. Every line that it has stays as it is. */
export async function extendDomain(
  text: string,
  source: LoadedSource,
  name?: string,
): Promise<{ readonly text: string; readonly added: readonly string[] }> {
  const file = parseDomain(text, name);
  const topics = outlineOf(source);
  const find = topicFinder(topics);
  const listed = new Set([...file.types, ...file.properties, ...file.skip].flatMap((naming) => find(naming.text)));
  const fresh = topics.filter((topic) => !listed.has(topic) && file.ends[topic.section] !== "closed");
  if (fresh.length === 0) return { text, added: [] };

  const remark = await remarkerOf(source, topics);
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const lines = text
    .replace(/(?:\r\n?|\n)$/, "")
    .split(/\r\n?|\n/)
    .map((line) => [line]);
  for (const section of ["types", "properties"] as const) {
    const end = file.ends[section];
    const own = fresh.filter((topic) => topic.section === section);
    if (own.length === 0 || end === "closed") continue;
    const written = own.map((topic) => lineOf(topic, remark, end?.indent));
    if (end === undefined) lines.push(["", `${section}:`, ...written]);
    else lines[end.line - 1] = [...lines[end.line - 1], ...written];
  }
  return { text: lines.flat().join(lineEnd) + lineEnd, added: fresh.map(({ key }) => key) };
}
