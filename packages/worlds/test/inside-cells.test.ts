import { describe as inWords } from "@denotate/english";
import { normalize, parseTerm } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Column, createEvaluator, dateIn, itemsOf, memoryExecutor, numberIn, writtenDate } from "../src/index.js";
import { createDatabase } from "../src/relational/database.js";

describe("numberIn", () => {
  test.each([
    ["3-1", [3, 1]],
    ["3 - 1", [3, 1]],
    ["1990–95", [1990, 1995]],
    ["1999-00", [1999, 2000]],
    ["2004-03-05", [2004, 3, 5]],
    ["−5", [-5]],
    ["72 (-3)", [72, -3]],
    ["-$1,234.50", [-1234.5]],
    ["1 234 567", [1234567]],
    ["1,23,456", [123456]],
    ["6,50 €", [6.5]],
    ["1,2,3", [1, 2, 3]],
    ["1.2 million", [1200000]],
    ["$5m", [5000000]],
    ["5m", [5]],
    ["2½", [2.5]],
    ["1 3/4 lengths", [1.75]],
    ["2004/05", [2004, 2005]],
    ["2:03:59", [7439]],
    ["1:45.3", [105.3]],
    [`5h 29' 10"`, [19750]],
    [`+ 2' 10"`, [130]],
    ["7:30 pm", [70200]],
    [`6' 3"`, [6.25]],
    ["6 ft 6 in (1.98 m)", [6.5, 1.98]],
    ["12[3]", [12]],
    ["T3", [3]],
    ["21st", [21]],
    ["F-16", [16]],
    [".500", [0.5]],
    ["No.5", [5]],
    ["12.03.2004", [12, 3, 2004]],
    ["DNF", []],
  ])("%s", (text, numbers) => {
    expect([1, 2, 3, 4].flatMap((n) => numberIn(text, n) ?? [])).toEqual(numbers);
  });

  test("reads back a formatted number", () => {
    const check = (cents) => {
      expect(numberIn(`about ${(cents / 100).toLocaleString("en-US")} people`)).toBe(cents / 100);
    };
    fc.assert(fc.property(fc.integer(), check), { seed: 1 });
  });
});

describe("dateIn", () => {
  test.each([
    ["5–7 March 2004", 2004, 3, 5],
    ["March 5–7, 2004", 2004, 3, 5],
    ["28 February – 3 March 2004", 2004, 2, 28],
    ["2004 May 3", 2004, 5, 3],
    ["held on 2004-03-05", 2004, 3, 5],
    ["12.03.2004", 2004, 3, 12],
    ["5-Mar-04", 2004, 3, 5],
    ["in May 2004", 2004, 5, undefined],
    ["Sat, Oct. 4 7:00", undefined, 10, 4],
    ["1990–91", 1990, undefined, undefined],
    ["Theresa May", undefined, undefined, undefined],
    ["$2004", undefined, undefined, undefined],
  ])("%s", (text, year, month, day) => {
    expect(writtenDate(text) ?? {}).toEqual({ year, month, day });
  });

  test("is the start of a day that the calendar has", () => {
    expect(dateIn("Spring 1998")).toBe(Date.UTC(1998, 0, 1));
    expect(dateIn("31 April 1998")).toBeUndefined();
  });
});

describe("itemsOf", () => {
  test.each([
    ["a, b, and c", ["a", "b", "c"]],
    ["A (x, y)/B", ["A (x, y)", "B"]],
    ["Paris, France; Rome, Italy", ["Paris, France", "Rome, Italy"]],
    ["a\nb, c", ["a", "b, c"]],
    [`['a', "b's, c"]`, ["a", "b's, c"]],
    ["[1, 2]", ["1", "2"]],
    ["[]", []],
    ["1,200", ["1,200"]],
    ["March 5, 2004", ["March 5, 2004"]],
  ])("%s", (text, items) => {
    expect(itemsOf(text)).toEqual(items);
  });

  test("reads back a JSON list", () => {
    const item = fc.string({ minLength: 1 }).filter((text) => text === text.trim());
    const check = (items) => {
      expect(itemsOf(JSON.stringify(items))).toEqual(items);
    };
    fc.assert(fc.property(fc.array(item), check), { seed: 1 });
  });
});

