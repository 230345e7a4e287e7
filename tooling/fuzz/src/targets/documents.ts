import { readVectorText } from "@denotate/vectors";
import { checkFormula, readModel } from "@denotate/worlds";
import { parseMap } from "@denotate/worlds/maps";
import { fromFiles, memoryStore, readSource } from "denotate";
import { applyDomain, type PairRecord, parseDomain, readDomain, readSheet } from "denotate/domain";
import { readExamples } from "../../../../packages/tasks/src/training/example-file.js";
import { sales, temporaryFile } from "../fixtures.js";
import type { Target } from "../target.js";
import { example, joined, nested, nonsense, repositoryPath } from "../texts.js";

function world(name: string, rest: Omit<Target, "open">): Target {
  return { ...rest, open: () => async (text) => checkFormula("all x.(x = x)", await readModel(text, { name })) };
}

const jsonExtremes = (n: number): string[] => [nested(n, "[", "", "]"), nested(n, '{"a":', "1", "}")];

const RICH_WORLD = JSON.stringify({
  version: 1,
  sorts: { whale: "animal", animal: "e" },
  individuals: ["pat", { name: "lou", sort: "whale", phrases: ["Big Lou"] }],
  relations: { raining: false, height: { types: ["e", "number[m]"], tuples: [["pat", 1.7]], phrases: ["size"] } },
  functions: { born: { types: ["e", "date"], tuples: [["pat", "1999-03-14"]] }, captain: "pat" },
});

const LESSONS = String.raw`{"format":"denotate-lessons","version":1}
{"question":"haul in the North","form":"sum(\\x.(sales(x) & region(x) = \"North\"),revenue)","evidence":3,"answer":[[18064.41]]}
{"question":"whoppers over 500 last month","form":"count(\\x.(sales(x) & revenue(x) > 500))","rivals":["count(sales)"],"day":"2024-03-15"}
`;

