import { join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { readScene, type Scene } from "@denotate/worlds/scenes";
import { dataFolder } from "./data-folder.js";
import { readJsonRecords, textField } from "./json-records.js";
import { percent } from "./match-rows.js";

export type CnlvrSplit = "train" | "dev" | "test";

export interface CnlvrExample {
  /** The file's `identifier`. Its last digit gives away most labels, so no model may see it. */
  readonly id: string;
  /** Shared by the scenes that one sentence was written for. */
  readonly presentation: string;
  readonly sentence: string;
  readonly scene: Scene;
  /** Undefined in a file without labels. */
  readonly label?: boolean;
  /** The folder of its picture, under the split's `images`. */
  readonly directory?: string;
}

/** Shares are in percent, of the examples that have a label. */
export interface CnlvrScores {
  /** Accuracy. */
  readonly score: number;
  /** The share of presentations with every example right. */
  readonly consistency: number;
  readonly labelled: number;
}

/** The examples of a file in CNLVR's format. Without `withScenes`, each has a scene of no boxes. */
export function readCnlvr(file: string, withScenes = true): CnlvrExample[] {
  return readJsonRecords(file).map((record, index) => {
    const { identifier = index, label, structured_rep: boxes, directory } = record.fields;
    if (withScenes && boxes === undefined)
      throw new DenotateError("input", `${record.place} needs a scene in "structured_rep".`);
    const truth = String(label).toLowerCase();
    return {
      id: String(identifier),
      presentation: String(identifier).replace(/-\d+$/, ""),
      sentence: textField(record, "sentence"),
      scene: withScenes ? readScene(boxes, record.place) : { boxes: [] },
      label: truth === "true" ? true : truth === "false" ? false : undefined,
      directory: directory === undefined ? undefined : String(directory),
    };
  });
}

/** A split's sentences and scenes, from the data folder. */
export function loadCnlvr(split: CnlvrSplit): CnlvrExample[] {
  return readCnlvr(join(dataFolder("cnlvr"), split, `${split}.json`));
}

/** The official figures, for one prediction an example. */
export function scoreCnlvr(examples: readonly CnlvrExample[], predictions: readonly boolean[]): CnlvrScores {
  const allRight = new Map<string, boolean>();
  let [labelled, right] = [0, 0];
  for (const [i, { label, presentation }] of examples.entries()) {
    if (label === undefined) continue;
    labelled++;
    if (predictions[i] === label) right++;
    allRight.set(presentation, predictions[i] === label && allRight.get(presentation) !== false);
  }
  const consistent = [...allRight.values()].filter(Boolean).length;
  return { score: percent(right, labelled), consistency: percent(consistent, allRight.size), labelled };
}
