import { basename } from 'node:path';
import {
  type App,
  type Config,
  DataCache,
  InputError,
  type Job,
  resolveConfig,
  type Settings,
  shortDigest,
  type SweepConfig,
  withSeed,
} from '@openbell/experiment';
import { listSettings, MOST_JOBS } from './space';

/** One setting to try. */
export interface Trial extends Pick<Job, 'digests'> {
  /** Its folder's name. It does not depend on the other settings, so a grid can grow. */
  readonly name: string;
  /** The searched keys and their values. */
  readonly settings: Settings;
  readonly config: Config;
}

export interface SweepJob extends Omit<Job, 'folder'> {
  /** From 0. */
  readonly fold: number;
  readonly trial: Trial;
}

const NAME_LENGTH = 80;

/** The distinct settings of a search, each with its valid config. Paths among the values are relative to `folder`. */
export async function planTrials(app: App, config: Config, search: SweepConfig, folder = '.'): Promise<Trial[]> {
  const listed = listSettings(app, search, config.train.seed);
  const jobs = listed.length * search.folds * search.seeds;
  if (jobs > MOST_JOBS) {
    throw new InputError(
      `sweep: that is ${jobs} runs, which is over ${MOST_JOBS}. Take fewer settings, seeds or folds.`,
    );
  }
  const cache = new DataCache();
  const trials = new Map<string, Trial>();
  for (const written of listed) {
    const changed = withSettings(app, config, written, folder);
    const settings = Object.fromEntries(Object.keys(written).map((key) => [key, valueOf(changed, key)]));
    const digests = await cache.digests(changed);
    const name = nameOf(settings, digests);
    trials.set(name, { name, settings, config: changed, digests });
  }
  return [...trials.values()];
}

/** A job for each fold, setting and seed. Those that share their samples are next to each other. */
export function planJobs(trials: readonly Trial[], splits: readonly Config['split'][], seeds: number): SweepJob[] {
  return splits.flatMap((split, fold) =>
    trials.flatMap((trial) =>
      Array.from({ length: seeds }, (_, k) => {
        const seed = trial.config.train.seed + k;
        const name = `fold-${fold + 1}/${trial.name}/seed-${seed}`;
        return { name, fold, trial, digests: trial.digests, config: withSeed({ ...trial.config, split }, seed) };
      }),
    ),
  );
}

function withSettings(app: App, config: Config, settings: Settings, folder: string): Config {
  const set = Object.entries(settings).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  try {
    return resolveConfig(app, config, { name: 'sweep.grid', folder }, { set, folder });
  } catch (error) {
    throw new InputError((error as Error).message.replace(/^--set \S+: /, 'sweep.grid: '));
  }
}

function valueOf(config: Config, key: string): unknown {
  return key.split('.').reduce<unknown>((section, name) => (section as Settings)[name], config) ?? null;
}

/** Such as `hidden-128_learningRate-0.001_5f0c9a1e`. A file of vectors counts by its content, wherever it lies. */
function nameOf(settings: Settings, digests: Job['digests']): string {
  const entries = Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1));
  const words = entries.map(([key, value]) => `${key.split('.').at(-1)}-${basename(String(value))}`);
  const readable = words.join('_').replace(/[^\w.-]+/g, '-') || 'config';
  return `${readable.slice(0, NAME_LENGTH)}_${shortDigest([entries.filter(([key]) => key !== 'data.vectors'), digests])}`;
}
