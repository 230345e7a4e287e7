import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { inspect } from "node:util";
import { normalize, parseTerm } from "@denotate/logic";
import { afterAll, describe, expect, test } from "vitest";
import { connect } from "../src/drivers/connect.js";
import { loadDriver } from "../src/drivers/driver.js";
import { type DatabaseSource, openDatabase, readDatabase } from "../src/node.js";
import { Session } from "../src/run/session.js";
import { createDatabase, DIALECTS, isAbsent, onPostgres, removeTemporary, SERVERS, temporary } from "./databases.js";

const sources: DatabaseSource[] = [];
afterAll(async () => {
  await Promise.all(sources.map((source) => source.close()));
  removeTemporary();
});

async function open(dialect, statements: string[], more = {}) {
  const [address, options] = await createDatabase(dialect, ...statements);
  const source = await openDatabase(address, { ...options, ...more });
  sources.push(source);
  return source;
}

async function run({ executor, situation, world }: DatabaseSource, text: string, limits?) {
  return (await executor.execute([normalize(parseTerm(text, { signature: world.signature }))], situation, limits))[0];
}

async function rows(source: DatabaseSource, text: string) {
  const outcome = await run(source, text);
  return outcome.ok ? outcome.denotation.rows : outcome.reason;
}

const DIGITS =
  "create table digits as select 0 as d union all select 1 union all select 2 union all select 3 union all select 4 " +
  "union all select 5 union all select 6 union all select 7 union all select 8 union all select 9";
const NUMBERS =
  "create table numbers as select a.d + 10 * b.d + 100 * c.d + 1000 * e.d as amount from digits a, digits b, digits c, digits e";
const ENDLESS = String.raw`count(flatMap(numbers, \x.flatMap(numbers, \y.\z.(numbers(z) & amount(x) * amount(y) > amount(z) * amount(x) + amount(y)))))`;

