export { createEntailer, type Entailer, type EntailerOptions, type EntailOptions } from "./entailer.js";
export { createKnowledge, type Fact, type Knowledge, type KnowledgeOptions, parseFacts } from "./knowledge.js";
export type { Axiom, AxiomSource, Entailment, Label, MissingFact } from "./verdict.js";
export { factsOfWorld } from "./world-facts.js";
