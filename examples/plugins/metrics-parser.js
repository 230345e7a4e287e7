import { abstract, apply, call, constant, normalize, parseTerm, variable } from "@denotate/logic";

// Terms that a company has defined for itself, each as a function of the rows P that it is asked about.
const METRICS = new Map([
  ["return rate", String.raw`\P.divide(count(\r.(P(r) & returned(r) = "yes")), count(P))`],
  ["net revenue", String.raw`\P.sum(\r.(P(r) & returned(r) = "no"), revenue)`],
]);
const QUESTION = /^(?:what is (?:the|our) )?(?<metric>.+?)(?: (?:for|in|of) (?:the )?(?<value>.+?))?\??$/di;

/** The rows of sales that have a mentioned value in its column. */
function rowsWith({ property, term }) {
  const of = (name) => apply(constant(name), [variable("r")]);
  return abstract("r", call("and", of("sales"), call("eq", of(property), term)));
}

const noReading = (reason, unplaced = []) => ({ candidates: [], failure: { reason, unplaced } });

/** @type {import("@denotate/core").Parser} */
export default {
  name: "metrics",
  async parse(sentence, world, { signal } = {}) {
    if (signal?.aborted) return noReading("The question was cancelled.");
    const match = QUESTION.exec(sentence);
    const written = METRICS.get(match?.groups.metric.toLowerCase());
    if (written === undefined) return noReading(`The metrics are: ${[...METRICS.keys()].join(", ")}.`);

    const metric = parseTerm(written, { signature: world.signature });
    const spanOf = (group) => ({ start: match.indices.groups[group][0], end: match.indices.groups[group][1] });
    const candidate = (rows, ...links) => ({
      form: normalize(apply(metric, [rows])),
      score: 0,
      links: [{ ...spanOf("metric"), role: "grammar" }, ...links],
    });
    const { value } = match.groups;
    if (value === undefined) return { candidates: [candidate(constant("sales"))] };

    // A value that is in two columns has two readings. The engine says so if their answers differ.
    const candidates = (await world.lookup([value]))
      .filter((mention) => mention.match === "whole" && mention.property !== undefined)
      .map((mention) =>
        candidate(rowsWith(mention), { ...spanOf("value"), role: "value", constant: mention.property }),
      );
    return candidates.length > 0 ? { candidates } : noReading(`No cell holds "${value}".`, [spanOf("value")]);
  },
};
