import { type Executor, type Failure, isDenotateError, type Limits, type Outcome } from "@denotate/core";
import { describe } from "@denotate/english";
import { DenotateError, normalize, parseTerm, type Term } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import * as nn from "@denotate/onnx";
import {
  type InspectedStep,
  likeliest,
  type PictureDenotation,
  type Soft,
  softOf,
  visibleParts,
} from "./denotation.js";
import { modulesOf, type PictureModel } from "./model.js";
import type { Modules } from "./modules.js";
import { Network } from "./network/assemble.js";
import { Circuit } from "./network/circuit.js";
import { createKernels, type Kernels } from "./network/kernels.js";
import { compiler } from "./program/compile.js";
import type { Step } from "./program/steps.js";
import { constantsIn } from "./training/practice.js";
import { hasOddShape } from "./vision/outlines.js";
import { hasUnseenColour, strangeness } from "./vision/palette.js";
import { perceptionFeeds, perceptionGraph, storeTables, type Tables } from "./vision/perception.js";
import type { Box, Picture } from "./vision/picture.js";
import { type Shown, see } from "./vision/sight.js";

/** A picture as the modules saw it. This is the situation that forms run in, so a picture is perceived only once. */
export interface Perceived extends Tables<nn.Floats> {
  readonly regions: readonly Box[];
  /** Why no answer about this picture is sure. */
  readonly doubt?: string;
}

export interface SoftExecutor extends Executor<Perceived, PictureDenotation> {
  /** Like `execute`, but a description that fails still gives its best guess. Benchmarks score this. */
  guess(forms: readonly Term[], situation: Perceived, limits?: Limits): Promise<Outcome<PictureDenotation>[]>;
  /** Each step of a form's network, inner parts first. An attention has a number for each of the situation's regions. */
  inspect(form: Term, situation: Perceived): Promise<InspectedStep[]>;
}

export interface ModuleNetwork extends SoftExecutor {
  readonly model: PictureModel;
  /** Finds the regions and runs every module on them. It throws on a picture that the model was not made for. */
  perceive(shown: Shown): Promise<Perceived>;
  release(): Promise<void>;
}

const PROGRAMS_KEPT = 1000;
/** A description has failed if it is less likely than this to pick out one thing. */
const PRESUPPOSED = 0.1;
/** The most of a picture that may be in colours beyond those of the training pictures. */
const STRANGE = 0.25;
const UNSEEN_COLOUR =
  "Something in the picture has a colour that training lacked, so the model may take it for another.";

const UNSEEN_SHAPE =
  "Something in the picture is not a circle, a square or a triangle, so the model may take it for one.";
/** The domains whose training pictures have just those three shapes. */
const PLAIN_DOMAINS = ["shapes", "cnlvr"];

function doubtAbout(picture: Picture, { palette, domain = "", vision }: PictureModel): string | undefined {
  if (palette !== undefined && hasUnseenColour(picture, palette)) return UNSEEN_COLOUR;
  return PLAIN_DOMAINS.includes(domain) && hasOddShape(picture, vision.height) ? UNSEEN_SHAPE : undefined;
}

function failureOf(error: unknown): Failure {
  if (!isDenotateError(error)) throw error;
  return { ok: false, code: error.code === "limit" ? "limit" : "unsupported", reason: error.message };
}

function truthOf({ chances }: Soft): number {
  return chances?.find(({ value }) => value)?.probability ?? 0;
}