describe.each(DIALECTS)("%s", (dialect) => {
  const check = test.skipIf(isAbsent(dialect));
  const text = dialect === "trino" ? "varchar" : "text";

  check("reads odd names, views and empty tables", async () => {
    const source = await open(dialect, [
      `create table "select ""it's"" $1?" ("order" integer, "a.b; --" ${text}, "__proto__" integer)`,
      `insert into "select ""it's"" $1?" values (1, 'x''y', 5), (2, 'x''y', 5), (2, 'x''y', 5)`,
      `create view twos as select "order" as place from "select ""it's"" $1?" where "order" = 2`,
      "create table unused (size integer)",
    ]);
    expect(await rows(source, String.raw`sum(\x.(select_it_s_1(x) & a_b(x) = "x'y"), proto)`)).toEqual([[15]]);
    // A view's rows have no identity of their own, and equal ones still count apart.
    expect(await rows(source, String.raw`sum(twos, \x.count(\y.(twos(y) & x != y)))`)).toEqual([[2]]);
    expect(await rows(source, "tuple(count(unused), max(unused, size))")).toEqual([[0, null]]);
  });

  test.skipIf(isAbsent(dialect) || dialect === "trino")(
    "breaks a tie between groups only if there is one",
    async () => {
      const statements: string[] = [];
      const source = await open(
        dialect,
        [
          "create table sales (id integer primary key, region text, amount integer not null)",
          "insert into sales values (1, 'z', 5), (2, 'a', 5), (3, 'm', 9), (4, 'b', 1)",
        ],
        { onStatement: (sql) => statements.push(sql) },
      );
      const top = (n) =>
        rows(source, String.raw`map(take(sortDown(group(sales, region), \x.sum(membersOf(x), amount)), ${n}), keyOf)`);
      expect(await top(1)).toEqual([["m"]]);
      expect(statements.at(-1)).not.toContain("min(");
      expect(await top(2)).toEqual([["m"], ["z"]]);
      expect(await top(3)).toEqual([["m"], ["z"], ["a"]]);
    },
  );

  check("keeps big integers and decimals exact", async () => {
    const source = await open(dialect, [
      "create table sums (big bigint, small integer, cost decimal(30, 2))",
      `insert into sums values (9007199254740993, 2000000000, ${dialect === "sqlite" ? 0.1 : "12345678901234567890.11"}), (2, 1, 0.20)`,
    ]);
    expect(await rows(source, "tuple(sum(sums, big), min(sums, big), min(sums, cost), sum(sums, cost))")).toEqual([
      ["9007199254740995", 2, ...(dialect === "sqlite" ? [0.1, 0.3] : [0.2, "12345678901234567890.31"])],
    ]);
    expect(await rows(source, String.raw`max(sums, \x.(small(x) * small(x)))`)).toEqual([["4000000000000000000"]]);
    expect(await rows(source, String.raw`count(\x.(sums(x) & big(x) = 10000000000000000))`)).toMatch(/15 digits/);
  });

  test.skipIf(isAbsent(dialect) || dialect === "sqlite")(
    "shows instants in UTC, and finds their days in the zone given",
    async () => {
      const statements = [
        "create table events (moment timestamp(6) with time zone, share real)".replace(
          "(6)",
          dialect === "duckdb" ? "" : "(6)",
        ),
        "insert into events values (cast('2024-01-01 01:30:00.000123+02:00' as timestamp(6) with time zone), 0.1)".replace(
          "(6)",
          dialect === "duckdb" ? "" : "(6)",
        ),
      ];
      const form = String.raw`map(\x.(events(x) & share(x) = 0.1), \x.tuple(moment(x), calendarDay(moment(x)), hourOf(moment(x))))`;
      expect(await rows(await open(dialect, statements), form)).toEqual([
        ["2023-12-31T23:30:00.000123Z", "2023-12-31", 23],
      ]);
      expect(await rows(await open(dialect, statements, { timeZone: "Asia/Tokyo" }), form)).toEqual([
        ["2023-12-31T23:30:00.000123Z", "2024-01-01", 8],
      ]);
    },
  );

  check(
    "stops a statement that is late or cancelled, pages a long answer, and goes on",
    { timeout: 300_000 },
    async () => {
      const [address, options] = await createDatabase(dialect, DIGITS, NUMBERS);
      const [source, paged] = [
        await openDatabase(address, { ...options, maxRows: 100 }),
        await openDatabase(address, { ...options, maxRows: 100, paged: true }),
      ];
      sources.push(source, paged);
      expect(await run(source, ENDLESS, { timeoutMs: 300 })).toMatchObject({
        code: "limit",
        reason: expect.stringMatching(/more than 0.3 s/),
      });
      expect(await run(source, ENDLESS, { signal: AbortSignal.timeout(300) })).toMatchObject({
        code: "limit",
        reason: expect.stringMatching(/cancelled/),
      });
      if (dialect === "postgres") {
        const running =
          "select count(*) from pg_stat_activity where state = 'active' and query like '%cross join%' and query like '%numbers_3%' and pid <> pg_backend_pid()";
        await expect.poll(async () => (await onPostgres(running)).rows[0].count, { timeout: 20_000 }).toBe("0");
      }

      const all = "map(sort(numbers, amount), amount)";
      expect(await rows(source, all)).toMatch(/more than 100 rows/);
      const outcome = await run(paged, all);
      expect([outcome.denotation.rows.length, outcome.notes]).toEqual([100, [expect.stringMatching(/only the first/)]]);
      // Readers that leave early must give their connections back.
      for (let reader = 0; reader < 5; reader++) for await (const _ of outcome.pages()) break;
      const seen = [];
      for await (const page of outcome.pages()) seen.push(...page.flat());
      expect(seen).toEqual([...Array(10_000).keys()]);
    },
  );

  check("cannot write through its connection", async () => {
    const [address, options] = await createDatabase(dialect, DIGITS);
    const session = new Session(await connect([address], { timeoutMs: 60_000, timeZone: "UTC" }), 60_000);
    const table = `${options.schemas?.[0] ?? (dialect === "trino" ? address.split("/").at(-1) : "main")}.digits`;
    await expect(session.asker()(`insert into ${table} values (1)`)).rejects.toThrow(/read.?only/i);
    expect(Number((await session.asker()(`select count(*) from ${table}`))[0][0])).toBe(10);
    await session.close();
    await expect(session.asker()("select 1")).rejects.toThrow(/closed/);
  });

  test.skipIf(isAbsent(dialect) || dialect === "trino")("reads declared keys and comments", async () => {
    const remark = dialect === "sqlite" ? [] : ["comment on column pets.wt_g is 'The body mass, in grams.'"];
    const { world } = await open(dialect, [
      "create table people (tag integer primary key, name text)",
      "create table pets (\n keeper integer references people (tag),\n wt_g integer -- The body mass, in grams.\n)",
      ...remark,
    ]);
    expect(world.tables[1].references).toMatchObject([{ column: "keeper", target: "people", targetColumn: "tag" }]);
    expect(world.signature.get("wt_g")?.phrases).toEqual(["wt_g", "body mass"]);
  });

  test.skipIf(isAbsent(dialect) || dialect === "sqlite" || dialect === "trino")(
    "reads other schemas, other types and NaN",
    async () => {
      const other = `s${Math.floor(Math.random() * 1e9)}`;
      const statements = [
        `create schema ${other}`,
        `create table ${other}.things (code uuid primary key, parts integer[], fixed char(5), level double precision)`,
        `insert into ${other}.things values ('00000000-0000-0000-0000-000000000001', array[1], 'ab', 'NaN'), ('00000000-0000-0000-0000-000000000002', null, 'cd', 2)`,
      ];
      const source = await open(dialect, statements, { schemas: [other] });
      expect(
        await rows(
          source,
          String.raw`tuple(sum(things, level), count(\x.(things(x) & fixed(x) = "ab")), count(distinct(map(things, \x.x))))`,
        ),
      ).toEqual([[2, 1, 2]]);
      expect(await rows(source, "min(things, code)")).toEqual([["00000000-0000-0000-0000-000000000001"]]);
    },
  );
});

