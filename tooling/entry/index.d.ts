export * from "denotate";
