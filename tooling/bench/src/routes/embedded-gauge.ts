import type { Gauge, PlacedCase } from "../harness/route.js";
import { type Lap, sample } from "../harness/sample.js";
import type { Request } from "./embedded.js";

/** Where the library runs. */
export interface Host {
  call(request: Request, signal: AbortSignal): Promise<Lap>;
  close(): Promise<void>;
}

export function embeddedGauge({ family, index, fromFiles }: PlacedCase, side: Request["side"], host: Host): Gauge {
  let isWarm = false;
  return {
    close: host.close,
    async measure({ folder, sources, rounds }, signal) {
      const call = (part: Pick<Request, "open" | "tasks">): Promise<Lap> =>
        host.call({ family, index, side, ...part }, signal);
      const open = { folder, sources };
      if (!fromFiles) {
        await call({ open, tasks: [] });
        return sample(rounds, (tasks) => call({ tasks }));
      }
      // Loading the code and the model is the cold command's to show.
      if (!isWarm) await call({ open, tasks: rounds[0] });
      isWarm = true;
      return sample(rounds, (tasks) => call({ open, tasks }), 1);
    },
  };
}
