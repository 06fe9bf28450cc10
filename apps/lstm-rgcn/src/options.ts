import type { AppDefaults } from '@openbell/experiment';
import { z } from 'zod';

/** LSTM-RGCN's own config keys. */
export const options = {
  labels: {
    sigmas: z.number().min(0).default(0.5).describe('A move gets a label beyond this many hourly standard deviations.'),
    excess: z.boolean().default(false).describe("Takes the universe's mean move off each stock's first."),
  },
  model: {
    hidden: z.int().min(1).max(4096).default(300).describe('The size of the states.'),
    layers: z.int().min(1).max(32).default(3).describe('Steps of propagation, which share their weights.'),
    dropout: z.number().min(0).lt(1).default(0.3).describe('The share of features dropped in training.'),
    maxTokens: z.int().min(1).max(1000).default(50).describe('A headline is cut after this many words.'),
    headlines: z.int().min(1).max(1000).default(10).describe("How many of a stock's latest headlines a night keeps."),
    edge: z.number().gt(0).max(1).default(0.6).describe('The correlation, of either sign, that joins two stocks.'),
    trees: z.int().min(1).max(10_000).default(100).describe('The trees of the random forest.'),
    bert: z
      .string()
      .min(1)
      .meta({ format: 'path-or-name' })
      .default('Xenova/bert-base-uncased')
      .describe(
        'For the BERT baselines: an ONNX model, by its folder or its Hugging Face name, or a .jsonl of vectors.',
      ),
  },
  train: {
    quiet: z
      .number()
      .min(0)
      .default(1)
      .describe("Stocks without news in a night's loss, for each one with news. The paper's is 0."),
    index: z.boolean().default(true).describe("Adds the index's own label to the loss, when `data.index` is given."),
    words: z.boolean().default(false).describe('Trains the word vectors too.'),
  },
};

export const defaults: AppDefaults = {
  lead: 0,
  dim: 50,
  model: 'lstm-rgcn',
  train: { seed: 1, epochs: 10, batch: 32, learningRate: 0.001, decay: 0.5, clip: 8, weightDecay: 0, patience: 0 },
};
