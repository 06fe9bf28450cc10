import { InputError, readLexicon } from '@openbell/market';
import type { App } from './app';
import { nearest } from './config/nearest';
import type { Config } from './config/schema';
import { DataCache } from './data/cache';
import { MARKETS } from './data/sources';
import { type BatchOptions, runBatch } from './jobs/batch';
import type { JobResult } from './jobs/messages';
import { type ComparedRun, type ComparisonResults, writeComparison } from './results';

/** `without-earnings` is the config's own model, on the news of the other topics. */
const WITHOUT = 'without-';

export interface CompareOptions extends BatchOptions {
  /** By default, those of the app that run unasked. */
  readonly models?: readonly string[];
  /** Each model runs with the seeds from 1 to this. By default, 1. */
  readonly seeds?: number;
}

export interface Comparison extends ComparisonResults {
  readonly folder: string;
  /** The runs that are missing from the table. */
  readonly failed: readonly JobResult[];
}

/** Trains several models on the same samples and splits, and writes one report. Run again, it does what is missing. */
export async function compare(app: App, config: Config, options: CompareOptions = {}): Promise<Comparison> {
  const variants = await chooseModels(app, config, options.models);
  const digests = await new DataCache().digests(config);
  const jobs = [...variants].flatMap(([model, variant]) =>
    Array.from({ length: options.seeds ?? 1 }, (_, k) => {
      const seed = k + 1;
      return { model, seed, name: `${model}/seed-${seed}`, config: withSeed(variant, seed), digests };
    }),
  );
  const record = { app: app.name, config: withSeed(config, 1), digests };
  const finish = async (
    folder: string,
    finished: readonly ComparedRun[],
    failed: readonly JobResult[],
  ): Promise<Comparison> => {
    const main = finished.find(({ model }) => model === config.model.name)?.model;
    return { ...(await writeComparison(folder, finished, { main })), folder, failed };
  };
  return runBatch(app, { kind: 'compare', record, jobs, finish }, options);
}

/** The config of one run among many. */
export const withSeed = (config: Config, seed: number): Config => ({
  ...config,
  train: { ...config.train, seed },
  sweep: undefined,
});

async function topicsOf({ data }: Config): Promise<readonly string[]> {
  return data.topics === 'paper' ? [...(await readLexicon(MARKETS[data.market], data)).keys()] : (data.topics ?? []);
}

/** The config of each model, by the name of its folder. */
async function chooseModels(app: App, config: Config, wanted?: readonly string[]): Promise<Map<string, Config>> {
  const known = new Map<string, Config>();
  for (const name of Object.keys(app.models)) known.set(name, { ...config, model: { ...config.model, name } });
  if (!wanted?.length) return new Map([...known].filter(([name]) => app.models[name].compared?.(config) ?? true));

  const topics = await topicsOf(config);
  for (const topic of topics.length > 1 ? topics : []) {
    const data = { ...config.data, topics: topics.filter((other) => other !== topic) };
    known.set(WITHOUT + topic.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-'), { ...config, data });
  }
  return new Map(
    wanted.map((written) => {
      const name = written.toLowerCase();
      const variant = known.get(name);
      if (variant) return [name, variant];
      const close = nearest(name, [...known.keys()]);
      const hint = name.startsWith(WITHOUT) && topics.length === 0 ? ' To leave a topic out, set data.topics.' : '';
      throw new InputError(
        `--models: there is no model ${written}.${hint || (close ? ` Did you mean ${close}?` : '')} ` +
          `The models are ${[...known.keys()].join(', ')}.`,
      );
    }),
  );
}
