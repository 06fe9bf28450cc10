import { parse } from 'node:path';
import type { JobResult, WorkerProgram } from '@openbell/experiment';
import type { Command } from 'commander';
import { explainFailure } from '../failure';
import { interruptible } from '../interrupt';
import { type CommonOptions, countUpTo, jsonOption, loadConfig, setOption } from '../options';
import { note, print } from '../output';
import type { Program } from '../program';
import { JobsView, showComparison } from '../show/comparison';

interface Options extends CommonOptions {
  readonly models?: string[];
  readonly seeds?: number;
  readonly out?: string;
  readonly jobs?: number;
}

/** The hidden command with which this program serves as a process of the pool. */
const SERVE = 'serve-jobs';

const thisProgram = (): WorkerProgram => ({ script: process.argv[1], args: [SERVE] });

const names = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(/[,\s]+/).filter(Boolean)];

export function addCompare(root: Command, program: Program): void {
  root
    .command('compare')
    .description("train the paper's models and baselines on the same data, and compare them")
    .argument('<config>', 'a YAML config')
    .option('--models <a,b>', "the models to run (default: the paper's table)", names)
    .option('--seeds <n>', 'run each model with the seeds 1 to n (default: 1)', countUpTo(1000))
    .option('--out <dir>', 'the folder; runs that it holds are not done again (default: one under runs/)')
    .option('--jobs <n>', 'how many runs at once (default: one for each core)', countUpTo(1024))
    .addOption(setOption())
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const { app, config } = await loadConfig(program, path, options);
      const { compare } = await import('@openbell/experiment');
      const { models, seeds, out, jobs: processes } = options;
      const { meter, onPlan, onProgress, onResult } = new JobsView();
      const plan = { models, seeds, out, processes, name: parse(path).name, worker: thisProgram() };
      const comparison = await interruptible(
        () => 'To go on, run the same command again.',
        (signal) => compare(app, config, { ...plan, signal, onPlan, onProgress, onResult }),
      ).finally(() => meter.stop());
      const failed = comparison.failed.map(({ job, error }) => ({ run: job.name, error: error?.message }));
      print({ ...comparison, failed }, options, () => showComparison(comparison));
      process.exitCode = reportFailedJobs(comparison.failed);
    });

  root.command(SERVE, { hidden: true }).action(async () => {
    const [app, { serveJobs }] = await Promise.all([program.loadApp(), import('@openbell/experiment')]);
    serveJobs(app);
  });
}

/** Says why each job failed, and gives the exit code: a fault of ours outranks one in the input. */
function reportFailedJobs(failed: readonly JobResult[]): number {
  const codes = failed.flatMap(({ job, error }) => {
    if (!error) return [];
    const { text, exitCode } = explainFailure(error);
    note(`error: ${job.name} is left out. ${text}`);
    return [exitCode];
  });
  return codes.length > 0 ? Math.min(...codes) : 0;
}
