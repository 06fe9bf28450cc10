// A model of your own with the config, splits, evaluation, run folder and report of the two apps.
//
//   npm install @openbell/experiment @openbell/samples @openbell/attention @openbell/ops @tensorflow/tfjs zod
import { AttentivePooling } from '@openbell/attention';
import { defineApp, libraryOf, writeDemo } from '@openbell/experiment';
import { networkModel } from '@openbell/experiment/network';
import { LayerGroup, Linear, relu, segmentsOf, stackRows } from '@openbell/ops';
import { overnightTask } from '@openbell/samples';
import { z } from 'zod';

/** Pools the vectors of a stock's overnight headlines by attention, and classifies the result. */
function pooledHeadlines({ config, lexicon, classes, seed }) {
  const layers = new LayerGroup(seed);
  const pool = layers.add('pool', AttentivePooling, {}, lexicon.dim);
  const hidden = layers.add('hidden', Linear, { units: config.model.hidden }, lexicon.dim);
  const out = layers.add('out', Linear, { units: classes }, config.model.hidden);

  function logits(samples) {
    const headlines = samples.map(({ night, node }) => night.headlines.get(node) ?? []);
    const vectors = stackRows(
      headlines.flat().map((item) => lexicon.vector(item)),
      lexicon.dim,
    );
    const { pooled } = pool.forward(vectors, segmentsOf(headlines.map((items) => items.length)));
    return out.forward(relu(hidden.forward(pooled)));
  }
  const network = { weights: layers.weights, logits, counts: ({ news }) => news > 0, dispose: () => layers.dispose() };
  return networkModel(network, { ...config.train, spl: false });
}

const app = defineApp({
  name: 'pooled',
  task: ({ data }) => ({ kind: 'overnight', ...overnightTask({ lead: data.lead }) }),
  models: { pooled: { summary: 'Attention over headline vectors.', create: pooledHeadlines } },
  options: { labels: {}, model: { hidden: z.int().min(1).default(16) }, train: {} },
  defaults: {
    lead: 0,
    dim: 32,
    model: 'pooled',
    train: { seed: 1, epochs: 5, batch: 64, learningRate: 0.01, decay: 1, clip: 5, weightDecay: 0, patience: 0 },
  },
  demo: { market: 'tse', simulation: { days: 250 } },
});

const { config } = await writeDemo(app); // a simulated market; the path of your own config works the same way
const { metrics, report } = await libraryOf(app).train(config);
console.log(`Test accuracy on simulated data: ${metrics.test.accuracy.toFixed(3)}`);
console.log(`Report: ${report}`);
