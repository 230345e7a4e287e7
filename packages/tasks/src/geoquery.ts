import type { Cell } from "@denotate/core";
import {
  type GeoQuery,
  type GeoQuestion,
  geoAnswer,
  loadGeoQuery,
  readGeoQuestions,
  sameGeoAnswer,
} from "@denotate/datasets";
import { modelSource } from "@denotate/worlds";
import type { Task } from "./task.js";
import { type Domain, scoreDomain } from "./training/benchmark.js";
import { type Recipe, trainNeural } from "./training/neural.js";

const RECIPE: Recipe = { epochs: 50, batchSize: 16, patience: 50, withDev: true };

const SPLITS = ["test", "dev", "train", "template", "template-dev"] as const;
type Split = (typeof SPLITS)[number];

function domainFor(geo: GeoQuery, split: Split): Domain<GeoQuestion, Cell[]> {
  const template = split.startsWith("template");
  const { train, dev } = template ? geo.template : geo;
  return {
    name: template ? "geoquery-template" : "geoquery",
    source: modelSource(geo.model),
    train,
    dev,
    recipe: split.endsWith("dev") ? { ...RECIPE, withDev: false } : RECIPE,
    answerOf: (_, rows) => geoAnswer(rows, geo),
    same: sameGeoAnswer,
  };
}

function questionsOf(geo: GeoQuery, split: Split): readonly GeoQuestion[] {
  return split === "template" ? geo.template.test : split === "template-dev" ? geo.template.dev : geo[split];
}

export const geoquery: Task<Split> = {
  splits: SPLITS,
  async evaluate(options, record) {
    const geo = loadGeoQuery();
    const questions =
      options.file === undefined ? questionsOf(geo, options.split) : readGeoQuestions(options.file, geo);
    return { ...(await scoreDomain(domainFor(geo, options.split), questions, options, record)) };
  },
  train: async (options) => trainNeural([[domainFor(loadGeoQuery(), options.split), options.out]], options),
};
