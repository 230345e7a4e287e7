// For Denotate's other packages. Any release may change it.

export { jsonError, parseJson } from "./json.js";
export { decodeJson, encodeJson, MANIFEST, partKey } from "./model-folder.js";
export { typeFaultOf } from "./shortlist.js";
