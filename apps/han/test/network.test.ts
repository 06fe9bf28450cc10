import * as tf from '@tensorflow/tfjs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tanh } from '@openbell/ops';
import { trendTask } from '@openbell/samples';
import { onEachBackend } from '../../../tools/testing/backends';
import { simulatedSamples } from '../../../tools/testing/samples';
import { expectClose, expectNoLeak, randomTensor } from '../../../tools/testing/tensors';
import { HanNetwork } from '../src';

const { lexicon, mornings } = await simulatedSamples(trendTask({ days: 4 }));
const create = (more) =>
  new HanNetwork({ lexicon, seed: 1, days: 4, hidden: 6, attention: 4, mlp: 5, classes: 3, ...more });
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

onEachBackend('HanNetwork', () => {
  it.each([true, false])('scores day after day as it does each day alone (bidirectional: %s)', (bidirectional) => {
    const network = create({ bidirectional });
    const scoreAll = () => {
      const scorer = network.scorer();
      const logits = mornings.map((samples) => scorer.logits(samples));
      scorer.dispose();
      return logits;
    };
    scoreAll().forEach((logits, day) => expectClose(logits, network.logits(mornings[day])));
    expectNoLeak(scoreAll);
  });

  it('finds the days of a stock that has moved to another batch', () => {
    const network = create();
    const scorer = network.scorer();
    for (const [day, samples] of mornings.slice(0, 4).entries()) {
      const [first, ...rest] = day % 2 ? samples : samples.toReversed();
      const many = [...Array(509).fill(first), ...rest];
      expectClose(scorer.logits(many), network.logits(many));
    }
  });

  it('has the same gradients when it knows that the news is frozen', () => {
    const { model } = create();
    const check = (days) =>
      tf.tidy(() => {
        const news = randomTensor([days.length, lexicon.dim]);
        const table = (frozen) => model.readDays(news, { ids: Int32Array.from(days), count: 6 }, frozen).table;
        const [plain, frozen] = [false, true].map((flag) => tf.variableGrads(() => tf.sum(tanh(table(flag)))).grads);
        expect(Object.keys(frozen)).toEqual(Object.keys(plain));
        for (const name of Object.keys(plain)) expectClose(frozen[name], plain[name]);
      });
    fc.assert(fc.property(fc.array(fc.nat(5), { minLength: 1 }), check), { numRuns: 15 });
  });

  it('explains a sample by its own news, with the latest day at lag 1', () => {
    const [samples] = mornings;
    for (const [i, { news, lags }] of create().explain(samples).entries()) {
      const window = samples[i].corpora.slice(samples[i].start, samples[i].start + 4).reverse();
      expect(total(lags)).toBeCloseTo(1, 5);
      for (const [lag, corpus] of window.entries()) {
        const ofDay = news.filter(({ inDay }) => inDay.lag === lag + 1);
        expect(ofDay.map(({ item }) => item)).toEqual(corpus);
        expect(total(ofDay.map(({ weight }) => weight))).toBeCloseTo(corpus.length > 0 ? lags[lag] : 0, 5);
      }
    }
  });
});
