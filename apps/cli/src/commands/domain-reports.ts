import type { Accuracy, ImportReport, InitReport, TrainingReport } from "denotate/domain";
import { showTable } from "../output/table.js";
import { amount, oneLine } from "../output/terminal.js";

const FLATTERING =
  "The rules that wrote the automatic questions also wrote those that it learned from, so that figure flatters it.";

export function showInit({ path, created, added }: InitReport): string {
  if (created)
    return oneLine(`Wrote ${path}, with ${added.length} types and properties. Edit their phrases, and then ask it.`);
  if (added.length === 0) return oneLine(`${path} is up to date, and was not changed.`);
  return oneLine(`Added ${amount(added.length, "line")} to ${path}: ${added.join(", ")}. The rest was not changed.`);
}

export function showImport(sheet: string, { added, known, blank, bad, doubtful, ignored }: ImportReport): string {
  const counts = [
    `Took ${amount(added, "new rewording")}`,
    known > 0 && `${known} taken before`,
    blank > 0 && `${amount(blank, "row")} left blank`,
    bad.length > 0 && `${bad.length} refused`,
  ];
  const lines = [
    ...bad.map(({ line, text, reason }) => `${sheet}, row ${line}, "${text}": ${reason}`),
    ...doubtful.map(({ line, text, reason }) => `${sheet}, row ${line}, "${text}": ${reason} It was taken; check it.`),
    ...(ignored.length > 0 ? [`These columns were not read: ${ignored.join(", ")}.`] : []),
    `${counts.filter(Boolean).join("; ")}.`,
  ];
  return lines.map(oneLine).join("\n");
}

export async function showTraining(report: TrainingReport & { readonly model: string }): Promise<string> {
  const { parser, learned, heldOut, weakest, seconds, model } = report;
  const row = (kind: string, accuracy: Accuracy | undefined): string[][] =>
    accuracy
      ? [
          [
            `${accuracy.n} ${kind}`,
            ...[accuracy.before, accuracy.alone, accuracy.after].map((share) => `${Math.round(share)}%`),
          ],
        ]
      : [];
  const rows = [...row("by people", heldOut.people), ...row("automatic", heldOut.automatic)];
  const sources = `${amount(learned.people, "question")} by people and ${amount(learned.automatic, "automatic rewording")}`;
  const measured = heldOut.people ?? heldOut.automatic;
  const parts = [
    `Trained the ${parser} parser on ${sources}, in ${seconds} s.\nThe model is in ${oneLine(model)}`,
    rows.length === 0
      ? "There were too few questions to hold any out, so it has not been measured."
      : await showTable(
          { columns: ["held-out questions", "right before", "this parser alone", "right now"], rows },
          Infinity,
        ),
    heldOut.automatic &&
      (heldOut.people
        ? FLATTERING
        : `${FLATTERING}\nFor a true one, have people reword at least 20 rows: denotate domain generate --export.`),
    measured !== undefined &&
      measured.after < measured.before &&
      "It did worse than with no training. Try another parser, or delete the model's folder.",
    weakest.length > 0 &&
      (await showTable(
        {
          columns: ["weakest property", "right", "a question that it missed"],
          rows: weakest.map(({ name, n, right, example }) => [name, `${right} of ${n}`, example]),
        },
        Infinity,
      )),
  ];
  return parts.filter(Boolean).join("\n\n");
}
