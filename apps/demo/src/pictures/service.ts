import type { AnswerJson } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { type Box, fitsFrame } from "@denotate/module-networks";
import { type AnswerStep, decodePicture, loadPictureModel, type Picture, pictureReader } from "denotate/pictures";

const READERS = {
  shapes: lazy(async () => pictureReader(await loadPictureModel("shapes"))),
  cnlvr: lazy(async () => pictureReader(await loadPictureModel("cnlvr"))),
};

export type Kind = keyof typeof READERS;

/** A picture, with the model that reads it. */
export interface Exhibit {
  readonly kind: Kind;
  readonly picture: Picture;
}

export interface Finding {
  readonly answer: AnswerJson;
  readonly regions: readonly Box[];
  readonly steps: readonly AnswerStep[];
}

export const service = {
  /** An uploaded picture goes to the model with its proportions. */
  async open(file: File): Promise<Exhibit> {
    const picture = await decodePicture(new Uint8Array(await file.arrayBuffer()), file.name);
    for (const kind of ["shapes", "cnlvr"] as const) {
      if (fitsFrame((await READERS[kind]()).network.model.vision, picture)) return { kind, picture };
    }
    throw new DenotateError("input", `${file.name} is neither square nor four times as wide as it is high.`);
  },

  async ask({ kind, picture }: Exhibit, question: string): Promise<Finding> {
    const asker = await (await READERS[kind]()).open({ picture });
    const answer = await asker.ask(question);
    return { answer: answer.toJSON(), regions: asker.situation.regions, steps: await asker.steps(answer) };
  },
};
