import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { fileStore, fromFiles, lexiconParser, memoryStore, open } from "../src/index.js";

const REPAIRS = `Ticket,Opened,Branch,Mechanic,Job,Minutes,Charge,Weight (g)
1,2023-03-02,Quay,Ida Berg,Brakes,40,55.5,9000
2,2023-03-18,Quay,Noor Malik,Gears,95,120.25,12500
3,2023-07-09,Hill,Ida Berg,Wheel,30,210,8000
4,2023-11-21,Hill,Cal Dunne,Brakes,55,61.75,15000
5,2024-01-15,Quay,Cal Dunne,Frame,180,340,11000
6,2024-03-05,Park,Noor Malik,Wheel,25,35.2,7000
7,2024-03-27,Hill,Noor Malik,Gears,70,88,10000
8,2024-05-12,Park,Ida Berg,Brakes,45,47.9,13000
9,2024-05-30,Quay,Ida Berg,Wheel,35,42,9500
`;
const folder = mkdtempSync(join(tmpdir(), "denotate-teaching-"));
afterAll(() => rmSync(folder, { recursive: true }));

const shop = (options = {}, data = REPAIRS) =>
  fromFiles({ name: "repairs.csv", data }, { parsers: [lexiconParser()], now: "2024-06-15", ...options });
const isTaught = ({ notes }) => notes.some((note) => note.startsWith("Taught by"));
const rowsWhere = (test: string) => `\\x.(repairs(x) & ${test})`;
const HAUL = { form: `sum(${rowsWhere('branch(x) = "Quay"')}, charge)` };
/** Tests do not race the clock. */
const PATIENT = { timeoutMs: 20_000 };

async function taught(question, correction, options = {}) {
  const engine = await shop(options);
  return { engine, lesson: await engine.lessons.teach(question, correction) };
}