describe("SQLite's loose types", () => {
  test("reads blanks among numbers as missing, numerals as numbers, and texts and epochs as dates", async () => {
    const source = await open("sqlite", [
      "create table t (age integer, cost text, zip text, born text, seen datetime, stamp datetime, done boolean, nick text collate nocase, us text, pic blob)",
      `insert into t values (30, '9.5', '01234', '2020-02-29', '2021-01-01T23:30:00-02:00', 1609459200000, 1, 'al', '12/31/2020', x'ff'),
        ('N/A', '100', '2', '', '2021-01-02', 1609545600000, 0, 'AL', '1/15/2021', null), ('', '', '3', null, null, null, null, null, null, null)`,
      "create view broken as select * from gone",
    ]);
    expect(
      await rows(
        source,
        String.raw`tuple(count(\x.(t(x) & age(x) > 5)), mean(t, age), max(t, cost), count(distinct(map(t, nick))))`.replaceAll(
          /\bt\b/g,
          "table_t",
        ),
      ),
    ).toEqual([[1, 30, 100, 2]]);
    expect((await rows(source, "table_t"))[0]).toEqual([
      30,
      9.5,
      "01234",
      "2020-02-29",
      "2021-01-02T01:30",
      "2021-01-01",
      true,
      "al",
      "12/31/2020",
      "FF",
    ]);
    expect(await rows(source, String.raw`count(\x.(table_t(x) & seen(x) >= date"2021-01-02"))`)).toEqual([[2]]);
    expect(await run(source, "max(table_t, us)")).toMatchObject({
      code: "ambiguous",
      reason: expect.stringMatching(/dates as text/),
    });
  });

  test("does not count a stray text beyond the sample as a large number", async () => {
    const source = await open("sqlite", [
      DIGITS,
      "create table numbers (amount integer)",
      `insert into numbers ${NUMBERS.split(" as ").slice(1).join(" as ")}`,
      "insert into numbers values (1), ('unknown')",
    ]);
    expect(await run(source, "max(numbers, amount)")).toMatchObject({
      denotation: { rows: [[9999]] },
      notes: [expect.stringMatching(/skips 1 missing/)],
    });
  });

  test("joins tables that were imported as text", async () => {
    const source = await open("sqlite", [
      "create table customers (customer_id text, age text)",
      "create table orders (order_id text, customer_id text)",
      "insert into customers values ('1', '30'), ('2', '9'), ('', '70'), ('', '80')",
      "insert into orders values ('7', '1'), ('8', '2'), ('9', '')",
    ]);
    expect(await rows(source, String.raw`map(orders, \x.age(customer(x)))`)).toEqual([[30], [9], [null]]);
  });

  test("sees new rows, and after refreshMs new values", async () => {
    const [path] = await createDatabase("sqlite", "create table pets (kind text)", "insert into pets values ('cat')");
    const source = await openDatabase(path, { refreshMs: 1 });
    sources.push(source);
    const { DatabaseSync } = await import("@photostructure/sqlite");
    new DatabaseSync(path).exec("insert into pets values ('ferret')");
    expect(await rows(source, "count(pets)")).toEqual([[2]]);
    expect(await source.world.lookup(["ferret"])).toMatchObject([{ label: "ferret" }]);
  });
});

