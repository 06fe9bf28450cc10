import type { App } from '../app';
import { resolveConfig } from '../config/resolve';
import { DataCache } from '../data/cache';
import { train, type TrainOptions } from '../train';
import { failureOf, type FromWorker, type Job, type JobResult, type ToWorker } from './messages';

const STEP_MESSAGE_MS = 200;

/** Makes a job's run, goes on with it, or finds it finished. A failure is a result, and is not thrown. */
export async function runJob(app: App, job: Job, options: Omit<TrainOptions, 'out' | 'resume'>): Promise<JobResult> {
  try {
    const config = resolveConfig(app, job.config, { name: job.name, folder: job.folder });
    const { skipped } = await train(app, config, { report: false, ...options, out: job.folder, resume: true });
    return { job, status: skipped ? 'skipped' : 'trained' };
  } catch (error) {
    return { job, status: 'failed', error: failureOf(error) };
  }
}

/** The other end of `runJobs`: runs the jobs that the parent process sends, on one thread, until it lets go. */
export function serveJobs(app: App): void {
  const cache = new DataCache();
  const stop = new AbortController();
  const send = (message: FromWorker): unknown => process.connected && process.send?.(message, () => undefined);
  let lastStep = 0;

  const onProgress: TrainOptions['onProgress'] = (progress) => {
    if (progress.type === 'step' || progress.type === 'work') {
      if (Date.now() - lastStep < STEP_MESSAGE_MS) return;
      lastStep = Date.now();
    }
    send({ progress });
  };

  process.on('message', async (message: ToWorker) => {
    if ('stop' in message) stop.abort();
    else send({ result: await runJob(app, message.job, { cache, onProgress, signal: stop.signal, threads: 1 }) });
  });
  // Ctrl-C reaches every process of the terminal, and a parent that is killed leaves no one to say stop.
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => stop.abort());
}
