import * as tf from '@tensorflow/tfjs';
import { mul } from './elementwise';
import type { Random } from './random';

/** Zeroes a share `rate` of `x` and scales up the rest. Without `random`, as outside training, it returns `x`. */
export function dropout(x: tf.Tensor, rate: number, random: Random | undefined): tf.Tensor {
  if (!random || rate === 0) return x;
  const mask = new Float32Array(x.size);
  const kept = 1 / (1 - rate);
  for (let i = 0; i < mask.length; i++) mask[i] = Number(random() >= rate) * kept;
  return tf.tidy(() => mul(x, tf.tensor(mask, x.shape)));
}
