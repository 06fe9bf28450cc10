import type { Job, JobResult, Progress } from '@openbell/experiment';
import { Meter } from './meter';
import { shareDone, showProgress } from './training';

/** Follows many runs at once: one bar for all, a line for each that ends, and each notice once. */
export class JobsView {
  readonly meter = new Meter();
  private readonly running = new Map<string, number>();
  private readonly said = new Set<string>();
  private total = 0;
  private ended = 0;
  private skipped = 0;

  readonly onPlan = (jobs: readonly Job[]): void => {
    this.total = jobs.length;
  };

  readonly onProgress = (job: Job, progress: Progress): void => {
    if (progress.type === 'step') {
      this.running.set(job.name, shareDone(progress));
      this.update();
    } else if (['backend', 'warning', 'read', 'samples'].includes(progress.type)) {
      const notice = JSON.stringify(progress);
      if (!this.said.has(notice)) showProgress(this.meter, progress);
      this.said.add(notice);
    }
  };

  readonly onResult = ({ job, status }: JobResult): void => {
    this.running.delete(job.name);
    this.ended++;
    if (status === 'skipped') this.skipped++;
    this.meter.say(`${this.ended}/${this.total} ${job.name}: ${status === 'skipped' ? 'already done' : status}`);
  };

  readonly onNotice = (text: string): void => this.meter.say(text);

  private update(): void {
    const partial = [...this.running.values()].reduce((sum, share) => sum + share, 0);
    const share = (this.ended - this.skipped + partial) / (this.total - this.skipped);
    this.meter.update(share, `${this.ended}/${this.total} runs`);
  }
}
