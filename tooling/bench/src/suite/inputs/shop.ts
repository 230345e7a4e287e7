import type { Workload } from "../../harness/case.js";
import { type Dice, madeUpName, madeUpWord, times } from "../../harness/dice.js";
import { CITIES } from "./orders.js";
import { countRows, csvOf, leaders, totalsBy } from "./records.js";

/** Customers and their orders, among other tables that form a chain of keys and have like columns. */
export function shopWorkload(orderCount: number, tableCount: number, { below, pick }: Dice): Workload {
  const customers = times(Math.ceil(orderCount / 10), (at) => ({
    id: at + 1,
    name: madeUpName(at + 1000),
    city: pick(CITIES),
  }));
  const orders = times(orderCount, (at) => ({
    id: at + 1,
    customer_id: 1 + below(customers.length - 3),
    amount: below(100_000) / 100,
  }));
  const others = times(tableCount - 2, (table) => [
    `${madeUpWord(table + 1)}.csv`,
    csvOf(
      times(50, (at) => ({
        id: at + 1,
        [`${madeUpWord(table)}_id`]: 1 + below(50),
        name: madeUpName(150_000 + below(9999)),
        cost: below(900),
      })),
    ),
  ]);
  type Order = (typeof orders)[number];
  const buyer = (order: Order): (typeof customers)[number] => customers[order.customer_id - 1];
  const buyers = new Set(orders.map(buyer));
  return {
    files: { "customers.csv": csvOf(customers), "orders.csv": csvOf(orders), ...Object.fromEntries(others) },
    round() {
      const [city, bound] = [pick(CITIES), 1 + below(500)];
      const amount = (order: Order): number => order.amount;
      const from = "from orders join customers on customer_id = customers.id";
      return [
        {
          text: `How many orders are from customers in ${city}?`,
          sql: `select count(*) ${from} where city = '${city}'`,
          expected: countRows(orders, (order) => buyer(order).city === city),
        },
        {
          text: `total amount by customer city for orders with an amount over ${bound}`,
          sql: `select city, sum(amount) ${from} where amount > ${bound} group by 1`,
          expected: totalsBy(
            orders.filter((order) => order.amount > bound),
            (order) => buyer(order).city,
            amount,
          ),
        },
        {
          text: "How many customers have no orders?",
          sql: "select count(*) from customers where id not in (select customer_id from orders)",
          expected: countRows(customers, (customer) => !buyers.has(customer)),
        },
        {
          text: `Which customer in ${city} has the highest total amount?`,
          sql: `select name ${from} where city = '${city}' group by 1 order by sum(amount) desc limit 1`,
          expected: leaders(
            totalsBy(
              orders.filter((order) => buyer(order).city === city),
              (order) => buyer(order).name,
              amount,
            ),
            1,
          ),
        },
      ];
    },
  };
}
