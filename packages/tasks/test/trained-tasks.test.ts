import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { hasData, loadGeoQuery, loadOvernight, OVERNIGHT_DOMAINS } from "@denotate/datasets";
import { createTransitionSystem, derive, leavesOf } from "@denotate/learning";
import { parseTerm, sameTerm } from "@denotate/logic";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { evaluate, train } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "trained-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

const always = (written) => [
  {
    name: "fixed",
    parse: async (_, world) => ({ candidates: [{ form: parseTerm(written, world), score: 0, links: [] }] }),
  },
];
const quick = { encoder: "none", epochs: 1 };

describe("on data of our own", () => {
  beforeAll(() => {
    vi.stubEnv("DENOTATE_DATA", folder);
    vi.stubEnv("DENOTATE_MODELS", join(folder, "cache"));
    return () => vi.unstubAllEnvs();
  });

  const states = ["avon", "brill", "colne"];
  file(
    "geoquery/geobase",
    states.map((name, i) => `state('${name}','s${i}','${name}by',${i + 5}00,10,1,'a','b','c','d').`).join("\n"),
  );
  const geo = states.map((name, id) => ({
    id,
    split: id === 0 ? "train" : "test",
    spf_question: `population of ${name}`,
    lambda: `(population:<lo,i> ${name}:s)`,
  }));
  file("geoquery/answers.jsonl", geo.map((item) => JSON.stringify(item)).join("\n"));
  file("geoquery/splits/nqg/template_1.json", JSON.stringify({ train: [1, 2], test: [0] }));

  const shows = (kind) =>
    `(example (utterance "all shows") (targetFormula (call .getProperty (call .singleton en.${kind}) (string !type))))`;
  for (const name of OVERNIGHT_DOMAINS) {
    file(
      `overnight/db/${name}.triples.tsv`,
      `(name en.${name}.gala)\ttype\t(name en.${name})\n(name en.actor.kim)\ttype\t(name en.actor)\n`,
    );
    for (const split of ["train", "test"]) {
      const actors = name === "blocks" ? 3 : 0;
      file(`overnight/${name}.paraphrases.${split}.examples`, shows(name) + shows("actor").repeat(actors));
      file(
        `overnight/denotations/${name}.${split}.txt`,
        `(list (name en.${name}.gala))${"(list (name en.actor.kim))".repeat(actors)}`,
      );
    }
  }

  it("scores GeoQuery's splits and files by their answers", async () => {
    const parsers = always("population(brill)");
    const predictions = join(folder, "predictions.jsonl");
    expect(await evaluate("geoquery", { parsers, predictions })).toMatchObject({ n: 2, score: 50, illTyped: 0 });
    expect(readFileSync(predictions, "utf8")).toBe('{"id":"1","answer":[600]}\n{"id":"2","answer":[600]}\n');
    expect(await evaluate("geoquery", { parsers, split: "template" })).toMatchObject({ n: 1, score: 0 });
    const own = file("own.ccg", "people in brill\n(population:<lo,i> brill:s)\n");
    expect(await evaluate("geoquery", { parsers: always("600"), file: own })).toMatchObject({
      score: 100,
      exactMatch: 0,
    });
  });

  it("answers every question of a GeoQuery file whose forms are garbled or missing", async () => {
    const own = file(
      "odd.ccg",
      "one\nxxx (((\n\ntwo\n\nthree\n(len:<r,i> nile:r)\n\nfour\n(population:<lo,i> brill:s)\n",
    );
    const asked = [];
    const onResult = ({ question }) => asked.push(question);
    const report = await evaluate("geoquery", { parsers: always("600"), file: own, onResult });
    expect([report, asked]).toMatchObject([{ n: 4, score: 25, unlabelled: 3 }, ["one", "two", "three", "four"]]);
  });

  it("keeps a lexicon that was edited, and spares a model of another kind", async () => {
    const out = join(folder, "edited");
    const learn = () => train("geoquery", { parser: "lexicon", out, epochs: 1 });
    await learn();
    await learn();
    expect(readdirSync(out)).toEqual(["lexicon.lex"]);
    const edited = `${readFileSync(join(out, "lexicon.lex"), "utf8")}folk := property : population @ 5\n`;
    file("edited/lexicon.lex", edited);
    await learn();
    expect(readdirSync(out).map((name) => readFileSync(join(out, name), "utf8") === edited)).toEqual([false, true]);
    await train("geoquery", { ...quick, out: join(folder, "neural") });
    await expect(train("geoquery", { parser: "lexicon", out: join(folder, "neural") })).rejects.toThrow("another kind");
  });

  it("learns a lexicon for GeoQuery once, from forms or from answers", async () => {
    vi.stubEnv("DENOTATE_MODELS", join(folder, "lexicons"));
    const logs = [];
    for (const supervision of [undefined, undefined, "answers"]) {
      const log = vi.fn();
      const training = { supervision, log, epochs: 1 };
      expect(await evaluate("geoquery", { parser: "lexicon", training })).toMatchObject({ n: 2, exactMatch: 100 });
      logs.push(log.mock.calls.length > 0);
    }
    expect(logs).toEqual([true, false, true]);
    vi.stubEnv("DENOTATE_MODELS", join(folder, "cache"));

    const out = join(folder, "geo-lexicon");
    await train("geoquery", { parser: "lexicon", out, epochs: 1 });
    expect(await evaluate("geoquery", { model: out })).toMatchObject({ score: 100 });
    await expect(train("geoquery", { parser: "lexicon", out, decoder: "tree" })).rejects.toThrow("neural parser");
  });

  it("learns GeoQuery in another language, with that language's names", async () => {
    const names = { es: ["avonia", "brilia", "colnia"], de: ["avonland", "brilland", "colnland"] };
    const corpus = states.map(
      (_, id) =>
        `<example id='${id}'><nl lang='es'>gente de ${names.es[id]} ?</nl><nl lang='de'>${names.de[id]} einwohner</nl></example>`,
    );
    const listed = states.map(
      (name, id) => `<example id='${id}'><nl lang='es'> ${names.es[id]} </nl><nl lang='de'> ${names.de[id]} </nl>
        <mrl lang='geo-funql'> ' ${name} ' </mrl><node id='0'> *n:StateName -> ({ ' ${name} ' }) </node></example>`,
    );
    file("geoquery/wasp/corpus.xml", `<examples>${corpus.join("")}</examples>`);
    file("geoquery/wasp/nps.xml", `<examples>${listed.join("")}</examples>`);
    const out = join(folder, "geo-german");
    await train("geoquery", { split: "de", out, epochs: 1 });
    expect(readFileSync(join(out, "lexicon.lex"), "utf8")).toMatch(/^einwohner := property : population/m);
    expect(await evaluate("geoquery", { split: "de", model: out })).toMatchObject({ n: 2, exactMatch: 100 });
    expect(await evaluate("geoquery", { split: "es", training: { epochs: 1 } })).toMatchObject({
      n: 3,
      exactMatch: 100,
    });
    await expect(evaluate("geoquery", { split: "es", model: out })).rejects.toThrow("cross-validated");
    await expect(evaluate("geoquery", { split: "de", parser: "neural" })).rejects.toThrow("for the lexicon parser");
  });

  it("averages Overnight over domains, not questions, and finds a file's domain", async () => {
    const parsers = always("Actor");
    expect(await evaluate("overnight", { parsers })).toMatchObject({ n: 11, score: 9.38 });
    expect(await evaluate("overnight", { parsers, split: "blocks" })).toMatchObject({ n: 4, score: 75 });
    const { domains } = await evaluate("overnight", { parsers, file: file("hidden.examples", shows("recipes")) });
    expect(Object.keys(domains)).toEqual(["recipes"]);
  });

  it("trains a model once for each choice of settings, and keeps it", async () => {
    const trains = async (options) => {
      const log = vi.fn();
      await evaluate("geoquery", { ...options, training: { ...quick, ...options.training, log } });
      return log.mock.calls.length > 0;
    };
    const runs = [{}, {}, { split: "template" }, { training: { decoder: "tree" } }];
    const trained = [];
    vi.stubEnv("DENOTATE_MODELS", join(folder, "settings"));
    for (const options of runs) trained.push(await trains(options));
    expect(trained).toEqual([true, false, true, true]);
    expect(readdirSync(join(folder, "settings", "trained"))).toHaveLength(3);
  });

  it("scores the model that train wrote", async () => {
    const out = join(folder, "models");
    expect(await train("overnight", { ...quick, split: "calendar", out: join(out, "calendar") })).toHaveLength(1);
    for (const model of [out, join(out, "calendar")])
      expect((await evaluate("overnight", { split: "calendar", model })).n).toBe(1);
    await expect(evaluate("overnight", { split: "blocks", model: out })).rejects.toThrow("holds no whole model");
    await expect(evaluate("overnight", { model: out, training: quick })).rejects.toThrow("is a setting for training");
  });

  it("refuses what cannot be trained", async () => {
    const out = join(folder, "never");
    await expect(evaluate("geoquery", { split: "dev", training: { withDev: true } })).rejects.toThrow(
      "cannot be scored",
    );
    await expect(train("everyday", { out, decoder: "tree" })).rejects.toThrow("cannot be trained with --decoder");
    await expect(train("geoquery", { out, parser: "other" })).rejects.toThrow('not "other"');
    await expect(train("geoquery", { out, split: "all" })).rejects.toThrow('no split "all"');
    await expect(train("geoquery", { ...quick, out: join(folder, "geoquery", "geobase") })).rejects.toThrow(
      "Cannot write",
    );
  });
});

describe.skipIf(!hasData("geoquery") || !hasData("overnight"))("on the real data", () => {
  it.each(["geoquery", ...OVERNIGHT_DOMAINS])("the transition system writes every training form of %s", (name) => {
    const { model, train, dev } = name === "geoquery" ? loadGeoQuery() : loadOvernight(name);
    const system = createTransitionSystem(model.signature);
    const missed = [...new Set([...train, ...dev].map(({ form }) => form))].filter((form) => {
      const last = derive(system.start(leavesOf(form)), form)?.at(-1);
      return last === undefined || !sameTerm(last.state.advance(last.action).form, form);
    });
    expect(missed).toEqual([]);
  });
});
