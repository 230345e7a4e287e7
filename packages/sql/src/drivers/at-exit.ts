const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** One set of listeners serves every open database, as Node warns of more than ten. */
const duties = new Set<() => void>();

function doAll(): void {
  // The latest first, so that a process ends before its files go.
  for (const duty of [...duties].reverse()) duty();
}

/** Node emits no "exit" when a signal ends it. A program that handles the signal itself decides what happens. */
function onSignal(signal: NodeJS.Signals): void {
  // Other listeners may count who else is listening, as this one does.
  process.off(signal, onSignal);
  if (process.listenerCount(signal) > 0) return void setImmediate(listen);
  doAll();
  process.kill(process.pid, signal);
}

function listen(): void {
  const isNeeded = duties.size > 0;
  if (isNeeded !== process.listeners("exit").includes(doAll)) process[isNeeded ? "on" : "off"]("exit", doAll);
  for (const signal of SIGNALS) {
    if (!isNeeded) process.off(signal, onSignal);
    else if (!process.listeners(signal).includes(onSignal)) process.prependListener(signal, onSignal);
  }
}

/** Does something when the process ends, also by Ctrl-C. It gives a function that calls this off. */
export function atExit(duty: () => void): () => void {
  duties.add(duty);
  listen();
  return () => {
    duties.delete(duty);
    listen();
  };
}
