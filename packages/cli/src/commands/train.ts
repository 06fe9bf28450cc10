import { join, parse } from 'node:path';
import type { App, Config, TrainedRun, TrainOptions } from '@openbell/experiment';
import type { Command } from 'commander';
import { interruptible } from '../interrupt';
import { type CommonOptions, jsonOption, loadConfig, setOption } from '../options';
import { note, print } from '../output';
import type { Program } from '../program';
import { Meter } from '../show/meter';
import { shortPath } from '../show/text';
import { showProgress, showRun } from '../show/training';

interface Options extends CommonOptions {
  readonly out?: string;
  readonly resume?: boolean;
}

export function addTrain(root: Command, program: Program): void {
  root
    .command('train')
    .description('train, evaluate and write the run folder')
    .argument('<config>', 'a YAML config')
    .option('--out <run>', 'the run folder (default: a new one under runs/)')
    .option('--resume', 'go on from where the run stopped (without --out: the latest run of this config)')
    .addOption(setOption())
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const { app, config } = await loadConfig(program, path, options);
      const { out, resume } = options;
      const advice = (folder: string): string => `To go on, run the same command with --out ${folder} --resume`;
      const run = await watchTraining(app, config, { out, resume, name: parse(path).name }, advice);
      print(flatten(run), options, () => showRun(run));
    });
}

export function addDemo(root: Command, program: Program): void {
  root
    .command('demo')
    .description('write a simulated market and its config, then train on those files')
    .option('--out <dir>', 'the folder for the files and the run (default: a new one under runs/)')
    .addOption(setOption())
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const [app, { readConfig, writeDemo }] = await Promise.all([program.loadApp(), import('@openbell/experiment')]);
      const demo = await writeDemo(app, options);
      note(`Wrote a simulated market, and its config: ${shortPath(demo.config)}`);
      const advice = (folder: string): string =>
        `To go on: ${program.name} train ${shortPath(demo.config)} --out ${folder} --resume`;
      const run = await watchTraining(app, readConfig(app, demo.config), { out: join(demo.folder, 'run') }, advice);
      print({ ...flatten(run), config: demo.config }, options, () => showRun(run));
    });
}

/** A run for `--json`: its metrics.json, and where it is. */
function flatten({ metrics, ...run }: TrainedRun): object {
  return { ...run, ...metrics };
}

async function watchTraining(
  app: App,
  config: Config,
  options: TrainOptions,
  advice: (folder: string) => string,
): Promise<TrainedRun> {
  const { train } = await import('@openbell/experiment');
  const meter = new Meter();
  let folder = options.out ?? '';
  const onProgress: TrainOptions['onProgress'] = (progress) => {
    if (progress.type === 'folder') folder = progress.folder;
    showProgress(meter, progress);
  };
  return interruptible(
    () => advice(shortPath(folder)),
    (signal) => train(app, config, { ...options, signal, onProgress }),
  ).finally(() => meter.stop());
}
