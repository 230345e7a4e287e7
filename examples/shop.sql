-- The tables of shop.sqlite. To make it again: sqlite3 examples/shop.sqlite < examples/shop.sql
pragma page_size = 512;
create table customers (customer_id integer primary key, name text not null, city text);
create table orders (
  order_id integer primary key,
  customer_id integer references customers,
  placed date,
  total real
);
insert into customers values (1, 'Ann Lee', 'Leeds'), (2, 'Bo Chen', 'York'), (3, 'Cara Diaz', 'Leeds'), (4, 'Dev Rao', 'Bath');
insert into orders values
  (101, 1, '2024-01-15', 120.50), (102, 2, '2024-02-03', 80.00), (103, 1, '2024-02-20', 45.25),
  (104, 3, '2024-03-11', 310.00), (105, 2, '2024-03-28', 19.99), (106, 3, '2024-04-02', 64.10);
