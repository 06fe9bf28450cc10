import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError, readLexicon } from '@openbell/market';
import type { App } from './app';
import { nearest } from './config/nearest';
import type { Config } from './config/schema';
import { DataCache } from './data/cache';
import { MARKETS } from './data/sources';
import { RUNS, withFolder } from './folder/claim';
import { isLock } from './folder/lock';
import { startOrMatch } from './folder/record';
import type { Job, JobResult } from './jobs/messages';
import { type PoolOptions, runJobs } from './jobs/pool';
import { type ComparisonResults, writeComparison } from './results';

const RECORD = 'plan.json';
/** `without-earnings` is the config's own model, on the news of the other topics. */
const WITHOUT = 'without-';

export interface CompareOptions extends PoolOptions {
  /** By default, those of the app that run unasked. */
  readonly models?: readonly string[];
  /** Each model runs with the seeds from 1 to this. By default, 1. */
  readonly seeds?: number;
  /** By default, a folder under `runs/` that is the same for the same config and data. */
  readonly out?: string;
  /** What that folder is called, such as the config file's name. */
  readonly name?: string;
  readonly onPlan?: (jobs: readonly Job[]) => void;
}

export interface Comparison extends ComparisonResults {
  readonly folder: string;
  /** The runs that are missing from the table. */
  readonly failed: readonly JobResult[];
}

/** Trains several models on the same samples and splits, and writes one report. Run again, it does what is missing. */
export async function compare(app: App, config: Config, options: CompareOptions = {}): Promise<Comparison> {
  const { seeds = 1, name = 'data' } = options;
  const variants = await chooseModels(app, config, options.models);
  const record = { app: app.name, config: withSeed(config, 1), digests: await new DataCache().digests(config) };
  const id = createHash('sha256').update(JSON.stringify(record)).digest('hex').slice(0, 8);
  const folder = resolve(options.out ?? join(RUNS, `${app.name}-compare-${name}-${id}`));

  const runs = [...variants].flatMap(([model, variant]) =>
    Array.from({ length: seeds }, (_, k) => {
      const name = `${model}/seed-${k + 1}`;
      return { model, seed: k + 1, name, config: withSeed(variant, k + 1), folder: join(folder, name) };
    }),
  );
  return withFolder(folder, { marker: RECORD, resume: true }, async () => {
    const fresh = !existsSync(join(folder, RECORD));
    await startOrMatch(folder, RECORD, record);
    options.onPlan?.(runs);
    const results = await runJobs(app, runs, options);
    const failed = results.filter(({ status }) => status === 'failed');
    const finished = runs.filter((_, k) => results[k].status !== 'failed');
    if (finished.length === 0) {
      if (fresh) await forgetIfUnused(folder);
      throw Object.assign(new Error(), failed[0].error);
    }
    const main = finished.find(({ model }) => model === config.model.name)?.model;
    return { ...(await writeComparison(folder, finished, { main })), folder, failed };
  });
}

const withSeed = (config: Config, seed: number): Config => ({ ...config, train: { ...config.train, seed } });

/** A comparison whose data was refused has no run yet, and must not hold its folder against the mended config. */
async function forgetIfUnused(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  if (names.some((name) => name.endsWith('run.json'))) return;
  for (const name of await readdir(folder)) if (!isLock(name)) await rm(join(folder, name), { recursive: true });
}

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
