import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { Adam, concat, crossEntropy } from '@openbell/ops';
import { overnightTask, trendTask } from '@openbell/samples';
import { onEachBackend } from '../../../tools/testing/backends';
import { simulatedSamples } from '../../../tools/testing/samples';
import { expectClose, expectNoLeak } from '../../../tools/testing/tensors';
import { HierarchicalNetwork, MlpNetwork, SentenceLstmNetwork, TransformerNetwork } from '../src/networks';

const [trend, overnight] = [await simulatedSamples(trendTask({ days: 3 })), await simulatedSamples(overnightTask())];
const options = { seed: 1, context: 0, hidden: 8, dropout: 0, maxTokens: 50, days: 3, classes: 3 };

for (const [Network, { lexicon, train, mornings }] of [
  [MlpNetwork, trend],
  [HierarchicalNetwork, overnight],
  [TransformerNetwork, overnight],
  [SentenceLstmNetwork, overnight],
]) {
  onEachBackend(Network.name, () => {
    it('gives a sample the same logits alone as among others', () => {
      const network = new Network({ ...options, lexicon });
      const [samples] = mornings;
      expectClose(
        network.logits(samples),
        concat(
          samples.map((sample) => network.logits([sample])),
          0,
        ),
      );
      expectNoLeak(() => network.logits(samples));
    });

    it('moves every weight, and lowers its loss', () => {
      const network = new Network({ ...options, lexicon });
      const batch = train.filter(({ sample }) => sample.news > 0).slice(0, 24);
      const [samples, labels] = [batch.map(({ sample }) => sample), batch.map(({ label }) => label)];
      const before = Object.values(network.weights).map((weight) => weight.dataSync().join());
      const optimizer = new Adam(network.weights, { learningRate: 0.01 });
      const losses = [...Array(8)].map(() =>
        optimizer.minimize(() => tf.mean(crossEntropy(network.logits(samples), labels))),
      );
      expect(losses.at(-1)).toBeLessThan(losses[0] - 0.02);
      expect(Object.entries(network.weights).filter(([, weight], i) => weight.dataSync().join() === before[i])).toEqual(
        [],
      );
    });
  });
}
