import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

export default defineConfig({
  // Tests import the packages' source, so they need no build.
  resolve: {
    alias: [
      { find: /^@openbell\/(han|lstm-rgcn)$/, replacement: `${root}apps/$1/src/index.ts` },
      { find: /^@openbell\/([\w-]+)(\/[\w-]+)?$/, replacement: `${root}packages/$1/src$2/index.ts` },
    ],
  },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['tools/testing/setup.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
