import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { APPS, FULL, small } from './helpers';

const [STEPS, PREDICTIONS] = FULL ? [10_000, 1000] : [500, 50];
const MB = 2 ** 20;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function usage() {
  // Buffers that one collection finds dead are freed by the next.
  collect();
  collect();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { tensors: tf.memory().numTensors, heap: (heapUsed + external) / MB, rss: rss / MB };
}

/** Compares the first look, which is after the code has warmed up, with the last. */
function expectFlat(what, looks) {
  const [first, last] = [looks[0], looks.at(-1)];
  if (FULL) console.log(what, JSON.stringify({ first, last }));
  expect(looks.length).toBeGreaterThan(3);
  expect(first.tensors).toBeGreaterThan(0);
  expect(new Set(looks.map(({ tensors }) => tensors)).size).toBe(1);
  expect(last.heap - first.heap).toBeLessThan(5);
  expect(last.rss - first.rss).toBeLessThan(40);
}

test.each(APPS)(
  `$name keeps tensors and memory level over ${STEPS} steps and ${PREDICTIONS} predictions`,
  async (app) => {
    const market = await small(app, { train: { epochs: 100_000, batch: 8 } });
    const [out, stop, looks] = [join(market.folder, 'long'), new AbortController(), []];
    let steps = 0;
    const onProgress = ({ type }) => {
      if (type !== 'step' || ++steps % (STEPS / 5) > 0) return;
      looks.push(usage());
      if (steps === STEPS) stop.abort();
    };
    await expect(app.train(market.config, { out, onProgress, signal: stop.signal })).rejects.toThrow(/abort/);
    expectFlat(`${app.name} training`, looks.splice(0));
    expect(tf.memory().numTensors).toBe(0);

    const { folder } = await app.train(market.config, { out: join(market.folder, 'short'), set: ['train.epochs=1'] });
    const run = await app.load(folder);
    for (let k = 1; k <= PREDICTIONS; k++) {
      await app.predict(run, { date: market.days[115 + (k % 10)] });
      if (k % (PREDICTIONS / 5) === 0) looks.push(usage());
    }
    expectFlat(`${app.name} predicting`, looks);
    run.dispose();
    expect(tf.memory().numTensors).toBe(0);
  },
  1_800_000,
);
