import { cpus } from 'node:os';
import { join } from 'node:path';
import { Argument, Option, program } from 'commander';
import { condaEnvironment, setupBackend } from '@openbell/backend';
import { besidePyTorch, onWebAssembly } from './models';
import { WORKLOADS } from './workloads';

interface Options {
  readonly json?: boolean;
  readonly peer: boolean;
  readonly only?: string[];
  readonly seconds: number;
  readonly threads?: string;
}

const PARTS = ['models', 'wasm', 'words', 'commands', 'growth'] as const;
type Part = (typeof PARTS)[number];

async function peerPython(): Promise<string> {
  if (process.env.OPENBELL_PEER_PYTHON) return process.env.OPENBELL_PEER_PYTHON;
  console.error('Taking PyTorch and gensim from conda-forge. The first time, this can take minutes.');
  return join(await condaEnvironment('peer', ['pytorch=*=cpu*', 'numpy', 'gensim']), 'bin', 'python');
}

async function* rowsOf(part: Part, options: Options): AsyncGenerator<object> {
  const python = options.peer && (part === 'models' || part === 'words') ? await peerPython() : undefined;
  if (part === 'words') yield* await (await import('./words')).benchWords({ python });
  else if (part === 'commands') yield* await (await import('./commands')).benchCommands();
  else if (part === 'growth') yield* (await import('./growth')).benchGrowth();
  else {
    const time = part === 'wasm' ? onWebAssembly : besidePyTorch;
    for (const workload of options.only ?? Object.keys(WORKLOADS)) yield time(workload, { ...options, python });
  }
}

await program
  .name('pnpm bench')
  .description('Times the built packages. A ratio is how many times as fast as the peer they are.')
  .addArgument(new Argument('[part]', 'what to time').choices(PARTS).default('models'))
  .option('--json', 'print a line of JSON for each row')
  .option('--no-peer', 'leave PyTorch and gensim out')
  .addOption(new Option('--only <workloads...>', 'time these workloads alone').choices(Object.keys(WORKLOADS)))
  .option('--seconds <s>', 'how long to repeat each step', Number, 5)
  .option('--threads <n>', 'threads for both sides (default: one for each core)')
  .action(async (part: Part, options: Options) => {
    console.error(`${(await setupBackend({ log: console.error })).description}\n${cpus().length} × ${cpus()[0].model}`);
    const rows = [];
    for await (const row of rowsOf(part, options)) {
      rows.push(row);
      console[options.json ? 'log' : 'error'](JSON.stringify(row));
    }
    if (!options.json) console.table(rows);
  })
  .parseAsync();
