import { DenotateError, type ErrorCode, NotationError, nearestName, type Span } from "@denotate/logic";
import type { TableWorld } from "../relational/table-source.js";
import { type Name, operation, QUERY_RULES, type Query, type QueryOperator, type Slot } from "./grammar.js";
import { namesOf } from "./names.js";
import { parsePeriod } from "./period-text.js";

const MAX_LENGTH = 20_000;
const MAX_DEPTH = 40;
const MAX_ARGUMENTS = 200;

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const TOKEN = new RegExp(
  String.raw`[()]|${STRING}|\[(?:[^\]\\]|\\.)*\]|\{(?:[^}\\]|\\.)*\}|[-\d][^\s():]*:${STRING}|["[{]|[^\s()]+`,
  "gs",
);
const NUMBER = /^(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)(?::(.+))?$/s;

const CHAINS: ReadonlySet<string> = new Set(["and", "or", "either"]);
const REPEATS: ReadonlySet<string> = new Set(["also", "where", "group", "having", "up", "down", "with", "via"]);

interface Token extends Span {
  readonly text: string;
}

/** What was read, and where. A clause such as `(group [A] [B])` gives several. */
interface Read extends Span {
  readonly query: Query;
}

const givenBy = (query: Query): string => (query.kind === "operation" ? QUERY_RULES[query.op].gives : query.kind);

function fits(query: Query, slot: Slot): boolean {
  const given = givenBy(query);
  return slot === "value" ? given !== "test" && given !== "clause" : given === slot;
}

class QueryReader {
  private readonly tokens: Token[];
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly world: TableWorld,
  ) {
    const matches = [...text.matchAll(TOKEN)];
    this.tokens = matches.map(({ 0: token, index }) => ({ text: token, start: index, end: index + token.length }));
  }

  whole(): Query {
    if (this.tokens.length === 0) this.fail("The query is empty.", { start: 0, end: 0 });
    const [read] = this.expression(0);
    if (this.at < this.tokens.length) this.fail("The query has already ended.", this.tokens[this.at]);
    if (givenBy(read.query) === "clause") this.fail("A clause belongs inside a select.", read);
    return read.query;
  }

  private fail(reason: string, span: Span, code: ErrorCode = "syntax"): never {
    throw new NotationError(code, reason, this.text, { start: span.start, end: span.end });
  }

  private expression(depth: number): Read[] {
    const first = this.tokens[this.at++];
    if (first.text === ")") this.fail("This bracket closes nothing.", first);
    if (first.text !== "(") return [{ ...first, query: this.atom(first) }];
    if (depth >= MAX_DEPTH) this.fail(`A query may nest at most ${MAX_DEPTH} deep.`, first, "limit");
    const peek = (): Token => this.tokens[this.at] ?? this.fail("This bracket is never closed.", first);
    const op = this.operator(peek());
    this.at++;
    const args: Read[] = [];
    while (peek().text !== ")") args.push(...this.expression(depth + 1));
    const span = { start: first.start, end: this.tokens[this.at++].end };
    if (args.length > MAX_ARGUMENTS) this.fail(`"${op}" may take at most ${MAX_ARGUMENTS} arguments.`, span, "limit");
    const lists = REPEATS.has(op) && args.length > 1 ? args.map((arg) => [arg]) : [args];
    return lists.map((list) => ({ ...span, query: this.checked(op, list, span) }));
  }

  private operator(token: Token): QueryOperator {
    if (Object.hasOwn(QUERY_RULES, token.text)) return token.text as QueryOperator;
    const near = nearestName(token.text, Object.keys(QUERY_RULES));
    return this.fail(`${token.text} is not an operator.${near ? ` Did you mean ${near}?` : ""}`, token);
  }

  private checked(op: QueryOperator, args: readonly Read[], span: Span): Query {
    const { takes } = QUERY_RULES[op];
    const clauses = op === "select" ? args.filter(({ query }) => givenBy(query) === "clause") : [];
    const plain = args.filter((arg) => !clauses.includes(arg));
    const isOpen = op === "select" || CHAINS.has(op);
    if (isOpen ? plain.length < takes.length : plain.length !== takes.length) {
      const wanted = takes.length === 0 ? "nothing" : `a ${takes.join(" and a ")}`;
      this.fail(`"${op}" takes ${isOpen ? "at least " : ""}${wanted}.`, span);
    }
    plain.forEach((arg, i) => {
      const slot = takes[i] ?? takes[0];
      if (!fits(arg.query, slot)) this.fail(`"${op}" takes a ${slot} here.`, arg, "type");
    });
    const ops = clauses.map(({ query }) => (query.kind === "operation" ? query.op : ""));
    const again = ops.findIndex((clause, i) => !REPEATS.has(clause) && ops.indexOf(clause) < i);
    if (again >= 0) this.fail(`A select may have only one "${ops[again]}".`, clauses[again]);
    return operation(op, ...args.map(({ query }) => query));
  }

  private atom(token: Token): Query {
    const { text } = token;
    if (/^["[{]$/.test(text)) this.fail(`This ${text} is never closed.`, token);
    if (text[0] === '"') return { kind: "text", value: this.string(text, token) };
    if (text[0] === "[") return this.name("column", token);
    if (text[0] === "{") return this.name("table", token);
    if (text === "true" || text === "false") return { kind: "truth", value: text === "true" };
    if (text === "distinct" || text === "position") return operation(text);
    if (text === "*") {
      const { tables } = this.world;
      if (tables.length !== 1) this.fail("There are several tables, so name one, as {table}.", token, "type");
      return { kind: "table", name: tables[0].name };
    }
    if (text[0] === "#") {
      const value = text.endsWith("#") ? parsePeriod(text.slice(1, -1)) : undefined;
      return value ? { kind: "period", value } : this.fail("This is not a period, such as #2024-03#.", token);
    }
    const [, digits, unit] = NUMBER.exec(text) ?? [];
    const value = Number(digits);
    if (!Number.isFinite(value)) this.fail('Write a column as [Header], and a text as "text".', token);
    if (unit === undefined) return { kind: "number", value };
    return { kind: "number", value, unit: unit[0] === '"' ? this.string(unit, token) : unit };
  }

  private string(json: string, token: Token): string {
    try {
      return JSON.parse(json);
    } catch {
      return this.fail("This text is not a JSON string.", token);
    }
  }

  private name(kind: Name["kind"], token: Token): Name {
    const spelling = token.text.slice(1, -1).replace(/\\([\]}\\])/g, "$1");
    const names = namesOf(this.world);
    const found = names.spelled(kind, spelling);
    if (found.length === 1) return { kind, name: (found[0].column ?? found[0].table).name };
    const labels = (found.length > 0 ? found : names.all(kind)).map(({ label }) => label);
    if (found.length > 1) this.fail(`This could be ${labels.join(" or ")}.`, token, "ambiguous");
    const near = nearestName(spelling, labels);
    return this.fail(`There is no ${kind} "${spelling}".${near ? ` Did you mean "${near}"?` : ""}`, token, "type");
  }
}

/** Reads the text form of a query, such as `(select [Name] (where (gt [Age] 30)))`. */
export function parseQuery(text: string, world: TableWorld): Query {
  if (text.length > MAX_LENGTH) throw new DenotateError("limit", `A query may have at most ${MAX_LENGTH} characters.`);
  return new QueryReader(text, world).whole();
}
