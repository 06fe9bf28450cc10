import * as tf from '@tensorflow/tfjs';
import { mul } from './elementwise';
import { kernels } from './kernels/active';
import type { Random } from './random';

/** Zeroes a share `rate` of `x` and scales up the rest. Without `random`, as outside training, it returns `x`. */
export function dropout(x: tf.Tensor, rate: number, random: Random | undefined): tf.Tensor {
  if (!random || rate === 0) return x;
  const kept = 1 / (1 - rate);
  const draw = (mask: Float32Array): void => {
    for (let i = 0; i < mask.length; i++) mask[i] = Number(random() >= rate) * kept;
  };
  return tf.tidy(() => mul(x, kernels().filled(x.shape, draw)));
}
