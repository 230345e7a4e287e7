// What goes over the wire. Requests are checked against these, and OpenAPI and the MCP tools are written from them.
import { DEFAULT_THRESHOLDS } from "@denotate/core";
import * as z from "zod";
import { ERRORS, type ServerErrorCode } from "./errors.js";

const MAX_PREVIOUS_LENGTH = 20_000;

const count = z.int().min(0);

export const QUESTION = z.strictObject({
  question: z
    .string()
    .regex(/\S/, "It is empty")
    .max(DEFAULT_THRESHOLDS.maxQuestionLength)
    .describe("One question in plain English."),
  previous: z
    .string()
    .max(MAX_PREVIOUS_LENGTH)
    .nullish()
    .describe(
      "For a follow-up: the `form` of the answer before, unchanged. It is taken as right, so check a guess first.",
    ),
  now: z
    .union([z.iso.date(), z.iso.datetime({ local: true, offset: true })], "Write it as 2024-06-30 or 2024-06-30T09:00")
    .optional()
    .describe('The ISO date that "today" and "last month" count from, taken as written. The default is the clock.'),
  limit: z.int().min(1).optional().describe("The most rows to give. The answer then has a `page`."),
  offset: count.optional().describe("How many rows to skip: the `page.next` of the page before."),
  support: z.int().min(1).optional().describe("Also give up to this many of the rows that the answer came from."),
});

export type Question = z.infer<typeof QUESTION>;

const table = {
  columns: z.array(z.string()),
  rows: z
    .array(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])))
    .describe("A single value is [[42]], and a yes is [[true]]. Dates are ISO text, and missing values null."),
};

const confidence = z.number().min(0).max(1);

const PAGE = z.strictObject({
  offset: count,
  total: count.nullable().describe("How many there are in all. Null if a database has more and has not counted them."),
  next: count.nullable().describe("The offset of the next page, or null on the last."),
});

export type Page = z.infer<typeof PAGE>;

export const ANSWER = z.strictObject({
  question: z.string(),
  status: z
    .enum(["answered", "unsure", "declined"])
    .describe("unsure: the rows are only the best guess. declined: there are no rows, and `reason` says why."),
  confidence,
  reading: z.string().nullable().describe("How the question was read, in English."),
  form: z.string().nullable().describe("The same as a logical form. Pass it as `previous` with a follow-up."),
  ...table,
  alternatives: z
    .array(
      z.strictObject({
        confidence,
        reading: z.string(),
        form: z.string(),
        ...table,
        total: count.optional().describe("Only if `rows` has just the first rows: how many there are in all."),
      }),
    )
    .describe("The other readings of an unsure answer, best first. One that was not run has no columns."),
  reason: z.string().nullable().describe("Why it is unsure or declined, then any caveats."),
  ms: z.number().describe("The time to answer, without waiting."),
  page: PAGE.optional().describe("Which of the answer's rows these are, if a page was asked for."),
  support: z
    .strictObject({ ...table, indices: z.array(count).describe("Each row's position, from 0."), total: count })
    .optional()
    .describe("The first of the rows that the answer came from, if they were asked for."),
});

export const SCHEMA = z.strictObject({
  tables: z.array(
    z.strictObject({
      name: z.string(),
      rows: count.nullable().describe("Null if they stay in a database."),
      columns: z.array(
        z.strictObject({
          name: z.string(),
          type: z.enum(["text", "number", "date", "time", "boolean"]),
          unit: z.string().optional(),
        }),
      ),
      keys: z
        .array(
          z.strictObject({ column: z.string(), table: z.string(), targetColumn: z.string(), inferred: z.boolean() }),
        )
        .describe("The columns that pick a row of another table."),
    }),
  ),
  relations: z
    .array(z.strictObject({ name: z.string(), type: z.string() }))
    .describe("For a world or a knowledge base, which has no tables: its properties and relations."),
});

export type Schema = z.infer<typeof SCHEMA>;

export const SCHEMA_PAGE = SCHEMA.extend({ page: PAGE });

export const HEALTH = z.strictObject({
  status: z.literal("ok"),
  workers: count.describe("How many have the data loaded."),
  waiting: count.describe("How many questions wait for a worker."),
  memory: count.describe("The resident memory of the process, in bytes."),
});

export const ERROR = z.strictObject({
  error: z.strictObject({ code: z.enum(Object.keys(ERRORS) as ServerErrorCode[]), message: z.string() }),
});
