packages:
  - packages/*
  - apps/*
  - tooling/*

# Both ship their binaries in the package. Their install scripts only download extras.
allowBuilds:
  esbuild: false
  onnxruntime-node: false