export const DOCUMENTS: Record<string, Target> = {
  "world-json": world("w.json", {
    samples: [example("whale.json"), RICH_WORLD, '[{"subject":"a","predicate":"age","object":3}]'],
    extremes: (n) => [
      ...jsonExtremes(n),
      `{"relations":{"p":[${nested(n, "[", "1", "]")}]}}`,
      `{"sorts":{${joined(n, (i) => `"s${i}":"s${(i + 1) % n}"`, ",")}}}`,
      `{"sorts":{${joined(n, (i) => `"s${i}":"s${i + 1}"`, ",")}}}`,
      `{"relations":{"p":[[${joined(n, (i) => `"a${i}"`, ",")}]]}}`,
    ],
    placed: /".*"|Individual \d|A world file|version|no triples/s,
  }),
  "world-sets": world("w.model", {
    placed: /no model here/,
    samples: [example("whale.model"), example("park.val")],
    extremes: (n) => [
      `p = ${nested(n, "{", "a", "}")}`,
      `p = {${nested(n, "(", "a", ")")}}`,
      `p = {${joined(n, nonsense, ",")}}`,
    ],
  }),
  triples: world("w.tsv", {
    samples: [example("campus.tsv")],
    extremes: (n) => [
      `a\ttype\tc0\n${joined(n, (i) => `c${i}\tsubclass of\tc${(i + 1) % n}`, "\n")}`,
      joined(n, (i) => `a${i}\tp${i}\t${i} km`, "\n"),
    ],
    placed: /no triples|differ only in case/,
  }),
  rdf: world("w.ttl", {
    samples: [
      example("rivers.nt"),
      '@prefix : <http://example.org/> .\n:a a :river ; :length 12.5 ; :via [ :name "b%zz"@en ], (:c :d) .',
    ],
    extremes: (n) => [`<a> <p> ${nested(n, "[ <p> ", "1", "]")} .`, `<a> <p> ${nested(n, "(", "1", ")")} .`],
    placed: /no triples|differ only in case/,
  }),
  scenes: {
    samples: [example("scene.json"), example("clevr-scene.json")],
    extremes: (n) =>
      jsonExtremes(n).flatMap((deep) => [`{"boxes":[[${deep}]]}`, `{"version":${deep}}`, `{"objects":[${deep}]}`]),
    placed: /"(?:boxes|version|objects|relationships)[".]|object \d/i,
    open: () => (data) => fromFiles({ name: "s.json", data }, { as: "scene" }),
  },
  maps: {
    samples: [example("gallery.xml")],
    extremes: (n) => [
      `<map>${nested(n, "<a>", "", "</a>")}</map>`,
      `<map ${joined(n, (i) => `a${i}="&amp;"`)}/>`,
      `<map>${joined(n, (i) => `<node x="${i}" y="0" item="${nonsense(i)}"/><edge node1="${i},0" node2="${i + 1},0"/>`)}</map>`,
    ],
    placed: /\(?-?\d+, ?-?\d+\)?|not a map|no places/,
    open: () => parseMap,
  },
  domains: {
    samples: [`${example("trails/trails.domain.yaml")}options:\n  missing: [n/a]\n  keys: { a: none }\nskip: cap\n`],
    extremes: (n) =>
      [
        nested(n, "[", "a", "]"),
        nested(n, "{a: ", "a", "}"),
        `\n${"- ".repeat(n)}a`,
        `\n  a0: &a0 [x, x]\n${joined(n / 4, (i) => `  a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`, "\n")}`,
        `\n  trail: ${joined(n, nonsense, ", ")}`,
      ].flatMap((value) => [`version: 1\ntypes: ${value}`, `version: ${value}`]),
    placed: /no line "version/,
    async open() {
      const source = await readSource(repositoryPath("examples/trails/trails.tsv"));
      return (text) => applyDomain(parseDomain(text), source);
    },
    quick: 150,
  },
  sheets: {
    samples: [example("trails/trails.sheet.csv").split("\n", 12).join("\n")],
    extremes: (n) => [
      `id,rewording\n${joined(n, (i) => `q${i},a`, "\n")}`,
      `id,rewording\nq26ca9e1a,${joined(n / 10, nonsense, ",")}`,
    ],
    placed: /no header|not text/,
    async open() {
      const domain = await readDomain(repositoryPath("examples/trails/trails.domain.yaml"));
      const [, ...lines] = example("trails/trails.pairs.jsonl").trim().split("\n");
      const known = lines.map((line): PairRecord => JSON.parse(line));
      return (data) => readSheet({ name: "sheet.csv", data }, domain, known);
    },
    quick: 150,
  },
  terms: {
    samples: [example("sales.terms")],
    mostTokens: 2000,
    extremes: (n) => [
      `takings = ${nested(n, "(", "quantity", ")")}`,
      `takings = ${joined(n, () => "quantity", " * ")}`,
      ...[Math.min(n, 300)].flatMap((count) => [
        joined(count, (i) => `${nonsense(i)} = ${nonsense((i + 1) % count)}`, "\n"),
        `takings = ${nonsense(0)}\n${joined(count, (i) => `${nonsense(i)} = ${nonsense(i + 1)} + ${nonsense(i + 1)}`, "\n")}\n${nonsense(count)} = quantity`,
        `takings = ${nonsense(0)}\n${joined(count, (i) => `${nonsense(i >> 2)} = ${nonsense((i >> 2) + 1)} + ${i}`, "\n")}`,
      ]),
    ],
    async open() {
      const terms = memoryStore();
      const engine = await sales({ terms });
      return async (text) => {
        terms.text = text;
        return [await engine.ask("total takings of big orders in Brizzle"), await engine.terms.list()];
      };
    },
    quick: 100,
  },
  lessons: {
    samples: [LESSONS],
    extremes: (n) => [
      LESSONS.replace("18064.41", nested(n, "[", "1", "]")),
      LESSONS.replace("haul", "haul 1 ".repeat(n)),
    ],
    placed: /first line|version/,
    async open() {
      const lessons = memoryStore();
      const engine = await sales({ lessons });
      return async (text) => {
        lessons.text = text;
        return [
          await engine.ask("haul in the North"),
          await engine.ask("whoppers over 20 last year"),
          await engine.lessons.list(),
        ];
      };
    },
    quick: 100,
  },
  examples: {
    samples: [["answers", "forms"].flatMap((name) => example(`training/${name}.jsonl`).split("\n", 3)).join("\n")],
    extremes: (n) => jsonExtremes(n).flatMap((deep) => [deep, `{"question":"a","answer":${deep}}`]),
    placed: /no examples/,
    async open() {
      const source = await readSource(repositoryPath("examples/sales.csv"));
      return (text) => readExamples(temporaryFile("examples.jsonl", text), source);
    },
  },
  "word-vectors": {
    samples: ["3 2\ncat 0.1 -2e-3\ndog 1 2\n, 0.5 0.5\n", "the 0.1 0.2 0.3\nnew york 1 2 3\n"],
    extremes: (n) => [`a ${joined(n, () => "1")}`, `${n} ${n}\na 1 2`],
    placed: /no vectors/,
    open: () => async (text) => (await readVectorText(text.split("\n"))).neighbours("cat", 2),
  },
};
