import { useRef, useState } from "react";
import { messageOf } from "../shell/messages.js";
import { service } from "./client.js";
import type { ParserChoice, Result } from "./protocol.js";

/** A question with its answer. */
export interface Turn {
  readonly asked: Result;
  /** The reading that the user picked: 0 for the best guess, and then each rival. */
  readonly picked?: number;
  readonly shown: Result;
}

export interface Thread {
  readonly current: Turn | undefined;
  /** Newest first. */
  readonly earlier: readonly Turn[];
  readonly isBusy: boolean;
  readonly error: string | undefined;
  ask(question: string, parser: ParserChoice): void;
  pick(reading: number): void;
  revisit(turn: Turn): void;
  clear(): void;
}

const MOST_TURNS = 6;

export function useThread(): Thread {
  const [turns, setTurns] = useState<readonly Turn[]>([]);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const latest = useRef<unknown>(undefined);
  const [current, ...earlier] = turns;

  const show = (turn: Turn): void =>
    setTurns((before) =>
      [turn, ...before.filter(({ asked }) => asked.question !== turn.asked.question)].slice(0, MOST_TURNS),
    );
  /** A slow answer never replaces that of a later question. */
  const run = async (work: Promise<Turn>): Promise<void> => {
    latest.current = work;
    setBusy(true);
    setError(undefined);
    const [outcome] = await Promise.allSettled([work]);
    if (latest.current !== work) return;
    setBusy(false);
    if (outcome.status === "fulfilled") show(outcome.value);
    else setError(messageOf(outcome.reason));
  };
  const choose = async ({ asked }: Turn, picked: number): Promise<Turn> => ({
    asked,
    picked,
    shown: picked === 0 ? asked : await service.runRival(asked.id, picked - 1),
  });

  return {
    current,
    earlier,
    isBusy,
    error,
    ask: (question, parser) => run(service.ask(question, parser).then((asked) => ({ asked, shown: asked }))),
    pick: (reading) => run(choose(current, reading)),
    revisit: (turn) => run(Promise.resolve(turn)),
    clear: () => {
      latest.current = undefined;
      setBusy(false);
      setTurns([]);
    },
  };
}
