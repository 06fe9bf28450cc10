import type { App } from '@openbell/experiment';
import { Command, CommanderError } from 'commander';
import { addBackendCommands } from './commands/backend';
import { addCheck } from './commands/check';
import { addCompare } from './commands/compare';
import { addPredict } from './commands/predict';
import { addReport } from './commands/report';
import { addSweep, addWorker } from './commands/sweep';
import { addDemo, addTrain } from './commands/train';
import { reportFailure } from './failure';
import { enterCallersFolder } from './folder';
import { addServeJobs } from './jobs';
import { withoutPasswords } from './output';

/** An app's command line. Nothing but the parser is loaded until a command runs, so help comes at once. */
export interface Program {
  readonly name: string;
  readonly description: string;
  readonly version: string;
  loadApp(): Promise<App>;
}

const COMMANDS = [
  addDemo,
  addCheck,
  addTrain,
  addPredict,
  addCompare,
  addSweep,
  addWorker,
  addReport,
  addBackendCommands,
  addServeJobs,
];

/** Runs the command in `process.argv`, and sets the exit code: 2 for the user's input, 1 for a fault of ours. */
export async function runProgram(program: Program): Promise<void> {
  const root = new Command(program.name)
    .description(program.description)
    .version(program.version)
    .showHelpAfterError(`Try \`${program.name} --help\`.`)
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .exitOverride();
  for (const add of COMMANDS) add(root, program);
  root.addHelpText('after', `\nNew here? Run \`${program.name} demo\`.`);

  // A reader such as `head` may close the pipe early, which is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    enterCallersFolder();
    await root.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else process.exitCode = reportFailure(error);
  }
}
