import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { onEachBackend } from './backends';
import { scratch } from './files';
import { expectClose, expectNoLeak, expectNumericGradient, randomTensor } from './tensors';

/** Three examples of four items: a full one, one with a hole and a tail of padding, and an empty one. */
const MASK = [
  [1, 1, 1, 1],
  [1, 0, 1, 0],
  [0, 0, 0, 0],
];

const list = (x) => [x].flat();

/**
 * The tests that every layer passes.
 *
 * - `create()` makes the layer, and `others()` the inputs that come between the values and the mask.
 * - `values(seed)` gives `[3, 4, ...]`; the default is five random features. `tokens` says that they have no gradient.
 * - `byHand` is `{ create, weights, inputs, outputs }`, worked out from the layer's equation.
 */
export function testLayer(
  name,
  { create, others = () => [], values = (seed) => randomTensor([3, 4, 5], seed), tokens = false, byHand },
) {
  const inputsOf = (first = values(1)) => [first, ...others(), tf.tensor(MASK)];
  const modelOf = (inputs) => {
    const symbols = inputs.map(({ shape }) => tf.input({ shape: shape.slice(1) }));
    return tf.model({ inputs: symbols, outputs: create().apply(symbols) });
  };

  onEachBackend(name, () => {
    it('gives the values worked by hand', () => {
      const layer = byHand.create();
      const inputs = byHand.inputs.map((input) => tf.tensor(input));
      layer.apply(inputs);
      for (const [key, variable] of Object.entries(layer.params)) {
        variable.assign(
          key in byHand.weights ? tf.tensor(byHand.weights[key].flat(2), variable.shape) : tf.zerosLike(variable),
        );
      }
      expectClose(
        list(layer.apply(inputs)).map((y) => [...y.dataSync()]),
        byHand.outputs,
      );
    });

    it('has the gradient that differences give', () => {
      const layer = create();
      const first = tf.variable(values(1));
      layer.apply(inputsOf(first));
      const weights = Object.values(layer.params);
      for (const [i, variable] of weights.entries()) variable.assign(tf.mul(randomTensor(variable.shape, i), 0.6));
      expectNumericGradient(() => layer.apply(inputsOf(first)), tokens ? weights : [first, ...weights]);
    });

    it('is not changed by padding, nor by the rest of the batch', () => {
      const layer = create();
      const inputs = inputsOf();
      const outputs = list(layer.apply(inputs));
      const kept = tf.broadcastTo(
        tf.reshape(
          tf.tensor(MASK),
          inputs[0].shape.map((size, axis) => (axis < 2 ? size : 1)),
        ),
        inputs[0].shape,
      );
      const otherPadding = tf.where(
        tf.cast(kept, 'bool'),
        inputs[0],
        tokens ? values(2) : tf.fill(inputs[0].shape, NaN),
      );
      const alone = inputs.map((input) => tf.slice(input, 1, 1));
      for (const [i, y] of outputs.entries()) {
        expectClose(list(layer.apply(inputsOf(otherPadding)))[i], y, 'other padding', 0);
        expectClose(list(layer.apply(alone))[i], tf.slice(y, 1, 1), 'one example alone');
      }
    });

    it('gives zeros where there is nothing but padding', () => {
      const outputs = list(create().apply(inputsOf().map((input) => tf.slice(input, 2, 1))));
      for (const y of outputs) expectClose(y, tf.zerosLike(y), 'outputs', 0);
    });

    it('learns with fit, and is the same after save and load', async () => {
      const inputs = inputsOf();
      const model = modelOf(inputs);
      const targets = list(model.predict(inputs)).map((y) => tf.mul(randomTensor(y.shape, 3), 0.5));
      expect(model.outputs.map(({ shape }) => shape.slice(1))).toEqual(targets.map(({ shape }) => shape.slice(1)));
      model.compile({ optimizer: tf.train.sgd(0.5), loss: 'meanSquaredError' });
      const { history } = await model.fit(inputs, targets, { epochs: 4, batchSize: 1, shuffle: false, verbose: 0 });
      expect(history.loss.at(-1)).toBeLessThan(history.loss[0]);

      const folder = scratch();
      await model.save(`file://${folder}`);
      const loaded = await tf.loadLayersModel(`file://${join(folder, 'model.json')}`);
      for (const [i, y] of list(model.predict(inputs)).entries())
        expectClose(list(loaded.predict(inputs))[i], y, 'outputs', 0);
    });

    it('leaves no tensor behind', () => {
      const [layer, inputs] = [create(), inputsOf()];
      expectNoLeak(() => layer.apply(inputs));
      expectNoLeak(() => tf.variableGrads(() => tf.sum(list(layer.apply(inputs))[0]), Object.values(layer.params)));
    });
  });
}

export const logistic = (x) => 1 / (1 + Math.exp(-x));

/** `Σ softmax(scores)_i values_i`, for plain numbers. */
export function softMean(scores, values) {
  const total = scores.reduce((sum, score) => sum + Math.exp(score), 0);
  return values.reduce((sum, value, i) => sum + (Math.exp(scores[i]) / total) * value, 0);
}

/** One step of an LSTM of size 1, from its gates before their activations. */
export function lstmStep([i, f, u, o], memory) {
  const c = logistic(f) * memory + logistic(i) * Math.tanh(u);
  return { h: logistic(o) * Math.tanh(c), c };
}
