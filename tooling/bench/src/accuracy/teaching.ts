// Teaches questions in an owner's own words, by form and by answer alone, and checks how far each lesson carries.
// With SHOW=1 it lists what was not carried over.
import { fileURLToPath } from "node:url";
import { answerMatcher } from "@denotate/learning/internal";
import { type Answer, type Correction, memoryStore, open, type Term } from "denotate";
import { cpuMs, median } from "../harness/clock.js";

/** An owner's question, plain words for it, and what may stand for the "_" in both. The first is the one taught. */
type Case = readonly [question: string, plain: string, values: readonly string[]];

const example = (path: string): string => fileURLToPath(new URL(`../../../../examples/${path}`, import.meta.url));
const REGIONS = ["North", "South", "East", "West"];
const PERIODS = ["2023", "2024", "March 2023", "Q1 2024"];
const TRAILS = ["Beacon Ridge", "Larch Walk", "Fern Gorge", "Smugglers Way"];
const SUITES: readonly (readonly [files: string[], cases: Case[]])[] = [
  [
    ["sales.csv"],
    [
      ["what was the haul in the _", "total revenue in the _", REGIONS],
      ["typical basket in _", "average revenue in _", PERIODS],
      ["who is our star in _", "which salesperson has the highest total revenue in _", PERIODS],
      ["how much stock did _ shift", "total quantity by _", ["Ann Okafor", "Ravi Menon", "Mei Tanaka"]],
      ["how many whoppers over _", "how many orders with revenue over _", ["500", "1000", "2000"]],
      ["top _ earners", "top _ salespeople by total revenue", ["3", "2", "4"]],
      ["how many duds in the _", "how many orders were returned in the _", REGIONS],
      ["what goes best in the _", "which product has the highest total quantity in the _", REGIONS],
      ["record sale of a _", "highest revenue for _", ["Monitor", "Chair", "Desk"]],
      ["dosh by town in _", "total revenue by city in _", PERIODS],
    ],
  ],
  [
    ["shop/customers.csv", "shop/orders.csv", "shop/products.csv"],
    [
      ["what is _ worth to us", "total amount for _", ["Asha Rao", "Ben Carter", "Chen Wei"]],
      ["trade we get out of _", "total amount in _", ["Pune", "Leeds", "Haifa"]],
      ["who can we trust with over _", "names of customers with credit limit over _", ["450", "1000", "1800"]],
      ["units of _ out the door", "total quantity of _", ["Green tea", "Teapot", "Coffee beans"]],
    ],
  ],
  [
    ["trails/trails.domain.yaml"],
    [
      ["where can I sleep on _", "Which huts does _ pass?", TRAILS],
      ["how much uphill on _", "What is the ascent of _?", TRAILS],
      ["who looks after _", "Who is the warden of _?", ["Old Mill", "Eagle Nest", "Otter Lodge"]],
      ["how do I get to _", "Which trails pass _?", ["Old Mill", "Eagle Nest", "Lantern Cabin"]],
      ["any strolls under _ km", "Which trails have a length under _ km?", ["10", "5.5", "13"]],
      ["what does _ look after", "Which huts are managed by _?", ["Ines Duarte", "Tom Reed", "Mara Holt"]],
    ],
  ],
];
/** Each changes what a question asks. */
const TWISTS = ["not _", "before _", "anything but _", "at least _"];

const isTaught = ({ notes }: Answer): boolean => notes.some((note) => note.startsWith("Taught by"));

for (const way of ["form", "answer"] as const) {
  const counts = {
    lessons: 0,
    learned: 0,
    others: 0,
    rightBefore: 0,
    carriedRight: 0,
    carriedWrong: 0,
    twists: 0,
    captured: 0,
  };
  const [teaching, asking]: number[][] = [[], []];
  for (const [files, cases] of SUITES) {
    const plain = await open(files.map(example), { lessons: memoryStore() });
    const pupil = await open(files.map(example), { lessons: memoryStore() });
    for (const [question, words, [first, ...others]] of cases) {
      const goldFor = async (value: string): Promise<Answer> => {
        const answer = await plain.ask(words.replace("_", value));
        if (answer.status === "declined") throw new Error(`${answer.question}: ${answer.reason}`);
        return answer;
      };
      const gold = await goldFor(first);
      const correction: Correction = way === "form" ? { form: gold.term as Term } : { answer: gold.rows };
      const started = cpuMs();
      const lesson = await pupil.lessons.teach(question.replace("_", first), correction).catch(() => undefined);
      teaching.push(cpuMs() - started);
      counts.lessons++;
      counts.learned += Number(lesson !== undefined);
      for (const value of others) {
        const { matches } = answerMatcher((await goldFor(value)).rows, plain.world.signature);
        const before = await plain.ask(question.replace("_", value));
        const asked = cpuMs();
        const after = await pupil.ask(before.question);
        if (isTaught(after)) asking.push(cpuMs() - asked);
        counts.others++;
        counts.rightBefore += Number(before.status === "answered" && matches(before.rows));
        if (isTaught(after)) counts[matches(after.rows) ? "carriedRight" : "carriedWrong"]++;
        if (process.env.SHOW && !(isTaught(after) && matches(after.rows)))
          console.log(
            `  ${after.question}: ${isTaught(after) ? "WRONG" : "not carried"}; ${lesson?.reading} ${lesson?.isTentative ? "(tentative)" : JSON.stringify(lesson?.rivals)}`,
          );
      }
      for (const twist of way === "form" ? TWISTS : []) {
        counts.twists++;
        counts.captured += Number(isTaught(await pupil.ask(question.replace("_", twist.replace("_", first)))));
      }
    }
  }
  console.log(`by ${way}:`, JSON.stringify(counts));
  console.log(
    `  CPU ms to learn: median ${median(teaching).toFixed(0)}, most ${Math.max(...teaching).toFixed(0)}; to ask: median ${median(asking).toFixed(1)}`,
  );
}
