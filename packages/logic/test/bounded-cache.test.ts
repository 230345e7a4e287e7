import { expect, test } from "vitest";
import { BoundedCache, parseTerm, type Term, TermMap } from "../src/index.js";

const held = (cache: BoundedCache<string, number>, keys: string[]) =>
  keys.filter((key) => cache.get(key) !== undefined);

test("it holds as many entries as its capacity, and no more", () => {
  const cache = new BoundedCache<string, number>(3);
  for (const key of "abc") cache.set(key, 0);
  expect(held(cache, [..."abcd"])).toEqual([..."abc"]);
  cache.set("d", 0);
  expect(held(cache, [..."abcd"])).toEqual(["d"]);
});

test("a long text takes the room of many entries, and one too long for the cache is not kept", () => {
  const cache = new BoundedCache<string, number>(10);
  const keys = ["a".repeat(2000), "b".repeat(2000), "c".repeat(3000)];
  expect(keys.map((key, i) => cache.set(key, i))).toEqual([0, 1, 2]);
  expect(held(cache, keys)).toEqual([keys[1]]);
});

test("a batch is whole even if the cache fills on the way, and each missing key is made once", async () => {
  const cache = new BoundedCache<string, string | null>(2);
  cache.set("a", null);
  const asked: string[][] = [];
  const values = await cache.getAll([..."abcbd"], async (missing) => {
    asked.push(missing);
    return missing.map((key) => key.toUpperCase());
  });
  expect(values).toEqual([null, "B", "C", "B", "D"]);
  expect(asked).toEqual([[..."bcd"]]);
});

test("terms can be keys", () => {
  const cache = new BoundedCache<Term, number>(2, TermMap);
  cache.set(parseTerm("p(a)"), 1);
  expect(cache.get({ ...parseTerm("p(a)") })).toBe(1);
});
