import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { App } from '../app';
import { RUNS, withFolder } from '../folder/claim';
import { isLock } from '../folder/lock';
import { startOrMatch, type StartRecord } from '../folder/record';
import { RUN_RECORD } from '../train';
import type { Job, JobResult } from './messages';
import { type PoolOptions, runJobs } from './pool';

/** The file that marks the folder of a comparison or of a sweep. */
export const batchRecord = (kind: Batch<Job, unknown>['kind']): string => `${kind}-plan.json`;

export interface BatchOptions extends PoolOptions {
  /** By default, a folder under `runs/` that is the same for the same config and data. */
  readonly out?: string;
  /** What that folder is called, such as the config file's name. */
  readonly name?: string;
  readonly onPlan?: (jobs: readonly Job[]) => void;
}

/** Many runs under one folder, and what is made of them. */
export interface Batch<J extends Omit<Job, 'folder'>, Result> {
  readonly kind: 'compare' | 'sweep';
  /** What all the runs have in common. The folder is held to it. */
  readonly record: StartRecord;
  /** Each one's name is its run folder, inside the batch's. */
  readonly jobs: readonly J[];
  /** By default, `runJobs` with the batch's options. */
  run?(jobs: readonly Job[], folder: string): Promise<JobResult[]>;
  /** It is called if at least one run has finished. */
  finish(folder: string, finished: readonly (J & Job)[], failed: readonly JobResult[]): Promise<Result>;
}

/** A few hex digits that change with any plain data. */
export const shortDigest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);

/** Holds the folder, makes the runs that it lacks, and hands them to `finish`. */
export async function runBatch<J extends Omit<Job, 'folder'>, Result>(
  app: App,
  batch: Batch<J, Result>,
  options: BatchOptions,
): Promise<Result> {
  const { kind, record } = batch;
  const { out, name = 'data' } = options;
  const folder = resolve(out ?? join(RUNS, `${app.name}-${kind}-${name}-${shortDigest(record)}`));
  const jobs = batch.jobs.map((job) => ({ ...job, folder: join(folder, job.name) }));
  const marker = batchRecord(kind);

  return withFolder(folder, { marker, resume: true }, async () => {
    const fresh = !existsSync(join(folder, marker));
    await startOrMatch(folder, marker, record);
    options.onPlan?.(jobs);
    const results = await (batch.run?.(jobs, folder) ?? runJobs(app, jobs, options));
    const failed = results.filter(({ status }) => status === 'failed');
    const finished = jobs.filter((_, k) => results[k].status !== 'failed');
    if (finished.length > 0) return batch.finish(folder, finished, failed);
    if (fresh) await forgetIfUnused(folder);
    throw Object.assign(new Error(), failed[0].error);
  });
}

/** A batch whose data was refused has no run yet, and must not hold its folder against the mended config. */
async function forgetIfUnused(folder: string): Promise<void> {
  const names = await readdir(folder, { recursive: true });
  if (names.some((name) => name.endsWith(RUN_RECORD))) return;
  for (const name of await readdir(folder)) if (!isLock(name)) await rm(join(folder, name), { recursive: true });
}
