// For Denotate's other packages. Any release may change it.

export { contentsOf } from "./contents.js";
export { dateValue, timeValue, withoutNoise } from "./executor/cells.js";
export { trapsIn } from "./executor/executor.js";
export { missingNote, tieNote } from "./executor/notes.js";
export { rowTerms } from "./executor/support.js";
export { type Title, titleOf, titleText } from "./executor/titles.js";
export { keyOf as viewKey } from "./executor/view.js";
export { whyNot } from "./maps/explain.js";
export { sequenceOf } from "./maps/forms.js";
export { HEADINGS, pointText, poseText } from "./maps/map.js";
export { COMPASS, mapSignature, routeSignature } from "./maps/vocabulary.js";
export { isModelWorld } from "./models/model-source.js";
export { sortFaultOf } from "./models/narrowing.js";
export { dayBounds } from "./query/compare-period.js";
export { CLAUSES, type Clause, clauseRank, queryParts } from "./query/grammar.js";
export { createDatabase, signatureOf } from "./relational/database.js";
export { VAGUE_WORDS } from "./relational/header.js";
export { keyNotes, withKeys } from "./relational/keys.js";
export { isUnique, matchRows } from "./relational/matching.js";
export { profileColumn } from "./relational/profile.js";
export { describeTables, tableWorld } from "./relational/table-source.js";
export { ValueIndex } from "./relational/value-index.js";
export { BOX_SIDE, boxName, COLORS, ITEM_SIDES, itemName, SHAPES, SIZES } from "./scenes/scene.js";
export { BOX_GAP, itemPath, SCENE_PAINT } from "./scenes/svg.js";
export { modelWithSynonyms } from "./synonyms.js";
export { type Attributes, elementsOf, walkXml, type XmlHandlers } from "./xml.js";
