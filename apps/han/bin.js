#!/usr/bin/env node
import { createRequire } from 'node:module';
import { runProgram } from '@openbell/cli';

const { description, version } = createRequire(import.meta.url)('./package.json');

await runProgram({ name: 'han', description, version, loadApp: async () => (await import('./dist/app.js')).app });
