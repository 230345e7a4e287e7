import { loadReader } from "@denotate/discourse/node";
import { loadWordNet, readTextFile, standardProver } from "@denotate/inference/node";
import { readModel } from "@denotate/worlds";
import { createEntailer, type Entailer, type EntailerOptions } from "./entailer.js";
import { createKnowledge, type Fact, type Knowledge, type KnowledgeOptions, parseFacts } from "./knowledge.js";
import { factsOfWorld } from "./world-facts.js";

const MAX_KNOWLEDGE_BYTES = 100_000_000;
const WORLD_FILE = /\.(?:json|tsv|csv|nt|ttl|model|world|val)$/i;

/** An entailer with the shipped reader, WordNet, and Z3 behind the tableau. */
export async function loadEntailer(options: Partial<EntailerOptions> = {}): Promise<Entailer> {
  const { reader = await loadReader(), prover = standardProver() } = options;
  return createEntailer({ wordNet: loadWordNet(), ...options, reader, prover });
}

async function factsIn(path: string): Promise<Fact[]> {
  const text = readTextFile(path, MAX_KNOWLEDGE_BYTES);
  if (!WORLD_FILE.test(path)) return parseFacts(text, path);
  return factsOfWorld(await readModel(text, { name: path }), loadWordNet());
}

/** Reads files of facts, one a line, and files of triples or worlds. */
export async function readKnowledge(paths: string | readonly string[], options?: KnowledgeOptions): Promise<Knowledge> {
  return createKnowledge((await Promise.all([paths].flat().map(factsIn))).flat(), options);
}
