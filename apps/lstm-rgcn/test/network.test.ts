import { expect, it } from 'vitest';
import { createRandom, gather } from '@openbell/ops';
import { isIndex, overnightTask } from '@openbell/samples';
import { onEachBackend } from '../../../tools/testing/backends';
import { simulatedSamples } from '../../../tools/testing/samples';
import { expectClose, expectNoLeak } from '../../../tools/testing/tensors';
import { LstmRgcnNetwork } from '../src';

const { lexicon, fitted, train, mornings } = await simulatedSamples(overnightTask());
const sizes = { hidden: 6, layers: 3, maxTokens: 50, quiet: 1, index: true };
const create = (more) => new LstmRgcnNetwork({ lexicon, graph: fitted.graph, seed: 1, ...sizes, ...more });

onEachBackend('LstmRgcnNetwork', () => {
  it.each([true, false])('scores night after night as it does each night alone (graph: %s)', (propagate) => {
    const network = create({ propagate, context: 1 });
    const nights = mornings
      .slice(0, 4)
      .map((samples, k) => samples.map((sample) => ({ ...sample, context: Float32Array.of(k) })));
    const scoreAll = () => {
      const scorer = network.scorer();
      const logits = nights.map((samples) => scorer.logits(samples));
      scorer.dispose();
      return logits;
    };
    scoreAll().forEach((logits, night) => expectClose(logits, network.logits(nights[night])));
    expectNoLeak(scoreAll);
  });

  it('gives a few stocks the logits that they have among all', () => {
    const [network, [samples], rows] = [create(), mornings, Int32Array.of(7, 2, 5)];
    expectClose(network.logits([...rows].map((row) => samples[row])), gather(network.logits(samples), rows));
  });

  it('explains a stock by its own words and by the neighbours that have news', () => {
    const [network, [samples]] = [create(), mornings];
    const told = samples.filter(({ news }) => news > 0).map(({ code }) => code);
    const explanations = network.explain(samples);
    for (const [i, { news }] of explanations.entries()) {
      expect(news.map(({ item }) => item)).toEqual(samples[i].night.headlines.get(i) ?? []);
      expect(news.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(Number(news.length > 0), 5);
    }
    const neighbours = explanations.flatMap(({ neighbours }) => neighbours.map(({ code }) => code));
    expect(new Set(neighbours)).toEqual(new Set(told));
    expectNoLeak(() => void network.explain(samples));
  });

  it.each([0, 1])('puts one night in a batch, with up to %s quiet stocks for each with news', (quiet) => {
    const count = (examples, kind) => examples.filter(({ sample }) => !isIndex(sample) && kind(sample.news)).length;
    const batches = create({ quiet, index: quiet > 0 }).batches(train, createRandom(1));
    expect(count(batches.flat(), Boolean)).toBe(count(train, Boolean));
    expect(batches.flat().some(({ sample }) => isIndex(sample))).toBe(quiet > 0);
    for (const batch of batches) {
      const night = train.filter(({ sample }) => sample.day === batch[0].sample.day);
      expect(night).toEqual(expect.arrayContaining(batch));
      const isQuiet = (news) => news === 0;
      expect(count(batch, isQuiet)).toBe(Math.min(quiet * count(batch, Boolean), count(night, isQuiet)));
    }
  });
});
