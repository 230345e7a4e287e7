import type { Scene, ScenePart } from "@denotate/worlds/scenes";
import type { ReactNode } from "react";
import { Badge } from "../shell/controls.js";
import { duration } from "../shell/messages.js";
import { Drawing } from "./drawing.js";
import type { Judgement } from "./judge.js";

function tally({ picked }: ScenePart): string {
  if (picked.length === 0) return "nothing";
  const [one, many] = picked[0].startsWith("box") ? ["box", "boxes"] : ["item", "items"];
  return `${picked.length} ${picked.length === 1 ? one : many}`;
}

interface ProgramProps {
  readonly judgement: Judgement;
  readonly scene: Scene;
  /** Is told which part is pointed at, by its position. */
  onPoint(part: number | undefined): void;
}

export function Program({ judgement, scene, onPoint }: ProgramProps): ReactNode {
  const { status, truth, reading, form, reason, parts, ms } = judgement;
  return (
    <>
      <div className="scene-truth" role="status">
        <strong className={truth ? "good" : "bad"}>{truth ? "True" : "False"}</strong>
        {status === "unsure" && <Badge tone="doubt">A guess</Badge>}
        <span className="sentence">{reading}</span>
      </div>
      {reason && <p className="note">{reason}</p>}
      <div className="row">
        <h2 className="eyebrow">Program</h2>
        <small>{duration(ms)}</small>
      </div>
      <code className="scene-form">{form}</code>
      <h2 className="eyebrow">What each part picks</h2>
      <ul className="scene-parts" onPointerLeave={() => onPoint(undefined)}>
        {parts.map((part, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a form can have the same part twice
          <li key={i} style={{ paddingLeft: 8 + 16 * part.depth }} onPointerEnter={() => onPoint(i)}>
            <code>{part.text}</code>
            <small>{tally(part)}</small>
            <Drawing scene={scene} picked={part.picked} aria-hidden />
          </li>
        ))}
      </ul>
    </>
  );
}
