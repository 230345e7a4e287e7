// Every name and figure here is made up.
import type { SampleId } from "./catalog.js";
import { Dice, daysOf } from "./dice.js";

type Row = readonly (string | number)[];

/** No cell below holds a comma or a quotation mark, so none needs quoting. */
function csv(name: string, header: string, rows: readonly Row[]): File {
  return new File([[header, ...rows.map((row) => row.join(","))].join("\n")], name);
}

const money = (amount: number): string => `$${amount.toFixed(2)}`;

const PRODUCTS = [
  ["House Blend", "Coffee", 14.5],
  ["Night Shift Espresso", "Coffee", 16],
  ["Highland Roast", "Coffee", 19.5],
  ["Smoked Oolong", "Tea", 12],
  ["Garden Mint", "Tea", 8.5],
  ["Glass Dripper", "Equipment", 28],
  ["Hand Grinder", "Equipment", 64],
  ["Copper Kettle", "Equipment", 79],
  ["Tasting Box", "Gifts", 36],
] as const;
const CITIES = ["Portland", "Chicago", "Austin", "Boston", "Denver", "Seattle", "Atlanta"];

function orders(): File[] {
  const dice = new Dice(7);
  const rows: Row[] = [];
  daysOf(2024, 2025).forEach((day, age) => {
    const demand = (2.2 + age / 400) * (1 + 0.3 * Math.cos((age + 15) / 58.1));
    for (let left = Math.round(demand * 2 * dice.next()); left > 0; left--) {
      const [product, category, price] = dice.pick(PRODUCTS, 1.4);
      const quantity = dice.pick(price > 25 ? [1, 1, 2] : [1, 2, 3, 4, 6], 1.5);
      rows.push([
        `R-${1001 + rows.length}`,
        day,
        dice.pick(CITIES, 1.5),
        dice.pick(["Online", "Shop", "Market"], 1.4),
        product,
        category,
        quantity,
        money(price),
        money(price * quantity),
        dice.chance(0.1) ? "" : dice.pick([5, 4, 3, 2, 1], price > 25 ? 2 : 2.8),
        dice.chance(price > 25 ? 0.08 : 0.02) ? "Yes" : "No",
      ]);
    }
  });
  const header = "Order ID,Date,City,Channel,Product,Category,Quantity,Unit price,Revenue,Rating,Returned";
  return [csv("orders.csv", header, rows)];
}

const GIVEN = "Amara Bruno Chloe Dev Elena Farid Grace Hugo Ines Jonas Keiko Liam Maya Noor Oscar Priya".split(" ");
const FAMILY = "Abara Brandt Castell Dunmore Eklund Farrow Galvez Hirano Iyer Jansen Kovac Lindqvist Moreau".split(" ");
const EPITHETS = "Salt Winter Paper Hollow Amber Distant Quiet Iron Velvet Borrowed Painted".split(" ");
const THINGS = "Harbour Orchard Lantern Atlas Meridian Garden Archive Ferry Compass Tide Almanac Bridge".split(" ");

/** No two are the same, while the lists' lengths share no factor. */
function nthPair(at: number, firsts: readonly string[], seconds: readonly string[]): string {
  return `${firsts[at % firsts.length]} ${seconds[at % seconds.length]}`;
}

function library(): File[] {
  const dice = new Dice(11);
  const authors = Array.from({ length: 24 }, (_, at) => [
    at + 1,
    nthPair(at, GIVEN, FAMILY),
    dice.pick(["Ireland", "Nigeria", "Japan", "Canada", "India", "Chile"], 1.2),
    dice.between(1938, 1978),
  ]);
  const books = Array.from({ length: 96 }, (_, at) => [
    101 + at,
    `The ${nthPair(at, EPITHETS, THINGS)}`,
    dice.pick(authors, 1.3)[0],
    dice.pick(["Mystery", "Fantasy", "History", "Romance", "Science", "Poetry"], 1.4),
    dice.between(1999, 2024),
    dice.between(96, 720),
  ]);
  const members = Array.from({ length: 150 }, (_, at) => [
    501 + at,
    nthPair(at + authors.length, GIVEN, FAMILY),
    dice.pick(["Riverside", "Hillcrest", "Eastgate", "Millbrook"], 1.3),
    dice.between(14, 82),
  ]);
  const days = daysOf(2025, 2025);
  const loans = Array.from({ length: 1800 }, (_, at) => [
    9001 + at,
    dice.pick(books, 1.3)[0],
    dice.pick(members, 1.2)[0],
    days[Math.floor((at * days.length) / 1800)],
    money(dice.chance(0.15) ? dice.between(1, 16) / 2 : 0),
  ]);
  return [
    csv("books.csv", "Book ID,Title,Author ID,Genre,Year,Pages", books),
    csv("authors.csv", "Author ID,Name,Country,Birth year", authors),
    csv("members.csv", "Member ID,Name,Branch,Age", members),
    csv("loans.csv", "Loan ID,Book ID,Member ID,Date,Fine", loans),
  ];
}

const STATIONS = "Union Square,Old Harbour,University,Canal Street,Museum,Botanic Garden,Stadium,Foundry".split(",");

function trips(): File[] {
  const dice = new Dice(23);
  const warmth = (day: number): number => 3 - Math.round(2 * Math.cos((day - 15) / 58.1));
  const days = daysOf(2025, 2025).flatMap((day, at) => Array<string>(warmth(at)).fill(day));
  const rows = Array.from({ length: 100_000 }, (_, at) => {
    const electric = dice.chance(0.4);
    const distance = 0.5 + 11 * dice.next() ** 2.5;
    const minutes = Math.ceil(distance * (electric ? 2.8 : 4.2) + 6 * dice.next());
    return [
      at + 1,
      days[Math.floor((at * days.length) / 100_000)],
      dice.pick(STATIONS, 1.5),
      electric ? "Electric" : "Classic",
      dice.pick(["Member", "Visitor", "Student"], 1.8),
      distance.toFixed(1),
      minutes,
      money(1 + minutes * (electric ? 0.25 : 0.1)),
    ];
  });
  return [csv("trips.csv", "Trip ID,Date,Station,Bike,Rider,Distance (km),Duration (min),Fare", rows)];
}

export const GENERATORS: Readonly<Record<SampleId, () => File[]>> = { orders, library, trips };
