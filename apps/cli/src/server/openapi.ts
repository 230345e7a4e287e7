import * as z from "zod";
import { ERRORS, type ServerErrorCode } from "./errors.js";
import { ANSWER, ERROR, HEALTH, QUESTION, SCHEMA } from "./shapes.js";

const SHAPES = { Question: QUESTION, Answer: ANSWER, Schema: SCHEMA, Health: HEALTH, Error: ERROR };

const ANY_ROUTE: readonly ServerErrorCode[] = ["bad_request", "bad_host", "bad_origin", "slow_request"];
const ASKING: readonly ServerErrorCode[] = [
  "bad_previous",
  "request_too_large",
  "answer_too_large",
  "failed",
  "busy",
  "unavailable",
  "timeout",
];

function content(shape: keyof typeof SHAPES): object {
  return { "application/json": { schema: { $ref: `#/components/schemas/${shape}` } } };
}

function responses(description: string, success: object, codes: readonly ServerErrorCode[]): object {
  const all = [...ANY_ROUTE, ...codes];
  const failures = [...new Set(all.map((code) => ERRORS[code][0]))].map((status) => {
    const meanings = all.filter((code) => ERRORS[code][0] === status).map((code) => `${code}: ${ERRORS[code][1]}`);
    const headers = status === 503 ? { "Retry-After": { schema: { type: "integer" } } } : undefined;
    return [status, { description: meanings.join(" "), headers, content: content("Error") }];
  });
  return { 200: { description, content: success }, ...Object.fromEntries(failures) };
}

export function openApi(version: string, needsToken: boolean): object {
  const guarded: readonly ServerErrorCode[] = needsToken ? ["unauthorized"] : [];
  const schemas = Object.entries(SHAPES).map(([name, shape]) => [
    name,
    { ...z.toJSONSchema(shape), $schema: undefined },
  ]);
  const ask = {
    operationId: "ask",
    summary: "Ask the data a question in English.",
    requestBody: { required: true, content: content("Question") },
    responses: responses("Answered, unsure or declined.", content("Answer"), [...guarded, ...ASKING]),
  };
  const schema = {
    operationId: "schema",
    summary: "What can be asked about.",
    responses: responses("Tables, columns, types and keys.", content("Schema"), guarded),
  };
  const health = {
    operationId: "health",
    summary: "Whether questions can be answered.",
    security: [],
    responses: responses("They can.", content("Health"), ["unavailable"]),
  };
  const itself = {
    operationId: "openapi",
    summary: "This description.",
    responses: responses("OpenAPI 3.1.", { "application/json": { schema: { type: "object" } } }, guarded),
  };
  return {
    openapi: "3.1.0",
    info: { title: "Denotate", version, description: "Ask your own data a question in English." },
    security: needsToken ? [{ token: [] }] : [],
    paths: {
      "/ask": { post: ask },
      "/schema": { get: schema },
      "/health": { get: health },
      "/openapi.json": { get: itself },
    },
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
