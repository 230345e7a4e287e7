export * from "./data-folder.js";
export * from "./everyday.js";
export * from "./geoquery.js";
export { readSpfForm } from "./geoquery-forms.js";
export { type Geobase, readGeobase } from "./geoquery-geobase.js";
export { percent } from "./match-rows.js";
export * from "./overnight.js";
export { readOvernightModel } from "./overnight-world.js";
export * from "./spider.js";
