import { defineConfig } from "tsup";
import { esbuildNotices } from "../../tooling/packaging/src/notices.js";

/** Our packages that asking and teaching with the default parsers need. The bundle leaves out the others. */
const LIGHT =
  /^@denotate\/(?:logic|core|english|worlds|tables|learning|lexicon-parser|neural-parser|onnx|module-networks\/domains)(?:\/|$)/;
const shared = { target: "es2023", removeNodeProtocol: false } as const;

export default defineConfig([
  { ...shared, entry: { main: "src/main.ts", worker: "src/server/worker.ts" }, format: "esm", clean: ["!light/**"] },
  {
    ...shared,
    entry: ["src/cli.ts"],
    format: "cjs",
    outDir: "dist/light",
    clean: true,
    minifyWhitespace: true,
    // bin/light.cjs supplies what is left out of ONNX.
    noExternal: [LIGHT, /^(?!@denotate\/|node:|onnx|@bufbuild\/)/],
    external: [/^(?:onnx|@bufbuild\/)/],
    esbuildPlugins: [esbuildNotices("dist/light/THIRD-PARTY-NOTICES.md")],
    esbuildOptions(options) {
      // A cached script cannot call import(), and only --version, which never runs from here, needs import.meta.
      options.supported = { "dynamic-import": false };
      options.define = { "import.meta.url": "undefined" };
      // The servers never run from here, and their libraries would slow every start.
      options.external = ["./commands/serve.js", "./commands/mcp.js"];
      // Nor does a domain file.
      options.external.push("./commands/domain.js", "yaml", "@denotate/lexicon-parser/induction");
      // Nor does open English.
      options.external.push("../boxes.js");
      // Nor do pictures.
      options.external.push("./pictures.js");
      // Nor do the provers, which need files beside them.
      options.external.push("./commands/prove.js", "./commands/entail.js");
    },
  },
]);
