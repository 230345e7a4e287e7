import { vi } from "vitest";
import { main } from "../src/cli.js";

/** Runs the command in this process, and gives its exit code and what it printed. */
export async function denotate(...argv: string[]) {
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  try {
    const code = await main(argv);
    const [out, err] = spies.map((spy) => spy.mock.calls.map(([text]) => text).join(""));
    return { code, out, err };
  } finally {
    vi.restoreAllMocks();
  }
}
