import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { DenotateError } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";

export const IMPPRES_PARTS = [
  "quantifiers",
  "connectives",
  "modals",
  "gradable_adjective",
  "gradable_verb",
  "numerals_2_3",
  "numerals_10_100",
] as const;

export interface ImppresPair {
  readonly premise: string;
  readonly hypothesis: string;
  /** With the implicature. */
  readonly label: string;
  /** The weaker and the stronger words. */
  readonly lexemes: readonly string[];
}

export function imppresFile(part: (typeof IMPPRES_PARTS)[number]): string {
  return join(dataFolder("imppres-implicature"), `${part}.jsonl.gz`);
}

export function readImppres(path: string): ImppresPair[] {
  try {
    const bytes = readFileSync(path);
    const lines = new TextDecoder().decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes).split("\n");
    return lines
      .filter((line) => line.trim() !== "")
      .map((line) => {
        const { sentence1, sentence2, gold_label_prag: label, lexemes = "" } = JSON.parse(line);
        return { premise: sentence1.trim(), hypothesis: sentence2.trim(), label, lexemes: lexemes.split(/ ?- ?/) };
      });
  } catch (cause) {
    throw new DenotateError("input", `${path} cannot be read as IMPPRES pairs: ${(cause as Error).message}`, { cause });
  }
}

/** One word heard in one game, and the share of people who chose each object. */
export interface ReferenceCondition {
  /** [word][object] */
  readonly truth: readonly (readonly number[])[];
  readonly heard: number;
  /** The share who chose each object with no word to go on. */
  readonly prior: readonly number[];
  readonly chosen: readonly number[];
}

export function loadReferenceGames(): ReferenceCondition[] {
  const read = (name: string): string => readFileSync(join(dataFolder("rsa-reference-games"), name), "utf8");
  const games: Record<string, { objects: string[]; messages: string[]; truth: number[][] }> = JSON.parse(
    read("games.json"),
  );
  const [header, ...lines] = read("models.csv")
    .trim()
    .replaceAll('"', "")
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const rows = lines.map((fields) => Object.fromEntries(header.map((name, at) => [name, fields[at]])));
  return rows
    .filter(({ object }) => object === "target")
    .map((row) => {
      const { objects, messages, truth } = games[row.matrix];
      const choices = rows.filter(({ cond, expt }) => cond === row.cond && expt === row.expt);
      return {
        truth: messages.map((_, word) => truth.map((features) => features[word])),
        heard: messages.indexOf(row.query),
        prior: objects.map((object) => Number(row[object])),
        chosen: objects.map((name) => Number(choices.find(({ object }) => object === name)?.p)),
      };
    });
}
