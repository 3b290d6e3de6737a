packages:
  - packages/*
  - apps/*
  - docs

verifyDepsBeforeRun: install
nodeVersion: 24.18.1
allowBuilds:
  node: true
  esbuild: false
  protobufjs: false
