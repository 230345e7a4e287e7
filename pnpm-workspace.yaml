packages:
  - packages/*
  - apps/*
  - tooling/*

# These ship their binaries in the package. Their install scripts only download extras.
allowBuilds:
  "@photostructure/sqlite": false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false
