import { defineConfig } from "tsup";

/** tsc writes declarations several times as fast as tsup bundles them. `npm run typecheck` does the checking. */
const DECLARATIONS = "tsc --noEmit false --declaration --emitDeclarationOnly --noCheck --rootDir src --outDir dist";

export default defineConfig(({ dts }) => ({
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  onSuccess: dts === false ? undefined : DECLARATIONS,
}));
