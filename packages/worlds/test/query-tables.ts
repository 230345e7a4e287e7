import { type Column, type Table, tableSource } from "../src/index.js";

type Cell = string | number | boolean | null;

function column(header: string, cells: Cell[]): Column {
  const sample = cells.find((cell) => cell !== null);
  const [title, unit] = header.split(":");
  const numeric = (kind: "number" | "date" | "time" | "truth", read: (cell: Cell) => number): Column => {
    const values = Float64Array.from(cells, (cell) => (cell === null ? NaN : read(cell)));
    return { kind, header: title, values, unit };
  };
  if (typeof sample !== "string") return numeric(typeof sample === "boolean" ? "truth" : "number", Number);
  if (/^\d{4}-\d\d-\d\d$/.test(sample)) return numeric("date", (cell) => Date.parse(String(cell)));
  if (/^\d\d:\d\d$/.test(sample)) return numeric("time", (cell) => Date.parse(`1970-01-01T${cell}Z`));
  const dictionary = [...new Set(cells.filter((cell) => cell !== null).map(String))];
  return {
    kind: "text",
    header,
    dictionary,
    codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell as string)),
  };
}

/** `keys` are written "column table.column". */
export function table(name: string, [headers, ...rows]: Cell[][], ...keys: string[]): Table {
  const columns = headers.map((header, i) =>
    column(
      String(header),
      rows.map((row) => row[i]),
    ),
  );
  const foreignKeys = keys
    .map((key) => key.split(/[ .]/))
    .map(([column, table, targetColumn]) => ({ column, table, targetColumn }));
  return { name, rowCount: rows.length, columns, foreignKeys };
}

export const staff = tableSource([
  table("staff", [
    ["Name", "City", "Age", "Salary:$", "Hired", "Remote", "Bag:kg", "Lunch:g", "Skills", "Start", "Union"],
    ["Ann Lee", "Pune", 30, 100, "2020-01-15", "Yes", 2, 500, "SQL, Go", "09:00", true],
    ["Bob Ray", "Pune", 40, 200, "2020-03-07", "No", 1, 1500, "Go", "08:30", false],
    ["Zoë Ray", "New Delhi", 50, 300, "2021-03-31", "Yes", 3, 400, "Rust, Go, SQL", "22:15", false],
    ["Dan Fox", null, 50, 400, "2021-12-01", "No", 4, 300, "Rust", "10:00", true],
    ["Eve Kim", "Goa", null, 500, "2022-06-05", "No", 5, 200, null, "01:00", false],
  ]),
]);

export const games = tableSource([
  table("games", [
    ["Date", "Opponent", "Result", "Crowd [est]", "Season", "Month", "Opened", "Year"],
    ["October 12", "at Bears", "W 21-7", "1,200", "1995–96", "Oct", "5 March 1901", 1995],
    ["November 2", "Lions", "L 3-10", "900 (est.)", "1995–96", "Nov", "12 June 1899", 1995],
    ["December 30", "Bears", "W 14-13", "15,000", "1996–97", "Dec", "1 May 1950", 1996],
    ["January 6", "at Rams", "L 0-28", "unknown", "1997–98", "Jan", "9 March 1950", 2001],
  ]),
]);

export const shop = tableSource([
  table("customers", [
    ["id", "name", "city"],
    [1, "Ann", "Pune"],
    [2, "Bob", "Goa"],
    [3, "Ann", "Goa"],
    [4, "Cy", "Agra"],
  ]),
  table("products", [
    ["id", "title", "price"],
    [1, "Pen", 2],
    [2, "Ink", 5],
  ]),
  table(
    "orders",
    [
      ["id", "buyer", "product", "quantity"],
      [1, 1, 1, 3],
      [2, 1, 2, 1],
      [3, 2, 2, 4],
      [4, 3, 1, 1],
      [5, null, 1, 9],
    ],
    "buyer customers.id",
    "product products.id",
  ),
  table(
    "reviews",
    [
      ["author", "stars"],
      [1, 5],
      [1, 4],
      [2, 1],
      [4, 5],
    ],
    "author customers.id",
  ),
  table(
    "gifts",
    [
      ["giver", "taker", "worth"],
      [1, 2, 10],
      [1, 4, 20],
    ],
    "giver customers.id",
    "taker customers.id",
  ),
  table(
    "clerks",
    [
      ["id", "name", "boss"],
      [1, "Max", null],
      [2, "Ned", 1],
      [3, "Oz", 1],
      [4, "Pia", 2],
    ],
    "boss clerks.id",
  ),
]);
