import type { AppDefaults } from '@openbell/experiment';
import { z } from 'zod';

const size = z.int().min(1).max(4096);
const quantile = z.number().gt(0).max(1);

const spl = z
  .strictObject({
    scheme: z.enum(['linear', 'hard', 'mixture']).default('linear').describe("How a sample's loss becomes its weight."),
    warmup: z.int().min(1).default(2).describe('Epochs of plain training before the pace begins.'),
    start: quantile.default(0.8).describe('The quantile of the losses at which λ starts.'),
    end: quantile.default(1).describe('The quantile that λ reaches in the last epoch.'),
    perClass: z.boolean().default(true).describe('Gives each class its own λ, so that no class is left out as hard.'),
    growth: z.number().min(1).optional().describe('Multiplies λ by this each epoch, in place of the growing quantile.'),
  })
  .refine(
    ({ start, end }) => start <= end,
    'has its start above its end, but the pace can only grow. Lower start, or raise end.',
  );

/** HAN's own config keys. */
export const options = {
  labels: {
    thresholds: z
      .union([z.literal('terciles'), z.array(z.number().gt(-1).lt(1)).length(2)])
      .default('terciles')
      .describe("The moves at which down ends and up begins, such as [-0.0041, 0.0087], or training's terciles."),
  },
  model: {
    days: z.int().min(1).max(250).optional().describe('Days of news in a window. By default 10, or 5 for StockNet.'),
    hidden: size.default(256).describe("The size of the GRU's state in each direction, and of the MLP baseline."),
    attention: size.default(64).describe('The size of the latent vector in temporal attention.'),
    mlp: size.default(128).describe("The width of the classifier's hidden layers."),
    depth: z.int().min(0).max(16).default(1).describe('How many hidden layers the classifier has.'),
    dropout: z.number().min(0).lt(1).default(0.3).describe('The share of features dropped in training.'),
    newsScore: z
      .enum(['sigmoid', 'linear'])
      .default('sigmoid')
      .describe("The paper's sigmoid caps the ratio of two news weights at e; `linear` does not."),
    trees: z.int().min(1).max(10_000).default(100).describe('The trees of the random forest.'),
  },
  train: {
    spl: spl.prefault({}).describe('The self-paced learning of `han-spl`. To train without it, set model.name to han.'),
  },
};

export const defaults: AppDefaults = {
  lead: 10,
  dim: 500,
  model: 'han-spl',
  train: { seed: 1, epochs: 10, batch: 128, learningRate: 0.001, decay: 1, clip: 5, weightDecay: 0, patience: 0 },
};
