import type { SimulationOptions } from '@openbell/data-simulated';
import type { Fitted, Lexicon, Model, Sample, StockGraph, Task } from '@openbell/samples';
import type { z } from 'zod';
import type { MarketName } from './config/data';
import { type AppDefaults, type AppOptions, type Config, configSchema } from './config/schema';
import { type Shape, shapeOf } from './config/shape';
import type { Settings } from './config/tidy';
import type { TaskKind } from './results';

/** A task, and which of the known kinds it is scored as. */
export interface AppTask<S extends Sample = Sample, F extends Fitted = Fitted> extends Task<S, F> {
  readonly kind: TaskKind;
  /** How many days of news a sample reads, if more than the night before. */
  readonly days?: number;
}

/** What is fitted on the training period by any task, with what only some tasks have. */
export interface AnyFitted extends Fitted {
  readonly thresholds?: readonly [number, number];
  readonly graph?: StockGraph;
}

/** What a model is built from, for training and again for `predict`. */
export interface ModelContext<F extends Fitted = Fitted, Options extends AppOptions = AppOptions> {
  readonly config: Config<Options>;
  readonly fitted: F;
  readonly lexicon: Lexicon;
  /** How many classes the task has. */
  readonly classes: number;
  /** How many context numbers a sample has. */
  readonly context: number;
  /** How many days of news a sample reads. */
  readonly days: number;
  readonly seed: number;
}

export interface ModelEntry<S extends Sample, F extends Fitted, Options extends AppOptions> {
  /** One line for the reference page. */
  readonly summary: string;
  /** Whether `compare` runs it unasked. By default it does. */
  compared?(config: Config<Options>): boolean;
  /** It is called once the backend is loaded, so it is the place to import code that uses tfjs. */
  create(context: ModelContext<F, Options>): Model<S> | Promise<Model<S>>;
}

export interface AppDefinition<S extends Sample, F extends Fitted, Options extends AppOptions> {
  readonly name: string;
  /** The app's own config keys, as zod schemas with defaults and descriptions. */
  readonly options: Options;
  readonly defaults: AppDefaults;
  task(config: Config<Options>): AppTask<S, F>;
  /** By `model.name`, in the order of the comparison's table. */
  readonly models: Readonly<Record<string, ModelEntry<S, F, Options>>>;
  /** The simulated market of `demo`, and the settings that suit it. */
  readonly demo?: {
    readonly market: MarketName;
    readonly simulation?: Partial<SimulationOptions>;
    readonly settings?: Settings;
  };
}

/** An app, as every function of this package takes it. */
export interface App extends AppDefinition<Sample, AnyFitted, AppOptions> {
  readonly schema: z.ZodType<Config>;
  /** The config's JSON Schema. */
  readonly shape: Shape;
}

/** Makes an app from a task, its models and their defaults. */
export function defineApp<S extends Sample, F extends Fitted, Options extends AppOptions>(
  definition: AppDefinition<S, F, Options>,
): App {
  const schema = configSchema(definition.options, definition.defaults, Object.keys(definition.models));
  // The schema sees to it that the app is only ever handed configs with its own options.
  const general = definition as unknown as AppDefinition<Sample, AnyFitted, AppOptions>;
  return { ...general, schema, shape: shapeOf(schema) };
}

/** The untrained model that a config names. */
export async function createModel(app: App, config: Config, fitted: Fitted, lexicon: Lexicon): Promise<Model<Sample>> {
  const { classes, days = 1 } = app.task(config);
  const sizes = { classes: classes.length, context: fitted.contextSigma.length, days };
  return app.models[config.model.name].create({ config, fitted, lexicon, ...sizes, seed: config.train.seed });
}
