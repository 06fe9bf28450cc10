import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { onEachBackend } from '../../../tools/testing/backends';
import { logistic, softMean, testLayer } from '../../../tools/testing/layers';
import { expectClose, randomTensor } from '../../../tools/testing/tensors';
import { AttentivePooling, NewsAttention, QueryAttention, SelfAttention, TemporalAttention } from '../src';

const oneAndThree = [[[1], [3]]];

testLayer('NewsAttention', {
  create: () => new NewsAttention({ seed: 1 }),
  byHand: {
    create: () => new NewsAttention(),
    weights: { kernel: [2], bias: [-1] },
    inputs: [oneAndThree],
    outputs: softMean([logistic(1), logistic(5)], [1, 3]),
  },
});

testLayer('NewsAttention, uncapped', {
  create: () => new NewsAttention({ seed: 1, score: 'linear' }),
  byHand: {
    create: () => new NewsAttention({ score: 'linear' }),
    weights: { kernel: [Math.log(3) / 2] },
    inputs: [oneAndThree],
    outputs: 0.25 * 1 + 0.75 * 3,
  },
});

testLayer('TemporalAttention', {
  create: () => new TemporalAttention({ units: 3, seed: 1 }),
  byHand: {
    create: () => new TemporalAttention({ units: 1 }),
    weights: { kernel: [1], bias: [-1], theta: [4, -1] },
    inputs: [oneAndThree],
    outputs: softMean([4 * 0.5, -logistic(2)], [1, 3]),
  },
});

testLayer('AttentivePooling', {
  create: () => new AttentivePooling({ units: 3, seed: 1 }),
  byHand: {
    create: () => new AttentivePooling(),
    weights: { key: [0.5], bias: [-0.5], score: [2] },
    inputs: [oneAndThree],
    outputs: softMean([0, 2 * Math.tanh(1)], [1, 3]),
  },
});

testLayer('QueryAttention', {
  create: () => new QueryAttention({ seed: 1 }),
  others: () => [randomTensor([3, 2])],
  byHand: {
    create: () => new QueryAttention(),
    weights: { key: [0.5], query: [-0.25], score: [2] },
    inputs: [oneAndThree, [[2]]],
    outputs: softMean([0, 2 * Math.tanh(1)], [1, 3]),
  },
});

testLayer('SelfAttention', {
  create: () => new SelfAttention({ heads: 2, seed: 1 }),
  values: (seed) => randomTensor([3, 4, 6], seed),
  byHand: {
    create: () => new SelfAttention({ heads: 1 }),
    weights: { kernel: [1, 0.5, 2], outKernel: [1], outBias: [1] },
    inputs: [oneAndThree],
    outputs: [softMean([0.5, 1.5], [2, 6]) + 1, softMean([1.5, 4.5], [2, 6]) + 1],
  },
});

onEachBackend('attention', () => {
  it('pools each day of a window, above the 32 rows at which predict cuts a batch', () => {
    const layer = new NewsAttention({ seed: 1, inputShape: [2, 3, 4] });
    const news = randomTensor([70, 2, 3, 4]);
    const days = tf.sequential({ layers: [layer] }).predict(news);
    expect(days.shape).toEqual([70, 2, 4]);
    expectClose(days, layer.call(tf.reshape(news, [140, 3, 4])));
  });

  it("heeds the mask of tfjs's own layers", () => {
    const words = tf.layers.embedding({ inputDim: 5, outputDim: 3, maskZero: true, inputShape: [null] });
    const model = tf.sequential({ layers: [words, new AttentivePooling({ seed: 1 })] });
    expectClose(model.predict(tf.tensor([[2, 4, 0, 0]])), model.predict(tf.tensor([[2, 4]])));
  });

  it('names the option or the shape that is wrong', () => {
    expect(() => new TemporalAttention({ units: 0 })).toThrow(
      'expected `units` to be a positive whole number, but got 0',
    );
    expect(() => new SelfAttention({ heads: 4 }).apply(tf.ones([1, 2, 6]))).toThrow('`heads` to divide the 6 features');
    expect(() => new NewsAttention().apply([tf.ones([1, 2, 3]), tf.ones([1, 5])])).toThrow('a mask of shape [1,2]');
    expect(() => new TemporalAttention({ units: 2, days: 2 }).apply(tf.ones([1, 3, 2]))).toThrow(
      'at most 2 days, but got 3',
    );
  });
});
