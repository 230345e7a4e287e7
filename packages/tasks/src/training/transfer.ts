import type { World } from "@denotate/core";
import { loadOvernight, OVERNIGHT_DOMAINS, type OvernightDomainName } from "@denotate/datasets";
import { type Example, generateForms } from "@denotate/learning";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import { blankModel, type ParaphraseModel, trainParaphrase } from "@denotate/paraphrase-parser";
import { loadParaphraseModel, saveParaphraseModel } from "@denotate/paraphrase-parser/node";
import { modelSource } from "@denotate/worlds";
import { type Pair, rewordForms } from "denotate/domain";
import { trainedOnce } from "./cache.js";
import { trainInto } from "./folders.js";
import type { TrainingReport, TrainingSettings } from "./options.js";
import { checkParaphraseSettings, paraphraseIdentity } from "./paraphrase.js";
import { reportOf } from "./report.js";
import { progressTo } from "./settings.js";

// Weights for the paraphrase parser that carry over from Overnight's domains to any other.

/** From each domain: how many people's questions, and how many generated ones for the forms that Overnight lacks. */
interface Diet {
  readonly human: number;
  readonly generated: number;
  readonly epochs: number;
}

const SHIPPED: Diet = { human: 1000, generated: 220, epochs: 1 };
/** Weights that never saw a domain are needed several times over, so they learn from less, and leave out two at once. */
const HELD_OUT: Diet = { human: 550, generated: 60, epochs: 1 };
const FOLDS = 4;
/** Rounding the weights to this keeps the file small. */
const STEP = 1 / 64;

/** Generated forms, each reworded by rule. No person's question goes into them. */
export function generatedPairs(world: World, count: number): Pair[] {
  return rewordForms(generateForms(world, { count }), world, { each: 1 });
}

/** Learns from training questions only, so that every dev and test question stays unseen. */
async function trainGeneral(
  names: readonly OvernightDomainName[],
  diet: Diet,
  settings: TrainingSettings,
  out: string,
): Promise<TrainingReport> {
  const started = performance.now();
  checkParaphraseSettings(settings);
  const examples = names.flatMap((name): Example[] => {
    const { model, train } = loadOvernight(name);
    const { world } = modelSource(model);
    const pairs = [...shuffled(train, seededRandom(1)).slice(0, diet.human), ...generatedPairs(world, diet.generated)];
    return pairs.map(({ question, form }) => ({ sentence: question, world, form }));
  });
  const { epochs = diet.epochs, seed } = settings;
  const options = { from: blankModel(), general: true, epochs, seed, onProgress: progressTo(settings) };
  return trainInto({ ...settings, out }, async (resume) => {
    const { model, ...result } = await trainParaphrase(examples, { ...options, ...resume });
    await saveParaphraseModel(model, out, STEP);
    return reportOf(result, { model: out, examples: examples.length, held: 0, started });
  });
}

/** The starting weights that the parser ships with. */
export function trainStartingModel(settings: TrainingSettings, out: string): Promise<TrainingReport> {
  return trainGeneral(OVERNIGHT_DOMAINS, SHIPPED, settings, out);
}

/** Starting weights from six other domains. */
export async function modelWithout(target: OvernightDomainName, { log }: TrainingSettings): Promise<ParaphraseModel> {
  const fold = OVERNIGHT_DOMAINS.indexOf(target) % FOLDS;
  const others = OVERNIGHT_DOMAINS.filter((_, i) => i % FOLDS !== fold);
  const name = `overnight-fold-${fold}-${paraphraseIdentity(HELD_OUT)}`;
  return loadParaphraseModel(
    await trainedOnce(name, { log }, (folder) => trainGeneral(others, HELD_OUT, { log }, folder)),
  );
}
