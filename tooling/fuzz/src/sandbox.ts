import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { cpuSeconds } from "./cpu.js";

export interface Order {
  readonly name: string;
  readonly seed: number;
  /** The index of the first input. */
  readonly from: number;
  /** When to stop, as from `Date.now`. Without it, this is the quick run. */
  readonly until?: number;
}

export type Progress =
  | { readonly kind: "ready"; readonly names: readonly string[] }
  | { readonly kind: "trying"; readonly index: number; readonly input: string }
  | { readonly kind: "tried"; readonly fault: string | undefined }
  | { readonly kind: "done" };

export interface Finding {
  readonly index: number;
  readonly input: string;
  readonly fault: string;
}

export interface Report {
  tried: number;
  readonly findings: Finding[];
}

/** What one input may take. The wait catches a promise that never settles, and the growth catches typed arrays. */
const CAPS = { cpuSeconds: 4, waitMs: 120_000, heapMb: 768, growthMb: 1024 };
/** As much as a main thread has. A worker's default is four times that, which would hide an overflow. */
const STACK_MB = 1.15;
/** A new worker costs seconds, and one fault often stops many inputs. */
const LIVES = 3;

/** Runs targets in a worker, which is replaced when an input hangs it or fills its memory. */
export class Sandbox {
  private started: Promise<{ readonly worker: Worker; readonly names: readonly string[] }> | undefined;

  constructor(
    private readonly script = new URL("./worker.js", import.meta.url),
    private readonly caps = CAPS,
  ) {}

  private start(): NonNullable<Sandbox["started"]> {
    if (this.started !== undefined) return this.started;
    const worker = new Worker(this.script, {
      execArgv: ["--conditions=@denotate/source"],
      resourceLimits: { maxOldGenerationSizeMb: this.caps.heapMb, stackSizeMb: STACK_MB },
    });
    this.started = once(worker, "message").then(([{ names }]) => ({ worker, names }));
    return this.started;
  }

  async names(): Promise<readonly string[]> {
    return (await this.start()).names;
  }

  async close(): Promise<void> {
    const { started } = this;
    this.started = undefined;
    await (await started)?.worker.terminate();
  }

  /** Adds to the report until the order is done, or gives the input that the worker did not survive. */
  private async watch(order: Order, report: Report): Promise<Finding | undefined> {
    const { worker } = await this.start();
    const { caps } = this;
    let current: { index: number; input: string; cpu: number; time: number; rss: number } | undefined;
    let watchdog: NodeJS.Timeout | undefined;
    return new Promise<Finding | undefined>((resolve, reject) => {
      const findingOf = (fault: string): Finding => ({
        index: current?.index ?? 0,
        input: current?.input ?? "",
        fault,
      });
      const check = (): void => {
        if (current === undefined) return;
        if (cpuSeconds() - current.cpu > caps.cpuSeconds || Date.now() - current.time > caps.waitMs)
          resolve(findingOf("hang"));
        if (process.memoryUsage.rss() - current.rss > caps.growthMb * 2 ** 20) resolve(findingOf("memory"));
      };
      watchdog = setInterval(check, 100);
      worker.on("error", (error: Error) => (current ? resolve(findingOf(`crash: ${error.message}`)) : reject(error)));
      worker.on("message", (progress: Progress) => {
        if (progress.kind === "done") resolve(undefined);
        if (progress.kind === "tried" && progress.fault !== undefined) report.findings.push(findingOf(progress.fault));
        current = undefined;
        if (progress.kind !== "trying") return;
        current = { ...progress, cpu: cpuSeconds(), time: Date.now(), rss: process.memoryUsage.rss() };
        report.tried++;
      });
      worker.postMessage(order);
    }).finally(() => {
      clearInterval(watchdog);
      worker.removeAllListeners("message").removeAllListeners("error");
    });
  }

  /** Without `seconds`, it is the quick run, whose inputs depend only on the seed. */
  async fuzz(name: string, seed: number, seconds?: number): Promise<Report> {
    await this.start();
    const report: Report = { tried: 0, findings: [] };
    const until = seconds === undefined ? undefined : Date.now() + seconds * 1000;
    for (let [from, lives] = [0, LIVES]; lives > 0; lives--) {
      const fatal = await this.watch({ name, seed, from, until }, report);
      if (fatal === undefined) return report;
      report.findings.push(fatal);
      from = fatal.index + 1;
      await this.close();
    }
    return report;
  }
}

function clipped(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 40)} … ${text.slice(-40)} (${text.length} characters)`;
}

/** The shortest input for each kind of fault. */
export function distinct(findings: readonly Finding[]): Finding[] {
  const kindOf = ({ fault, index }: Finding): string =>
    /^(?:hang|memory|crash)/.test(fault) ? String(index) : fault.replace(/"[^"]*"|\d+/g, "").slice(0, 45);
  const longestFirst = findings.toSorted((a, b) => b.input.length - a.input.length);
  return [...new Map(longestFirst.map((finding) => [kindOf(finding), finding])).values()];
}

export function describe({ index, input, fault }: Finding): string {
  return `input ${index}: ${clipped(fault, 400)}\n    ${clipped(JSON.stringify(input), 200)}`;
}
