import type { Task, Workload } from "../../harness/case.js";
import { type Dice, times } from "../../harness/dice.js";
import { countRows, csvOf, leaders, sum, totalsBy } from "./records.js";

export const REGIONS = ["North", "South", "East", "West"];
export const CITIES = ["Leeds", "York", "Bath", "Hull", "Derby", "Luton", "Exeter", "Dover"];
const PRODUCTS = ["Desk", "Chair", "Lamp", "Monitor", "Keyboard"];
const DAYS = times(1460, (day) => new Date(Date.UTC(2021, 0, 1 + day)).toISOString().slice(0, 10));

export type Order = Record<"order_id" | "quantity" | "unit_price" | "revenue", number> &
  Record<"date" | "region" | "city" | "product" | "payment" | "returned", string>;

/** Ten columns: an identifier, a date, four categories, three numbers and a yes or no. */
export function ordersOf(count: number, { below, pick }: Dice): Order[] {
  const [payments, returns] = [
    ["Cash", "Card", "Voucher"],
    ["yes", "no", "no"],
  ];
  return times(count, (at) => {
    const [quantity, cents] = [1 + below(12), 100 + below(30_000)];
    return {
      order_id: at + 1,
      date: pick(DAYS),
      region: pick(REGIONS),
      city: pick(CITIES),
      product: pick(PRODUCTS),
      payment: pick(payments),
      quantity,
      unit_price: cents / 100,
      revenue: (quantity * cents) / 100,
      returned: pick(returns),
    };
  });
}

export function countQuestion(orders: readonly Pick<Order, "quantity">[], { below }: Dice): Task {
  const bound = 2 + below(9);
  return {
    text: `How many orders have a quantity over ${bound}?`,
    sql: `select count(*) from orders where quantity > ${bound}`,
    expected: countRows(orders, ({ quantity }) => quantity > bound),
  };
}

function questions(orders: readonly Order[], dice: Dice): Task[] {
  const [city, product, region, year] = [
    dice.pick(CITIES),
    dice.pick(PRODUCTS),
    dice.pick(REGIONS),
    2021 + dice.below(4),
  ];
  const revenueBy = (key: keyof Order, test: (order: Order) => boolean): [string, number][] =>
    totalsBy(
      orders.filter(test),
      (order) => String(order[key]),
      ({ revenue }) => revenue,
    );
  const sold = orders.filter((order) => order.product === product && order.region === region);
  const meanPrice = sum(orders, (order) => order.unit_price) / orders.length;
  return [
    {
      text: `total revenue by region for ${product}`,
      sql: `select region, sum(revenue) from orders where product = '${product}' group by 1`,
      expected: revenueBy("region", (order) => order.product === product),
    },
    countQuestion(orders, dice),
    {
      text: `Which city had the highest total revenue in ${year}?`,
      sql: `select city from orders where year(date) = ${year} group by 1 order by sum(revenue) desc limit 1`,
      expected: leaders(
        revenueBy("city", ({ date }) => date.startsWith(String(year))),
        1,
      ),
    },
    {
      text: `average quantity for ${product} in the ${region} region`,
      sql: `select avg(quantity) from orders where product = '${product}' and region = '${region}'`,
      expected: [[sum(sold, ({ quantity }) => quantity) / sold.length]],
    },
    {
      text: `top 3 products by total revenue in ${city}`,
      sql: `select product from orders where city = '${city}' group by 1 order by sum(revenue) desc limit 3`,
      expected: leaders(
        revenueBy("product", (order) => order.city === city),
        3,
      ),
    },
    {
      text: `How many orders in ${city} have a unit price above the average unit price of all orders?`,
      sql: `select count(*) from orders where city = '${city}' and unit_price > (select avg(unit_price) from orders)`,
      expected: countRows(orders, (order) => order.city === city && order.unit_price > meanPrice),
    },
  ];
}

export function ordersWorkload(count: number, dice: Dice): Workload {
  const orders = ordersOf(count, dice);
  return { files: { "orders.csv": csvOf(orders) }, round: () => questions(orders, dice) };
}
