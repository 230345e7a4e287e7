import { truncateSync } from "node:fs";
import { parseDrs, printDrs } from "@denotate/discourse";
import { readKnowledge } from "@denotate/entailment/node";
import { parseTptp } from "@denotate/inference";
import { generateForms } from "@denotate/learning";
import { parseCategory, parseLexicon, parseSentence } from "@denotate/lexicon-parser";
import { apply, constant, lambda, parseDcs, parseTerm, parseType, reduce } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { decodePicture, see } from "@denotate/module-networks";
import { clevrModel } from "@denotate/module-networks/domains";
import { paraphraseParser, startingModel } from "@denotate/paraphrase-parser";
import { solve } from "@denotate/pragmatics";
import { parseTables } from "@denotate/tables";
import { readLinear, readVectorText, truthSpace } from "@denotate/vectors";
import { createModel, parseModel, parseQuery, possibleWorlds } from "@denotate/worlds";
import { createMap, parseMap } from "@denotate/worlds/maps";
import { parseScene } from "@denotate/worlds/scenes";
import { loadTableModel, memoryStore, readSource } from "denotate";
import { parseDomain, readDomain, readSheet } from "denotate/domain";
import { encode } from "fast-png";
import { readAccess } from "../../../apps/cli/src/server/access.js";
import { createApp } from "../../../apps/cli/src/server/app.js";
import { timeoutOf } from "../../../apps/cli/src/server/options.js";
import { readSExpressions } from "../../../packages/datasets/src/s-expressions.js";
import { parseTerms } from "../../../packages/denotate/src/conversation/terms/file.js";
import { objectionTo } from "../../../packages/denotate/src/domain/check-rewording.js";
import { textOf } from "../../../packages/denotate/src/file-kind.js";
import { wordsToLearn } from "../../../packages/module-networks/src/enquirer/feeds.js";
import { checkSearch } from "../../../packages/neural-parser/src/parsing.js";
import { remarksOf } from "../../../packages/pragmatics/src/afterthoughts.js";
import { scalarItems } from "../../../packages/pragmatics/src/scales.js";
import { entriesOf } from "../../../packages/sql/src/source/catalog.js";
import { checkLimit } from "../../../packages/tables/src/limits.js";
import { readExamples } from "../../../packages/tasks/src/training/example-file.js";
import { trainWordVectors } from "../../../packages/vectors/src/words/train-words.js";
import { follower, learnedCampus, openExample, reader, sales, temporaryFile } from "../src/fixtures.js";
import { TARGETS } from "../src/targets/index.js";
import { example, joined, nested, nonsense, repositoryPath, times } from "../src/texts.js";

const table = lazy(() => readSource(repositoryPath("examples/sales.csv")));
const grammar = lazy(sales);
const learned = lazy(learnedCampus);
const trails = lazy(() => readDomain(repositoryPath("examples/trails/trails.domain.yaml")));
const words = (n, word = "a") => joined(n, () => word);
const target = async (name, text) => (await TARGETS[name].open())(text);
const reason = async (engine, question) => (await (await engine).ask(question)).reason;
const lexicon = (lines) => parseLexicon(`lexicon 1\ncategory S, N\nroot S\nyes := S : true\n${lines}`);
const written = async (sentence, lines = "") =>
  (await parseSentence(sentence, { lexicon: lexicon(lines) })).failure?.reason;
const termFault = async (text) => reason(sales({ terms: memoryStore(text) }), `total ${nonsense(0)}`);
const tptp = (formula) => parseTptp(`fof(a, axiom, ${formula}).`);
const item = { shape: "circle", color: "blue", size: "small", x: 0, y: 0 };
const places = (n) => times(n, (x) => ({ x, y: 0 }));
const tableOf = (cells) => ({ columns: ["a"], rows: new Array(cells).fill([1]) });

/** A term of `n` parts that takes little memory, since its halves are one value. */
function termOfSize(n) {
  if (n === 1) return constant("a");
  return n % 2 === 1 || n === 2
    ? lambda(termOfSize(n - 1))
    : apply(constant("f"), new Array(2).fill(termOfSize(n / 2 - 1)));
}

