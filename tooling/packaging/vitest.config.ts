import { defineConfig } from "vitest/config";

// These install from the registry, and so are no part of `npm test`.
export default defineConfig({
  test: { root: import.meta.dirname, include: ["slow/*.test.ts"], testTimeout: 300_000, hookTimeout: 1_200_000 },
});
