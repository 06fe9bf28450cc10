import * as tf from '@tensorflow/tfjs';
import { dense, type Weights, type WeightSpec } from '@openbell/ops';
import type { Cell } from './cell';
import type { Sequences } from './packing';
import { scan } from './scan';

export type RecurrentWeight = 'kernel' | 'recurrent' | 'bias';

/** The weights of a cell, which start as PyTorch's do. For both directions, each has a leading axis of 2. */
export function recurrentWeights(
  cell: Cell,
  features: number,
  units: number,
  bidirectional = false,
): Record<RecurrentWeight, WeightSpec> {
  const [leading, width, range] = [bidirectional ? [2] : [], cell.gates * units, 1 / Math.sqrt(units)];
  return {
    kernel: { shape: [...leading, features, width], range },
    recurrent: { shape: [...leading, units, width], range },
    bias: { shape: bidirectional ? [2, 1, width] : [width], range: 0 },
  };
}

/** Runs a cell over ragged sequences: from `inputs` `[row, feature]` to each item's state, `[item, directions · units]`. */
export function recurrence(
  cell: Cell,
  weights: Weights<RecurrentWeight>,
  inputs: tf.Tensor,
  sequences: Sequences,
): tf.Tensor {
  return tf.tidy(() => scan(cell, dense(inputs, weights.kernel, weights.bias), weights.recurrent, sequences));
}
