import type { Status } from "@denotate/core";
import type { ReactNode } from "react";
import { Badge, type Tone } from "./controls.js";

const STATUSES: Readonly<Record<Status, readonly [Tone, string]>> = {
  answered: ["good", "Answered"],
  unsure: ["doubt", "Best guess"],
  declined: ["bad", "Can’t answer"],
};

export function StatusBadge({ status }: { readonly status: Status }): ReactNode {
  const [tone, text] = STATUSES[status];
  return <Badge tone={tone}>{text}</Badge>;
}
