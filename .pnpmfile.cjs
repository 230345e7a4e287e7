/** Exports without the condition that lets the workspace run from source, since no tarball has the source. */
function withoutSource(target) {
  if (typeof target !== "object") return target;
  const kept = Object.entries(target).filter(([condition]) => condition !== "@denotate/source");
  return Object.fromEntries(kept.map(([condition, inner]) => [condition, withoutSource(inner)]));
}

/** pnpm passes each manifest through this on its way into a tarball. */
function beforePacking({ scripts: _scripts, devDependencies: _devDependencies, ...manifest }) {
  return manifest.exports === undefined ? manifest : { ...manifest, exports: withoutSource(manifest.exports) };
}

module.exports = { hooks: { beforePacking } };
