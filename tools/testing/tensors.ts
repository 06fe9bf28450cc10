import * as tf from '@tensorflow/tfjs';
import { expect } from 'vitest';
import { createRandom, mul } from '@openbell/ops';

const numbers = (x) =>
  x instanceof tf.Tensor ? [...x.dataSync()] : ArrayBuffer.isView(x) ? [...x] : [x].flat(Infinity);

/** Tensors, typed arrays or nested lists hold the same numbers, each within `tolerance`. */
export function expectClose(actual, expected, name = 'values', tolerance = 1e-5) {
  const [got, wanted] = [numbers(actual), numbers(expected)];
  expect(got.length, `the size of ${name}`).toBe(wanted.length);
  const worst = got.reduce((most, value, i) => Math.max(most, Math.abs(value - wanted[i])), 0);
  expect(worst, `the largest error in ${name}`).toBeLessThanOrEqual(tolerance);
}

export function randomTensor(shape, seed = 1) {
  const random = createRandom(seed, ...shape);
  return tf.tensor(
    Float32Array.from({ length: tf.util.sizeFromShape(shape) }, () => 2 * random() - 1),
    shape,
  );
}

/** The tape's gradient of `f` for each variable agrees with central differences along a random direction. */
export function expectNumericGradient(f, variables) {
  const scalar = () => tf.addN([f()].flat().map((y, i) => tf.sum(mul(y, randomTensor(y.shape, 100 + i)))));
  tf.tidy(() => {
    const { grads } = tf.variableGrads(scalar, variables);
    for (const variable of variables) {
      const [start, direction, step] = [tf.clone(variable), randomTensor(variable.shape, 7), 2 ** -8];
      const [above, below] = [step, -step].map((distance) => {
        variable.assign(tf.add(start, tf.mul(direction, distance)));
        return scalar().dataSync()[0];
      });
      variable.assign(start);
      const numeric = (above - below) / (2 * step);
      expectClose(
        tf.sum(tf.mul(grads[variable.name], direction)),
        numeric,
        variable.name,
        0.005 * (1 + Math.abs(numeric)),
      );
    }
  });
}

/** `f` leaves no tensor behind but those that it returns. */
export function expectNoLeak(f) {
  tf.dispose(f());
  const before = tf.memory().numTensors;
  tf.dispose(f());
  expect(tf.memory().numTensors).toBe(before);
}
