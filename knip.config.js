import { relative } from 'node:path';
import { outsideDependencies, packages, root } from './tools/release/workspace.js';

/** The sources of a package's exports. */
const entriesOf = (exports) =>
  Object.values(exports).flatMap((target) => target.import?.default.replace(/^\.\/dist(.*)js$/, 'src$1ts') ?? []);

export default {
  ignoreExportsUsedInFile: true,
  ignoreBinaries: ['redis-server'],
  // Tests reach any package through vitest's aliases.
  ignoreIssues: { '**/test/**': ['unlisted'] },
  workspaces: {
    '.': {
      entry: ['tools/*.ts', 'tools/scale/*.ts'],
      ignore: ['examples/**'],
      // The root lists these for installs from a git URL.
      ignoreDependencies: outsideDependencies.map(([name]) => name).filter((name) => name !== '@tensorflow/tfjs'),
    },
    'tools/bench': { entry: ['*.ts'] },
    'tools/release': { ignore: ['consumer/**'] },
    ...Object.fromEntries(
      packages.map(({ folder, exports }) => [relative(root, folder), { entry: entriesOf(exports) }]),
    ),
  },
};
