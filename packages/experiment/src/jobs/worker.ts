import { InputError } from '@openbell/market';
import type { App } from '../app';
import { resolveConfig } from '../config/resolve';
import type { Config } from '../config/schema';
import { DataCache } from '../data/cache';
import { differences } from '../folder/record';
import type { Watch } from '../progress';
import { train } from '../train';
import { failureOf, type FromWorker, type Job, type JobResult, type ToWorker } from './messages';

const STEP_MESSAGE_MS = 200;

/** Runs jobs in this process, and keeps their data for as long as they name the same files. */
export class JobRunner {
  private latest?: { digests: string; cache: DataCache };

  constructor(
    private readonly app: App,
    private readonly threads?: number,
  ) {}

  /** Makes a job's run, goes on with it, or finds it finished. A failure is a result, and is not thrown. */
  async run(job: Job, watch: Watch): Promise<JobResult> {
    const { app, threads } = this;
    try {
      const config = resolveConfig(app, job.config, { name: job.name, folder: job.folder });
      const cache = await this.cacheFor(job, config);
      const { skipped } = await train(app, config, {
        ...watch,
        cache,
        threads,
        report: false,
        out: job.folder,
        resume: true,
      });
      return { job, status: skipped ? 'skipped' : 'trained' };
    } catch (error) {
      return { job, status: 'failed', error: failureOf(error) };
    }
  }

  private async cacheFor(job: Job, config: Config): Promise<DataCache> {
    const digests = JSON.stringify(job.digests);
    const cache = this.latest?.digests === digests ? this.latest.cache : new DataCache();
    const [changed] = differences(job.digests, await cache.digests(config));
    this.latest = changed ? undefined : { digests, cache };
    if (!changed) return cache;
    throw new InputError(
      `data.${changed.key}: the files are not those that ${job.name} was planned on. ` +
        'Keep them as they are until all runs have ended, and the same on every machine.',
    );
  }
}

/** The other end of `runJobs`: runs the jobs that the parent process sends, on one thread, until it lets go. */
export function serveJobs(app: App): void {
  const runner = new JobRunner(app, 1);
  const stop = new AbortController();
  const send = (message: FromWorker): unknown => process.connected && process.send?.(message, () => undefined);
  let lastStep = 0;

  const onProgress: Watch['onProgress'] = (progress) => {
    if (progress.type === 'step' || progress.type === 'work') {
      if (Date.now() - lastStep < STEP_MESSAGE_MS) return;
      lastStep = Date.now();
    }
    send({ progress });
  };

  process.on('message', async (message: ToWorker) => {
    if ('stop' in message) stop.abort();
    else send({ result: await runner.run(message.job, { onProgress, signal: stop.signal }) });
  });
  // Signals reach every process of a terminal or a service. The parent answers them, or else it ends and lets go.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  process.on('disconnect', () => stop.abort());
}
