import { join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";
import { readBlocks } from "./text-blocks.js";

/** A word of a dependency tree. Words are numbered from 1, and the root's head is 0. */
export interface UdWord {
  readonly id: number;
  readonly text: string;
  readonly lemma: string;
  readonly upos: string;
  /** The Penn Treebank tag. */
  readonly xpos: string;
  readonly features: string;
  readonly head: number;
  readonly relation: string;
  /** Enhanced dependencies, such as "4:obj". */
  readonly enhanced: readonly string[];
  readonly spaceAfter: boolean;
}

/** The sentences of a CoNLL-U file, without multiword ranges and empty nodes. */
export function readConllu(path: string): UdWord[][] {
  return readBlocks(path).map(({ lines, place }) =>
    lines
      .filter((line) => !/^#|^\d+[-.]/.test(line))
      .map((line, index) => {
        const [id, text, lemma, upos, xpos, features, head, relation, enhanced, misc] = line.split("\t");
        if (misc === undefined)
          throw new DenotateError("input", `${place}: a word needs 10 columns with tabs between.`);
        if (Number(id) !== index + 1 || !/^\d+$/.test(head))
          throw new DenotateError(
            "input",
            `${place}: word ${index + 1} needs that number in column 1, and a head in column 7.`,
          );
        const spaceAfter = !misc.includes("SpaceAfter=No");
        return {
          id: Number(id),
          text,
          lemma,
          upos,
          xpos,
          features,
          head: Number(head),
          relation,
          enhanced: enhanced.split("|"),
          spaceAfter,
        };
      }),
  );
}

/** The English Web Treebank of Universal Dependencies. */
export function loadUdEwt(split: "train" | "dev" | "test", folder: string = dataFolder("ud-ewt")): UdWord[][] {
  return readConllu(join(folder, `en_ewt-ud-${split}.conllu.gz`));
}
