import { boxName, COLORS, SHAPES, SIZES } from "@denotate/worlds/internal";
import type { Scene, SceneItem } from "@denotate/worlds/scenes";
import { type PointerEvent, type ReactNode, type SVGProps, useRef, useState } from "react";
import { Segments } from "../shell/controls.js";
import { Drawing, nameOf, PITCH } from "./drawing.js";
import { freshItem, type Spot, snapped, withItem, withoutItem } from "./edits.js";

const MAX_ITEMS = 12;
const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

interface EditorProps {
  readonly scene: Scene;
  readonly picked: readonly string[] | undefined;
  onChange(scene: Scene): void;
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent<SVGPathElement>, box: number): [number, number] {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    currentTarget.ownerSVGElement?.getScreenCTM()?.inverse(),
  );
  return [x - box * PITCH, y];
}

const choices = <Value extends string>(values: readonly Value[]): [Value, string][] => values.map((one) => [one, one]);

export function Editor({ scene, picked, onChange }: EditorProps): ReactNode {
  const [spot, setSpot] = useState<Spot>({ box: 0, item: 0 });
  /** Where the pointer holds the item that is being dragged. */
  const grip = useRef<readonly number[]>(undefined);
  const chosen: SceneItem | undefined = scene.boxes[spot.box][spot.item];
  const change = (changed: Partial<SceneItem>): void =>
    chosen && onChange(withItem(scene, spot, { ...chosen, ...changed }));
  const remove = (): void => {
    onChange(withoutItem(scene, spot));
    setSpot({ ...spot, item: Math.max(spot.item - 1, 0) });
  };
  const add = (box: number): void => {
    const next = { box, item: scene.boxes[box].length };
    onChange(withItem(scene, next, freshItem(scene.boxes[box])));
    setSpot(next);
  };

  const propsOf = (box: number, at: number): SVGProps<SVGPathElement> => {
    const item = scene.boxes[box][at];
    return {
      role: "button",
      tabIndex: 0,
      "aria-label": `${nameOf(item)} in box ${box + 1}, at ${item.x}, ${item.y}`,
      "aria-pressed": item === chosen,
      onFocus: () => setSpot({ box, item: at }),
      onPointerDown(event) {
        const [x, y] = pointOf(event, box);
        grip.current = [x - item.x, y - item.y];
        event.currentTarget.setPointerCapture(event.pointerId);
        setSpot({ box, item: at });
      },
      onPointerMove(event) {
        if (grip.current === undefined) return;
        const [x, y] = pointOf(event, box);
        const moved = { ...item, x: x - grip.current[0], y: y - grip.current[1] };
        change(snapped(moved, scene.boxes[box].toSpliced(at, 1)));
      },
      onLostPointerCapture() {
        grip.current = undefined;
      },
      onKeyDown(event) {
        const [[dx, dy] = [], step] = [ARROWS.get(event.key), event.shiftKey ? 10 : 1];
        if (event.key === "Delete") remove();
        if (dx === undefined) return;
        event.preventDefault();
        change({ x: item.x + step * dx, y: item.y + step * dy });
      },
    };
  };

  return (
    <section className="card scene-editor" aria-label="Scene">
      <Drawing scene={scene} picked={picked} propsOf={propsOf} role="group" aria-label="Boxes" />
      <div className="scene-adders">
        {scene.boxes.map((items, box) => (
          <button
            key={boxName(box)}
            type="button"
            className="quiet"
            disabled={items.length >= MAX_ITEMS}
            onClick={() => add(box)}
          >
            Add to box {box + 1}
          </button>
        ))}
      </div>
      {chosen && (
        <div className="row">
          <Segments label="Size" options={choices(SIZES)} value={chosen.size} onChange={(size) => change({ size })} />
          <Segments
            label="Color"
            options={choices(COLORS)}
            value={chosen.color}
            onChange={(color) => change({ color })}
          />
          <Segments
            label="Shape"
            options={choices(SHAPES)}
            value={chosen.shape}
            onChange={(shape) => change({ shape })}
          />
          <button type="button" onClick={remove}>
            Remove
          </button>
        </div>
      )}
      <p className="note">Drag an item, or pick it and use the arrow keys. Shift takes longer steps.</p>
    </section>
  );
}
