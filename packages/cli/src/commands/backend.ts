import type { Command } from 'commander';
import { type CommonOptions, jsonOption } from '../options';
import { note, print } from '../output';
import { table } from '../show/text';

export function addBackendCommands(root: Command): void {
  root
    .command('setup')
    .description('set up the native TensorFlow backend')
    .addOption(jsonOption())
    .action(async (options: CommonOptions) => {
      const { setupBackend } = await import('@openbell/experiment');
      print(await setupBackend({ log: note }), options, ({ description }) => [description]);
    });

  root
    .command('doctor')
    .description('say which backend loads, and why another does not')
    .addOption(jsonOption())
    .action(async (options: CommonOptions) => {
      const { diagnose } = await import('@openbell/experiment');
      print(await diagnose(), options, ({ chosen, backends }) => [
        ...table(
          backends.map(({ name, loads, detail }) => [name, loads ? 'loads' : 'does not load', detail]),
          [0, 1, 2],
        ),
        `In use: ${chosen}`,
      ]);
    });
}
