import { createRequire } from 'node:module';
import { totalmem } from 'node:os';
import util from 'node:util';
import type { Binding } from '@openbell/ops/binding';
import { deferring } from './deferred/binding';
import { builtPackages } from './folders';

/** The global through which the package from `setup` gets the program's own copy of tfjs. */
export const SHARED_TFJS = 'openbell.tfjs';

const wrapped = new WeakSet<object>();

/** Registers the `tensorflow` backend and says what it runs on, or throws the reason why it cannot. */
export function registerNative(threads: number | undefined): string {
  const require = createRequire(import.meta.url);
  const tf = require('@tensorflow/tfjs') as typeof import('@tensorflow/tfjs');

  if (!tf.findBackendFactory('tensorflow')) {
    // TensorFlow reads these once, as it loads.
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
    process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';
    // See deferred/upload.ts. That allocator would stop at 64 GB.
    process.env.TF_CPU_ALLOCATOR_USE_BFC ??= 'true';
    process.env.TF_CPU_BFC_MEM_LIMIT_IN_MB ??= String(Math.max(2 ** 16, Math.ceil(totalmem() / 2 ** 20)));
    if (threads) process.env.TF_NUM_INTRAOP_THREADS = String(threads);
    // A graph's ops get as many threads as one op does. With −1 they run on the caller's.
    const { TF_NUM_INTRAOP_THREADS: limit } = process.env;
    if (limit) process.env.TF_NUM_INTEROP_THREADS ??= limit === '1' ? '-1' : limit;
    // tfjs-node still calls these two, which Node 23 removed.
    Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (value: unknown) => (value ?? null) === null });
    Object.assign(globalThis, { [Symbol.for(SHARED_TFJS)]: tf });

    let failure = new Error('it is not set up');
    const loaded = builtPackages().some((folder) => {
      try {
        return require(folder);
      } catch (error) {
        failure = error as Error;
      }
    });
    if (!loaded) throw failure;
  }
  const backend = tf.findBackend('tensorflow') as unknown as {
    isUsingGpuDevice: boolean;
    binding: Binding<number> & { TF_Version: string };
  };
  // A graph's feeds and results pass through the host, which on a GPU would cost more than the graph saves.
  if (!backend.isUsingGpuDevice && !wrapped.has(backend)) {
    wrapped.add(Object.assign(backend, { binding: deferring(backend.binding) }));
  }
  return `native TensorFlow ${backend.binding.TF_Version} on the ${backend.isUsingGpuDevice ? 'GPU' : 'CPU'}`;
}
