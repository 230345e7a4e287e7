export * from "denotate/domain";
