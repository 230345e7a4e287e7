import type { Answer, Parser } from "@denotate/core";

/** Trained on a few hundred questions, these are too often sure and wrong to be believed on their own. */
const OVERCONFIDENT = ["lexicon", "neural"];

/** A trained parser's answer, as a second opinion. */
export function opinionOf(parser: Parser, answer: Answer): Answer {
  if (answer.status !== "answered" || !OVERCONFIDENT.includes(parser.name)) return answer;
  const reason = "Only the trained parser reads the question so.";
  return { ...answer, status: "unsure", confidence: answer.confidence / 2, reason };
}

function rowsKey({ rows }: Answer): string {
  return [...new Set(rows.map((row) => JSON.stringify(row)))].sort().join();
}

/** Chooses between the general parsers' answer and that of a parser trained on the domain. */
export function betterOf<General extends Answer>(general: General, trained: Answer): General | Answer {
  if (trained.status !== "answered") {
    const isBetterGuess =
      general.status !== "answered" && trained.status === "unsure" && trained.confidence > general.confidence;
    return isBetterGuess ? trained : general;
  }
  const { status, term, reading, form, columns, rows } = general;
  if (status !== "answered" || term === undefined) return trained;
  if (rowsKey(general) === rowsKey(trained)) return general;
  // Both are sure, so one of them is wrong.
  const other = {
    term,
    reading: reading as string,
    form: form as string,
    columns,
    rows,
    confidence: general.confidence / 2,
  };
  const reason = "The question can be read in more than one way.";
  return { ...trained, status: "unsure", confidence: trained.confidence / 2, reason, alternatives: [other] };
}
