import { useRef, useState } from "react";
import { messageOf } from "../shell/messages.js";
import { service } from "./client.js";
import type { ParserChoice, Remark, Result } from "./protocol.js";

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
  /** The reply to the last line, if that was no question. */
  readonly remark: string | undefined;
  /** A line that may follow up the answer on show. */
  say(line: string, parser: ParserChoice): void;
  /** A question in place of the current one, or a first one. */
  ask(question: string, parser: ParserChoice, after?: number): void;
  /** Remembers one of the current clarifying question's choices, and asks again. */
  clarify(meaning: string, parser: ParserChoice): void;
  pick(reading: number): void;
  revisit(turn: Turn): void;
  clear(): void;
}

const MOST_TURNS = 6;

function turnOf(reply: Result | Remark): Turn | Remark {
  return "id" in reply ? { asked: reply, shown: reply } : reply;
}

export function useThread(): Thread {
  const [turns, setTurns] = useState<readonly Turn[]>([]);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const [remark, setRemark] = useState<string>();
  const latest = useRef<unknown>(undefined);
  const [current, ...earlier] = turns;

  const show = (turn: Turn): void =>
    setTurns((before) =>
      [turn, ...before.filter(({ asked }) => asked.question !== turn.asked.question)].slice(0, MOST_TURNS),
    );
  /** A slow answer never replaces that of a later question. */
  const run = async (work: Promise<Turn | Remark>): Promise<void> => {
    latest.current = work;
    setBusy(true);
    setError(undefined);
    setRemark(undefined);
    const [outcome] = await Promise.allSettled([work]);
    if (latest.current !== work) return;
    setBusy(false);
    if (outcome.status === "rejected") setError(messageOf(outcome.reason));
    else if ("asked" in outcome.value) show(outcome.value);
    else {
      setRemark(outcome.value.message);
      if (outcome.value.startsOver) setTurns([]);
    }
  };
  const choose = async ({ asked }: Turn, picked: number): Promise<Turn> => ({
    asked,
    picked,
    shown: await service.runReading(asked.id, picked),
  });
  const clarify = async (
    { question, after, clarification }: Result,
    meaning: string,
    parser: ParserChoice,
  ): Promise<Result> => {
    await service.define(clarification?.word ?? "", meaning);
    return service.ask(question, parser, after);
  };
  const previous = turns.find(({ shown }) => shown.status !== "declined")?.shown.id;

  return {
    remark,
    current,
    earlier,
    isBusy,
    error,
    say: (line, parser) => run(service.say(line, parser, previous).then(turnOf)),
    ask: (question, parser, after) => run(service.ask(question, parser, after).then(turnOf)),
    clarify: (meaning, parser) => run(clarify(current.asked, meaning, parser).then(turnOf)),
    pick: (reading) => run(choose(current, reading)),
    revisit: (turn) => run(Promise.resolve(turn)),
    clear: () => {
      latest.current = undefined;
      setBusy(false);
      setTurns([]);
    },
  };
}
