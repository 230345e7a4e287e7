import fc from "fast-check";
import { expect, test } from "vitest";
import { averagePrecision, spearman } from "../src/correlation.js";
import { olympicQuestion } from "../src/olympics.js";

test("a nested question's answer is what its words ask for", () => {
  const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat(9999))), (draws) => {
    const { question, table, answer } = olympicQuestion("nested", 6, () => draws.next().value / 10_000);
    const of = (row, name) => row[table.columns.indexOf(name)];
    const [, asked, end, ranked] = /the ([\w ]+?) of the game with the (\w+est) (\w+)/.exec(
      question.replace(/^.*, /, ""),
    );
    const [, compared, side, key, value] =
      /games \w+ (\w+)(?: is)? (\w+) than .*? game (?:whose|where the|with) (host \w+|\w+)(?: is| was)? (\w+)/.exec(
        question,
      );
    const limit = of(
      table.rows.find((row) => String(of(row, key)) === value),
      compared,
    );
    const rivals = table.rows.filter((row) =>
      /less|lower/.test(side) ? of(row, compared) < limit : of(row, compared) > limit,
    );
    rivals.sort((one, other) => of(one, ranked) - of(other, ranked));
    expect(answer).toBe(of(rivals.at(/lowest|smallest/.test(end) ? 0 : -1), asked));
  });
  fc.assert(property, { seed: 1 });
});

test("Spearman's correlation shares ranks among ties, and average precision gives a tie no credit", () => {
  expect(spearman([1, 2, 3, 4, 5], [5, 6, 7, 8, 7])).toBeCloseTo(0.8208, 4);
  expect(
    averagePrecision([
      { score: 3, right: true },
      { score: 1, right: true },
      { score: 1, right: false },
    ]),
  ).toBeCloseTo(5 / 6);
});
