import { normalize, operatorOf, printTerm, subterms, typeOf } from "@denotate/logic";
import { createEvaluator, memoryExecutor } from "@denotate/worlds";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { randomDatabase, randomForm, randomFrom } from "../../worlds/test/random.js";
import { openDatabase } from "../src/node.js";
import { createDatabase, DIALECTS, isAbsent, removeTemporary, statementsFor } from "./databases.js";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 6);
const FORMS = 50;

afterAll(removeTemporary);

const rounded = (rows) =>
  rows.map((row) => JSON.stringify(row.map((cell) => (typeof cell === "number" ? Number(cell.toFixed(7)) : cell))));

describe.each(DIALECTS)("%s", (dialect) => {
  test.skipIf(isAbsent(dialect))(
    "agrees with the in-memory executor on random forms and tables",
    { timeout: 1_800_000 },
    async () => {
      const counts = { compared: 0, filled: 0, refused: 0 };
      const faults: string[] = [];
      const agrees = async (seed: number) => {
        const random = randomFrom(seed);
        const { situation, vocabulary } = randomDatabase(random);
        const [address, options] = await createDatabase(
          dialect,
          ...situation.tables.flatMap(({ data }) => statementsFor(data, dialect)),
        );
        const source = await openDatabase(address, { ...options, timeoutMs: 20_000 });
        const evaluator = createEvaluator(situation);
        for (let i = 0; i < FORMS; i++) {
          const form = normalize(randomForm(random, vocabulary));
          const parts = subterms(form);
          const uses = (...names) => parts.some((part) => names.includes(operatorOf(part)));
          // Trino's tables have no order of their own, so which rows come first is up to it.
          if (parts.length > 90 || (dialect === "trino" && uses("take", "drop"))) continue;
          const expected = evaluator.evaluate(form);
          // A row whose table the form leaves open is shown with the columns of every table that it might be in.
          const isOpen = () =>
            /"e"|variable/.test(
              JSON.stringify(typeOf(form, situation.signature), (key, value) => (key === "parent" ? undefined : value)),
            );
          if (expected.ok ? isOpen() : expected.code !== "undefined") continue;
          const [found] = source.executor.supports(form) ? await source.executor.execute([form], source.situation) : [];
          // Trino runs only the correlated subqueries that it can turn into joins, and DuckDB's planner fails on a few.
          const beyond = { trino: /correlated|not (yet )?supported/i, duckdb: /INTERNAL Error/ }[dialect];
          if (found === undefined || (!found.ok && beyond?.test(found.reason))) {
            counts.refused++;
            continue;
          }
          // Whether a description that depends on a variable is ever reached is up to the plan.
          const mayFail = parts.some((part) => operatorOf(part) === "the" && part.reach > 0);
          if (mayFail && (!expected.ok || (!found.ok && found.code === "undefined"))) continue;
          const summary = (outcome, view) => {
            if (!outcome.ok) return outcome.code === "undefined" ? outcome.code : outcome.reason;
            const { columns, rows } = view(outcome.denotation);
            const isSorted = found.ok && found.denotation.sorted && dialect !== "trino";
            return [columns.join(), ...(isSorted ? rounded(rows) : rounded(rows).sort())].join("\n");
          };
          const [ours, theirs] = [summary(found, source.executor.view), summary(expected, memoryExecutor.view)];
          if (ours !== theirs)
            faults.push(
              `${printTerm(form)}\n${source.sql(form)}\ngives ${ours.slice(0, 200)}\nand not ${theirs.slice(0, 200)}`,
            );
          counts.compared++;
          if (found.ok && found.denotation.rows.length > 1) counts.filled++;
        }
        await source.close();
      };
      await fc.assert(fc.asyncProperty(fc.noBias(fc.integer()), agrees), {
        seed: 1,
        numRuns: RUNS,
        endOnFailure: true,
      });
      if (process.env.PROPERTY_RUNS) console.log(dialect, counts, faults.length);
      expect(
        faults
          .sort((a, b) => a.length - b.length)
          .slice(0, 4)
          .join("\n\n"),
      ).toBe("");
      expect(counts.filled).toBeGreaterThan(RUNS);
      expect(counts.refused).toBeLessThan(counts.compared / (dialect === "trino" ? 4 : 10));
    },
  );
});