function sparseFile(bytes) {
  const path = temporaryFile("sparse.facts");
  truncateSync(path, bytes);
  return path;
}

/** Only the header is read of a picture that is too large. */
function pngOf(width) {
  const bytes = encode({ width: 1, height: 1, data: new Uint8Array(4) });
  Buffer.from(bytes.buffer, bytes.byteOffset).writeUInt32BE(width, 16);
  return bytes;
}

async function post(body) {
  const app = createApp({ ask: async () => "{}", schema: {}, load: {} }, await readAccess({}, undefined));
  const response = await app.request("/ask", { method: "POST", body, headers: { "Content-Type": "application/json" } });
  return (await response.json()).error?.message;
}

/**
 * For each row of docs/limits.md: its package and constant, and then a probe, which makes input of size `n` and throws or
 * gives the reason if it is refused. Where full-size input would be slow, it is made to fail for another reason just after
 * the check. "past" marks a probe that is run only past the limit. A budget of work or time has no size to probe.
 */
export const LIMITS = {
  "Characters in a question": ["core maxQuestionLength", (n) => reason(grammar(), "a".repeat(n))],
  "Words for the table grammar": ["lexicon-parser MAX_QUESTION_TOKENS", (n) => reason(grammar(), words(n))],
  "Words for the table model or a neural parser": [
    "neural-parser MAX_WORDS",
    async (n) => (await (await loadTableModel()).parser.parse(words(n), (await table()).world, {})).failure?.reason,
  ],
  "Words for the paraphrase parser": [
    "paraphrase-parser MAX_WORDS",
    (n) => reason(openExample("campus.tsv", { parsers: [paraphraseParser(startingModel())] }), words(n)),
  ],
  "Words for a learned lexicon": ["lexicon-parser MAX_WORDS", (n) => reason(learned(), words(n))],
  "Words for a written lexicon": ["lexicon-parser MAX_SENTENCE_LENGTH", (n) => written(words(n, "yes"))],
  "Characters for a written or learned lexicon": ["lexicon-parser MAX_CHARACTERS", (n) => written("yes".padEnd(n))],
  "Steps of chart parsing for a written lexicon": ["lexicon-parser MAX_WORK"],
  "Categories that one sentence gives rise to": ["lexicon-parser MAX_STATES"],
  "Characters in a follow-up": [
    "denotate MAX_FOLLOW_UP_LENGTH",
    async (n) => {
      const { term } = await (await grammar()).ask("total revenue");
      const { reading = "" } = await (await grammar()).ask(`${"now only".padEnd(n - 4)}2023`, { previous: term });
      return reading.includes("total Revenue") ? undefined : "It is not a follow-up past 200.";
    },
  ],
  "Different values in a column, for misspellings": ["english MAX_NAMES_FOR_TYPOS"],
  "Values that one word is part of": ["english MAX_PART_MATCHES"],
  "Beam of a neural parser": ["neural-parser MAX_BEAM", (n) => checkSearch(n, 1)],

  "Bytes in a file": ["tables bytes", (n) => parseTables(new Uint8Array(n), { name: "t.csv" }), "past"],
  "Bytes of JSON, or of xlsx once unzipped": ["tables documentBytes", (n) => checkLimit("documentBytes", n, "t.json")],
  "Bytes in any other text file": [
    "denotate MAX_TEXT_BYTES",
    (n) => textOf({ name: "w.model", data: new Uint8Array(n) }, "no such encoding"),
  ],
  "Cells in a table or workbook": ["tables cells", (n) => checkLimit("cells", n, "t.csv")],
  Columns: [
    "tables columns",
    (n) => parseTables(`${joined(n, nonsense, ",")}\n${joined(n, String, ",")}`, { name: "t.csv" }),
  ],
  "Characters in a row of CSV or JSON Lines": [
    "tables rowLength",
    (n) => parseTables(`{"a":1}\n${'{"a":1}'.padEnd(n)}`, { name: "t.jsonl" }),
  ],
  "Nesting in a JSON table": [
    "tables nesting",
    (n) => parseTables(`[${nested(n, '{"a":', "1", "}")}]`, { name: "t.json" }),
  ],
  "Nesting in any other JSON": [
    "core MAX_NESTING",
    (n) => parseModel(nested(n, '{"a":', "1", "}"), { format: "json" }),
  ],

  "Tables in a database": [
    "sql MAX_TABLES",
    (n) =>
      entriesOf(
        times(n, (i) => ({ path: [`t${i}`], name: `t${i}`, columns: [], foreignKeys: [] })),
        undefined,
        "db",
      ),
  ],
  "Cells brought into memory": ["sql MAX_CELLS_IN_MEMORY"],
  "Rows in an answer": ["sql maxRows"],
  "Milliseconds for a statement": ["sql timeoutMs"],
  "Different texts for `numberIn`, `dateIn` and `itemsOf`": ["sql MAX_BOUND_TEXTS"],
  "Steps to write a form as SQL": ["sql MAX_STEPS"],
  "Bytes of DuckDB's memory": ["sql MEMORY_BYTES"],

  "Characters in a form": ["logic MAX_FORM_LENGTH", (n) => parseTerm("a".repeat(n))],
  "Nesting of a term": ["logic MAX_TERM_HEIGHT", (n) => parseTerm(nested(n, "f(", "a", ")"))],
  "Parts of a term": ["logic MAX_TERM_SIZE", termOfSize],
  "Steps of one reduction": ["logic MAX_REDUCTION_STEPS", () => reduce(parseTerm("(\\x.x(x))(\\x.x(x))")), "past"],
  "Nesting of lambda DCS": ["logic MAX_DCS_DEPTH", (n) => parseDcs(nested(n - 1, "(", "a", ")"))],
  "Nesting of a written type": ["logic MAX_TYPE_DEPTH", (n) => parseType(nested(n, "<e,", "t", ">"))],
  "Nesting of an inferred type": ["logic MAX_TYPE_NESTING"],
  "Parts of an inferred type": ["logic MAX_TYPE_PARTS"],
  "Characters in a query": [
    "worlds MAX_LENGTH",
    async (n) => parseQuery("(select [City])".padEnd(n), (await table()).world),
  ],
  "Nesting of a query": [
    "worlds MAX_DEPTH",
    async (n) =>
      parseQuery(`(select [City] (where ${nested(n - 3, "(not ", '(is [City] "Bath")', ")")}))`, (await table()).world),
  ],
  "Arguments to a query's operator": [
    "worlds MAX_ARGUMENTS",
    async (n) => parseQuery(`(select ${words(n, "[City]")})`, (await table()).world),
  ],
  "Nesting of a benchmark's s-expression": ["datasets MAX_DEPTH", (n) => readSExpressions(nested(n, "(", "a", ")"))],

  "Combinations of values held at once": ["worlds MAX_STEP_ROWS"],
  "Places of a relation": ["worlds MAX_ARITY", (n) => createModel({ relations: { p: [times(n, () => "a")] } })],
  "Nesting of sorts": [
    "worlds MAX_SORT_DEPTH",
    (n) => createModel({ sorts: Object.fromEntries(times(n, (i) => [`s${i + 1}`, i ? `s${i}` : "e"])) }),
  ],
  "Possible worlds that one formula tells apart": [
    "worlds MAX_WORLDS",
    (n) =>
      possibleWorlds({ numbers: { a: { from: 1, to: 673 }, b: { from: 1, to: Math.floor(n / 673) } } }).count("a = b"),
    "past",
  ],
  "Tuples in a space of possible worlds": [
    "worlds MAX_CHOICES",
    (n) => possibleWorlds({ numbers: { a: { from: 1, to: n } } }),
  ],
  "Possible worlds that `worlds --list` shows": ["cli MAX_LISTED"],
  "Boxes in a scene": ["worlds MAX_BOXES", (n) => parseScene(JSON.stringify(times(n, () => [item])))],
  "Items in a box": ["worlds MAX_ITEMS_IN_BOX", (n) => parseScene(JSON.stringify([times(n, () => item)]))],
  "Objects in a CLEVR scene": ["module-networks MAX_OBJECTS", (n) => clevrModel({ objects: times(n, () => ({})) })],

  "Characters in a lexicon": [
    "lexicon-parser MAX_LEXICON_LENGTH",
    (n) => parseLexicon(`${"?".padEnd(9999)}\n`.repeat(n / 10_000).padEnd(n)),
  ],
  "Characters in a lexicon's line": ["lexicon-parser MAX_LINE_LENGTH", (n) => lexicon(`${"# ".padEnd(n, "a")}`)],
  "Characters in a category": ["lexicon-parser MAX_CATEGORY_LENGTH", (n) => parseCategory("S".repeat(n))],
  "Phrases of one entry": [
    "lexicon-parser MAX_PHRASES_PER_ENTRY",
    (n) => lexicon(`${joined(n, (i) => `a${i}`, " | ")} := S : true`),
  ],
  "Nesting of an entry's brackets": [
    "lexicon-parser MAX_NESTING",
    (n) => lexicon(`${nested(n, "(", "a", ")")} := S : true`),
  ],
  "Nesting of definitions": [
    "lexicon-parser MAX_DEFINITION_DEPTH",
    (n) => lexicon(joined(n, (i) => `define ${nonsense(i)} = ${i + 1 < n ? nonsense(i + 1) : "true"}`, "\n")),
  ],
  "Unary rules": [
    "lexicon-parser MAX_UNARY_RULES",
    (n) =>
      written(
        "yes",
        joined(n, () => "rule N => S : \\x.true", "\n"),
      ),
  ],

  "Terms in a file": ["denotate MAX_TERMS", (n) => parseTerms("a = b\n".repeat(n), "terms")],
  "Characters in a term and its meaning": [
    "denotate MAX_LINE_LENGTH",
    (n) => parseTerms(`a = ${"b".repeat(n - 1)}`, "terms"),
  ],
  "Words in a term": ["denotate MAX_WORDS", (n) => parseTerms(`${words(n)} = b`, "terms")],
  "Parts of a term's formula": [
    "denotate MAX_PIECES",
    (n) => termFault(`${nonsense(0)} = ${n % 2 ? "" : "-"}quantity${" + 1".repeat((n - 1) / 2)}`),
  ],
  "Terms that build on each other": [
    "denotate MAX_DEPTH",
    (n) => termFault(joined(n, (i) => `${nonsense(i)} = ${i + 1 < n ? nonsense(i + 1) : "quantity"} + 1`, "\n")),
  ],
  "Lessons in a file": [
    "denotate MAX_LESSONS",
    async (n) => {
      const lines = joined(n - 1, (i) => `{"question":"${nonsense(i)}","form":"1"}`, "\n");
      const engine = await sales({ lessons: memoryStore(`{"format":"denotate-lessons","version":1}\n${lines}`) });
      await engine.lessons.teach("haul", { form: "count(sales)" });
    },
  ],
  "Characters in a lesson's question": [
    "denotate MAX_QUESTION_LENGTH",
    async (n) => (await sales()).lessons.teach("a".repeat(n), { form: "count(sales)" }),
  ],
  "Characters in a typed answer": [
    "denotate MAX_TYPED_LENGTH",
    async (n) => (await sales()).lessons.teach("haul", { answer: "a".repeat(n), timeoutMs: 1 }),
  ],

  "Characters in a domain file": ["denotate MAX_LENGTH", (n) => parseDomain("version: 1\n#".padEnd(n, "a"))],
  "Nesting in a domain file": ["denotate MAX_NESTING", (n) => parseDomain(nested(n, "[", "a", "]"))],
  "Characters in a domain's phrase": [
    "denotate MAX_PHRASE_LENGTH",
    (n) => parseDomain(`version: 1\ntypes:\n  trail: ${"a".repeat(n)}`),
  ],
  "Rewordings and blank rows in a sheet": [
    "denotate MAX_REWORDINGS",
    async (n) =>
      readSheet(
        { name: "s.csv", data: `id,rewording\n${`q${",a".repeat(100)}\n`.repeat(n / 100)}${"q,a".repeat(n % 100)}` },
        await trails(),
        [],
      ),
  ],
  "Characters in a rewording": [
    "denotate MAX_LENGTH",
    async (n) => (await objectionTo("a".repeat(n), "b", parseTerm("1"), (await table()).world))?.reason,
  ],
  "Forms to generate": ["learning MAX_COUNT", async (n) => generateForms((await table()).world, { count: n }), "past"],
  "Words in an example's question": [
    "tasks MAX_QUESTION_WORDS",
    async (n) =>
      readExamples(temporaryFile("e.jsonl", JSON.stringify({ question: words(n), answer: 1 })), await table()),
  ],

  "Characters in a map": ["worlds MAX_MAP_LENGTH", (n) => parseMap(example("gallery.xml").padEnd(n))],
  "Places on a map": ["worlds MAX_PLACES", (n) => createMap({ places: places(n), passages: [] })],
  "Steps in a straight hall": [
    "worlds MAX_STRAIGHT",
    (n) =>
      createMap({ places: places(n + 1), passages: places(n).map((from) => ({ from, to: { x: from.x + 1, y: 0 } })) }),
  ],
  "Characters in a name on a map": [
    "worlds MAX_NAME_LENGTH",
    (n) => createMap({ places: [{ x: 0, y: 0, item: "a".repeat(n) }], passages: [] }),
  ],
  "Characters of instructions": [
    "lexicon-parser MAX_TEXT_LENGTH",
    async (n) => (await follower()).follow(parseMap(example("gallery.xml")), "Stop.".padEnd(n)),
  ],

  "Megabytes in a picture": ["module-networks MAX_MEGABYTES", (n) => decodePicture(Buffer.concat([pngOf(0)], n * 1e6))],
  "Megapixels in a picture": ["module-networks MAX_MEGAPIXELS", (n) => decodePicture(pngOf(n * 1e6)), "past"],
  "Pixels on a side of a model's frame": ["module-networks MAX_SIDE"],
  "Regions in a picture": [
    "module-networks MAX_REGIONS",
    (n) =>
      see(
        { width: 8, height: 8, layers: [], regions: { kind: "positions", side: 2, reaches: [1] } },
        { picture: { width: 8, height: 8, data: new Uint8Array(256) }, positions: times(n, () => [4, 4, 1]) },
      ),
  ],
  "Wires in a module network": ["module-networks MAX_WIRES"],
  "Words for table attention": [
    "module-networks MAX_WORDS",
    (n) => wordsToLearn({ question: words(n), table: tableOf(1) }),
  ],
  "Cells for table attention": ["module-networks MAX_CELLS", (n) => wordsToLearn({ question: "a", table: tableOf(n) })],

  "Characters in a text": ["discourse MAX_TEXT_LENGTH", async (n) => (await reader()).read("Ann walks.".padEnd(n))],
  "Words in one parse": ["discourse LONGEST"],
  "Readings of a text": ["discourse MAX_READINGS", async (n) => (await reader()).read("Ann walks.", { count: n })],
  "Characters in a written DRS": ["discourse MAX_DRS_LENGTH", (n) => parseDrs("([],[])".padEnd(n))],
  "Nesting of a written DRS": ["discourse MAX_DEPTH", (n) => parseDrs(nested(n, "-", "p", ""))],
  "Characters in a drawing of boxes": [
    "discourse MAX_DRAWING",
    (n) => printDrs(parseDrs(`([],[${"p".repeat(9998)}${",q".repeat(Math.ceil(n / 10_000) - 2)}])`)),
    "past",
  ],

  Premises: [
    "entailment MAX_PREMISES",
    (n) =>
      target(
        "entailment",
        times(n, () => "Ann walks."),
      ),
    "past",
  ],
  "Characters in premises and hypothesis": [
    "entailment MAX_CHARACTERS",
    (n) => target("entailment", "Ann walks.".padEnd(n - "Some farmer owns an animal.".length)),
  ],
  "Bytes in a knowledge file": ["entailment MAX_KNOWLEDGE_BYTES", (n) => readKnowledge([sparseFile(n)]), "past"],
  "Bytes in a file of pairs": ["cli MAX_PAIRS_BYTES"],
  "Milliseconds for a proof": ["inference DEFAULT_TIMEOUT_MS"],
  "Cells in a model from Z3": ["inference MAX_CELLS"],
  "Characters in a TPTP problem, with its includes": ["inference MAX_TPTP_CHARACTERS", (n) => parseTptp("?".padEnd(n))],
  "TPTP includes": [
    "inference MAX_INCLUDES",
    (n) =>
      parseTptp(
        joined(n, (i) => `include('a${i}').`),
        { include: (name) => ({ name, text: "fof(a, axiom, p)." }) },
      ),
  ],
  "Nesting of TPTP includes": [
    "inference MAX_INCLUDE_DEPTH",
    (n) =>
      parseTptp("include('a').", {
        include: (name) => ({ name, text: name.length < n ? `include('${name}a').` : "fof(a, axiom, p)." }),
      }),
  ],
  "Nesting of a TPTP formula": ["inference MAX_NESTING", (n) => tptp(nested(n - 1, "(", "p", ")"))],
  "Arguments to a TPTP name": ["inference MAX_ARGUMENTS", (n) => tptp(`p(${joined(n, () => "a", ",")})`)],

  "Characters in a text for implicatures": ["pragmatics MAX_LENGTH", (n) => remarksOf("a".repeat(n))],
  "Words in a sentence for implicatures": ["pragmatics MAX_WORDS", (n) => scalarItems(words(n), [])],
  "Depth of speaker and listener reasoning": ["pragmatics MAX_DEPTH", (n) => solve({ truth: [[1]] }, { depth: n })],
  "Answers to weigh for a goal": ["pragmatics MAX_ANSWERS"],
  "Pairs of words times objects in a reference game": ["pragmatics MAX_CELLS"],

  "Characters in a sentence for vectors": [
    "vectors MAX_LENGTH",
    async (n) => readLinear("Pat is sad".padEnd(n), await truthSpace(parseModel(example("whale.json")))),
  ],
  "Numbers in a tensor": ["vectors MAX_TENSOR_SIZE"],
  "Individuals in a truth space": [
    "vectors MAX_INDIVIDUALS",
    (n) => truthSpace(createModel({ individuals: times(n, nonsense) })),
  ],
  "Dimensions in a word2vec or GloVe file": ["vectors MAX_DIMENSIONS", (n) => readVectorText([`a ${words(n, "1")}`])],
  "Words read from such a file": ["vectors limit"],
  "Dimensions to train": ["vectors MAX_DIMENSIONS", (n) => trainWordVectors(() => [], { dimensions: n })],
  "Words times contexts to train": ["vectors MAX_CELLS", (n) => trainWordVectors(() => [], { words: n, contexts: 1 })],
  "Tokens that tensors learn from": ["vectors MAX_TOKENS"],

  "Bytes in a request": ["cli MAX_BODY_BYTES", (n) => post('{"question":"a"}'.padEnd(n))],
  "Characters in `previous`": [
    "cli MAX_PREVIOUS_LENGTH",
    (n) => post(JSON.stringify({ question: "a", previous: "a".repeat(n) })),
  ],
  "Rows in a response": ["cli DEFAULT_MAX_ROWS"],
  "Bytes in a response": ["cli MAX_ANSWER_BYTES"],
  "Questions that wait": ["cli DEFAULT_QUEUE"],
  "Seconds to wait for a worker, and again on it": ["cli timeout"],
  "Seconds that `--timeout` may give": ["cli MAX_TIMEOUT_SECONDS", (n) => timeoutOf({ timeout: String(n) })],
  "Milliseconds to send a request": ["cli CLIENT_MS"],
  "Connections beyond the queue's length": ["cli SPARE_CONNECTIONS"],
  "Rows in an MCP result": ["cli rows"],
  "Bytes in an MCP result": ["cli bytes"],
  "Milliseconds for a question": ["demo timeoutMs"],
  "Columns that the grid shows": ["demo MAX_COLUMNS"],
};
