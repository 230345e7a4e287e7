import {
  applyNormal,
  type Declaration,
  type FunctionType,
  functionType,
  mapLeaves,
  normalize,
  parseTerm,
  type Signature,
  subterms,
  type Term,
  TRUTH,
  type Type,
  typeOf,
} from "@denotate/logic";
import { isOperatorName, lazy } from "@denotate/logic/internal";
import { atomicCategory, type Category, parseCategory } from "../ccg/category.js";
import { CONJUNCTION } from "../ccg/combinators.js";
import type { Piece } from "./source.js";

const ANY: Type = { kind: "variable", name: "any" };
const MAX_DEFINITION_DEPTH = 50;

/** The names that a lexicon declares: categories with their types, constants and definitions. */
export class Scope {
  /** Atomic categories. One with no type takes any meaning. */
  readonly types: Map<string, Type | undefined>;
  readonly aliases: Map<string, Category>;
  readonly constants: Map<string, Declaration>;
  private readonly definitions: Map<string, () => { term: Term; declaration: Declaration }>;
  private readonly categories = new Map<string, Category>();
  /** The world's constants with the lexicon's own. */
  readonly signature: Signature;
  /** How many definitions are being read, each for the one before. */
  private depth = 0;

  /** With no `world`, a name that nothing declares is taken to be a constant of whatever type it needs. */
  constructor(world: Signature | undefined, base?: Scope) {
    this.types = new Map(base?.types ?? [[CONJUNCTION, functionType(TRUTH, TRUTH, TRUTH)]]);
    this.aliases = new Map(base?.aliases);
    this.constants = new Map(base?.constants);
    this.definitions = new Map(base?.definitions);
    const { constants, definitions } = this;
    const assumed = (name: string): Declaration | undefined =>
      isOperatorName(name) || /^(?:true|false|[A-Za-z]\d*|[-\d].*)$/.test(name)
        ? undefined
        : { name, type: ANY, phrases: [] };
    this.signature = {
      get declarations() {
        return [...constants.values(), ...(world?.declarations ?? [])];
      },
      get: (name) =>
        definitions.get(name)?.().declaration ?? constants.get(name) ?? (world ? world.get(name) : assumed(name)),
    };
  }

  category(text: string): Category {
    let category = this.categories.get(text);
    if (category === undefined) {
      category = parseCategory(text, (name) => (this.types.has(name) ? atomicCategory(name) : this.aliases.get(name)));
      this.categories.set(text, category);
    }
    return category;
  }

  categoryAt(piece: Piece): Category {
    return this.categories.get(piece.text) ?? piece.read((text) => this.category(text));
  }

  /** The type that a category's meanings have. Each atom with no type, or a type variable, stands alone. */
  typeOfCategory(category: Category, path = ""): Type {
    if (category.kind === "variable") return { kind: "variable", name: category.text };
    if (category.kind === "functor") {
      return functionType(
        this.typeOfCategory(category.argument, `${path}a`),
        this.typeOfCategory(category.result, `${path}r`),
      );
    }
    const type = this.types.get(category.name) ?? ANY;
    return type.kind === "variable" && type.within === undefined ? { kind: "variable", name: `_${path}` } : type;
  }

  /** Names a term. It is read when first used, which calling the result also does. */
  define(name: Piece, body: Piece): () => unknown {
    if (this.definitions.has(name.text)) name.fail(`"${name.text}" is defined twice.`);
    let reading = false;
    const definition = lazy(() => {
      if (reading) name.fail(`"${name.text}" is defined in terms of itself.`);
      if (this.depth === MAX_DEFINITION_DEPTH)
        name.fail(`Definitions may nest at most ${MAX_DEFINITION_DEPTH} deep.`, "limit");
      reading = true;
      this.depth++;
      try {
        const term = this.termAt(body);
        return { term, declaration: { name: name.text, type: typeOf(term, this.signature), phrases: [] } };
      } finally {
        reading = false;
        this.depth--;
      }
    });
    this.definitions.set(name.text, definition);
    return definition;
  }

  /** Reads and checks a term, and gives its normal form with definitions written out. */
  termAt(piece: Piece, expected?: Type): Term {
    return piece.read((text) => {
      const written = parseTerm(text, { signature: this.signature, expected });
      const expanded = mapLeaves(written, (leaf) => {
        return (leaf.kind === "constant" && this.definitions.get(leaf.name)?.().term) || leaf;
      });
      const free = subterms(written).find((part) => part.kind === "variable");
      if (free !== undefined)
        piece.fail(`No lambda or quantifier binds "${free.name}". If it is a constant, declare it.`, "type");
      return normalize(expanded);
    });
  }

  /** A template's meaning for the word whose own meaning is written in `piece`. */
  fillTemplate(template: Term, category: Category, piece: Piece): Term {
    const expected = functionType({ kind: "variable", name: "word" }, this.typeOfCategory(category));
    const { parameter } = typeOf(template, this.signature, { expected }) as FunctionType;
    return applyNormal(template, [this.termAt(piece, parameter)]);
  }
}
