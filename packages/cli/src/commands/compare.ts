import { parse } from 'node:path';
import type { Command } from 'commander';
import { jobsOption, outOption, reportFailedJobs, watchJobs } from '../jobs';
import { type CommonOptions, countUpTo, jsonOption, loadConfig, setOption } from '../options';
import { print } from '../output';
import type { Program } from '../program';
import { showComparison } from '../show/comparison';

interface Options extends CommonOptions {
  readonly models?: string[];
  readonly seeds?: number;
  readonly out?: string;
  readonly jobs?: number;
}

const names = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(/[,\s]+/).filter(Boolean)];

export function addCompare(root: Command, program: Program): void {
  root
    .command('compare')
    .description("train the paper's models and baselines on the same data, and compare them")
    .argument('<config>', 'a YAML config')
    .option('--models <a,b>', "the models to run (default: the paper's table)", names)
    .option('--seeds <n>', 'run each model with the seeds 1 to n (default: 1)', countUpTo(1000))
    .addOption(outOption())
    .addOption(jobsOption())
    .addOption(setOption())
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const { app, config } = await loadConfig(program, path, options);
      const { compare } = await import('@openbell/experiment');
      const { models, seeds, out, jobs: processes } = options;
      const plan = { models, seeds, out, processes, name: parse(path).name };
      const comparison = await watchJobs((watching) => compare(app, config, { ...plan, ...watching }));
      print({ ...comparison, failed: reportFailedJobs(comparison.failed) }, options, () => showComparison(comparison));
    });
}