/** The part of the executor that has no weights. */
export function softExecutor(
  modules: Modules,
  kernels: Kernels,
  { unpractised = [], proviso }: Pick<PictureModel, "unpractised" | "proviso"> = {},
): SoftExecutor {
  const { signature } = modules;
  const programOf = compiler(modules, PROGRAMS_KEPT);
  const condition = proviso && normalize(parseTerm(proviso.form, { signature }));
  const wordsOf = (form: Term, among: readonly string[] = []): string[] =>
    [...constantsIn(form)].flatMap((name) => (among.includes(name) ? (signature.get(name)?.phrases[0] ?? name) : []));

  /** Gives a way to wire each form's steps into one circuit, and to read them once it has run. */
  function assembly(situation: Perceived): { circuit: Circuit; wire(steps: readonly Step[]): () => Soft[] } {
    const circuit = new Circuit();
    const [percept] = storeTables(circuit, situation, [situation.regions.length]);
    const read = (step: Step, cells: Int32Array): Soft =>
      softOf(
        step,
        Array.from(cells, (cell) => Math.min(Math.max(circuit.cells[cell], 0), 1)),
        percept.regions,
      );
    return {
      circuit,
      wire(steps) {
        const network = new Network(circuit, percept);
        const places = steps.map((step) => network.cellsOf(step));
        return () => steps.map((step, i) => read(step, places[i]));
      },
    };
  }

  const guess: SoftExecutor["guess"] = async (forms, situation, { signal, timeoutMs = Infinity } = {}) => {
    const deadline = performance.now() + timeoutMs;
    const { circuit, wire } = assembly(situation);
    const familiar = condition && lazy(() => wire([programOf(condition).result]));
    const pending = forms.map((form): (() => Outcome<PictureDenotation>) => {
      try {
        if (signal?.aborted || performance.now() >= deadline) throw new DenotateError("limit", "Time ran out.");
        const program = programOf(form);
        const read = wire([program.result, ...program.presuppositions.map(({ step }) => step)]);
        const narrow = wordsOf(form, proviso?.constants);
        const readFamiliar = narrow.length > 0 ? familiar?.() : undefined;
        return () => {
          const [result, ...unique] = read();
          const presuppositions = program.presuppositions.map(({ term }, i) => ({
            term,
            probability: truthOf(unique[i]),
          }));
          const denotation = { ...likeliest(program, result, situation.regions), ...result, presuppositions };
          const certainty = presuppositions.reduce((all, { probability }) => all * probability, denotation.probability);
          const isUnfamiliar = readFamiliar !== undefined && truthOf(readFamiliar()[0]) < 0.5;
          const gaps = [
            ...wordsOf(form, unpractised).map((word) => `hardly used "${word}"`),
            ...(isUnfamiliar ? narrow.map((word) => `taught "${word}" mostly on ${proviso?.pictures}`) : []),
          ];
          const notes = gaps.map((gap) => `Training ${gap}, so the model may not see it rightly.`);
          if (situation.doubt !== undefined) notes.push(situation.doubt);
          return { ok: true, denotation, certainty: notes.length > 0 ? certainty / 2 : certainty, notes };
        };
      } catch (error) {
        const failure = failureOf(error);
        return () => failure;
      }
    });
    await circuit.forward(kernels);
    return pending.map((outcome) => outcome());
  };

  return {
    name: "modules",
    cost: "cheap",
    guess,
    supports(form) {
      try {
        return programOf(form) !== undefined;
      } catch (error) {
        return failureOf(error).ok;
      }
    },
    async execute(forms, situation, limits) {
      return (await guess(forms, situation, limits)).map((outcome) => {
        const failed = outcome.ok && outcome.denotation.presuppositions.find((one) => one.probability < PRESUPPOSED);
        if (!failed) return outcome;
        const reason = `I see none, or more than one, that could be ${describe(failed.term, signature)}.`;
        return { ok: false, code: "undefined", reason };
      });
    },
    view: ({ columns, rows }) => ({ columns, rows, key: String(rows.map((row) => JSON.stringify(row)).sort()) }),
    async inspect(form, situation) {
      const parts = visibleParts(programOf(form));
      const { circuit, wire } = assembly(situation);
      const read = wire(parts.map(({ step }) => step));
      await circuit.forward(kernels);
      return read().map((soft, i) => ({ term: parts[i].term, ...soft }));
    },
  };
}

/** An executor whose predicates and relations are learned. Its few sessions open on first use, and serve every form. */
export function moduleNetwork(model: PictureModel, options: nn.SessionOptions = {}): ModuleNetwork {
  const { vision, weights, palette } = model;
  const modules = modulesOf(model);
  const kernels = createKernels(options);
  const perception = lazy(() =>
    nn.createSession(nn.toOnnx(perceptionGraph(vision, modules), { weights }), { threads: 1, ...options }),
  );
  return {
    ...softExecutor(modules, kernels, model),
    model,
    async perceive(shown) {
      if (palette !== undefined && strangeness(shown.picture, palette) > STRANGE)
        throw new DenotateError("input", "The picture's colours are unlike any that the model was trained on.");
      const sight = see(vision, shown);
      const doubt = doubtAbout(shown.picture, model);
      const none = nn.floats([], [0, 0]);
      if (sight.regions.length === 0) return { regions: [], unary: none, binary: none, doubt };
      const tables = await (await perception()).run(perceptionFeeds(vision, [sight]));
      return { regions: sight.regions, ...(tables as Tables<nn.Floats>), doubt };
    },
    async release() {
      await kernels.release();
      await (await perception()).release();
    },
  };
}
