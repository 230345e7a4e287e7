import { markdown, SHORT } from "../harness/report.js";
import { Missing } from "../harness/route.js";

/** A table of Denotate beside a peer. */
export interface Comparison {
  readonly title: string;
  readonly header?: readonly string[];
  readonly rows?: readonly (readonly string[])[];
  /** The unrounded figures. */
  readonly figures?: unknown;
  readonly skipped?: string;
}

/** How many times as fast as a peer we aim to be. */
const GOAL = 10;

export function showLead(ourMs: number, theirMs: number): string {
  const lead = theirMs / ourMs;
  return `${lead < GOAL ? `${SHORT} ` : ""}${Number(lead.toPrecision(2)).toLocaleString("en")}`;
}

export async function comparisonOrSkip(title: string, compare: () => Promise<Comparison>): Promise<Comparison> {
  try {
    return await compare();
  } catch (error) {
    if (error instanceof Missing) return { title, skipped: error.message };
    throw error;
  }
}

export function showComparison({ title, header = [], rows = [], skipped }: Comparison): string {
  return skipped === undefined ? `${title}:\n\n${markdown(header, rows)}` : `- skipped: ${title}: ${skipped}`;
}
