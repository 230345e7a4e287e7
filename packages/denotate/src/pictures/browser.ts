import { fetchReader } from "@denotate/core/folder";
import { modelFileUrl, type PictureModelName } from "@denotate/model-pictures";
import { type PictureModel, readPictureModel } from "@denotate/module-networks";

export { PICTURE_MODELS, type PictureModelName } from "@denotate/model-pictures";
export { decodePicture, type Picture, type PictureModel, type Shown } from "@denotate/module-networks";
export { clevrSource } from "../clevr-scene.js";
export {
  type AnswerStep,
  type PictureAsker,
  type PictureOptions,
  type PictureReader,
  pictureReader,
} from "./reader.js";

/** Fetches a shipped model from beside the page's own scripts. */
export function loadPictureModel(model: PictureModelName): Promise<PictureModel> {
  return readPictureModel(fetchReader((name) => modelFileUrl(model, name)));
}
