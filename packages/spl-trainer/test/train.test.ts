import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { createRandom, crossEntropy, dropout } from '@openbell/ops';
import { onEachBackend } from '../../../tools/testing/backends';
import { readWeights, train } from '../src';

/** Fits the slope of y = 2x, where every fifth y is wrong. */
function slope() {
  const random = createRandom(1);
  const examples = Array.from({ length: 100 }, (_, i) => ({ x: 0.5 + random(), factor: i % 5 ? 2 : -10 }));
  const w = tf.variable(tf.tensor([0]));
  const losses = (batch, noise, rate = 0) =>
    tf.square(
      tf.sub(
        tf.mul(dropout(tf.tensor(batch.map(({ x }) => x)), rate, noise), w),
        batch.map(({ x, factor }) => x * factor),
      ),
    );
  return { weights: { w }, examples, losses };
}

const options = { epochs: 12, batch: 10, learningRate: 0.1, spl: { scheme: 'hard', warmup: 1, start: 0.6, end: 0.75 } };
const memoryStore = () => {
  let saved;
  return {
    load: async () => saved,
    save: async ({ meta, arrays }) => void (saved = { meta: JSON.parse(JSON.stringify(meta)), arrays }),
  };
};

onEachBackend('train', () => {
  it('sets wrong labels aside, where plain training follows them', async () => {
    const [paced, plain] = [slope(), slope()];
    const { history } = await train(paced, options);
    await train(plain, { ...options, spl: false });
    expect(Math.abs(paced.weights.w.dataSync()[0] - 2)).toBeLessThan(0.1);
    expect(plain.weights.w.dataSync()[0]).toBeLessThan(0.5);
    expect(history.map(({ pace }) => Boolean(pace))).toEqual([false, ...Array(11).fill(true)]);
    expect(history.at(-1).pace.share).toBeLessThanOrEqual(0.8);
  });

  it('does not run off to one class when the labels are pure chance', async () => {
    const random = createRandom(1);
    const examples = Array.from({ length: 1280 }, (_, i) => ({ x: [1, 0.1 * (random() - 0.5)], label: i % 2 }));
    const w = tf.variable(
      tf.tensor([
        [0, 0],
        [0.1, -0.1],
      ]),
    );
    const logits = (batch) =>
      tf.matMul(
        batch.map(({ x }) => x),
        w,
      );
    const classOf = ({ label }) => label;
    const losses = (batch) => crossEntropy(logits(batch), batch.map(classOf));
    await train(
      { weights: { w }, examples, losses, classOf },
      { epochs: 3, batch: 64, learningRate: 0.02, spl: { warmup: 2 } },
    );
    expect(tf.mean(losses(examples)).dataSync()[0]).toBeCloseTo(Math.LN2, 2);
  });

  it.each([
    ['loss', 2],
    ['accuracy', 3],
  ])('ends on the epoch with the best %s, and stops when patience runs out', async (select, best) => {
    const problem = slope();
    const figures = [
      [3, 0.1],
      [1, 0.2],
      [2, 0.9],
      [2.5, 0.9],
      [4, 0.3],
    ];
    const seen = [];
    const validate = () => {
      const [loss, accuracy] = figures[seen.push(readWeights(problem.weights)) - 1];
      return { loss, accuracy };
    };
    const { bestEpoch, history } = await train({ ...problem, validate }, { ...options, select, patience: 2 });
    expect([bestEpoch, history.length]).toEqual([best, best + 2]);
    expect(readWeights(problem.weights)).toEqual(seen[best - 1]);
  });

  it('ends as an unbroken run does, however often it is stopped', async () => {
    const noisy = () => {
      const problem = slope();
      const validate = () => ({ loss: Math.abs(problem.weights.w.dataSync()[0] - 1) });
      return { ...problem, validate, losses: (batch, random) => problem.losses(batch, random, 0.1) };
    };
    const unbroken = noisy();
    const expected = await train(unbroken, options);

    const checkpoints = memoryStore();
    let [result, problem, stops] = [undefined, undefined, -1];
    while (!result) {
      const controller = new AbortController();
      let steps = 0;
      const onStep = () => ++steps === 7 && controller.abort('stopped');
      [problem, stops] = [noisy(), stops + 1];
      result = await train(problem, { ...options, checkpoints, onStep, signal: controller.signal }).catch(
        (reason) => void expect(reason).toBe('stopped'),
      );
    }
    expect(stops).toBe(17);
    expect(result).toEqual({ ...expected, resumedFrom: 11 });
    expect(readWeights(problem.weights)).toEqual(readWeights(unbroken.weights));
  });

  it('stops at a NaN, and leaves the last good checkpoint', async () => {
    const [problem, checkpoints] = [slope(), memoryStore()];
    let steps = 0;
    const losses = (batch) => tf.mul(problem.losses(batch), ++steps === 25 ? NaN : 1);
    await expect(train({ ...problem, losses }, { ...options, checkpoints })).rejects.toThrow(
      'NaN or infinite in epoch 3, step 5',
    );
    expect((await train(problem, { ...options, checkpoints })).resumedFrom).toBe(2);
  });

  it('trains a tfjs model by its list of weights, and leaves no tensor behind', async () => {
    const model = tf.sequential({
      layers: [tf.layers.dense({ units: 1, inputShape: [1], kernelInitializer: 'zeros' })],
    });
    const before = tf.memory().numTensors;
    const losses = (batch) => tf.square(tf.sub(tf.reshape(model.apply(tf.ones([batch.length, 1])), [-1]), 3));
    const { history } = await train(
      { weights: model.trainableWeights, examples: [1, 2, 3], losses },
      { ...options, spl: false },
    );
    expect(history.at(-1).loss).toBeLessThan(history[0].loss / 4);
    expect(tf.memory().numTensors).toBe(before);
  });

  it('refuses one loss for a whole batch', async () => {
    const problem = slope();
    await expect(train({ ...problem, losses: (batch) => tf.mean(problem.losses(batch)) }, options)).rejects.toThrow(
      'one loss for each of 10 examples',
    );
  });
});
