/**
 * A kind of question: how often it is drawn, its query, and its wordings. `$name` is filled as fillers.ts says, and
 * `{one|other}` is a choice. A wording that starts with `~` is terse or informal.
 */
export type Pattern = readonly [weight: number, query: string, wordings: string];
