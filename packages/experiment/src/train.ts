import { existsSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { WORD2VEC_METHOD } from '@openbell/samples';
import type { App } from './app';
import type { Config } from './config/schema';
import { DataCache } from './data/cache';
import { fitRun, type FitOptions } from './fit';
import { latestFolder, newFolder, withFolder } from './folder/claim';
import { startOrMatch, type StartRecord } from './folder/record';
import { type Metrics, rewriteReport } from './results';
import { readRun } from './results/report-files';

export const RUN_RECORD = 'run.json';

/** metrics.json is written last, so a folder that has it has everything. */
export const isFinished = (folder: string): boolean => existsSync(join(folder, 'metrics.json'));

export async function readMetrics(folder: string): Promise<Metrics> {
  return (await readRun(folder)).metrics;
}

export interface TrainOptions extends Partial<FitOptions> {
  /** The run folder. By default a new one under `runs/`, or with `resume` the latest one of this `name`. */
  readonly out?: string;
  /** What a run without `out` is called, such as its config file's name. */
  readonly name?: string;
  /** Goes on from wherever the run in that folder stopped. A finished run is left as it is. */
  readonly resume?: boolean;
}

export interface TrainedRun {
  readonly folder: string;
  readonly metrics: Metrics;
  /** The path of report.html, unless none was asked for. */
  readonly report?: string;
  /** The run was already finished. */
  readonly skipped: boolean;
}

/** Trains the model of a resolved config, evaluates it, and writes the run folder. It never overwrites another run. */
export async function train(app: App, given: Config, options: TrainOptions = {}): Promise<TrainedRun> {
  const config = { ...given, sweep: undefined };
  const { resume, report = true, cache = new DataCache() } = options;
  const record = { app: app.name, config, digests: await cache.digests(config), word2vec: WORD2VEC_METHOD };
  const folder = await chooseFolder(app, options);
  const start = (): Promise<StartRecord> => startOrMatch(folder, RUN_RECORD, record);

  const work = async (): Promise<TrainedRun> => {
    // A new run is recorded only once its data has proved usable, so that a mended config can have the same folder.
    if (existsSync(join(folder, RUN_RECORD))) await start();
    if (isFinished(folder)) return finishedRun(folder, report);
    options.onProgress?.({ type: 'stage', text: `Reading the ${config.data.simulated ? 'simulated ' : ''}data` });
    await cache.samples(app, config, options);
    const { word2vec } = await start();
    options.onProgress?.({ type: 'folder', folder });
    const results = await fitRun(app, config, folder, { ...options, report, cache, word2vec });
    return { folder, metrics: results.metrics, report: results.report, skipped: false };
  };
  return withFolder(folder, { marker: RUN_RECORD, resume }, work).finally(
    () => options.out ?? rmdir(folder).catch(() => undefined),
  );
}

async function chooseFolder(app: App, { out, name, resume }: TrainOptions): Promise<string> {
  if (out) return resolve(out);
  const prefix = name ? `${app.name}-${name}` : app.name;
  return (resume && (await latestFolder(prefix))) || newFolder(prefix);
}

async function finishedRun(folder: string, withReport: boolean): Promise<TrainedRun> {
  const metrics = await readMetrics(folder);
  const page = join(folder, 'report.html');
  const report = existsSync(page) ? page : withReport ? await rewriteReport(folder) : undefined;
  return { folder, metrics, report, skipped: true };
}
