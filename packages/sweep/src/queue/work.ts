import { once, setMaxListeners } from 'node:events';
import { statSync } from 'node:fs';
import { availableParallelism, hostname } from 'node:os';
import { join, resolve } from 'node:path';
import {
  type App,
  failureOf,
  InputError,
  isBusy,
  type Job,
  JobProcess,
  type JobResult,
  type PoolOptions,
  type Progress,
  type WorkerProgram,
} from '@openbell/experiment';
import type { Job as Entry } from 'bullmq';
import { admit, type Answer } from './messages';
import { briefly, queueName, type QueueWatch, type Redis, withRedis } from './redis';

/**
 * Training is in other processes, so this one is free to renew its claims often, and a dead worker's job soon goes to
 * another. A job that is handed out twice is harmless: its folder has a lock.
 */
const TIMING = { lockDuration: 10_000, stalledInterval: 5000, maxStalledCount: 5, runRetryDelay: 1000 };
const BUSY_RETRY_MS = 2000;
const PROGRESS_MS = 2000;

export interface WorkOptions extends Pick<PoolOptions, 'processes' | 'onProgress' | 'onResult'>, QueueWatch {
  /** A `redis://` or `rediss://` URL. */
  readonly redis: string;
  /** The shared folder. Jobs write inside it and nowhere else. */
  readonly folder: string;
  readonly worker: WorkerProgram;
  /** Once it aborts, the running jobs save their checkpoints and go back into the queue. */
  readonly signal: AbortSignal;
}

/** Runs the jobs of `sweep` with `redis`, a process per core, until `signal` aborts. */
export async function work(app: App, options: WorkOptions): Promise<void> {
  const root = resolve(options.folder);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`--folder ${root} is no folder. Give the shared folder that the sweep's --out lies in.`);
  }
  return withRedis(options.redis, options, (redis) => serve(redis, app, root, options));
}

async function serve(
  { bullmq, connection, address }: Redis,
  app: App,
  root: string,
  options: WorkOptions,
): Promise<void> {
  const { processes = availableParallelism(), signal, onNotice } = options;
  // Caches go into the folder too, and no model is downloaded.
  const env = { ...options.worker.env, OPENBELL_DATA_CACHE: join(root, '.openbell-cache'), HF_HUB_OFFLINE: '1' };
  const idle = Array.from({ length: processes }, () => new JobProcess({ ...options.worker, env }));
  const running = new Set<Promise<unknown>>();
  setMaxListeners(0, signal);

  async function train(job: Job, entry: Entry): Promise<JobResult> {
    const child = idle.pop() as JobProcess;
    let sentAt = 0;
    const onProgress = (progress: Progress): void => {
      options.onProgress?.(job, progress);
      if (progress.type !== 'step' || Date.now() - sentAt < PROGRESS_MS || connection.status !== 'ready') return;
      sentAt = Date.now();
      entry.updateProgress(progress).catch(() => undefined);
    };
    const run = child.run(job, { signal, onProgress });
    running.add(run);
    return run.finally(() => running.delete(run) && idle.push(child));
  }

  async function handle(entry: Entry, token?: string): Promise<Answer> {
    let result: JobResult | undefined;
    try {
      if (!signal.aborted) result = await train(admit(entry.data, root), entry);
    } catch (error) {
      result = {
        job: { name: entry.name, config: {}, digests: {}, folder: root },
        status: 'failed',
        error: failureOf(error),
      };
    }
    if (!result || isBusy(result) || (signal.aborted && result.error)) {
      await entry.moveToDelayed(Date.now() + (signal.aborted ? 0 : BUSY_RETRY_MS), token).catch(() => undefined);
      throw new bullmq.DelayedError();
    }
    options.onResult?.(result);
    const { status, error } = result;
    if (!error) return { status };
    // The cause may be this machine's own, unless it is the numbers.
    if (error.name !== 'DivergedError' && entry.attemptsMade + 1 < (entry.opts.attempts ?? 1))
      throw new Error(error.message);
    return { status, error: { ...error, message: `${error.message} (on ${hostname()})` } };
  }

  const worker = new bullmq.Worker(queueName(app), handle, { connection, concurrency: processes, ...TIMING });
  // Outages are announced by the connection, and a claim that is lost in one needs nothing done.
  worker.on('error', () => undefined);
  onNotice?.(`Waiting for jobs from Redis at ${address}, ${processes} at a time. They write inside ${root}.`);
  if (!signal.aborted) await once(signal, 'abort');

  await Promise.all(running);
  for (const child of idle) child.close();
  await briefly(worker.close());
  await briefly(worker.disconnect());
}
