import { DenotateError, normalize, printTerm, type Term } from "@denotate/logic";
import type { Cell, Failure, Outcome, Source, View } from "../contracts.js";
import { type Check, demand, snapshotOf, toChecks, toTerm, unlessLimited } from "./check.js";

/** A form, as a term or in lambda notation, with the rows that it gives or the code that it fails with. */
export type ExecutorCase = { readonly form: Term | string } & (
  | { readonly rows: readonly (readonly Cell[])[]; readonly ordered?: boolean }
  | { readonly fails: Failure["code"] }
);

export interface ExecutorFixture<Situation, Denotation> extends Source<Situation, Denotation> {
  /** At least two with rows, and one that fails if any form can. Row order is compared only when `ordered`. */
  readonly cases: readonly ExecutorCase[];
  /** The situation's contents as text. The default walks its fields: replace it if they hold a cache or a connection. */
  snapshot?(situation: Situation): string | Promise<string>;
}

const FAILURE_CODES = ["undefined", "ambiguous", "unsupported", "limit"];

function isCell(cell: unknown): boolean {
  return cell === null || typeof cell === "string" || typeof cell === "boolean" || Number.isFinite(cell);
}

function rowsText(rows: View["rows"], ordered = false): string {
  const lines = rows.map((row) => JSON.stringify(row));
  return `[${(ordered ? lines : lines.sort()).join(",")}]`;
}

/** The rules of the `Executor` contract, tried on your situation and forms. */
export function executorChecks<Situation, Denotation>(fixture: ExecutorFixture<Situation, Denotation>): Check[] {
  const { executor, situation, world, cases, snapshot = snapshotOf } = fixture;
  if (cases.filter((one) => "rows" in one).length < 2) {
    throw new DenotateError("usage", "Give executorChecks at least two cases with rows.");
  }
  const forms = cases.map(({ form }) => normalize(toTerm(form, world.signature)));
  const names = forms.map((form) => printTerm(form));
  // Taken now, because a change such as sorting in place shows only the first time.
  const untouched = snapshot(situation);

  const summary = (outcome: Outcome<Denotation> | undefined): string =>
    outcome?.ok ? rowsText(executor.view(outcome.denotation).rows) : `the failure "${outcome?.code}"`;
  const runSingly = async (): Promise<Outcome<Denotation>[]> => {
    const outcomes: Outcome<Denotation>[] = [];
    for (const form of forms) outcomes.push((await executor.execute([form], situation))[0]);
    return outcomes;
  };
  const viewSingly = async (): Promise<(View | undefined)[]> =>
    (await runSingly()).map((outcome) => (outcome.ok ? executor.view(outcome.denotation) : undefined));
  const agreesInBatch = async (positions: readonly number[]): Promise<void> => {
    const alone = (await runSingly()).map(summary);
    const batch = positions.map((i) => forms[i]);
    const outcomes = await executor.execute(batch, situation);
    demand(outcomes.length === batch.length, `${batch.length} forms gave ${outcomes.length} outcomes.`);
    positions.forEach((i, position) => {
      const found = summary(outcomes[position]);
      demand(found === alone[i], `${names[i]} gives ${found} in a batch, but ${alone[i]} alone.`);
    });
  };
  const all = [...cases.keys()];
  const succeeding = all.filter((i) => "rows" in cases[i]);

  return toChecks({
    "has a name and a cost": async () => {
      demand(typeof executor.name === "string" && executor.name !== "", "The name is empty.");
      demand(executor.cost === "cheap" || executor.cost === "costly", 'The cost must be "cheap" or "costly".');
    },
    "supports the forms that it runs": async () => {
      for (const i of succeeding) demand(executor.supports(forms[i]), `${names[i]} is said to be unsupported.`);
    },
    "answers the given cases": async () => {
      (await runSingly()).forEach((outcome, i) => {
        const expected = cases[i];
        const ordered = "rows" in expected && expected.ordered;
        const wanted = "rows" in expected ? rowsText(expected.rows, ordered) : `the failure "${expected.fails}"`;
        const found = outcome.ok ? rowsText(executor.view(outcome.denotation).rows, ordered) : summary(outcome);
        demand(found === wanted, `${names[i]} gives ${found}, not ${wanted}.`);
      });
    },
    "gives one outcome for each form, in order": async () => {
      for (const batch of [[], succeeding, succeeding.toReversed(), [...succeeding, ...succeeding]]) {
        await agreesInBatch(batch);
      }
    },
    "keeps a failure to its own form": async () => {
      for (const batch of [all, all.toReversed()]) await agreesInBatch(batch);
    },
    "keeps concurrent calls apart": async () => {
      const together = await Promise.all(forms.map((form) => executor.execute([form], situation)));
      (await runSingly()).forEach((outcome, i) => {
        demand(summary(outcome) === summary(together[i][0]), `${names[i]} gives another answer beside other calls.`);
      });
    },
    "says why a form fails": async () => {
      (await runSingly()).forEach((outcome, i) => {
        const explained = outcome.ok || (FAILURE_CODES.includes(outcome.code) && outcome.reason?.trim());
        demand(explained, `${names[i]} fails without a known code and a reason.`);
      });
    },
    "shows rectangular rows of plain cells": async () => {
      (await viewSingly()).forEach((view, i) => {
        const fit = view?.rows.every((row) => row.length === view.columns.length && row.every(isCell)) ?? true;
        demand(fit, `${names[i]} needs one text, finite number, boolean or null for each column of each row.`);
      });
    },
    "gives equal keys to equal answers only": async () => {
      const [first, second] = [await viewSingly(), await viewSingly()];
      first.forEach((view, i) => {
        if (view === undefined) return;
        demand(typeof view.key === "string" && view.key === second[i]?.key, `${names[i]} has no stable key.`);
        first.forEach((other, j) => {
          if (other === undefined) return;
          const same = rowsText(other.rows) === rowsText(view.rows);
          demand(same || other.key !== view.key, `${names[i]} and ${names[j]} differ, but share a key.`);
          // With several rows, one of the two forms may sort, and then order is part of its key.
          demand(!same || view.rows.length > 1 || other.key === view.key, `${names[i]} and ${names[j]} need one key.`);
        });
      });
    },
    "keeps supporting rows to the limit asked for": async () => {
      for (const [i, outcome] of (await runSingly()).entries()) {
        const support = outcome.ok ? await outcome.support?.(1) : undefined;
        if (support === undefined) continue;
        const shown = Math.min(support.total, 1);
        const fit = support.rows.length === shown && support.indices.length === shown;
        demand(fit, `${names[i]} should give ${shown} supporting rows and indices with a limit of 1.`);
      }
    },
    "stops when its signal has aborted": async () => {
      const batch = succeeding.map((i) => forms[i]);
      const outcomes = await unlessLimited(() => executor.execute(batch, situation, { signal: AbortSignal.abort() }));
      const stopped = outcomes?.every((outcome) => !outcome.ok && outcome.code === "limit") ?? true;
      demand(stopped, 'Forms were run after the signal aborted. Give a "limit" error or outcome.');
    },
    "leaves the situation as it was": async () => {
      const before = await untouched;
      await runSingly();
      demand((await snapshot(situation)) === before, "The situation changed.");
    },
  });
}
