import { type ChildProcess, fork } from 'node:child_process';
import type { Watch } from '../progress';
import type { FromWorker, Job, JobResult, ToWorker } from './messages';

/** A Node program that calls `serveJobs` with the same app. */
export interface WorkerProgram {
  readonly script: string;
  readonly args?: readonly string[];
  /** Variables to add to its environment. */
  readonly env?: Readonly<Record<string, string>>;
}

/** One process that runs a job at a time. It starts with the first, and again if a job takes it down. */
export class JobProcess {
  private child?: ChildProcess;

  constructor(private readonly program: WorkerProgram) {}

  run(job: Job, { signal, onProgress }: Watch = {}): Promise<JobResult> {
    if (!this.child?.connected) {
      const { script, args, env } = this.program;
      // Its stdout goes to our stderr, since our stdout is for the result alone.
      this.child = fork(script, args, { stdio: ['ignore', 2, 2, 'ipc'], env: { ...process.env, ...env } });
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
        'result' in message ? finish({ ...message.result, job }) : onProgress?.(message.progress);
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
