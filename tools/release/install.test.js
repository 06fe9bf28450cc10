import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { newProject, run } from './shell.js';
import { root } from './workspace.js';

const registry = inject('registry');
const lockedIn = (project) => JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8')).packages;

describe.each([
  ['the tarballs', Object.values(registry.tarballs)],
  ['the git URL of the last commit', [`git+${pathToFileURL(root)}`]],
])('npm install of %s', (_, specs) => {
  const project = newProject(registry);
  const command = async (...args) => JSON.parse((await run(project, 'npx', '--no', '--', ...args, '--json')).stdout);
  beforeAll(() => run(project, 'npm', 'install', ...specs));

  test("runs no install script but core-js's banner, which tfjs brings", () => {
    const scripted = Object.entries(lockedIn(project)).filter(([, { hasInstallScript }]) => hasInstallScript);
    expect(scripted.map(([path]) => path)).toEqual(['node_modules/core-js']);
  });

  test.each(['han', 'lstm-rgcn'])('%s sets up the backend, and runs its demo on it', async (app) => {
    const { native } = await command(app, 'setup');
    const { backend, report } = await command(app, 'demo', '--set', 'train.epochs=1');
    expect(backend).toBe(native ? 'tensorflow' : 'wasm');
    expect(existsSync(report)).toBe(true);
  });
});

describe.each(['npm', 'pnpm'])('attention and tfjs alone, installed from the registry with %s', (manager) => {
  const project = newProject(registry, {});
  beforeAll(async () => {
    await run(project, manager, 'add', '@openbell/attention', '@tensorflow/tfjs');
    const sources = ['train.mts', 'train.cts'];
    for (const source of sources) copyFileSync(join(root, 'tools/release/consumer/train.ts'), join(project, source));
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    await run(project, 'node', tsc, '--strict', '--skipLibCheck', '--module', 'node16', ...sources);
  });

  test.each(['train.mjs', 'train.cjs'])('%s type-checks and trains', async (program) => {
    const losses = JSON.parse((await run(project, 'node', program)).stdout);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 10);
  });
});

test('the four packages of layers and training bring nothing but ops', async () => {
  const project = newProject(registry);
  const names = ['attention', 'graph', 'recurrent', 'spl-trainer'].map((name) => `@openbell/${name}`);
  await run(project, 'npm', 'install', '--legacy-peer-deps', ...names);
  const expected = [...names, '@openbell/ops'].map((name) => `node_modules/${name}`);
  expect(Object.keys(lockedIn(project)).filter(Boolean).sort()).toEqual(expected.sort());
});
