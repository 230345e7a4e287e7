/** The shipped models, each named after the data that it was trained on. */
export const PICTURE_MODELS = ["shapes", "cnlvr", "clevr"] as const;

export type PictureModelName = (typeof PICTURE_MODELS)[number];

/** Where a file of a model lies. Bundlers such as Vite follow this pattern, and copy the folders. */
export function modelFileUrl(model: PictureModelName, name: string): URL {
  return new URL(`../model/${model}/${name}`, import.meta.url);
}
