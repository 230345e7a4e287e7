import type { Parser } from "@denotate/core";
import { lexiconParser, readLexicon } from "denotate";
import { type AnswerStep, openPicture, type PictureAsker } from "denotate/pictures";
import { usageError } from "./command.js";
import { oneLine } from "./output/terminal.js";
import { isBuiltInParser, loadParsers } from "./plugins.js";
import { type EngineValues, EXECUTOR_OPTION, isPicturePath, type LoadedEngine, SOURCE_OPTIONS } from "./sources.js";

/** A region is listed under a step from this much attention. */
const NOTABLE = 0.1;
const MOST_LISTED = 6;

/** A picture, and perhaps a scene file that says where its objects are. */
export async function loadPicture(
  paths: readonly string[],
  values: EngineValues & { readonly sql?: boolean },
): Promise<PictureAsker & Pick<LoadedEngine, "inspect">> {
  const [pictures, others] = [true, false].map((wanted) => paths.filter((path) => isPicturePath(path) === wanted));
  if (pictures.length > 1 || others.length > 1 || others.some((path) => !/\.json$/i.test(path)))
    throw usageError("Give one picture, and at most a scene file with the positions of its objects.");
  const given: Readonly<Record<string, unknown>> = {
    ...values,
    executor: values.executor === "modules" ? undefined : values.executor,
  };
  const stray = [...Object.keys({ ...SOURCE_OPTIONS, ...EXECUTOR_OPTION }), "sql"].find(
    (name) => given[name] !== undefined,
  );
  if (stray !== undefined) throw usageError(`--${stray} is not for a picture.`);

  const asker = await openPicture(pictures[0], { model: values.model, positions: others[0] });
  const lexicon = values.lexicon === undefined ? undefined : await readLexicon(values.lexicon, asker.world.signature);
  const parsers: Parser[] = [];
  for (const name of values.parser ?? (lexicon === undefined ? [asker.parsers[0].name] : ["lexicon"])) {
    const own = asker.parsers.find((parser) => parser.name === name);
    if (name === "lexicon" && (lexicon !== undefined || own === undefined)) parsers.push(lexiconParser({ lexicon }));
    else if (own !== undefined) parsers.push(own);
    else if (isBuiltInParser(name)) throw usageError(`This model has no ${name} parser.`);
    else parsers.push(...(await loadParsers([name], { source: asker })).parsers);
  }
  const inspect: LoadedEngine["inspect"] = async (answer) => {
    const steps = await asker.steps(answer);
    return { fields: { regions: asker.situation.regions, steps }, text: showSteps(steps, asker) };
  };
  return { ...asker, parsers, inspect };
}

/** Each step with its likeliest values, or with the regions that it attends to, by their middles. */
function showSteps(steps: readonly AnswerStep[], { situation: { regions } }: PictureAsker): string {
  const place = (i: number): string => {
    const { left, top, right, bottom } = regions[i];
    return `(${Math.floor((left + right) / 2)}, ${Math.floor((top + bottom) / 2)})`;
  };
  const lines = steps.map(({ form, attention, chances }, step) => {
    const options = attention?.map((probability, i) => ({ value: place(i), probability })) ?? chances ?? [];
    const notable = options.filter(({ probability }) => probability >= NOTABLE);
    const listed = notable.slice(0, MOST_LISTED).map(({ value, probability }) => `${value} ${probability.toFixed(2)}`);
    const more = notable.length > MOST_LISTED ? `, and ${notable.length - MOST_LISTED} more` : "";
    return `  ${step + 1}. ${oneLine(form)}: ${oneLine(listed.join(", ")) || "nowhere"}${more}`;
  });
  return ["Steps:", ...lines].join("\n");
}