describe("a lesson", () => {
  test.each([
    ["a form", HAUL],
    ["another question", { means: "total charge at Quay" }],
    ["an answer", { answer: "£557.75", ...PATIENT }],
  ])("is learned from %s, and carried to another value", async (_, correction) => {
    const { engine, lesson } = await taught("What was the haul at Quay?", correction);
    expect(lesson).toMatchObject({ variables: ["Quay"], isTentative: false });
    expect(await engine.ask("What was the haul at Hill?")).toMatchObject({ status: "answered", rows: [[359.75]] });
  });

  test("is learned from a reading that is picked in a conversation, and can be followed up", async () => {
    const talk = (await shop()).conversation();
    expect((await talk.ask("haul at Quay")).status).toBe("declined");
    const readings = await talk.lessons.readings("haul at Quay");
    const { answer } = await talk.teach({ form: readings.find(({ rows }) => rows[0][0] === 557.75).term });
    expect(answer.rows).toEqual([[557.75]]);
    expect((await talk.ask("only 2024")).rows).toEqual([[382]]);
    await expect(talk.teach()).rejects.toThrow(/follow-up cannot be taught/);
  });

  test.each([
    [
      "slogs over 60 by Noor Malik",
      "slogs over 80 by Noor",
      [[1]],
      `count(${rowsWhere('minutes(x) > 60 & mechanic(x) = "Noor Malik"')})`,
    ],
    ["tanks over 12 kg", "tanks over 14.5 kg", [[1]], `count(${rowsWhere("weight_g(x) > 12000")})`],
    ["haul in 2023", "haul in March 2024", [[123.2]], `sum(${rowsWhere("yearOf(opened(x)) = 2023")}, charge)`],
    ["haul in 2023", "haul last month", [[89.9]], `sum(${rowsWhere("yearOf(opened(x)) = 2023")}, charge)`],
    [
      "haul before 2024",
      "haul before 9 July 2023",
      [[175.75]],
      `sum(${rowsWhere("yearOf(opened(x)) < 2024")}, charge)`,
    ],
  ])("carries %s to %s", async (question, other, rows, form) => {
    const { engine } = await taught(question, { form });
    expect(await engine.ask(other)).toMatchObject({ status: "answered", rows });
  });

  test("counts a relative date from the day of asking", async () => {
    const lessons = memoryStore();
    await taught("haul last month", { means: "total charge last month" }, { lessons });
    expect((await (await shop({ lessons, now: "2024-04-02" })).ask("haul last month")).rows).toEqual([[123.2]]);
  });

  test("takes harmless rewordings", async () => {
    const { engine } = await taught("What was the haul at Quay in 2023?", { means: "total charge at Quay in 2023" });
    for (const question of [
      "haul at hill in 2023",
      "Please show me our haul in 2023 at Hill",
      "During 2023, what's the haul at Hill?",
    ])
      expect((await engine.ask(question)).rows, question).toEqual([[271.75]]);
  });

  test("never takes a question that differs by a word that changes the meaning", async () => {
    const words = "who had the most haul at Quay in 2023".split(" ");
    const { engine } = await taught(words.join(" "), {
      means: "which mechanic has the highest total charge at Quay in 2023",
    });
    const changing =
      "not no never least fewest before after since until except without only average second outside or when where is why".split(
        " ",
      );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...changing), fc.nat(words.length - 1), fc.nat(1), async (word, at, removed) => {
        expect(isTaught(await engine.ask(words.toSpliced(at, removed, word).join(" ")))).toBe(false);
      }),
      { seed: 1, numRuns: 50 },
    );
    expect(isTaught(await engine.ask("who had the most haul at Atlantis in 2023"))).toBe(false);
  });

  test.each([
    [
      "a number that another was worked out from",
      "jobs in the 30s",
      "jobs in the 40s",
      "minutes(x) >= 30 & minutes(x) < 40",
    ],
    ["a number that plays two parts", "snags of 50", "snags of 90", "minutes(x) > 50 & charge(x) > 50"],
    [
      "a value that stands for more than itself",
      "jobs near Quay",
      "jobs near Hill",
      '(branch(x) = "Quay" | branch(x) = "Park")',
    ],
    [
      "a date that lends its year to another",
      "jobs from spring to July 2023",
      "jobs from spring to July 2024",
      "opened(x) >= 2023-03-01 & opened(x) < 2023-08-01",
    ],
  ])("does not replace %s", async (_, question, other, condition) => {
    const { engine, lesson } = await taught(question, { form: `count(${rowsWhere(condition)})` });
    expect(lesson.variables).toEqual([]);
    expect([isTaught(await engine.ask(question)), isTaught(await engine.ask(other))]).toEqual([true, false]);
  });

  test.each([
    ["haul where branch = Quay", "total charge at Quay", "haul where branch = Hill", "haul where branch != Quay"],
    ["haul where branch = Quay", "total charge at Quay", "haul where branch = Hill", "haul where branch <> Hill"],
    [
      "slogs with minutes > 60",
      "how many repairs with minutes over 60",
      "slogs with minutes > 9",
      "slogs with minutes < 60",
    ],
    ["slog # 5", "charge of ticket 5", "slog # 6", "slog 5 6"],
    [
      "slogs between 30 and 50",
      "how many repairs with minutes between 30 and 50",
      "slogs between 40 and 90",
      "slogs between 90 and 40",
    ],
  ])("heeds the signs and the order in %s", async (question, means, same, other) => {
    const { engine } = await taught(question, { means });
    expect([isTaught(await engine.ask(same)), isTaught(await engine.ask(other))]).toEqual([true, false]);
  });

  test("is refused if it would keep today's dates for ever", async () => {
    await expect(taught("recent haul", { means: "total charge last month" })).rejects.toThrow(/go out of date/);
    expect(
      (await taught("early haul", { means: "total charge in the first half of 2023" })).lesson.fault,
    ).toBeUndefined();
  });

  test("only guesses at a value in another column", async () => {
    const { engine } = await taught("haul for Quay", HAUL);
    expect(await engine.ask("haul for Gears")).toMatchObject({ status: "unsure", rows: [[208.25]] });
  });

  test("carries over among individuals of one kind", async () => {
    const trails = await open(fileURLToPath(new URL("../../../examples/trails/trails.domain.yaml", import.meta.url)), {
      lessons: memoryStore(),
    });
    await trails.lessons.teach("where can I sleep on Beacon Ridge", {
      answer: "Eagle Nest, Stone Bothy and Summit Refuge",
      ...PATIENT,
    });
    expect((await trails.ask("where can I sleep on Quarry Climb")).rows).toEqual([["Otter Lodge"]]);
    expect(isTaught(await trails.ask("where can I sleep on Tom Reed"))).toBe(false);
  });

  test("leaves every earlier answer as it was", async () => {
    const engine = await shop();
    const questions = [
      "total charge at Quay",
      "average minutes by branch",
      "how many repairs in 2023",
      "who has the most repairs",
      "haul",
      "jobs at Hill",
      "charge over 100",
    ];
    const lessons = [
      ["haul at Quay", HAUL],
      ["slogs at Quay", { means: "how many repairs at Quay with minutes over 60" }],
      ["haul at Park", { means: "average charge at Park" }],
      ["best mechanic", { means: "which mechanic has the highest total charge" }],
    ] as const;
    const answers = () =>
      Promise.all(questions.map(async (question) => ({ ...(await engine.ask(question)).toJSON(), ms: 0 })));
    for (const [question, correction] of lessons) {
      const before = await answers();
      await engine.lessons.teach(question, correction);
      expect(await answers()).toEqual(before);
      questions.push(question);
    }
    // Two lessons now disagree about a third branch.
    expect((await engine.ask("haul at Hill")).status).toBe("unsure");
  });
});

