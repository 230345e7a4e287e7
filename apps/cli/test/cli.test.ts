import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test, vi } from "vitest";
import { denotate } from "./run.js";

const inRepo = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const [sales, whale, lexicon] = ["sales.csv", "whale.json", "pat-and-sal.lex"].map((name) =>
  inRepo(`examples/${name}`),
);
const folder = mkdtempSync(join(tmpdir(), "denotate-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

const json = async (...argv) => JSON.parse((await denotate(...argv, "--json")).out);
const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("ask", () => {
  test("--json has exactly the fixed fields", async () => {
    const answer = await json("ask", sales, "How many rows are there?");
    expect(Object.keys(answer).join()).toBe(
      "question,status,confidence,reading,form,columns,rows,alternatives,reason,ms",
    );
    expect(answer).toMatchObject({ status: "answered", rows: [[36]] });
  });

  test("a declined question exits with 1", async () => {
    const { code, out } = await denotate("ask", sales, "total revenue for Atlantis", "--json");
    expect([code, JSON.parse(out).rows]).toEqual([1, []]);
  });

  test("--questions gives a line for each, and exits with 0", async () => {
    const questions = file("q.txt", "\ufeffHow many rows are there?\r\n\r\nwho wrote Hamlet\r\n");
    const { code, out } = await denotate("ask", sales, "--questions", questions, "--json");
    expect([code, ...jsonLines(out).map(({ status }) => status)]).toEqual([0, "answered", "declined"]);
  });

  test.each([
    ["--synonym", "loot=Revenue"],
    ["--synonyms", file("s.txt", "# mine\nloot = Revenue\n__proto__ = City\n")],
    ["--synonyms", file("s.json", '{"loot": ["Revenue"]}')],
  ])("%s teaches a word", async (...option) => {
    expect((await json("ask", sales, "total loot in the South", ...option)).rows).toEqual([[1111.9]]);
  });

  test("options settle how a file is read", async () => {
    const path = file("old.csv", Buffer.from("café;day;cost\nA;01/02/2024;1.250\nB;03/04/2024;2.500\n", "latin1"));
    const options = ["--encoding", "windows-1252", "--date-order", "mdy", "--decimal", ","];
    expect((await json("ask", path, "total cost in March 2024", ...options)).rows).toEqual([[2500]]);
  });

  test("--support adds the rows behind the answer", async () => {
    const { support } = await json("ask", sales, "total revenue in the North", "--support", "--limit", "2");
    expect(support.rows).toEqual([expect.arrayContaining(["North"]), expect.arrayContaining(["North"])]);
    expect(support.total).toBeGreaterThan(2);
  });
});

describe("tables", () => {
  const odd = file(
    "odd.json",
    JSON.stringify([
      { name: "東京", cost: 1.5 },
      { name: "a\u001b[2Jb\u009b\u202e", cost: 20 },
    ]),
  );

  test("wide characters and decimal points line up", async () => {
    const path = file("wide.csv", "name,cost\n東京,1.5\nLeeds,20\n");
    expect((await denotate("run", path, "wide")).out).toContain("name   cost\n-----  ----\n東京    1.5\nLeeds  20.0\n");
  });

  test.each([[[]], [["--json"]]])("control characters never reach the terminal, with %j", async (flags) => {
    const { out } = await denotate("run", odd, "odd", ...flags);
    expect(out).toContain("\\u001b[2J");
    expect(out.replaceAll("\n", "")).not.toMatch(/\p{C}/u);
  });

  test("rows left out are counted", async () => {
    expect((await denotate("run", sales, "sales", "--limit", "2")).out).toContain("34 more rows");
    expect((await denotate("run", sales, "sales")).out).toContain("1036");
  });
});

describe("logic", () => {
  test("check gives a value and a counterexample, and false is no failure", async () => {
    const { code, out } = await denotate("check", whale, "--formula", "all x.(sad(x) -> likes(x,sal))", "--json");
    expect([code, JSON.parse(out)]).toMatchObject([0, { value: false, counterexample: ["sal"] }]);
  });

  test("a formula may begin with a minus", async () => {
    expect((await json("check", whale, "--formula", "-sad(lou)")).value).toBe(true);
    expect((await json("run", whale, "-sad(lou)")).rows).toEqual([[true]]);
  });

  test("check tells a sentence from a formula, wherever it is put", async () => {
    expect((await json("check", whale, "--formula", "Pat likes Sal.")).value).toBe(true);
    expect((await json("check", whale, "likes(sal,pat)")).value).toBe(false);
    expect((await json("check", whale, "all x.sad(x) -> happy(x)")).notes[0]).toMatch(/x is also free/);
  });

  test("a sentence picks out worlds", async () => {
    const words = ["--individuals", "pat,lou", "--relation", "likes=2"];
    const found = await json("worlds", "Nobody likes Lou", ...words, "--entails", "Pat doesn't like Lou");
    expect(found).toMatchObject({ formula: "all x.-likes(x,lou)", count: 4, total: 16, entails: { holds: true } });
  });

  test("a free variable is satisfied or assigned", async () => {
    expect((await json("check", whale, "--formula", "sad(x)")).satisfiers.rows).toEqual([["pat"], ["sal"]]);
    expect((await json("check", whale, "--formula", "sad(x)", "--assign", "x=sam")).value).toBe(false);
  });

  test("a sentence whose readings disagree has no one value", async () => {
    const world = file("w.json", '{"relations": {"likes": [["pat", "lou"], ["lou", "pat"]]}}');
    const { value, readings } = await json("check", world, "Everyone likes someone");
    expect([value, ...readings.map((reading) => reading.value)]).toEqual([null, true, false]);
  });

  test("parse gives forms, types and derivations", async () => {
    const argv = ["parse", "Pat likes Sal", "--lexicon", lexicon];
    const { readings } = await json(...argv, "--derivation");
    expect(readings).toMatchObject([{ form: "likes(pat,sal)", type: "t", derivation: expect.stringContaining("NP") }]);
    expect((await denotate(...argv, "--svg")).out).toMatch(/^<svg[\s\S]*<\/svg>\s*$/);
    expect((await denotate("parse", "Pat likes Zed", "--lexicon", lexicon)).code).toBe(1);
  });

  test("parse reduces a formula and changes its notation", async () => {
    const { readings } = await json("parse", "--formula", "(\\P.all x.P(x))(sad)", "--notation", "unicode");
    expect(readings[0].form).toBe("∀x.sad(x)");
  });

  test("run takes lambda DCS", async () => {
    expect((await json("run", whale, "--dcs", "likes.sam")).rows).toEqual([["sal"]]);
  });

  test("worlds are counted, listed and compared", async () => {
    const numbers = ["--number", "a=0..20", "--number", "b=0..20"];
    const sums = await json("worlds", "a + b = 17", ...numbers, "--equivalent", "a + 3 = 20 - b");
    expect(sums).toMatchObject({ count: 18, total: 441, equivalent: { holds: true } });
    expect((await json("worlds", "exists x.sad(x)", "--individuals", "pat,lou", "--list")).worlds).toHaveLength(3);
  });
});

describe("plugins and benchmarks", () => {
  const parser =
    'export default () => ({ name: "no", parse: async () => ({ candidates: [], failure: { reason: "Nope.", unplaced: [] } }) });';

  test("a parser loads from a file, a folder or a package in the user's project", async () => {
    file("node_modules/mine/index.js", parser);
    file("node_modules/mine/package.json", '{"name": "mine", "type": "module", "exports": {"import": "./index.js"}}');
    for (const name of [file("parser.mjs", parser), join(folder, "node_modules", "mine"), "mine"]) {
      vi.spyOn(process, "cwd").mockReturnValue(folder);
      expect((await json("ask", sales, "total revenue", "--parser", name)).reason).toBe("Nope.");
    }
  });

  test("so does an executor", async () => {
    const executor = `export const executor = { name: "x", cost: "cheap", supports: () => true,
      execute: async (forms) => forms.map(() => ({ ok: true })), view: () => ({ columns: ["n"], rows: [[7]], key: "7" }) };`;
    expect((await json("ask", sales, "total revenue", "--executor", file("x.mjs", executor))).rows).toEqual([[7]]);
  });

  test("eval scores a file and writes predictions", async () => {
    const item = { id: "q", table: sales, question: "How many rows are there?", rows: [[36]] };
    const out = join(folder, "out.jsonl");
    const report = await json(
      "eval",
      "everyday",
      "--file",
      file("q.jsonl", JSON.stringify(item)),
      "--predictions",
      out,
    );
    expect(report).toMatchObject({ task: "everyday", n: 1, score: 100 });
    expect(jsonLines(readFileSync(out, "utf8"))).toEqual([{ id: "q", answer: [[36]] }]);
  });
});

test.each([
  [["aks"], /Did you mean "ask"/],
  [["ask"], /Name a file/],
  [["ask", "gone.csv", "why"], /no such file/],
  [["ask", sales, "gone.csv"], /no such file/],
  [["ask", sales, " "], /empty/],
  [["ask", sales, "how", "many", "rows"], /in quotes/],
  [["ask", sales, "why", "--jsno"], /--json/],
  [["ask", sales, "why", "--limit", "0"], /whole number/],
  [["ask", sales, "why", "--parser"], /missing/],
  [["ask", sales, "why", "--date-order", "ymd"], /"dmy" or "mdy"/],
  [["ask", sales, "why", "--synonym", "loot"], /WORD=NAME/],
  [["ask", sales, "why", "--parser", "nothing-here"], /no parser "nothing-here"/],
  [["ask", sales, "why", "--parser", file("bad.mjs", "export default 3;")], /methods: parse/],
  [["check", whale, "--formula", "sda(pat)"], /\^/],
  [["check", whale, "--formula", "likes(pat)"], /takes 2 arguments, not 1[\s\S]*\^/],
  [["parse", "--formula", "all x.take(x,pat,sal)"], /built-in[\s\S]*\^/],
  [["check", sales, "--formula", "sales"], /table/],
  [["worlds", "a + b = 3"], /--number/],
  [["eval", "nothing"], /no task/],
])("bad usage %# exits with 2 and says why", async (argv, message) => {
  expect(await denotate(...argv)).toEqual({ code: 2, out: "", err: expect.stringMatching(message) });
});

test.each(["ask", "run", "check", "parse", "worlds", "eval"])("%s has help", async (name) => {
  expect(await denotate(name, "--help")).toMatchObject({ code: 0, out: expect.stringContaining(`denotate ${name} `) });
});

describe.skipIf(!existsSync(inRepo("apps/cli/dist/light/cli.cjs")))("as built", () => {
  const bin = inRepo("apps/cli/bin/denotate.cjs");
  const spawn = (argv, input = "") => spawnSync(process.execPath, [bin, ...argv], { encoding: "utf8", input });

  test.each([[[]], [["--parser", "lexicon"]]])("questions come from standard input, with %j", (flags) => {
    const { status, stdout, stderr } = spawn(["ask", sales, "--json", ...flags], "How many rows are there?\nzzz\n");
    expect([status, stderr, ...jsonLines(stdout).map(({ rows }) => rows)]).toEqual([0, "", [[36]], []]);
  });

  test("the bundle finds the shipped models, even where Node cannot require an ES module", () => {
    const flags = process.features.require_module ? ["--no-experimental-require-module"] : [];
    const ask = (...argv) => spawnSync(process.execPath, [...flags, bin, "ask", ...argv], { encoding: "utf8" }).stdout;
    expect(ask(sales, "How many rows are there?", "--parser", "neural")).toMatch(/^36\n/);
    expect(ask(inRepo("examples/scene.json"), "There is a box.")).toMatch(/^(?:yes|true)\n/i);
  });

  test("the bundle holds the readers that load on demand", () => {
    expect(JSON.parse(spawn(["run", inRepo("examples/rivers.nt"), "count(river)", "--json"]).stdout).rows).toEqual([
      [2],
    ]);
    expect(spawn(["run", file("cjk.csv", "a,b\n東,1\n"), "cjk"]).stdout).toContain("東  1");
  });

  test.skipIf(process.platform === "win32")("a closed pipe is no error", () => {
    const long = file("long.csv", `n,m\n${"1,2\n".repeat(100_000)}`);
    const script = '"$0" "$1" run "$2" long | head -1';
    const { stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath, bin, long], { encoding: "utf8" });
    expect([stdout, stderr]).toEqual(["n  m\n", ""]);
  });
});

describe("conversation", () => {
  const terms = inRepo("examples/sales.terms");
  const grammar = ["--parser", "lexicon"];

  test("--terms and --now apply to a question", async () => {
    const question = "takings last month";
    expect((await json("ask", sales, question, "--terms", terms, "--now", "2024-03-15", ...grammar)).rows).toEqual([
      [1440],
    ]);
  });

  test("a missing file of terms and a bad date are usage errors", async () => {
    expect((await denotate("ask", sales, "total revenue", "--terms", join(folder, "no.terms"))).code).toBe(2);
    expect((await denotate("ask", sales, "total revenue", "--now", "soon", ...grammar)).code).toBe(2);
  });

  test("lines of --questions neither follow up nor define", async () => {
    const own = file("own.terms", "version 1\n");
    const lines = file("lines.txt", "how many orders in Leeds\nhow many of those\ndefine gain as revenue times 2\n");
    const { out } = await denotate("ask", sales, "--questions", lines, "--terms", own, "--json", ...grammar);
    expect(jsonLines(out)[1].rows).not.toEqual([[12]]);
    expect(readFileSync(own, "utf8")).toBe("version 1\n");
  });
});
