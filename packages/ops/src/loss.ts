import * as tf from '@tensorflow/tfjs';
import { segmentSoftmax } from './attend';
import { op } from './op';
import { featuresOf } from './rows';
import { segmentsOf } from './segments';

/** The softmax of `logits` `[example, class]`, read out row by row. */
export function probabilities(logits: tf.Tensor): Float32Array {
  return segmentSoftmax(logits.dataSync(), segmentsOf(new Int32Array(logits.shape[0]).fill(featuresOf(logits))));
}

/** Each example's cross-entropy, `[example]`, from `logits` `[example, class]` and the right classes. */
export function crossEntropy(logits: tf.Tensor, labels: ArrayLike<number>): tf.Tensor {
  const classes = featuresOf(logits);
  const values = logits.dataSync();
  const logTotals = Float64Array.from(labels, (_, example) => {
    const row = values.subarray(example * classes, (example + 1) * classes);
    const highest = Math.max(...row);
    let total = 0;
    for (const logit of row) total += Math.exp(logit - highest);
    return highest + Math.log(total);
  });
  const gradient = (dy: ArrayLike<number>): Float32Array =>
    Float32Array.from(values, (logit, cell) => {
      const example = Math.floor(cell / classes);
      return dy[example] * (Math.exp(logit - logTotals[example]) - Number(cell % classes === labels[example]));
    });
  return op(
    [logits],
    (): tf.Tensor =>
      tf.tensor1d(Float32Array.from(logTotals, (logTotal, i) => logTotal - values[i * classes + labels[i]])),
    (dy) => [() => tf.tensor(gradient(dy.dataSync()), logits.shape)],
  );
}

/** The scalar `mean(weights ⊙ losses)`. The weights carry no gradient. */
export function weightedMean(losses: tf.Tensor, weights: Float32Array): tf.Scalar {
  const values = losses.dataSync();
  return op(
    [losses],
    () => tf.scalar(weights.reduce((total, weight, i) => total + weight * values[i], 0) / weights.length),
    (dy) => {
      const scale = dy.dataSync()[0] / weights.length;
      return [
        () =>
          tf.tensor(
            weights.map((weight) => weight * scale),
            losses.shape,
          ),
      ];
    },
  );
}
