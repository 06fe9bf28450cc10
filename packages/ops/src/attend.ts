import * as tf from '@tensorflow/tfjs';
import { mul } from './elementwise';
import { op } from './op';
import { matMul, sum } from './products';
import { gather } from './rows';
import { type Segments, segmentSum } from './segments';
import { tidyRecord } from './tidy';

export type Attended = {
  /** `[segment, feature]`, with zeros for an empty segment. */
  readonly pooled: tf.Tensor;
  /** Each row's share of its segment. */
  readonly weights: Float32Array;
};

/** The softmax within each segment. There is one score to a row, so few that the host is quicker than kernels. */
export function segmentSoftmax(scores: ArrayLike<number>, { ids, count }: Segments): Float32Array {
  const highest = new Float64Array(count).fill(-Infinity);
  const totals = new Float64Array(count);
  const weights = new Float32Array(ids.length);
  for (let i = 0; i < ids.length; i++) highest[ids[i]] = Math.max(highest[ids[i]], scores[i]);
  for (let i = 0; i < ids.length; i++) totals[ids[i]] += weights[i] = Math.exp(scores[i] - highest[ids[i]]);
  for (let i = 0; i < ids.length; i++) weights[i] /= totals[ids[i]];
  return weights;
}

/** The weighted sum of each segment's rows, and what its backward pass needs. */
interface Mixer {
  mix(values: tf.Tensor): tf.Tensor;
  backward(dy: tf.Tensor): { values(): tf.Tensor; weights(values: tf.Tensor): ArrayLike<number> };
}

/** Up to this many segments, one product with a `[segment, row]` matrix beats scaling rows and adding them up. */
const FEW_SEGMENTS = 32;

function matrixMixer(weights: Float32Array, { ids, count }: Segments): Mixer {
  const cells = new Float32Array(count * ids.length);
  const cellOf = (row: number): number => ids[row] * ids.length + row;
  for (let row = 0; row < ids.length; row++) cells[cellOf(row)] = weights[row];
  const matrix = (): tf.Tensor => tf.tensor(cells, [count, ids.length]);
  return {
    mix: (values) => matMul(matrix(), values),
    backward: (dy) => ({
      values: () => matMul(matrix(), dy, true),
      weights(values) {
        const products = matMul(dy, values, false, true).dataSync();
        return weights.map((_, row) => products[cellOf(row)]);
      },
    }),
  };
}

function rowMixer(weights: Float32Array, segments: Segments): Mixer {
  const column = (): tf.Tensor => tf.tensor(weights, [weights.length, 1]);
  return {
    mix: (values) => segmentSum(mul(values, column()), segments),
    backward(dy) {
      const byRow = gather(dy, segments.ids);
      return { values: () => mul(byRow, column()), weights: (values) => sum(mul(byRow, values), 1).dataSync() };
    },
  };
}

/**
 * Attention within segments: `α = softmax(scores)` over the rows of each, and `Σ α_i values_i`.
 * `values` is `[row, feature]`, and `scores` holds one number for each row.
 */
export function attend(scores: tf.Tensor, values: tf.Tensor, segments: Segments): Attended {
  const { ids, count } = segments;
  const weights = segmentSoftmax(scores.dataSync(), segments);
  const mixer = (count <= FEW_SEGMENTS ? matrixMixer : rowMixer)(weights, segments);

  const softmaxGrad = (dWeights: ArrayLike<number>): tf.Tensor => {
    const means = new Float64Array(count);
    for (let i = 0; i < ids.length; i++) means[ids[i]] += weights[i] * dWeights[i];
    return tf.tensor(
      weights.map((weight, i) => weight * (dWeights[i] - means[ids[i]])),
      scores.shape,
    );
  };
  const pooled = op(
    [scores, values],
    (save) => {
      save?.([values]);
      return tf.tidy(() => mixer.mix(values));
    },
    (dy, [saved]) => {
      const gradient = mixer.backward(dy);
      return [() => softmaxGrad(gradient.weights(saved)), gradient.values];
    },
  );
  return { pooled, weights };
}

/** The mean of each segment's rows: attention with equal scores. */
export function segmentMean(values: tf.Tensor, segments: Segments): Attended {
  return tidyRecord(() => attend(tf.zeros([segments.ids.length]), values, segments));
}
