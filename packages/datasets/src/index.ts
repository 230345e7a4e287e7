export { type ClevrExample, type ClevrSplit, clevrAnswer, loadClevr, readClevr } from "./clevr.js";
export { type CnlvrExample, type CnlvrScores, type CnlvrSplit, loadCnlvr, readCnlvr, scoreCnlvr } from "./cnlvr.js";
export { type CnlvrPictureExample, readCnlvrPictures } from "./cnlvr-pictures.js";
export { dataFolder, hasData } from "./data-folder.js";
export { type DataBenchQuestion, type DataBenchSplit, loadDataBench, readDataBench } from "./databench.js";
export { type DataBenchAnswer, dataBenchAnswer, judgeDataBench } from "./databench-metric.js";
export {
  type EntailmentLabel,
  type EntailmentPair,
  type EntailmentScores,
  loadFracas,
  loadRte,
  loadSick,
  type RteSplit,
  readFracas,
  readRte,
  readSick,
  type SickSplit,
  scoreEntailment,
} from "./entailment.js";
export {
  type EverydayOutcome,
  type EverydayQuestion,
  type EverydayScores,
  type EverydaySplit,
  judgeEveryday,
  loadEveryday,
  readEveryday,
  scoreEveryday,
} from "./everyday.js";
export {
  type GeoQuery,
  type GeoQuestion,
  type GeoSplits,
  geoAnswer,
  loadGeoQuery,
  readGeoQuestions,
  sameGeoAnswer,
} from "./geoquery.js";
export type { Geobase } from "./geoquery-geobase.js";
export { type GeoLanguage, type GeoTranslation, loadGeoTranslation } from "./geoquery-languages.js";
export { loadNltkFacts, type NltkFact, type NltkModel, nltkModel } from "./nltk-facts.js";
export {
  loadOvernight,
  OVERNIGHT_DOMAINS,
  type OvernightDomain,
  type OvernightDomainName,
  type OvernightQuestion,
  overnightAnswer,
  readOvernightQuestions,
} from "./overnight.js";
export { loadPmb, type PmbDocument, type PmbSplit, type PmbToken, readPmb } from "./pmb.js";
export { type ClauseCounts, clauseScores, matchClauses } from "./pmb-metric.js";
export { endsRightly, loadSail, readSail, type SailExample } from "./sail.js";
export { loadShapes, readShapes, type ShapesExample, type ShapesSplit } from "./shapes.js";
export {
  judgeSpider,
  loadSpider,
  loadSpiderItems,
  readSpider,
  readSpiderItems,
  type SpiderItem,
  type SpiderOutcome,
  type SpiderQuestion,
  type SpiderScores,
  type SpiderSplit,
  sameRows,
  scoreSpider,
} from "./spider.js";
export { type SpiderTable, spiderSchemas } from "./spider-schema.js";
export { spiderVariants } from "./spider-variants.js";
export { type SqlOptions, sqlToQuery } from "./sql/sql-to-query.js";
export { loadSquall, squallToQuery } from "./squall.js";
export { squallVariants } from "./squall-variants.js";
export { judgeTptp, loadTptp, readTptpItems, type TptpItem } from "./tptp.js";
export { loadUdEwt, readConllu, type UdWord } from "./ud-ewt.js";
export { judgeWtq, loadWtq, readWtq, type WtqExample, type WtqSplit, wtqItems } from "./wtq.js";
