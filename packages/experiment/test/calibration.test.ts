import { createRandom } from '@openbell/ops/random';
import { expect, test } from 'vitest';
import { logSoftmax } from '@openbell/ops';
import { bestSharpness, judge } from '../src/network/calibration';

/** A model that gives its call these log odds, and is right three times in four. */
function sureOf(odds) {
  const labels = Array.from({ length: 400 }, (_, i) => Number(i % 4 > 0));
  return [{ values: Float32Array.from(labels.flatMap(() => [0, odds])), classes: 2 }, labels];
}

test('a model that is too sure is brought down to how often it is right', () => {
  const [logits, labels] = sureOf(8);
  const sharpness = bestSharpness(logits, labels);
  expect(sharpness).toBeCloseTo(Math.log(3) / 8, 4);
  expect(Math.exp(logSoftmax(logits.values, logits.classes, sharpness)[1])).toBeCloseTo(0.75, 3);
  expect(judge(logits, labels, sharpness)).toEqual({ loss: expect.closeTo(0.5623, 4), accuracy: 0.75 });
});

test('a modest model is left as it is', () => {
  expect(bestSharpness(...sureOf(0.5))).toBe(1);
});

test('scaling changes no call, never raises the loss, and keeps it finite', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const labels = Array.from({ length: 50 }, () => Math.floor(3 * random()));
    const logits = { values: new Float32Array(150).map(() => 10 ** (seed % 5) * random()), classes: 3 };
    const [plain, scaled] = [1, bestSharpness(logits, labels)].map((factor) => judge(logits, labels, factor));
    expect(scaled.accuracy).toBe(plain.accuracy);
    expect(scaled.loss).toBeLessThanOrEqual(plain.loss);
    expect(plain.loss).toBeLessThan(Infinity);
  }
});
