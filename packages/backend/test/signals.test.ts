import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { hasNative } from '../../../tools/testing/backends';

// An inner size of 256 takes the kernel that keeps its stack in the heap.
const PRODUCTS = `
  import * as tf from '@tensorflow/tfjs';
  import { loadBackend } from '@openbell/backend';
  await loadBackend({ prefer: 'native', threads: Number(process.argv[1]) });
  const [a, b] = [tf.ones([128, 256]), tf.ones([256, 768])];
  process.on('SIGWINCH', () => {}).on('SIGINT', () => process.exit(7));
  console.log('ready');
  for (let i = 0; i < 300; i++) if (tf.tidy(() => tf.min(tf.matMul(a, b)).arraySync()) !== 256) process.exit(1);
  process.kill(process.pid, 'SIGINT');
  setTimeout(() => {}, 60_000);
`;

it.skipIf(!hasNative).each([1, 2])(
  'signals during products on %i threads harm nothing, and reach their listeners',
  async (threads) => {
    const child = spawn(process.execPath, ['--input-type=module', '--eval', PRODUCTS, String(threads)], {
      cwd: import.meta.dirname,
    });
    const said = text(child.stderr);
    const ended = once(child, 'exit');
    await Promise.race([once(child.stdout, 'data'), ended]);
    const timer = setInterval(() => child.kill('SIGWINCH'), 1);
    expect(await ended.finally(() => clearInterval(timer))).toEqual([7, null]);
    // The products came often enough to become a graph, of which TensorFlow would print a notice.
    expect(await said).not.toContain('MLIR');
  },
);
