import type { DataReport } from '@openbell/experiment';
import type { Command } from 'commander';
import { type CommonOptions, jsonOption, loadConfig, setOption } from '../options';
import { note, print } from '../output';
import type { Program } from '../program';
import { showAccount, showDataReport } from '../show/data';

export function addCheck(root: Command, program: Program): void {
  root
    .command('check')
    .description('read the data, and say what was read, dropped and labelled')
    .argument('<config>', 'a YAML config')
    .option('--samples <file>', 'write each stock and day with news to this CSV file')
    .addOption(setOption('data.timezone=UTC'))
    .addOption(jsonOption())
    .action(async (path: string, options: CommonOptions & { samples?: string }) => {
      const { app, config } = await loadConfig(program, path, options);
      const { check } = await import('@openbell/experiment');
      let account: DataReport['account'] | undefined;
      try {
        const report = await check(app, config, {
          samples: options.samples,
          onProgress(progress) {
            if (progress.type === 'read') account = progress.account;
            if (progress.type === 'warning') note(`warning: ${progress.text}`);
          },
        });
        print(report, options, showDataReport);
      } catch (error) {
        // When nothing is left to learn from, what was dropped is the explanation.
        if (account) note(showAccount(account).join('\n'));
        throw error;
      }
    });
}
