import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { cacheFolder, diagnose, loadBackend, setupBackend } from '../src';
import { bindingIn, nativeProject, packageIn } from '../src/folders';
import { isOutdated } from '../src/install';

// An empty cache folder, so that the native backend never loads in this file.
beforeEach(() => {
  vi.stubEnv('OPENBELL_CACHE', scratch());
  vi.stubEnv('OPENBELL_BACKEND', undefined);
});
afterEach(() => vi.unstubAllEnvs());

it('falls back on WebAssembly, and says why and what to do', async () => {
  const { name, description } = await loadBackend();
  expect([name, tf.getBackend()]).toEqual(['wasm', 'wasm']);
  expect(description).toMatch(/^WebAssembly.*not set up.*`setup`/);
  expect((await diagnose()).backends.map(({ loads }) => loads)).toEqual([false, true]);
});

it('refuses to fall back when the native backend was asked for, or an unknown one', async () => {
  await expect(loadBackend({ prefer: 'native' })).rejects.toMatchObject({ name: 'InputError' });
  vi.stubEnv('OPENBELL_BACKEND', 'cuda');
  await expect(loadBackend()).rejects.toThrow('Set it to native or wasm');
});

it('saves and loads file:// on WebAssembly', async () => {
  await loadBackend({ prefer: 'wasm' });
  const [model, folder] = [
    tf.sequential({ layers: [tf.layers.dense({ units: 2, inputShape: [3] })] }),
    join(scratch(), 'new'),
  ];
  await model.save(`file://${folder}`);
  const loaded = await tf.loadLayersModel(`file://${folder}/model.json`);
  expect(loaded.getWeights().map((x) => x.arraySync())).toEqual(model.getWeights().map((x) => x.arraySync()));
});

it('with no tools on the PATH, sets up nothing, leaves nothing, and says so', async () => {
  vi.stubEnv('PATH', scratch());
  expect(await setupBackend()).toEqual({
    native: false,
    description: expect.stringContaining('WebAssembly will be used'),
  });
  expect(readdirSync(cacheFolder())).toEqual([]);
});

it('knows a binding that was compiled with another shield', async () => {
  expect(await isOutdated(scratch({ 'binding/shield.cc': '// another' }))).toBe(true);
  expect(await isOutdated(scratch())).toBe(false);
});

it('does not take a binding that will not load for a ready one', async () => {
  const binding = bindingIn(packageIn(nativeProject())).slice(cacheFolder().length);
  vi.stubEnv('OPENBELL_CACHE', scratch({ [binding]: 'built for another machine' }));
  vi.stubEnv('PATH', scratch());
  expect((await setupBackend()).native).toBe(false);
});
