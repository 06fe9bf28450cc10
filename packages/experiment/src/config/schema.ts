import { z } from 'zod';
import { data, type DataConfig, day } from './data';
import { sweep, type SweepConfig } from './sweep';

const split = z.strictObject({
  start: day.optional().describe('The first day of training. By default, the first that all the files cover.'),
  validation: day.optional().describe('The first day of validation. By default, 70% of the way through the days.'),
  test: z
    .union([day, z.literal('none')])
    .optional()
    .describe('The first day of test, or `none` to keep no days back. By default, 85% of the way through.'),
  end: day.optional().describe('The last day to use. By default, the last that all the files cover.'),
});

const train = z.strictObject({
  seed: z.int().min(0).max(0x7fffffff).describe('The same seed gives the same predictions.'),
  epochs: z.int().min(1).max(100_000).describe('The most passes over the data. The best one on validation is kept.'),
  batch: z.int().min(1).max(65_536).describe('Samples in a step. LSTM-RGCN itself takes one night a step.'),
  learningRate: z.number().positive().describe("Adam's learning rate in the first epoch."),
  decay: z.number().positive().max(1).describe('The factor on the learning rate after each epoch.'),
  clip: z.number().min(0).describe('The largest gradient norm. 0 turns clipping off.'),
  weightDecay: z.number().min(0).describe('The weight decay. 0 turns it off.'),
  patience: z.int().min(0).describe('Stops after this many epochs with no gain on validation. 0 never stops early.'),
});

const backtest = z.strictObject({
  top: z
    .array(z.int().min(1))
    .min(1)
    .optional()
    .describe('The portfolio sizes. By default 20, 40, 60 and 80, or smaller ones on a small universe.'),
  cost: z.number().min(0).lt(1).default(0.003).describe('What each side of a trade pays, as a share of its value.'),
  haircut: z.number().min(0).max(1).default(0.3).describe('The share of its last price that a delisted holding loses.'),
});

/** The keys that an app adds to three of the sections. */
export interface AppOptions {
  readonly labels: z.ZodRawShape;
  readonly model: z.ZodRawShape;
  readonly train: z.ZodRawShape;
}

/** An app's defaults for the keys that all apps share. */
export interface AppDefaults {
  readonly lead: number;
  /** The size of the word vectors that are trained when none are given. */
  readonly dim: number;
  readonly model: string;
  readonly train: z.output<typeof train>;
}

type Values<Keys extends z.ZodRawShape> = z.output<z.ZodObject<Keys>>;

/** A resolved config: plain data, with every default filled in and absolute paths. */
export interface Config<Options extends AppOptions = AppOptions> {
  readonly data: DataConfig;
  readonly split: z.output<typeof split>;
  readonly labels: Values<Options['labels']>;
  readonly model: { readonly name: string } & Values<Options['model']>;
  readonly train: z.output<typeof train> & Values<Options['train']>;
  readonly backtest: z.output<typeof backtest>;
  readonly sweep?: SweepConfig;
}

/** The same keys, with other defaults. */
function withDefaults({ shape }: z.ZodObject, defaults: object): z.ZodRawShape {
  const entries = Object.entries(defaults).map(([key, value]) => {
    const field = shape[key] as z.ZodType;
    return [key, field.default(value).describe(field.description ?? '')];
  });
  return { ...shape, ...Object.fromEntries(entries) };
}

const section = (keys: z.ZodRawShape, description: string): z.ZodType =>
  z.strictObject(keys).prefault({}).describe(description);

/** The whole config of one app. */
export function configSchema(options: AppOptions, defaults: AppDefaults, models: readonly string[]): z.ZodType<Config> {
  const { word2vec } = data.shape;
  const name = z.enum(models).default(defaults.model).describe('The model to train.');
  const dataKeys = {
    ...withDefaults(data, { lead: defaults.lead }),
    word2vec: section(withDefaults(word2vec, { dim: defaults.dim }), word2vec.description ?? ''),
  };
  const schema: z.ZodType = z.strictObject({
    data: z.strictObject(dataKeys).describe('Where the data is, and what its files leave open.'),
    split: section(split.shape, 'Where the periods begin.'),
    labels: section(options.labels, 'How a move becomes a class.'),
    model: section({ name, ...options.model }, 'The model and its sizes.'),
    train: section({ ...withDefaults(train, defaults.train), ...options.train }, 'How a network is trained.'),
    backtest: section(backtest.shape, "The trading simulation on HAN's test period."),
    sweep: sweep.optional().describe('What the `sweep` command searches. Other commands leave it aside.'),
  });
  return schema as z.ZodType<Config>;
}