test("long cells take little time", () => {
  const started = performance.now();
  for (const piece of ["1", "1,", "1 ", "(", "[", '"', "a/", " ", "\\'"]) {
    for (const read of [numberIn, dateIn, itemsOf]) read(`[${piece.repeat(100_000)}]`);
  }
  expect(performance.now() - started).toBeLessThan(3000);
});

describe("in forms", () => {
  const text = (header: string, cells: (string | null)[]): Column => {
    const dictionary = [...new Set(cells)].filter((cell) => cell !== null);
    return { kind: "text", header, dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
  };
  const columns = [
    text("Team", ["Owls", "Bats", "Owls", "Cats"]),
    text("Score", ["0.1-1", "0.2–12", null, "off"]),
    text("Played", ["5 March 2004", "1999", "03/04/2001", "25/04/2001"]),
    text("Day", ["Oct 4", "Sept 7", "Nov 1", null]),
    text("Scorers", ["Ann, Bo", null, "Cy and Ann", "Di"]),
  ];
  const games = createDatabase([{ name: "games", rowCount: 4, columns }]);
  const formOf = (source, database = games) => normalize(parseTerm(source, { signature: database.signature }));
  const cells = (source, database = games) => {
    const outcome = createEvaluator(database).evaluate(formOf(source, database));
    return outcome.ok ? memoryExecutor.view(outcome.denotation).rows.flat() : outcome.reason;
  };

  test.each([
    ["sum(games, λr.numberIn(score(r), 1))", [0.3], "the total number in Score"],
    ["max(games, λr.numberIn(score(r), 2))", [12], "the highest 2nd number in Score"],
    ["min(games, λr.dateIn(day(r)))", ["xxxx-09-07"], "the earliest date in Day"],
    ["map(games, λr.monthOf(dateIn(played(r))))", [3, null, 4, 4], "the month of the date in Played of each row"],
    ["map(games, λr.yearOf(dateIn(day(r))))", [null, null, null, null], "the year of the date in Day of each row"],
    ["map(take(sortDown(games, rowNumber), 2), team)", ["Cats", "Owls"], "the Team of the last 2 rows"],
    ["map(take(drop(sort(games, rowNumber), 1), 1), team)", ["Bats"], "the Team of the 2nd row"],
    ["map(argmax(games, rowNumber), team)", ["Cats"], "the Team of the last row"],
    [
      'map(argmin(λr.(games(r) & team(r) = "Owls"), rowNumber), day)',
      ["Oct 4"],
      'the Day of the first row where Team is "Owls"',
    ],
    ["map(games, λr.count(itemsOf(scorers(r))))", [2, 0, 2, 1], "the number of items in Scorers of each row"],
    ["flatMap(sortDown(games, rowNumber), λr.itemsOf(scorers(r)))", ["Di", "Cy", "Ann", "Ann", "Bo"], undefined],
    ["count(distinct(flatMap(games, λr.itemsOf(scorers(r)))))", [4], "the number of different items in Scorers"],
    ["map(group(games, team), λg.count(flatMap(membersOf(g), λr.itemsOf(scorers(r)))))", [4, 0, 1], undefined],
    ['count(λr.(games(r) & member("Ann", itemsOf(scorers(r)))))', [2], undefined],
    ["map(games, λr.numberIn(score(r), rowNumber(r)))", [0.1, 12, null, null], undefined],
    [
      'map(λr.(games(r) & member(rowNumber(r), map(λs.(games(s) & team(s) = "Owls"), λs.add(rowNumber(s), 1)))), team)',
      ["Bats", "Cats"],
      'the Team of the rows just after a row where Team is "Owls"',
    ],
    [
      'count(λr.(games(r) & rowNumber(r) > min(λs.(games(s) & team(s) = "Bats"), rowNumber)))',
      [2],
      'the number of rows after the first row where Team is "Bats"',
    ],
  ])("%s", (source, expected, reading) => {
    expect(cells(source)).toEqual(expected);
    if (reading !== undefined) expect(inWords(formOf(source), games.signature)).toBe(reading);
  });

  test("each table numbers its own rows", () => {
    const both = createDatabase([
      { name: "games", rowCount: 4, columns },
      { name: "parks", rowCount: 2, columns: [text("Park", ["North", "South"])] },
    ]);
    expect(cells("map(parks, rowNumber)", both)).toEqual([1, 2]);
  });
});
