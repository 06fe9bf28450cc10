import * as tf from '@tensorflow/tfjs';
import type { NodeBackend } from './execute';
import { nativeKernels } from './native';
import { completeWasm, portableKernels } from './portable';
import type { Kernels } from './types';

const byBackend = new WeakMap<tf.KernelBackend, Kernels>();

/** The kernels of the active backend. No other code asks which one that is. */
export function kernels(): Kernels {
  const backend = tf.backend();
  let found = byBackend.get(backend);
  if (!found) {
    if (tf.getBackend() === 'wasm') completeWasm();
    found = tf.getBackend() === 'tensorflow' ? nativeKernels(backend as unknown as NodeBackend) : portableKernels;
    byBackend.set(backend, found);
  }
  return found;
}
