import {
  type App,
  type Batch,
  type BatchOptions,
  type Config,
  DataCache,
  InputError,
  type JobResult,
  type Metrics,
  runBatch,
  type Settings,
  type SweepConfig,
  writeSweep,
} from '@openbell/experiment';
import { bestOf, type Candidate, listCandidates, writeSearch } from './choose';
import { foldSplits } from './folds';
import { planJobs, planTrials, type SweepJob } from './plan';
import { dispatch } from './queue/dispatch';
import { type QueueWatch, withRedis } from './queue/redis';

export interface SweepOptions extends BatchOptions, QueueWatch {
  /** A `redis://` or `rediss://` URL. With it, the jobs go to the workers on that server and none runs here. */
  readonly redis?: string;
  /** The folder that paths under `sweep.grid` are relative to. By default the working folder. */
  readonly base?: string;
}

/** What one fold chose. */
export interface FoldChoice {
  readonly split: Config['split'];
  readonly settings: Settings;
  /** Its validation figure, by `sweep.select`. */
  readonly validation: number;
  /** Its run folders, one for each seed. `predict` takes any of them. */
  readonly runs: readonly string[];
}

export interface Sweep {
  readonly folder: string;
  /** Of the folds' joined test predictions. */
  readonly metrics: Metrics;
  readonly report?: string;
  /** How many settings each fold chose from. */
  readonly tried: number;
  readonly folds: readonly FoldChoice[];
  /** The runs that never finished. Their settings could not be chosen. */
  readonly failed: readonly JobResult[];
}

/**
 * Trains each setting of `config.sweep` in each fold, lets each fold choose on its own validation, and evaluates the
 * chosen runs' test predictions as one. Run again, it does only what is missing.
 */
export async function sweep(app: App, config: Config, options: SweepOptions = {}): Promise<Sweep> {
  if (options.redis === undefined) return runSweep(app, config, options);
  // A server that does not answer should not have to wait until the data is read.
  return withRedis(options.redis, options, (redis) =>
    runSweep(app, config, options, (jobs, folder) => dispatch(redis, app, folder, jobs, options)),
  );
}

async function runSweep(
  app: App,
  { sweep: search, ...config }: Config,
  options: SweepOptions,
  run?: Batch<SweepJob, Sweep>['run'],
): Promise<Sweep> {
  if (!search) {
    throw new InputError(
      'The config has no sweep section. Add one such as: sweep: { grid: { model.hidden: [128, 256] }, seeds: 3, folds: 4 }',
    );
  }
  const trials = await planTrials(app, config, search, options.base);
  const cache = new DataCache();
  const { data, periods } = await cache.samples(app, config, {});
  const splits = foldSplits(data.prices.days, periods, search);
  const jobs = planJobs(trials, splits, search.seeds);
  // The grid, the seeds and the figure to choose by may change later: runs that are there stay valid.
  const fixed = { folds: search.folds, window: search.window } as SweepConfig;
  const digests = await cache.digests(config);
  const record = { app: app.name, config: { ...config, sweep: fixed }, digests };

  const finish: Batch<SweepJob, Sweep>['finish'] = async (folder, finished, failed) => {
    const candidates = await listCandidates(finished, search);
    const chosen = splits.map((_, fold): Candidate => {
      const best = bestOf(
        candidates.filter((candidate) => candidate.fold === fold),
        search.select,
      );
      return best ?? nothingToChoose(fold, failed);
    });
    await writeSearch(folder, candidates, chosen, search.select);
    const { metrics, report } = await writeSweep(folder, {
      folds: chosen.map(({ runs, trial }) => ({ runs, settings: trial.settings })),
      tried: trials.length,
      data,
      failed: failed.map(({ job, error }) => ({ job: job.name, error: error?.message ?? '' })),
    });
    const choices = chosen.map(({ fold, trial, figure, runs }) => ({
      split: splits[fold],
      settings: trial.settings,
      validation: figure,
      runs,
    }));
    return { folder, metrics, report, tried: trials.length, folds: choices, failed };
  };
  return runBatch(app, { kind: 'sweep', record, jobs, run, finish }, options);
}

function nothingToChoose(fold: number, failed: readonly JobResult[]): never {
  const { job, error } = failed.find(({ job }) => job.name.startsWith(`fold-${fold + 1}/`)) ?? failed[0];
  const message = `Fold ${fold + 1} has no setting whose runs all finished. ${job.name}: ${error?.message}`;
  throw Object.assign(new Error(), error, { message });
}
