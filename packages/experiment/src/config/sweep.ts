import { z } from 'zod';

/** The `sweep` section. The keys and values under `grid` are checked when the sweep is planned. */
export const sweep = z.strictObject({
  grid: z
    .record(z.string(), z.unknown())
    .default({})
    .describe('A list of values for each key to search, such as `model.hidden: [128, 256]`.'),
  random: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe('Draws this many settings from the grid, where a key may then be `{ from, to }`, with `log: true`.'),
  seeds: z
    .int()
    .min(1)
    .max(1000)
    .default(1)
    .describe('Runs of each setting, with the seeds from `train.seed` on. Their predictions are averaged.'),
  folds: z
    .int()
    .min(1)
    .max(1000)
    .default(1)
    .describe('Cuts the test period into this many parts, and trains anew before each.'),
  window: z
    .enum(['expanding', 'rolling'])
    .default('expanding')
    .describe("Whether a later fold's training keeps its first day or its length."),
  select: z
    .enum(['accuracy', 'mcc', 'logLoss'])
    .default('accuracy')
    .describe('The validation figure, as a mean over seeds, by which a fold chooses its setting.'),
});

export type SweepConfig = z.output<typeof sweep>;
