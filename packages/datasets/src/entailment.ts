import { join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { dataFolder } from "./data-folder.js";
import { readText } from "./json-records.js";
import { percentRight } from "./match-rows.js";

export type EntailmentLabel = "entailment" | "contradiction" | "neutral";

export interface EntailmentPair {
  readonly id: string;
  readonly premises: readonly string[];
  readonly hypothesis: string;
  /** Absent if the file gives none. RTE does not tell a contradiction from a neutral pair, and calls both neutral. */
  readonly label?: EntailmentLabel;
  /** FraCaS's section, or RTE's task. */
  readonly section?: string;
}

const LABELS: ReadonlyMap<string, EntailmentLabel> = new Map([
  ["entailment", "entailment"],
  ["contradiction", "contradiction"],
  ["neutral", "neutral"],
  ["yes", "entailment"],
  ["no", "contradiction"],
  ["unknown", "neutral"],
]);

/** Each section of FraCaS, with its first problem. */
const SECTIONS = Object.entries({
  quantifiers: 1,
  plurals: 81,
  anaphora: 114,
  ellipsis: 142,
  adjectives: 197,
  comparatives: 220,
  temporal: 251,
  verbs: 326,
  attitudes: 334,
});

const SICK_FILES = { test: "SICK_test_annotated.txt", trial: "SICK_trial.txt", train: "SICK_train.txt" } as const;
export type SickSplit = keyof typeof SICK_FILES;
export type RteSplit = "test" | "dev";

/** SICK's tab-separated format. The judgements may be missing. */
export function readSick(path: string): EntailmentPair[] {
  const rows = readText(path)
    .split(/\r\n?|\n/)
    .map((line, index) => ({ cells: line.split("\t").map((cell) => cell.trim()), line: index + 1 }))
    .filter(({ cells }) => cells.some(Boolean));
  const header = rows.shift()?.cells.map((name) => name.toLowerCase()) ?? [];
  const [id, first, second] = ["pair_ID", "sentence_A", "sentence_B"].map((name) => {
    if (header.includes(name.toLowerCase())) return header.indexOf(name.toLowerCase());
    throw new DenotateError("input", `${path} needs a first line of tab-separated names, among them ${name}.`);
  });
  const judgement = header.findIndex((name) => name === "entailment_judgment" || name === "entailment_label");
  return rows.map(({ cells, line }) => {
    if (!cells[first] || !cells[second]) throw new DenotateError("input", `${path}, line ${line} needs two sentences.`);
    const label = LABELS.get(cells[judgement]?.toLowerCase());
    return { id: cells[id], premises: [cells[first]], hypothesis: cells[second], label };
  });
}

function childrenNamed({ children }: Pick<XmlElement, "children">, name: string): XmlElement[] {
  return children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);
}

/** The elements of a name under the root, as pairs. */
function readXmlPairs(
  path: string,
  item: string,
  premise: string,
): (EntailmentPair & Pick<XmlElement, "attributes">)[] {
  const text = readText(path);
  let root: XmlElement;
  try {
    root = parseXml(text).root as XmlElement;
  } catch (cause) {
    throw new DenotateError("syntax", `Cannot read ${path}: ${(cause as Error).message.split("\n")[0]}`, { cause });
  }
  return childrenNamed(root, item).map((element, index) => {
    const { attributes } = element;
    const textsOf = (name: string): string[] =>
      childrenNamed(element, name).map((child) => child.text.trim().replace(/\s+/g, " "));
    const [id, premises, [hypothesis]] = [attributes.id ?? `${index + 1}`, textsOf(premise), textsOf("h")];
    if (premises.length > 0 && hypothesis !== undefined) return { id, premises, hypothesis, attributes };
    throw new DenotateError("input", `${path}: ${item} ${id} needs <${premise}> and <h>.`);
  });
}

/** MacCartney's XML. A problem whose answer is "undef" is left out, as is usual, and so is one with no hypothesis. */
export function readFracas(path: string): EntailmentPair[] {
  return readXmlPairs(path, "problem", "p")
    .filter(({ attributes, hypothesis }) => attributes.fracas_answer !== "undef" && hypothesis !== "")
    .map(({ attributes, ...pair }) => ({
      ...pair,
      label: LABELS.get(attributes.fracas_answer?.toLowerCase()),
      section: SECTIONS.findLast(([, first]) => Number(pair.id) >= first)?.[0],
    }));
}

/** The XML of the first three RTE challenges. */
export function readRte(path: string): EntailmentPair[] {
  return readXmlPairs(path, "pair", "t").map(({ attributes, ...pair }) => {
    const answer = attributes.entailment ?? attributes.value ?? "";
    const isNot = /^(?:no|false)$/i.test(answer);
    const label = /^(?:yes|true)$/i.test(answer) ? "entailment" : isNot ? "neutral" : undefined;
    return { ...pair, label, section: attributes.task };
  });
}

/** A split's pairs, from the data folder. */
export function loadSick(split: SickSplit): EntailmentPair[] {
  return readSick(join(dataFolder("sick"), SICK_FILES[split]));
}

/** The FraCaS problems, from the data folder. */
export function loadFracas(): EntailmentPair[] {
  return readFracas(join(dataFolder("fracas"), "fracas.xml"));
}

/** RTE-3. */
export function loadRte(split: RteSplit): EntailmentPair[] {
  return readRte(join(dataFolder("rte"), `rte3_${split}.xml`));
}

export interface EntailmentScores {
  /** Accuracy, in percent. */
  readonly score: number;
  /** Accuracy in each section, where there are any. */
  readonly sections?: Readonly<Record<string, number>>;
}

/** Accuracy, overall and by section. `answers` are in the order of `pairs`. */
export function scoreEntailment(
  pairs: readonly EntailmentPair[],
  answers: readonly EntailmentLabel[],
): EntailmentScores {
  const results = pairs.map(({ label, section }, i) => ({ section, right: label === answers[i] }));
  const names = [...new Set(pairs.flatMap(({ section }) => section ?? []))];
  const sections = names.map((name) => [name, percentRight(results.filter(({ section }) => section === name))]);
  return { score: percentRight(results), ...(names.length > 0 && { sections: Object.fromEntries(sections) }) };
}
