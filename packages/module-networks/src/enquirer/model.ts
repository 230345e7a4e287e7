import { folderFiles, type Listing, type ModelFile, openFolder, type ReadFile } from "@denotate/core/folder";
import { readSafetensors, type Weights, writeSafetensors } from "@denotate/onnx";

export interface EnquirerModel {
  readonly words: readonly string[];
  readonly weights: Weights;
}

const FORMAT = { format: "denotate-table-attention", version: 1 } as const;

/** The files of a model's folder. */
export function enquirerFiles({ words, weights }: EnquirerModel): Promise<ModelFile[]> {
  return folderFiles({ ...FORMAT, words }, { "weights.safetensors": writeSafetensors(weights) });
}

/** A model from the files of its folder. */
export async function readEnquirer(read: ReadFile): Promise<EnquirerModel> {
  const { manifest, part, check } = await openFolder<Listing & Pick<EnquirerModel, "words">>(read, FORMAT);
  const { name, bytes } = await part("weights");
  return check(() => ({ words: [...manifest.words], weights: readSafetensors(bytes, name) }));
}
