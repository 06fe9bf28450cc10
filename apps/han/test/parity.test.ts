import * as tf from '@tensorflow/tfjs';
import { it } from 'vitest';
import { crossEntropy, weightedMean } from '@openbell/ops';
import { onEachBackend } from '../../../tools/testing/backends';
import { assignWeights, expectSameGradients, goldenCases } from '../../../tools/testing/golden';
import { expectClose } from '../../../tools/testing/tensors';
import { HanNetwork } from '../src/network';

const translate = (golden) => {
  const bothWays = (part) => [golden[`gru.forward.${part}`], golden[`gru.backward.${part}`]];
  return {
    'news.kernel': golden['news_score.kernel'],
    'news.bias': golden['news_score.bias'],
    'gru.kernel': bothWays('kernel'),
    'gru.recurrent': bothWays('recurrent'),
    'gru.bias': bothWays('bias'),
    'temporal.kernel': golden['day_latent.kernel'],
    'temporal.bias': golden['day_latent.bias'],
    'temporal.theta': golden.theta,
    'mlp0.kernel': golden['mlp.kernel'],
    'mlp0.bias': golden['mlp.bias'],
    'out.kernel': golden['out.kernel'],
    'out.bias': golden['out.bias'],
  };
};

onEachBackend('HAN beside PyTorch', () => {
  it.each(goldenCases('han'))('has the outputs, loss and gradients of %s', (_, golden) => {
    const { sizes, inputs, outputs } = golden;
    const lexicon = { dim: sizes.dim, vector: (item) => Float32Array.from(item.vector) };
    const network = new HanNetwork({ ...sizes, lexicon, seed: 1 });
    const samples = inputs.news.map((days, i) => ({
      start: 0,
      corpora: days.map((items, day) => items.slice(0, inputs.counts[i][day]).map((vector) => ({ vector }))),
    }));

    tf.tidy(() => {
      assignWeights(network.weights, translate(golden.weights));
      expectClose(network.logits(samples), outputs.logits, 'logits');

      const scorer = network.scorer();
      expectClose(scorer.logits(samples.slice(0, 3)), outputs.logits.slice(0, 3), 'scored logits');
      expectClose(scorer.logits(samples.slice(1)), outputs.logits.slice(1), 'logits from days read before');
      scorer.dispose();

      for (const [i, { news, lags }] of network.explain(samples).entries()) {
        const alpha = outputs.alpha[i].map((weights, day) => weights.slice(0, inputs.counts[i][day]));
        expectClose(
          news.map(({ inDay }) => inDay.weight),
          alpha.toReversed(),
          'alpha',
        );
        expectClose(lags, outputs.beta[i].toReversed(), 'beta');
      }

      const loss = () =>
        weightedMean(crossEntropy(network.logits(samples), inputs.labels), Float32Array.from(inputs.sample_weights));
      expectSameGradients(golden, network.weights, translate, loss);
    });
    network.dispose();
  });
});
