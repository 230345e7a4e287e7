import "./walk.css";
import { COMPASS, HEADINGS, pointText } from "@denotate/worlds/internal";
import { type ReactNode, useCallback, useState } from "react";
import gallery from "../../../../examples/gallery.xml?raw";
import { Busy, Chips } from "../shell/controls.js";
import { TextEditor } from "../shell/text-editor.js";
import { useAsync } from "../shell/use-async.js";
import { startWorker, useWorkerFailure } from "../shell/worker.js";
import { MapDrawing } from "./map-drawing.js";
import type { Inputs } from "./protocol.js";
import { TripView } from "./trip-view.js";
import { usePlayback } from "./use-playback.js";
import type { plan } from "./walk-worker.js";
import address from "./walk-worker.ts?worker&url";

const worker = startWorker<typeof plan>(address);
const TYPING_PAUSE_MS = 250;

const EXAMPLES = [
  "Move forward twice to the chair. At the corner turn left to face the blue hall. Walk past the piano to the end.",
  "Take the first left. Follow the red hall until you reach the statue. Face the lamp.",
  "Go to the fountain.",
  "Walk to the dragon.",
];

export default function WalkPage(): ReactNode {
  useWorkerFailure(worker.failure);
  const [inputs, setInputs] = useState<Inputs>({ map: gallery, instructions: EXAMPLES[0], guess: false });
  const edit = (changed: Partial<Inputs>): void => setInputs({ ...inputs, ...changed });
  const { value, error } = useAsync(
    useCallback(() => worker.api(inputs), [inputs]),
    TYPING_PAUSE_MS,
  );
  const { map, mapFault, trip } = value ?? {};
  const actions = trip?.sentences.flatMap((sentence) => sentence.actions) ?? [];
  const { step, playing, toggle, seek } = usePlayback(trip, actions.length);

  return (
    <div className="desk walk">
      <h1 className="unseen">Walk</h1>
      <div className="desk-main">
        <div className="question-box">
          <textarea
            aria-label="Instructions"
            placeholder="Tell the walker where to go"
            rows={2}
            value={inputs.instructions}
            spellCheck={false}
            onChange={({ target }) => edit({ instructions: target.value })}
          />
        </div>
        <Chips
          label="Example instructions"
          items={EXAMPLES}
          onPick={(instructions) => edit({ instructions, start: undefined })}
        />
        {map && trip ? (
          <div className="walk-pair">
            <section className="card" aria-label="The walk">
              <MapDrawing
                map={map}
                start={trip.start}
                done={actions.slice(0, step)}
                onPick={({ x, y }) => edit({ start: { ...trip.start, x, y } })}
              />
              <div className="row playback">
                <button type="button" disabled={actions.length === 0} onClick={toggle}>
                  {playing ? "Pause" : step < actions.length ? "Play" : "Replay"}
                </button>
                <input
                  type="range"
                  aria-label="Actions done"
                  max={actions.length}
                  value={step}
                  onChange={({ target }) => seek(Number(target.value))}
                />
                <small>
                  {step} of {actions.length}
                </small>
              </div>
            </section>
            <section className="card trip" aria-label="Reading">
              <TripView trip={trip} step={step} onSeek={seek} />
            </section>
          </div>
        ) : (
          <div className="card blank">
            {(mapFault ?? error) ? (
              <p role="status">
                <strong>No walk</strong>
                {error ?? "Correct the map first."}
              </p>
            ) : (
              <Busy>Reading…</Busy>
            )}
          </div>
        )}
      </div>
      <section className="desk-side" aria-label="Start and map">
        {map && trip && (
          <div className="row">
            <h2>Start</h2>
            <select
              aria-label="Starting place"
              value={map.places.findIndex(({ x, y }) => x === trip.start.x && y === trip.start.y)}
              onChange={({ target: { selectedIndex: at } }) =>
                edit({ start: { ...trip.start, x: map.places[at].x, y: map.places[at].y } })
              }
            >
              {map.places.map((place, index) => (
                <option key={pointText(place)} value={index}>
                  {pointText(place)} {place.item}
                </option>
              ))}
            </select>
            <select
              aria-label="Starting heading"
              value={COMPASS[trip.start.heading / 90]}
              onChange={({ target }) => edit({ start: { ...trip.start, heading: HEADINGS[target.selectedIndex] } })}
            >
              {COMPASS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </div>
        )}
        <label className="row">
          <input type="checkbox" checked={inputs.guess} onChange={({ target }) => edit({ guess: target.checked })} />
          Guess when the instructions do not fit
        </label>
        <TextEditor
          label="Map"
          hint="Name your own items, floors and walls, and they become words."
          text={inputs.map}
          fault={mapFault}
          maxRows={24}
          onText={(text) => edit({ map: text })}
        />
      </section>
    </div>
  );
}
