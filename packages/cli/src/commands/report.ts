import { resolve } from 'node:path';
import type { Command } from 'commander';
import { type CommonOptions, jsonOption } from '../options';
import { print } from '../output';

export function addReport(root: Command): void {
  root
    .command('report')
    .description('write the HTML report of a run or a comparison again')
    .argument('<dir>', 'its folder')
    .addOption(jsonOption())
    .action(async (folder: string, options: CommonOptions) => {
      const { rewriteReport } = await import('@openbell/experiment');
      print({ report: await rewriteReport(resolve(folder)) }, options, ({ report }) => [`Report: ${report}`]);
    });
}
