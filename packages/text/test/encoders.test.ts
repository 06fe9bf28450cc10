import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { onEachBackend } from '../../../tools/testing/backends';
import { lstmStep, testLayer } from '../../../tools/testing/layers';
import { randomTensor } from '../../../tools/testing/tensors';
import { LstmEncoder, MeanEncoder } from '../src';

const words = { vocabulary: 6, dim: 3, seed: 1 };
const values = (seed) => tf.floor(tf.mul(tf.abs(randomTensor([3, 4], seed)), 6));

testLayer('MeanEncoder', {
  create: () => new MeanEncoder(words),
  values,
  tokens: true,
  byHand: {
    create: () => new MeanEncoder({ vocabulary: 3, dim: 1 }),
    weights: { words: [1, 2, 7] },
    inputs: [[[2, -1, 0, 0]]],
    outputs: 3,
  },
});

const first = lstmStep([0.2, 0.4, 0.6, 0.8], 0);

testLayer('LstmEncoder', {
  create: () => new LstmEncoder({ ...words, units: 2 }),
  values,
  tokens: true,
  byHand: {
    create: () => new LstmEncoder({ vocabulary: 2, dim: 1, units: 1 }),
    weights: { words: [1, 2], kernel: [0.1, 0.2, 0.3, 0.4], recurrent: [0, 0, 1, 0] },
    inputs: [[[1, 0, -1]]],
    outputs: [first.h, lstmStep([0.1, 0.2, 0.3 + first.h, 0.4], first.c).h, 0],
  },
});

onEachBackend('word vectors', () => {
  it('are frozen when given, and stay out of the config', () => {
    const layer = new MeanEncoder({ vocabulary: 2, dim: 1, vectors: Float32Array.of(1, 4) });
    expect(layer.apply(tf.tensor([[0, 1]])).arraySync()).toEqual([[2.5]]);
    expect(layer.trainableWeights).toEqual([]);
    expect(layer.getConfig()).toMatchObject({ trainWords: false });
    expect(layer.getConfig()).not.toHaveProperty('vectors');
  });

  it('refuse a token past the vocabulary', () => {
    expect(() => new MeanEncoder(words).apply(tf.tensor([[6]]))).toThrow('tokens below 6, but got 6');
  });
});
