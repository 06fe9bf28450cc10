packages:
  - packages/*
  - apps/*
  - tools/bench
  - tools/release

# Scripts install what is missing by themselves, and keep stdout for their result.
verifyDepsBeforeRun: install
useStderr: true

# Optional peers (the native binding, BERT, the queue) are for users to add.
autoInstallPeers: false
ignoredBuiltDependencies:
  - core-js
  - esbuild
  - msgpackr-extract
  - nx
