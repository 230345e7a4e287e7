export * from "denotate/instructions";
