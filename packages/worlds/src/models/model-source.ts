import type { Mention, Source, World } from "@denotate/core";
import { NameIndex } from "@denotate/english";
import { constant, type Term, textLiteral } from "@denotate/logic";
import { memoryExecutor } from "../executor/executor.js";
import type { Meaning, Scalars } from "../executor/store.js";
import type { Denotation } from "../executor/view.js";
import type { Model } from "./model.js";

interface Name {
  readonly label: string;
  /** The constant that the label names or, for a text, that has it as a value. */
  readonly owner: string;
  readonly isText: boolean;
}

function columnsOf(meaning: Meaning): readonly Scalars[] {
  if (meaning.kind === "relation") return meaning.relation.columns;
  return meaning.kind === "function" ? [...meaning.inputs.columns, meaning.outputs] : [];
}

function namesOf({ signature, store }: Model): Name[] {
  return signature.declarations.flatMap(({ name: owner, type, phrases }): Name[] => {
    const columns = type.kind === "function" ? columnsOf(store.meaningOf(owner)) : [];
    const texts = new Set(columns.flatMap((column) => (column.kind === "texts" ? column.dictionary : [])));
    return [
      ...phrases.map((label) => ({ label, owner, isText: false })),
      ...Array.from(texts, (label) => ({ label, owner, isText: true })),
    ];
  });
}

export interface ModelWorld extends World {
  readonly model: Model;
}

export function isModelWorld(world: World): world is ModelWorld {
  return "model" in world;
}

function worldOf(model: Model): ModelWorld {
  // Built on the first lookup, so that a model that is only checked never pays for it.
  let indexed: { readonly names: readonly Name[]; readonly index: NameIndex } | undefined;
  const mentionsOf = (text: string, phrase: number): Mention[] => {
    if (indexed === undefined) {
      const names = namesOf(model);
      indexed = { names, index: new NameIndex(names.map(({ label }) => label)) };
    }
    const seen = new Set<string>();
    const mentions: Mention[] = [];
    for (const { name, match } of indexed.index.find(text)) {
      const { label, owner, isText } = indexed.names[name];
      // Several phrases of one constant may match, and it is mentioned once.
      if (!isText && seen.size === seen.add(owner).size) continue;
      const term: Term = isText ? textLiteral(label) : constant(owner);
      mentions.push({ phrase, term, property: isText ? owner : undefined, label, match });
    }
    return mentions;
  };
  return { model, signature: model.signature, lookup: async (phrases) => phrases.flatMap(mentionsOf) };
}

/** A model or a knowledge base as something to ask. Its world finds constants by their phrases, and texts. */
export function modelSource(model: Model): Source<Model, Denotation> {
  return { world: worldOf(model), situation: model, executor: memoryExecutor };
}
