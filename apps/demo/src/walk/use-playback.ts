import { useEffect, useState } from "react";

export interface Playback {
  /** How many actions have been done. */
  readonly step: number;
  readonly playing: boolean;
  toggle(): void;
  seek(step: number): void;
}

const STEP_MS = 450;

/** Plays a walk once, whenever `walk` is a new one. Someone who asks for less motion sees its end at once. */
export function usePlayback(walk: unknown, length: number): Playback {
  const [held, setHeld] = useState<{ walk: unknown; step: number; paused: boolean }>();
  const opening = { walk, step: matchMedia("(prefers-reduced-motion)").matches ? length : 0, paused: false };
  const { step, paused } = held !== undefined && held.walk === walk ? held : opening;
  const playing = !paused && step < length;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setHeld({ walk, step: step + 1, paused: false }), STEP_MS);
    return () => clearTimeout(timer);
  }, [walk, step, playing]);
  return {
    step,
    playing,
    toggle: () => setHeld({ walk, step: step < length ? step : 0, paused: playing }),
    seek: (to) => setHeld({ walk, step: to, paused: true }),
  };
}
