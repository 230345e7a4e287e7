packages:
  - packages/*
  - apps/*
  - tooling/*
  - examples/plugins

# These ship their binaries in the package. Their install scripts only download extras.
allowBuilds:
  "@photostructure/sqlite": false
  esbuild: false
  onnxruntime-node: false
  protobufjs: false

# This gives node_modules/.bin/denotate. It is not in package.json, since npm reads that to install from git, and
# knows no "workspace:". The root's version is below any release, so "workspace:^" finds packages/denotate and not it.
packageExtensions:
  denotate@0.0.0-git:
    dependencies:
      "@denotate/cli": workspace:^
