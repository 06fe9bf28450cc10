import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { App } from '../app';
import type { Progress, Watch } from '../progress';
import { isBusy, type Job, type JobResult } from './messages';
import { JobProcess, type WorkerProgram } from './process';
import { JobRunner } from './worker';

const BUSY_RETRY_MS = 1000;

export interface PoolOptions {
  /** Without it, the jobs run in this process, one after another. */
  readonly worker?: WorkerProgram;
  /** How many jobs run at once. By default, one for each core. */
  readonly processes?: number;
  /** Once it aborts, the running jobs save their checkpoints, and its reason is thrown. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (job: Job, progress: Progress) => void;
  readonly onResult?: (result: JobResult) => void;
}

interface Runner {
  run(job: Job, watch: Watch): Promise<JobResult>;
  close?(): void;
}

/**
 * Runs jobs, a process per core, and gives their results in the order of `jobs`. A process keeps the data that it
 * read last, so jobs on the same data belong next to each other. A job that fails holds up no other.
 */
export async function runJobs(app: App, jobs: readonly Job[], options: PoolOptions = {}): Promise<JobResult[]> {
  const { worker, processes = availableParallelism(), signal, onProgress, onResult } = options;
  const count = Math.min(processes, jobs.length);
  const runners: Runner[] =
    worker && count > 1 ? Array.from({ length: count }, () => new JobProcess(worker)) : [new JobRunner(app)];
  if (signal) setMaxListeners(0, signal);

  const results: JobResult[] = [];
  const waiting = jobs.entries();
  async function drain(runner: Runner): Promise<void> {
    for (const [position, job] of waiting) {
      if (signal?.aborted) break;
      results[position] = await runWhenFree(runner, job, { signal, onProgress: (event) => onProgress?.(job, event) });
      if (!signal?.aborted) onResult?.(results[position]);
    }
  }
  await Promise.all(runners.map((runner) => drain(runner).finally(() => runner.close?.())));
  signal?.throwIfAborted();
  return results;
}

/** A process of an earlier call may still be at the same job. */
async function runWhenFree(runner: Runner, job: Job, watch: Watch): Promise<JobResult> {
  for (;;) {
    const result = await runner.run(job, watch);
    if (!isBusy(result) || watch.signal?.aborted) return result;
    watch.onProgress?.({ type: 'warning', text: `${job.name} is in use by another process. Waiting for it.` });
    await setTimeout(BUSY_RETRY_MS);
  }
}
