/** Made-up orders, the same on every run. `rows` of them are written to `path` by the statement that this returns. */
export function ordersStatement(path: string, rows: number): string {
  const pick = (salt: number, ...values: string[]): string =>
    `[${values.map((value) => `'${value}'`).join(", ")}][1 + (hash(i, ${salt}) % ${values.length})::integer]`;
  return `copy (select
      i + 1 as order_id,
      date '2020-01-01' + (i * 1826 // ${rows})::integer as order_date,
      'Customer ' || (hash(i * 7 + 1) % 2000000) as customer,
      ${pick(2, "North", "South", "East", "West", "Central")} as region,
      ${pick(3, "Books", "Games", "Garden", "Kitchen", "Music", "Sports", "Tools")} as category,
      (1 + hash(i * 7 + 4) % 9)::integer as quantity,
      ((100 + hash(i * 7 + 5) % 9999900) / 100)::decimal(10, 2) as revenue,
      case when hash(i * 7 + 6) % 50 > 0 then (10 + hash(i * 7 + 3) % 41) / 10 end as rating
    from range(${rows}) as numbers(i)) to '${path.replaceAll("'", "''")}' (format parquet)`;
}
