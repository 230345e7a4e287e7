import { normalize, parseTerm } from "@denotate/logic";
import { expect, test } from "vitest";
import { createEvaluator, memoryExecutor } from "../src/index.js";
import { createDatabase } from "../src/relational/database.js";

const SIZE = 1000;

/** Row i has the name "n<i>" and the tag "t<i mod 50>", and one more row has neither. */
function count(condition: string) {
  let reads = 0;
  const column = (header: string, size: number) => ({
    kind: "text" as const,
    header,
    dictionary: new Proxy(
      Array.from({ length: size }, (_, i) => `${header[0]}${i}`),
      { get: (target, key) => ++reads && Reflect.get(target, key) },
    ),
    codes: Int32Array.from({ length: SIZE + 1 }, (_, i) => (i < SIZE ? i % size : -1)),
  });
  const columns = [column("name", SIZE), column("tag", 50)];
  const people = createDatabase([{ name: "people", rowCount: SIZE + 1, columns }]);
  const form = normalize(parseTerm(`count(\\r.(people(r) & ${condition}))`, { signature: people.signature }));
  reads = 0;
  const outcome = createEvaluator(people).evaluate(form);
  return { rows: outcome.ok && memoryExecutor.view(outcome.denotation).rows, reads };
}

const anyOf = (header: string, from: number, to: number) =>
  Array.from({ length: to - from }, (_, i) => `${header}(r) = "${header[0]}${from + i}"`).join(" | ");

test("the cells are read no more often for 200 texts than for 20", () => {
  const [few, many] = [count(`(${anyOf("name", 980, 1000)})`), count(`(${anyOf("name", 850, 1050)})`)];
  expect([few.rows, many.rows]).toEqual([[[20]], [[150]]]);
  expect(many.reads).toBeLessThanOrEqual(few.reads);
});

test("texts of two columns mix with other tests, and a negation admits the missing", () => {
  const either = `${anyOf("name", 0, 30)} | ${anyOf("tag", 20, 40)}`;
  expect(count(`(${either} | missing(tag(r)))`).rows).toEqual([[20 + 400 + 1]]);
  expect(count(`-(${either})`).rows).toEqual([[SIZE + 1 - 420]]);
});
