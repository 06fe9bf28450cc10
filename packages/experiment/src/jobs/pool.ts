import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { App } from '../app';
import { DataCache } from '../data/cache';
import type { Progress } from '../progress';
import type { FromWorker, Job, JobResult, ToWorker } from './messages';
import { runJob } from './worker';

/** A Node program that calls `serveJobs` with the same app. */
export interface WorkerProgram {
  readonly script: string;
  readonly args?: readonly string[];
}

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
  run(job: Job): Promise<JobResult>;
  close?(): void;
}

/**
 * Runs jobs, a process per core, and gives their results in the order of `jobs`. A process keeps the data that it
 * read last, so jobs on the same data belong next to each other. A job that fails holds up no other.
 */
export async function runJobs(app: App, jobs: readonly Job[], options: PoolOptions = {}): Promise<JobResult[]> {
  const { worker, processes = availableParallelism(), signal, onResult } = options;
  const count = Math.min(processes, jobs.length);
  const runners =
    worker && count > 1
      ? Array.from({ length: count }, () => new ChildRunner(worker, options))
      : [localRunner(app, options)];

  const results: JobResult[] = [];
  const waiting = jobs.entries();
  async function drain(runner: Runner): Promise<void> {
    for (const [position, job] of waiting) {
      if (signal?.aborted) break;
      results[position] = await runner.run(job);
      if (!signal?.aborted) onResult?.(results[position]);
    }
  }
  await Promise.all(runners.map((runner) => drain(runner).finally(() => runner.close?.())));
  signal?.throwIfAborted();
  return results;
}

function localRunner(app: App, { signal, onProgress }: PoolOptions): Runner {
  const cache = new DataCache();
  return { run: (job) => runJob(app, job, { cache, signal, onProgress: (progress) => onProgress?.(job, progress) }) };
}

/** One worker process, started again if a job takes it down. */
class ChildRunner implements Runner {
  private child?: ChildProcess;

  constructor(
    private readonly program: WorkerProgram,
    private readonly options: PoolOptions,
  ) {}

  run(job: Job): Promise<JobResult> {
    const { signal, onProgress } = this.options;
    if (!this.child?.connected) {
      // Its stdout goes to our stderr, since our stdout is for the result alone.
      this.child = fork(this.program.script, this.program.args, { stdio: ['ignore', 2, 2, 'ipc'] });
    }
    const child = this.child;
    const send = (message: ToWorker): unknown => child.send(message, () => undefined);
    const stop = (): unknown => send({ stop: true });

    return new Promise((resolve) => {
      const finish = (result: JobResult): void => {
        child.off('message', onMessage).off('exit', onExit).off('error', onError);
        signal?.removeEventListener('abort', stop);
        resolve(result);
      };
      const onMessage = (message: FromWorker): void =>
        'result' in message ? finish({ ...message.result, job }) : onProgress?.(job, message.progress);
      const onError = ({ message }: Error): void => {
        this.child = undefined;
        finish({ job, status: 'failed', error: { name: 'WorkerError', message } });
      };
      const onExit = (code: number | null, killedBy: string | null): void =>
        onError(new Error(`Its process ended with ${killedBy ?? `code ${code}`}. If memory ran out, lower --jobs.`));

      child.on('message', onMessage).on('exit', onExit).on('error', onError);
      signal?.addEventListener('abort', stop);
      send({ job });
    });
  }

  close(): void {
    if (this.child?.connected) this.child.disconnect();
  }
}
