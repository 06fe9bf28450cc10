import { argmax } from '@openbell/evaluate';
import { logSoftmax } from '@openbell/ops';
import type { Validation } from '@openbell/spl-trainer';

/** Logits, example by example. */
export interface Logits {
  readonly values: Float32Array;
  readonly classes: number;
}

const LEAST_SHARPNESS = 0.01;
const HALVINGS = 16;

/**
 * Temperature scaling (Guo et al. 2017): the factor on the logits, at most 1, that gives the least cross-entropy.
 * It changes no call. The loss is convex in the factor, so its slope shows which way to go.
 */
export function bestSharpness(logits: Logits, labels: readonly number[]): number {
  const { values, classes } = logits;
  const slope = (sharpness: number): number =>
    logSoftmax(values, classes, sharpness).reduce((sum, log, i) => sum + Math.exp(log) * values[i], 0) -
    labels.reduce((sum, label, example) => sum + values[example * classes + label], 0);
  let [low, high] = [LEAST_SHARPNESS, 1];
  for (let k = 0; k < HALVINGS; k++) {
    const middle = Math.sqrt(low * high);
    if (slope(middle) > 0) high = middle;
    else low = middle;
  }
  return high;
}

export function judge(logits: Logits, labels: readonly number[], sharpness: number): Validation {
  const logs = logSoftmax(logits.values, logits.classes, sharpness);
  let [loss, right] = [0, 0];
  for (const [example, label] of labels.entries()) {
    const row = logs.subarray(example * logits.classes, (example + 1) * logits.classes);
    loss -= row[label];
    right += Number(argmax(row) === label);
  }
  return { loss: loss / labels.length, accuracy: right / labels.length };
}
