import type { JobResult, WorkerProgram } from '@openbell/experiment';
import { type Command, Option } from 'commander';
import { explainFailure } from './failure';
import { interruptible } from './interrupt';
import { countUpTo } from './options';
import { note } from './output';
import type { Program } from './program';
import { JobsView } from './show/jobs';

/** The hidden command with which this program serves as a process of the pool. */
const SERVE = 'serve-jobs';

export function addServeJobs(root: Command, program: Program): void {
  root.command(SERVE, { hidden: true }).action(async () => {
    const [app, { serveJobs }] = await Promise.all([program.loadApp(), import('@openbell/experiment')]);
    serveJobs(app);
  });
}

export const thisProgram = (): WorkerProgram => ({ script: process.argv[1], args: [SERVE] });

export const outOption = (): Option =>
  new Option('--out <dir>', 'the folder; runs that it holds are not done again (default: one under runs/)');

export const jobsOption = (): Option =>
  new Option('--jobs <n>', 'how many runs at once (default: one for each core)').argParser(countUpTo(1024));

type Watching = Omit<JobsView, 'meter'> & { signal: AbortSignal; worker: WorkerProgram };

/** Shows the progress of many runs, and lets Ctrl-C stop them. */
export function watchJobs<T>(work: (watching: Watching) => Promise<T>): Promise<T> {
  const view = new JobsView();
  return interruptible(
    () => 'To go on, run the same command again.',
    (signal) => work({ ...view, signal, worker: thisProgram() }),
  ).finally(() => view.meter.stop());
}

/** Says why each job failed, sets the exit code, and gives the list for `--json`. A fault of ours outranks bad input. */
export function reportFailedJobs(failed: readonly JobResult[]): { run: string; error?: string }[] {
  const codes = failed.flatMap(({ job, error }) => {
    if (!error) return [];
    const { text, exitCode } = explainFailure(error);
    note(`error: ${job.name} is left out. ${text}`);
    return [exitCode];
  });
  if (codes.length > 0) process.exitCode = Math.min(...codes);
  return failed.map(({ job, error }) => ({ run: job.name, error: error?.message }));
}
