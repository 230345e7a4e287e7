/** Questions on TPC-H's tables, each with SQL written by hand. A right answer has the SQL's rows, in order if it sorts. */
export const TPCH_QUESTIONS: readonly (readonly [question: string, sql: string])[] = [
  ["How many orders are there?", "select count(*) from orders"],
  ["How many customers are in each market segment?", "select mktsegment, count(*) from customer group by 1"],
  [
    "What is the average account balance of customers in the automobile segment?",
    "select avg(acctbal) from customer where mktsegment = 'AUTOMOBILE'",
  ],
  ["How many orders were placed in 1995?", "select count(*) from orders where year(orderdate) = 1995"],
  [
    "What is the total price of all urgent orders?",
    "select sum(totalprice) from orders where orderpriority = '1-URGENT'",
  ],
  [
    "Which supplier has the highest account balance?",
    "select name from supplier where acctbal = (select max(acctbal) from supplier)",
  ],
  ["What is the total quantity for each ship mode?", "select shipmode, sum(quantity) from lineitem group by 1"],
  ["How many parts have a retail price above 1500?", "select count(*) from part where retailprice > 1500"],
  [
    "Which brand has the most parts?",
    "select brand from (select brand, rank() over (order by count(*) desc) as place from part group by 1) where place = 1",
  ],
  [
    "What was the average discount on line items shipped by truck?",
    "select avg(discount) from lineitem where shipmode = 'TRUCK'",
  ],
  ["Show the number of orders per year.", "select year(orderdate), count(*) from orders group by 1"],
  ["Who are the top 5 customers by account balance?", "select name from customer order by acctbal desc limit 5"],
  [
    "How many different clerks handled orders in March 1996?",
    "select count(distinct clerk) from orders where orderdate between date '1996-03-01' and date '1996-03-31'",
  ],
  [
    "Which nations are in Europe?",
    "select n.name from nation n join region r using (regionkey) where r.name = 'EUROPE'",
  ],
  [
    "How many customers are from Germany?",
    "select count(*) from customer join nation n using (nationkey) where n.name = 'GERMANY'",
  ],
  [
    "Which nation has the most suppliers?",
    "select name from (select n.name, rank() over (order by count(*) desc) as place from supplier join nation n using (nationkey) group by 1) where place = 1",
  ],
  [
    "What is the average total price of orders by market segment?",
    "select mktsegment, avg(totalprice) from orders join customer using (custkey) group by 1",
  ],
  [
    "How many orders came from customers in Asia?",
    "select count(*) from orders join customer using (custkey) join nation using (nationkey) join region r using (regionkey) where r.name = 'ASIA'",
  ],
  [
    "How many customers have no orders?",
    "select count(*) from customer c where not exists (select 1 from orders o where o.custkey = c.custkey)",
  ],
  [
    "How many orders did Customer#000000370 place?",
    "select count(*) from orders join customer c using (custkey) where c.name = 'Customer#000000370'",
  ],
];
