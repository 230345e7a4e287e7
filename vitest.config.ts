import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Tests import sibling packages from source, so a change needs no rebuild.
const conditions = ["@denotate/source", "node", "default"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    testTimeout: 60_000,
    maxWorkers: availableParallelism(),
  },
});
