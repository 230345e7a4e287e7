import type { ReadOptions } from "@denotate/tables";
import { useRef, useState } from "react";
import { messageOf } from "../shell/messages.js";
import { service } from "./client.js";
import type { TableInfo, Upload } from "./protocol.js";
import type { Sample } from "./samples/catalog.js";

export interface Data {
  readonly uploads: readonly Upload[];
  readonly tables: readonly TableInfo[];
  readonly sample: Sample | undefined;
  /** Stays the same while files are added, removed or read another way. */
  readonly session: number;
}

export interface DataFault {
  readonly message: string;
  /** The new files that were refused. */
  readonly files: readonly File[];
}

export interface DataState {
  readonly data: Data | undefined;
  readonly isReading: boolean;
  readonly fault: DataFault | undefined;
  openSample(sample: Sample): void;
  /** They join the user's own files, and replace a sample or a file of the same name. */
  addFiles(files: readonly File[], options?: ReadOptions): void;
  setOptions(upload: number, change: (options: ReadOptions) => ReadOptions): void;
  removeFile(upload: number): void;
  close(): void;
  dismissFault(): void;
}

type Plan = Omit<Data, "tables">;

let lastId = 0;

function uploadsOf(files: readonly File[], options: ReadOptions = {}): Upload[] {
  return files.map((file) => ({ id: ++lastId, file, options }));
}

/** The open files. A change that fails leaves them as they were. */
export function useData(): DataState {
  const [data, setData] = useState<Data>();
  const [waiting, setWaiting] = useState(0);
  const [fault, setFault] = useState<DataFault>();
  // Changes run in turn, each from the outcome of the last, so that the page and the worker agree on what is open.
  const latest = useRef(Promise.resolve<Data | undefined>(undefined));

  const change = (plan: (before: Data | undefined) => Plan | Promise<Plan>, files: readonly File[] = []): void => {
    setWaiting((count) => count + 1);
    setFault(undefined);
    latest.current = latest.current.then(async (before) => {
      try {
        const planned = await plan(before);
        const tables = await service.open(planned.uploads, planned.session);
        const after = tables.length === 0 ? undefined : { ...planned, tables };
        setData(after);
        return after;
      } catch (error) {
        setFault({ message: messageOf(error), files });
        return before;
      } finally {
        setWaiting((count) => count - 1);
      }
    });
  };
  const fresh = (uploads: Upload[], sample?: Sample): Plan => ({ uploads, sample, session: ++lastId });
  const edit = (update: (uploads: readonly Upload[]) => Upload[]): void =>
    change((before) => (before ? { ...before, uploads: update(before.uploads) } : fresh([])));

  return {
    data,
    isReading: waiting > 0,
    fault,
    openSample: (sample) => change(async () => fresh(uploadsOf(await service.sample(sample.id)), sample)),
    addFiles: (files, options) =>
      change((before) => {
        const added = uploadsOf(files, options);
        if (before === undefined || before.sample !== undefined) return fresh(added);
        const others = before.uploads.filter(({ file }) => files.every(({ name }) => name !== file.name));
        return { ...before, uploads: [...others, ...added] };
      }, files),
    setOptions: (id, update) =>
      edit((uploads) => uploads.map((one) => (one.id === id ? { ...one, options: update(one.options) } : one))),
    removeFile: (id) => edit((uploads) => uploads.filter((one) => one.id !== id)),
    close: () => edit(() => []),
    dismissFault: () => setFault(undefined),
  };
}
