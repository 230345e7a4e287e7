const { existsSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const filename = join(__dirname, "..", "dist", "light", "cli.cjs");
/** A cache fits only the Node that made it. Any other finds none, and compiles the bundle as usual. */
const cacheFile = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

/** What the bundle leaves out. */
function requireOutside(name) {
  // Only training writes a network, and the schema for that is slow to load.
  if (name === "onnx-buf" || name === "@bufbuild/protobuf") return {};
  // A model's package is an ES module, which Node 20 cannot always require.
  if (name.startsWith("@denotate/model-"))
    return { modelFileUrl: (file) => new URL(`../model/${file}`, pathToFileURL(require.resolve(name))) };
  const through = name.startsWith("onnxruntime-") ? ["@denotate/neural-parser", "@denotate/onnx"] : [];
  return through.reduce((from, dependency) => createRequire(from.resolve(dependency)), require)(name);
}

function load() {
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const source = `(function (module, require) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, requireOutside);
  return { cli: bundle.exports, script };
}

module.exports = { cacheFile, load };
