import "./scenes.css";
import { type ReactNode, useCallback, useState } from "react";
import { Busy, Chips, Segments, SentenceBox } from "../shell/controls.js";
import { download } from "../shell/download.js";
import { useAsync } from "../shell/use-async.js";
import { startWorker, useWorkerFailure } from "../shell/worker.js";
import { Editor } from "./editor.js";
import type { judge } from "./judge.js";
import { PRESETS } from "./presets.js";
import { Program } from "./program.js";
import address from "./scenes-worker.ts?worker&url";

const worker = startWorker<typeof judge>(address);
const PAUSE_MS = 60;

export default function ScenesPage(): ReactNode {
  useWorkerFailure(worker.failure);
  const [presetAt, setPresetAt] = useState(0);
  // Each example keeps its own edits.
  const [drafts, setDrafts] = useState(() =>
    PRESETS.map(({ scene, sentences }) => ({ scene, sentence: sentences[0] })),
  );
  const [pointed, setPointed] = useState<number>();
  const { scene, sentence } = drafts[presetAt];
  const edit = (changed: Partial<(typeof drafts)[number]>): void =>
    setDrafts(drafts.with(presetAt, { scene, sentence, ...changed }));
  const { value: judgement, error } = useAsync(
    useCallback(() => worker.api(sentence, scene), [sentence, scene]),
    PAUSE_MS,
  );
  const save = (): void => download(new File([JSON.stringify({ version: 1, ...scene }, null, 2)], "scene.json"));

  return (
    <div className="desk scenes">
      <h1 className="unseen">Scenes</h1>
      <div className="desk-main">
        <SentenceBox
          label="Sentence"
          placeholder="Say something about this scene"
          value={sentence}
          onText={(text) => edit({ sentence: text })}
        />
        <Chips
          label="Example sentences"
          items={PRESETS[presetAt].sentences}
          onPick={(one) => edit({ sentence: one })}
        />
        <div className="scenes-pair">
          <div className="scenes-side">
            <Editor
              key={presetAt}
              scene={scene}
              picked={pointed === undefined ? undefined : judgement?.parts[pointed]?.picked}
              onChange={(changed) => edit({ scene: changed })}
            />
            <div className="row">
              <Segments
                label="Example"
                options={PRESETS.map(({ title }, index) => [index, title])}
                value={presetAt}
                onChange={setPresetAt}
              />
              <button type="button" className="quiet" onClick={save}>
                Save the scene
              </button>
            </div>
            <p className="note">
              The parser learned from sentences marked true or false, and from 110 examples with a program.
            </p>
          </div>
          <section className="card scene-verdict" aria-label="Verdict">
            {judgement && judgement.status !== "declined" ? (
              <Program judgement={judgement} scene={scene} onPoint={setPointed} />
            ) : (
              <div className="blank">
                {judgement === undefined && error === undefined ? (
                  <Busy>Loading the parser…</Busy>
                ) : (
                  <p role="status">
                    <strong>{sentence.trim() === "" ? "No sentence yet" : "No reading"}</strong>
                    {sentence.trim() === "" ? "Type one, or pick an example." : (error ?? judgement?.reason)}
                  </p>
                )}
              </div>
            )}
          </section>
        </div>
      </div>
    </div>
  );
}
