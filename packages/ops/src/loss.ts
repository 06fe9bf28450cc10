import * as tf from '@tensorflow/tfjs';
import { op } from './op';
import { featuresOf } from './rows';

/** On the host: the log of `softmax(scale · row)` for each row of `values`, which is `[example, class]` row by row. */
export function logSoftmax(values: ArrayLike<number>, classes: number, scale = 1): Float64Array {
  const result = new Float64Array(values.length);
  for (let first = 0; first < values.length; first += classes) {
    let [highest, total] = [-Infinity, 0];
    for (let i = first; i < first + classes; i++) highest = Math.max(highest, values[i]);
    for (let i = first; i < first + classes; i++) total += Math.exp((result[i] = scale * (values[i] - highest)));
    for (let i = first; i < first + classes; i++) result[i] -= Math.log(total);
  }
  return result;
}

/** The softmax of `logits` `[example, class]`, read out row by row. */
export function probabilities(logits: tf.Tensor): Float32Array {
  return new Float32Array(logSoftmax(logits.dataSync(), featuresOf(logits)).map(Math.exp));
}

/** Each example's cross-entropy, `[example]`, from `logits` `[example, class]` and the right classes. */
export function crossEntropy(logits: tf.Tensor, labels: ArrayLike<number>): tf.Tensor {
  const classes = featuresOf(logits);
  const logs = logSoftmax(logits.dataSync(), classes);
  const gradient = (dy: ArrayLike<number>): Float32Array =>
    Float32Array.from(logs, (log, cell) => {
      const example = Math.floor(cell / classes);
      return dy[example] * (Math.exp(log) - Number(cell % classes === labels[example]));
    });
  return op(
    [logits],
    (): tf.Tensor => tf.tensor1d(Float32Array.from(labels, (label, i) => -logs[i * classes + label])),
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
