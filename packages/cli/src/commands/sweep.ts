import { dirname, parse } from 'node:path';
import type { Job, JobResult, Progress } from '@openbell/experiment';
import { type Command, Option } from 'commander';
import { interruptible } from '../interrupt';
import { jobsOption, outOption, reportFailedJobs, thisProgram, watchJobs } from '../jobs';
import { type CommonOptions, jsonOption, loadConfig, setOption } from '../options';
import { note, print } from '../output';
import type { Program } from '../program';
import { showSweep } from '../show/sweep';
import { showEpoch } from '../show/training';

interface SweepOptions extends CommonOptions {
  readonly out?: string;
  readonly jobs?: number;
  readonly redis?: string;
}

export function addSweep(root: Command, program: Program): void {
  root
    .command('sweep')
    .description("search the config's sweep section over seeds and walk-forward folds")
    .argument('<config>', 'a YAML config')
    .addOption(outOption())
    .addOption(jobsOption())
    .addOption(new Option('--redis <url>', 'send the runs to the workers on this Redis server').conflicts('jobs'))
    .addOption(setOption('sweep.seeds=3'))
    .addOption(jsonOption())
    .action(async (path: string, options: SweepOptions) => {
      const { app, config } = await loadConfig(program, path, options);
      const { sweep } = await import('@openbell/sweep');
      const { out, redis, jobs: processes } = options;
      const plan = { out, redis, processes, name: parse(path).name, base: dirname(path) };
      const result = await watchJobs((watching) => sweep(app, config, { ...plan, ...watching }));
      const { metrics, ...rest } = result;
      print({ ...metrics, ...rest, failed: reportFailedJobs(result.failed) }, options, () => showSweep(result));
    });
}

export function addWorker(root: Command, program: Program): void {
  root
    .command('worker')
    .description('train the runs that sweep --redis sends, until stopped')
    .requiredOption('--redis <url>', 'the Redis server, such as redis://queue-host:6379')
    .option('--folder <dir>', 'the shared folder; jobs write inside it only', '.')
    .addOption(jobsOption())
    .action(async ({ jobs: processes, ...place }: { redis: string; folder: string; jobs?: number }) => {
      const [app, { work }] = await Promise.all([program.loadApp(), import('@openbell/sweep')]);
      const options = { ...place, processes, worker: thisProgram(), onNotice: note, onProgress, onResult };
      await interruptible(
        () => '',
        (signal) => work(app, { ...options, signal }),
      );
      note('Stopped. Unfinished runs go on with the next worker.');
    });
}

function onProgress({ name }: Job, progress: Progress): void {
  if (progress.type === 'backend') note(`${name}: started. Backend: ${progress.description}`);
  if (progress.type === 'warning') note(`${name}: warning: ${progress.text}`);
  if (progress.type === 'epoch') note(`${name}: ${showEpoch(progress.record)}`);
}

function onResult({ job, status, error }: JobResult): void {
  note(`${job.name}: ${status === 'skipped' ? 'already done' : status}${error ? `. ${error.message}` : ''}`);
}
