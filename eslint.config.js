import nx from '@nx/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const layers = ['ops', 'attention', 'recurrent', 'graph', 'text', 'spl-trainer'];
const adapters = ['data-china', 'data-reuters-tse', 'data-stocknet', 'data-simulated'];

/** What each package may import, by nx tag. */
const imports = {
  ops: [],
  attention: ['ops'],
  recurrent: ['ops'],
  graph: ['ops', 'attention', 'recurrent'],
  text: ['ops', 'attention', 'recurrent'],
  'spl-trainer': ['ops'],
  backend: ['ops'],
  tables: [],
  market: ['tables'],
  ...Object.fromEntries(adapters.map((adapter) => [adapter, ['market', 'tables']])),
  samples: ['market', 'text', 'graph'],
  evaluate: ['market'],
  baselines: ['samples', ...layers],
  report: [],
  experiment: [...layers, ...adapters, 'backend', 'tables', 'market', 'samples', 'evaluate', 'baselines', 'report'],
  sweep: ['experiment'],
  cli: ['experiment', 'sweep'],
  app: [...layers, 'samples', 'baselines', 'experiment', 'cli'],
};

const forbid = (files, ignores, group, message) => ({
  files,
  ignores,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [{ ...group, message, allowTypeImports: true }] },
    ],
  },
});

export default defineConfig(
  globalIgnores(['**/dist', '.nx', 'runs', 'data']),
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['{packages,apps}/*/src/**/*.ts', 'tools/**/*.ts'],
    ignores: ['tools/testing/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    },
  },
  {
    files: ['{packages,apps}/*/src/**/*.ts'],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          checkDynamicDependenciesExceptions: ['@openbell/**'],
          depConstraints: Object.entries(imports).map(([sourceTag, tags]) => ({
            sourceTag,
            onlyDependOnLibsWithTags: tags,
          })),
        },
      ],
    },
  },
  forbid(
    [`packages/{${layers}}/src/**`],
    ['packages/text/src/words/**'],
    { regex: '^node:' },
    'This package runs in a browser.',
  ),
  forbid(
    ['packages/samples/src/**', 'packages/text/src/words/**', 'packages/graph/src/correlation/**'],
    [],
    { regex: '^@tensorflow/|^@openbell/(ops|attention|recurrent|graph|text)$' },
    '`check` runs this code, and never loads tfjs.',
  ),
);
