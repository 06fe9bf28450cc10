import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { it } from 'vitest';
import { gather } from '@openbell/ops';
import { onEachBackend } from '../../../tools/testing/backends';
import { logistic, lstmStep, testLayer } from '../../../tools/testing/layers';
import { expectClose, expectNumericGradient, randomTensor } from '../../../tools/testing/tensors';
import { Gru, Lstm } from '../src';

const gru = { kernel: [0.1, 0.2, 0.3], recurrent: [0.4, 0.5, 0.6], bias: [0, -0.1, 0.1] };
function gruStep(x, h) {
  const [r, z] = [logistic(0.1 * x + 0.4 * h), logistic(0.2 * x + 0.5 * h - 0.1)];
  return (1 - z) * h + z * Math.tanh(0.3 * x + r * 0.6 * h + 0.1);
}
const inputs = [[[[1], [3]]]];

testLayer('Gru', {
  create: () => new Gru({ units: 3, seed: 1 }),
  byHand: {
    create: () => new Gru({ units: 1 }),
    weights: gru,
    inputs,
    outputs: [gruStep(1, 0), gruStep(3, gruStep(1, 0))],
  },
});

testLayer('Gru, both ways', {
  create: () => new Gru({ units: 3, bidirectional: true, seed: 1 }),
  byHand: {
    create: () => new Gru({ units: 1, bidirectional: true }),
    weights: Object.fromEntries(Object.entries(gru).map(([name, values]) => [name, [values, values]])),
    inputs,
    outputs: [gruStep(1, 0), gruStep(1, gruStep(3, 0)), gruStep(3, gruStep(1, 0)), gruStep(3, 0)],
  },
});

const first = lstmStep([0.1, 0.2, 0.3, 0.4], 0);
const second = lstmStep([0.3 + first.h, 0.6 - first.h, 0.9 + 2 * first.h, 1.2], first.c);
const lstm = { kernel: [0.1, 0.2, 0.3, 0.4], recurrent: [1, -1, 2, 0] };

testLayer('Lstm', {
  create: () => new Lstm({ units: 3, seed: 1 }),
  byHand: { create: () => new Lstm({ units: 1 }), weights: lstm, inputs, outputs: [first.h, second.h] },
});

onEachBackend('ragged sequences', () => {
  const lengths = fc.array(fc.nat(5), { minLength: 1, maxLength: 5 }).filter((all) => all.some((length) => length > 0));

  it.each([Gru, Lstm])('run together as each does alone, with the gradient that differences give', (Layer) => {
    const check = (all, bidirectional) =>
      tf.tidy(() => {
        const layer = new Layer({ units: 3, bidirectional, seed: 1 }).buildFor(2);
        const table = tf.variable(randomTensor([4, 2]));
        const parts = all.map((length, i) => Int32Array.from({ length }, (_, item) => (i + item * item) % 4));
        const rows = Int32Array.from(parts.flatMap((part) => [...part]));
        const alone = parts.map((part) => [
          ...layer.forward(gather(table, part), { lengths: [part.length] }).dataSync(),
        ]);
        expectClose(layer.forward(table, { lengths: all, rows }), alone);
        expectNumericGradient(
          () => layer.forward(table, { lengths: all, rows }),
          [table, ...Object.values(layer.params)],
        );
      });
    fc.assert(fc.property(lengths, fc.boolean(), check), { numRuns: 15 });
  });
});
