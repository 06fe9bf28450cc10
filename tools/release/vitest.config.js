import { defineConfig } from 'vitest/config';

// These checks see only the packed packages, so they have none of the main suite's aliases to the source.
export default defineConfig({
  test: {
    include: ['*.test.js'],
    globalSetup: ['registry.js'],
    maxWorkers: 2,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