describe("an answer", () => {
  test("that many forms give holds for its own question, until more examples bear it out", async () => {
    const { engine, lesson } = await taught("tally at Park", { answer: 2, ...PATIENT });
    expect(lesson).toMatchObject({ isTentative: true, variables: [] });
    expect((await engine.ask("tally at Park")).rows).toEqual([[2]]);
    expect(isTaught(await engine.ask("tally at Quay"))).toBe(false);
    await engine.lessons.teach("tally at Hill", { answer: 3, ...PATIENT });
    expect(await engine.lessons.teach("tally at Quay", { answer: 4, ...PATIENT })).toMatchObject({
      isTentative: false,
      reading: 'the number of rows where Branch is "Quay"',
    });
  });

  test("that was a guess is no longer sure once the data changes", async () => {
    const lessons = memoryStore();
    await taught("blorp at Park", { answer: 2, ...PATIENT }, { lessons });
    const later = await shop({ lessons }, REPAIRS.replace(/^6,.*\n/m, ""));
    expect((await later.ask("blorp at Park")).status).not.toBe("answered");
  });

  test("is not carried to values on which its readings disagree", async () => {
    const { engine, lesson } = await taught("haul for Frame", { answer: 340, ...PATIENT });
    expect(lesson.rivals.length).toBeGreaterThan(0);
    expect(isTaught(await engine.ask("haul for Wheel"))).toBe(false);
    await engine.lessons.teach("haul for Gears", { answer: 208.25, ...PATIENT });
    expect((await engine.ask("haul for Wheel")).rows).toEqual([[287.2]]);
  });

  test("that no form gives teaches nothing", async () => {
    const { lessons } = await shop();
    await expect(lessons.teach("haul at Quay", { answer: 123456.78, timeoutMs: 50 })).rejects.toThrow(
      /no reading that gives that answer/,
    );
    await expect(lessons.teach("haul", { form: "sum(repairs, chrge)" })).rejects.toThrow(/charge/);
    await expect(lessons.teach("haul", {})).rejects.toThrow(/one of/);
    expect(await lessons.list()).toEqual([]);
  });
});

describe("the file of lessons", () => {
  test("is loaded by a later engine, and a lesson can be replaced and forgotten", async () => {
    const [data, lessons] = [join(folder, "repairs.csv"), join(folder, "one.lessons.jsonl")];
    writeFileSync(data, REPAIRS);
    const reopen = () => open(data, { parsers: [lexiconParser()], lessons });
    await (await reopen()).lessons.teach("haul at Quay", { means: "average charge at Quay" });
    await (await reopen()).lessons.teach("Haul at Quay?", HAUL);
    expect(readFileSync(lessons, "utf8")).toMatch(/^\{"format":"denotate-lessons","version":1\}\n[^\n]+\n$/);
    const engine = await reopen();
    expect((await engine.ask("haul at Hill")).rows).toEqual([[359.75]]);
    await engine.lessons.forget("haul at quay");
    expect((await engine.ask("haul at Hill")).status).toBe("declined");
    await expect(engine.lessons.forget("haul at Quay")).rejects.toThrow(/no lesson/);
  });

  test("loses no lesson, and a file of terms no term, when engines save at once", async () => {
    const own = mkdtempSync(join(folder, "shared-"));
    const words = ["haul", "loot", "swag", "dosh", "bounty"];
    const engines = await Promise.all(
      words.map(() => shop({ lessons: fileStore(join(own, "a.jsonl")), terms: fileStore(join(own, "a.terms")) })),
    );
    await Promise.all(
      engines.flatMap((engine, at) => [
        engine.lessons.teach(`${words[at]} at Quay`, HAUL),
        engine.terms.define(`my ${words[at]}`, "Charge"),
      ]),
    );
    expect([(await engines[0].lessons.list()).length, (await engines[0].terms.list()).length]).toEqual([5, 5]);
    expect(readdirSync(own).sort()).toEqual(["a.jsonl", "a.terms"]);
  });

  test("is refused, and not written over, if it is something else or of a later version", async () => {
    for (const [text, fault] of [
      [REPAIRS, /not a file of lessons/],
      ['{"format":"denotate-lessons","version":2}\n', /version 2/],
      ['{"format":"denotate-lessons","version":1}\n\n{"question":"haul"}\n', /line 3/],
    ] as const) {
      const lessons = memoryStore(text);
      await expect((await shop({ lessons })).lessons.teach("haul at Quay", HAUL)).rejects.toThrow(fault);
      expect(lessons.text).toBe(text);
    }
  });

  test("keeps a lesson that no longer fits the data, and says so", async () => {
    const lessons = memoryStore();
    await taught("haul at Quay", HAUL, { lessons });
    const later = await shop({ lessons }, REPAIRS.replace("Charge", "Fee"));
    expect((await later.ask("haul at Quay")).status).toBe("declined");
    expect((await later.lessons.list())[0].fault).toMatch(/charge/);
  });
});
