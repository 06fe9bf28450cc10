import { createRequire } from 'node:module';
import util from 'node:util';
import { attribute, type Binding, FLOAT, INT32 } from '@openbell/ops/binding';
import { deferring } from './deferred/binding';
import { builtPackages } from './folders';

/** The global through which the package from `setup` gets the program's own copy of tfjs. */
export const SHARED_TFJS = 'openbell.tfjs';

const wrapped = new WeakSet<object>();

/**
 * oneDNN's AVX2 product prefetches from the sum of two addresses. With a matrix in Node's C heap, which lies low, the
 * processor looks that sum up each time, and the product takes up to twice as long. TensorFlow keeps its large tensors
 * in blocks that are no smaller than the first, and glibc maps one of 64 MB far from the heap. Its pages cost nothing
 * until they are used.
 */
function reserveMemory(binding: Binding<number>): void {
  const shape = binding.createTensor([1], INT32, Int32Array.of(2 ** 24));
  const [block] = binding.executeOp('Empty', [attribute('type', 'dtype', FLOAT)], [shape], 1);
  for (const id of [shape, block.id]) binding.deleteTensor(id);
}

/** Registers the `tensorflow` backend and says what it runs on, or throws the reason why it cannot. */
export function registerNative(threads: number | undefined): string {
  const require = createRequire(import.meta.url);
  const tf = require('@tensorflow/tfjs') as typeof import('@tensorflow/tfjs');

  if (!tf.findBackendFactory('tensorflow')) {
    // TensorFlow reads these once, as it loads.
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
    process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';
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
    reserveMemory(backend.binding);
    wrapped.add(Object.assign(backend, { binding: deferring(backend.binding) }));
  }
  return `native TensorFlow ${backend.binding.TF_Version} on the ${backend.isUsingGpuDevice ? 'GPU' : 'CPU'}`;
}