describe("files", () => {
  const write = (name: string, contents: string | Buffer) => {
    writeFileSync(temporary(name), contents);
    return temporary(name);
  };

  test("reads Parquet in place, and CSV, with their row numbers", async () => {
    const parquet = temporary("it's [1].parquet");
    await createDatabase("duckdb", `copy (select i as size from range(5, 9) t(i)) to '${parquet.replace("'", "''")}'`);
    const source = await openDatabase([parquet, write("days.csv", "day;rain\r\n13/01/2021;1.5\r\n02/03/2021;NA\r\n")]);
    sources.push(source);
    expect(await rows(source, String.raw`map(argmax(it_s_1, size), \x.tuple(rowNumber(x), x))`)).toEqual([[4, 8]]);
    expect(await rows(source, String.raw`map(sortDown(days, day), \x.tuple(rowNumber(x), x))`)).toEqual([
      [2, "2021-03-02", null],
      [1, "2021-01-13", 1.5],
    ]);
  });

  test("does not guess whether the day or the month comes first", async () => {
    const path = write("months.csv", "day,rain\n01/02/2021,1\n01/03/2021,2\n");
    await expect(openDatabase(path)).rejects.toMatchObject({ code: "ambiguous" });
    for (const [dateOrder, last] of [
      ["dmy", "2021-03-01"],
      ["mdy", "2021-01-03"],
    ] as const) {
      sources.push(await openDatabase(path, { dateOrder }));
      expect(await rows(sources.at(-1), "max(months, day)")).toEqual([[last]]);
    }
  });

  test("does not take a day for a year of two digits", async () => {
    const path = write("short.csv", "day,rain\n15/03/21,1\n20/04/22,2\n");
    await expect(openDatabase(path)).rejects.toMatchObject({ code: "ambiguous" });
    sources.push(await openDatabase(path, { dateOrder: "dmy" }));
    expect(await rows(sources.at(-1), "min(short, day)")).toEqual([["2021-03-15"]]);
  });

  test("says what is wrong with a file that is no database", async () => {
    const [sound] = await createDatabase("sqlite", DIGITS, NUMBERS);
    const faults = [
      [write("text.sqlite", "name,age\nAnn,3\n"), /not a SQLite, DuckDB or Parquet file/],
      [write("empty.db", ""), /it is empty/],
      [write("cut.sqlite", readFileSync(sound).subarray(0, 5000)), /cut.sqlite.*malformed/],
      [write("cut.parquet", "PAR1 and no more of it"), /Cannot read .*cut.parquet/],
      [temporary("absent.db"), /no such file/],
      [(await createDatabase("sqlite"))[0], /has no tables/],
    ] as const;
    for (const [path, message] of faults)
      await expect(openDatabase(path)).rejects.toMatchObject({
        code: "input",
        message: expect.stringMatching(message),
      });
    await expect(openDatabase([sound, sound])).rejects.toThrow(/together/);
    await expect(openDatabase(sound, { tables: ["digit s", "numbrs"] })).rejects.toThrow(/Did you mean "numbers"/);
    await expect(openDatabase(sound, { timeoutMs: -1 })).rejects.toThrow(/timeoutMs must be/);
    expect((await readDatabase(sound)).map(({ rowCount }) => rowCount)).toEqual([10, 10_000]);
  });

  test("names the command that installs a missing driver", async () => {
    const absent = () =>
      Promise.reject(Object.assign(new Error("Cannot find package"), { code: "ERR_MODULE_NOT_FOUND" }));
    await expect(loadDriver("pg", "PostgreSQL", absent)).rejects.toThrow("not installed. Run: npm install pg");
  });
});

describe("passwords", () => {
  const failureOf = async (address: string) =>
    inspect(
      await openDatabase(address).then(
        () => "opened",
        (error) => error,
      ),
      { depth: 9 },
    );

  test("are in no error, whatever goes wrong", async () => {
    const server = createServer((_, response) => response.writeHead(401).end()).listen(0, "127.0.0.1");
    await once(server, "listening");
    const host = `127.0.0.1:${server.address().port}`;
    const addresses = [
      `postgres://ann:hunter2@${host}/shop`,
      `postgres://${host}/shop?user=ann&password=hunter2`,
      `postgres://ann:12/hunter2@${host}/shop`,
      `postgres://${host}/hunter2=x@${host}/shop`,
      `postgres://ann:hunter2#x@${host}/shop`,
      `trino://ann:hunter2@${host}/hive`,
      `trino://ann:hunter2@${host}`,
      `mysql://ann:hunter2@${host}/shop`,
    ];
    for (const address of addresses) expect(await failureOf(address)).toMatch(/^DenotateError(?![\s\S]*hunter2)/);
    expect(await failureOf(`trino://ann@${host}/hive`)).toMatch(/answered 401/);
    server.close();
  });

  test.skipIf(!SERVERS.postgres)("is not repeated when the server refuses it", async () => {
    const address = Object.assign(new URL(SERVERS.postgres as string), { password: "hunter2" });
    expect(await failureOf(address.href)).toMatch(/^(?![\s\S]*hunter2).*password authentication failed/);
  });
});
