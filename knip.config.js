import { outsideDependencies } from './tools/release/workspace.js';

export default {
  ignoreExportsUsedInFile: true,
  workspaces: {
    '.': {
      entry: ['tools/*.ts', 'tools/release/*.test.js'],
      ignore: ['examples/**', 'tools/release/consumer/**'],
      // The root lists these for installs from a git URL.
      ignoreDependencies: outsideDependencies.map(([name]) => name),
    },
  },
};
