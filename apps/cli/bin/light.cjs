const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "..", "dist", "light", "cli.cjs");
/** A cache fits only the Node that made it. Any other finds none, and compiles the bundle as usual. */
const cacheFile = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

function load() {
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const source = `(function (module, require) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, require);
  return { cli: bundle.exports, script };
}

module.exports = { cacheFile, load };
