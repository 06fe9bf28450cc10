import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { type App, isFinished, type Job, type JobResult, type PoolOptions } from '@openbell/experiment';
import type { Job as Entry, JobType, Queue } from 'bullmq';
import { type Answer, answer, step } from './messages';
import { briefly, queueName, type QueueWatch, type Redis, unlessAborted } from './redis';

const POLL_MS = 500;
const COUNT_MS = 5000;
/** A network file system may show another machine's files this much later. */
const VISIBLE_MS = 90_000;
const ENDED: JobType[] = ['completed', 'failed'];
const HELD: JobType[] = ['waiting', 'active', 'delayed'];

type Options = Pick<PoolOptions, 'onProgress' | 'onResult'> & QueueWatch;

/**
 * Has workers run the jobs, and gives their results in the order of `jobs`. The folders say what is done, and the queue
 * only who does the rest: a job that the server forgets is sent again, under the same id.
 */
export async function dispatch(
  redis: Redis,
  app: App,
  sweep: string,
  jobs: readonly Job[],
  options: Options,
): Promise<JobResult[]> {
  const queue = new redis.bullmq.Queue(queueName(app), { connection: redis.connection });
  queue.on('error', () => undefined);
  const dispatcher = new Dispatcher(queue, sweep, jobs, options);
  try {
    return await unlessAborted(dispatcher.run(), options.signal);
  } finally {
    await briefly(dispatcher.withdraw().finally(() => queue.close()));
  }
}

class Dispatcher {
  private readonly pending = new Map<string, Job>();
  private readonly results = new Map<Job, JobResult>();
  private readonly answeredAt = new Map<string, number>();
  private counted = { at: Date.now(), none: false };

  constructor(
    private readonly queue: Queue,
    private readonly sweep: string,
    private readonly jobs: readonly Job[],
    private readonly options: Options,
  ) {}

  async run(): Promise<JobResult[]> {
    for (const job of this.jobs)
      this.pending.set(
        createHash('sha256')
          .update(JSON.stringify(this.dataOf(job)))
          .digest('hex'),
        job,
      );
    // Answers to an earlier call are out of date: what failed then is tried again.
    for (const id of await this.ids(ENDED)) await this.queue.remove(id);
    for (const [id, job] of this.pending) if (isFinished(job.folder)) this.settle(id, { status: 'skipped' });

    while (this.pending.size > 0) {
      this.options.signal?.throwIfAborted();
      await this.sendMissing();
      await setTimeout(POLL_MS);
      await this.follow();
      await this.countWorkers();
      for (const entry of await this.entries(ENDED)) await this.collect(entry);
    }
    return this.jobs.map((job) => this.results.get(job) as JobResult);
  }

  /** Takes back the jobs that no worker has begun. */
  async withdraw(): Promise<void> {
    await Promise.all([...this.pending.keys()].map((id) => this.queue.remove(id)));
  }

  private dataOf({ name, config, digests }: Job): object {
    return { sweep: this.sweep, name, config, digests };
  }

  /** Those of our open jobs that are in one of these states. Other sweeps may share the queue. */
  private async ids(states: JobType[]): Promise<string[]> {
    return (await this.queue.getRanges(states, 0, -1)).filter((id) => this.pending.has(id));
  }

  private async entries(states: JobType[]): Promise<(Entry & { id: string })[]> {
    const entries = await Promise.all((await this.ids(states)).map((id) => this.queue.getJob(id)));
    return entries.filter((entry): entry is Entry & { id: string } => entry !== undefined);
  }

  private async sendMissing(): Promise<void> {
    const known = new Set(await this.ids([...HELD, ...ENDED]));
    const missing = [...this.pending].filter(([id]) => !known.has(id));
    if (missing.length === 0) return;
    const opts = { attempts: 3, backoff: { type: 'fixed', delay: 2000 } };
    await this.queue.addBulk(
      missing.map(([jobId, job]) => ({ name: job.name, data: this.dataOf(job), opts: { ...opts, jobId } })),
    );
  }

  /** Passes on how far the running jobs are. */
  private async follow(): Promise<void> {
    for (const { id, progress } of await this.entries(['active'])) {
      const { data } = step.safeParse(progress);
      if (data) this.options.onProgress?.(this.pending.get(id) as Job, data);
    }
  }

  /** Says so once when no worker is left. A server that does not list its clients leaves that open. */
  private async countWorkers(): Promise<void> {
    if (Date.now() - this.counted.at < COUNT_MS) return;
    const none = (await this.queue.getWorkersCount().catch(() => NaN)) === 0;
    if (none && !this.counted.none)
      this.options.onNotice?.('No worker is connected. Start one with the `worker` command.');
    this.counted = { at: Date.now(), none };
  }

  private async collect({ id, returnvalue, failedReason }: Entry & { id: string }): Promise<void> {
    const { folder } = this.pending.get(id) as Job;
    const failure = (message: string): Answer => ({ status: 'failed', error: { name: 'WorkerError', message } });
    let given =
      answer.safeParse(returnvalue).data ?? failure(`It was given up, as its workers kept dying (${failedReason}).`);
    if (isFinished(folder)) {
      // It was not there at the start, so a worker made it, though perhaps another than the one that answered.
      given = { status: 'trained' };
    } else if (given.status !== 'failed') {
      if (!this.answeredAt.has(id)) this.answeredAt.set(id, Date.now());
      if (Date.now() - (this.answeredAt.get(id) as number) < VISIBLE_MS) return;
      given = failure(`A worker finished it, but ${folder} does not show it here. Share that folder between machines.`);
    }
    this.settle(id, given);
    await this.queue.remove(id);
  }

  private settle(id: string, given: Answer): void {
    const job = this.pending.get(id) as Job;
    const result = { ...given, job };
    this.pending.delete(id);
    this.results.set(job, result);
    this.options.onResult?.(result);
  }
}
