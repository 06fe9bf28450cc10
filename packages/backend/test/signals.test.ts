import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { hasNative } from '../../../tools/testing/backends';

// An inner size of 256 takes the kernel that keeps its stack in the heap.
const PRODUCTS = `
  import * as tf from '@tensorflow/tfjs';
  import { loadBackend } from '@openbell/backend';
  await loadBackend({ prefer: 'native', threads: 1 });
  const [a, b] = [tf.ones([128, 256]), tf.ones([256, 768])];
  process.on('SIGWINCH', () => {}).on('SIGINT', () => process.exit(7));
  console.log('ready');
  for (let i = 0; i < 300; i++) if (tf.tidy(() => tf.min(tf.matMul(a, b)).arraySync()) !== 256) process.exit(1);
  process.kill(process.pid, 'SIGINT');
  setTimeout(() => {}, 60_000);
`;

it.skipIf(!hasNative)('signals during native products harm nothing, and still reach their listeners', async () => {
  const child = spawn(process.execPath, ['--input-type=module', '--eval', PRODUCTS], { cwd: import.meta.dirname });
  const ended = once(child, 'exit');
  await Promise.race([once(child.stdout, 'data'), ended]);
  const timer = setInterval(() => child.kill('SIGWINCH'), 1);
  expect(await ended.finally(() => clearInterval(timer))).toEqual([7, null]);
});
