import { afterAll, expect, test } from "vitest";
import { createDatabase, removeTemporary } from "../../sql/test/databases.js";
import { lexiconParser, open } from "../src/index.js";

afterAll(removeTemporary);

test("follow-ups and terms reach rows outside a database's sample", async () => {
  const [path] = await createDatabase(
    "sqlite",
    "create table orders (order_id integer primary key, firm text, price real, quantity integer)",
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 30000)
     insert into orders select i, 'Firm ' || i, 2.5, 1 + i % 2 from n`,
    "update orders set firm = 'Vandelay Exports', quantity = 40 where order_id = 29003",
  );
  const shop = await open(path, { parsers: [lexiconParser()] });
  try {
    const chat = shop.conversation();
    await chat.say("revenue is price times quantity");
    expect((await chat.ask("total revenue")).rows).toEqual([[112595]]);
    expect((await chat.ask("only Vandelay Exports")).rows).toEqual([[100]]);
    await chat.say("VX means Vandelay Exports");
    expect((await chat.ask("total quantity for VX")).rows).toEqual([[40]]);
  } finally {
    await shop.close();
  }
}, 60_000);
