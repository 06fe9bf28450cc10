import * as tf from '@tensorflow/tfjs';
import { mul, sub } from './elementwise';
import { kernels } from './kernels/active';
import { op } from './op';
import { matMul, sum } from './products';
import { gather, reshape } from './rows';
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

/** The weighted sum of each segment's rows. `factors` holds the weights in the form that the other two take. */
interface Mixer {
  factors(): tf.Tensor;
  mix(factors: tf.Tensor, values: tf.Tensor): tf.Tensor;
  /** The gradients of the values, and of the scores as a row or a column. */
  backward(dy: tf.Tensor, factors: tf.Tensor, values: tf.Tensor): Record<'values' | 'scores', () => tf.Tensor>;
}

/** Up to this many segments, one product with a `[segment, row]` matrix beats scaling rows and adding them up. */
const FEW_SEGMENTS = 32;

const matrixMixer = (weights: Float32Array, { ids, count }: Segments): Mixer => ({
  factors: () =>
    kernels().filled([count, ids.length], (cells) => {
      for (let row = 0; row < ids.length; row++) cells[ids[row] * ids.length + row] = weights[row];
    }),
  mix: (matrix, values) => matMul(matrix, values),
  backward: (dy, matrix, values) => ({
    values: () => matMul(matrix, dy, true),
    scores() {
      const weighted = mul(matMul(dy, values, false, true), matrix);
      return sum(sub(weighted, mul(matrix, sum(weighted, 1))), 0);
    },
  }),
});

const rowMixer = (weights: Float32Array, segments: Segments): Mixer => ({
  factors: () => kernels().filled([weights.length, 1], (cells) => cells.set(weights)),
  mix: (column, values) => segmentSum(mul(values, column), segments),
  backward(dy, column, values) {
    const byRow = gather(dy, segments.ids);
    return {
      values: () => mul(byRow, column),
      scores() {
        const weighted = mul(sum(mul(byRow, values), 1), column);
        return sub(weighted, mul(column, gather(segmentSum(weighted, segments), segments.ids)));
      },
    };
  },
});

/**
 * Attention within segments: `α = softmax(scores)` over the rows of each, and `Σ α_i values_i`.
 * `values` is `[row, feature]`, and `scores` holds one number for each row.
 */
export function attend(scores: tf.Tensor, values: tf.Tensor, segments: Segments): Attended {
  const weights = segmentSoftmax(scores.dataSync(), segments);
  const mixer = (segments.count <= FEW_SEGMENTS ? matrixMixer : rowMixer)(weights, segments);
  const pooled = op(
    [scores, values],
    (save) =>
      tf.tidy(() => {
        const factors = mixer.factors();
        save?.([factors, values]);
        return mixer.mix(factors, values);
      }),
    (dy, [factors, saved]) => {
      const gradient = mixer.backward(dy, factors, saved);
      return [() => reshape(gradient.scores(), scores.shape), gradient.values];
    },
  );
  return { pooled, weights };
}

/** The mean of each segment's rows: attention with equal scores. */
export function segmentMean(values: tf.Tensor, segments: Segments): Attended {
  return tidyRecord(() => attend(tf.zeros([segments.ids.length]), values, segments));
}
