// Times the built `han` on a simulated market of the HAN paper's size, after `pnpm bundle`:
//   pnpm exec tsx tools/scale/time.ts FOLDER [--size 0.1] [--linked 1] [--word2vec] check train train epoch
// The market is written into FOLDER unless it is there. `train` is timed until its first step is done, and `epoch` is the
// whole command with one epoch. Both have random vectors from a file unless --word2vec is given, and their cache in
// FOLDER/cache. Memory is the peak resident size.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { generate } from './generate';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1' },
    linked: { type: 'string', default: '0.327' },
    word2vec: { type: 'boolean' },
  },
});
const [path, ...commands] = positionals;
if (!path) throw new Error('Name a folder for the simulated market, which takes 1.4 GB at full size.');
const folder = resolve(path);
const config = join(folder, 'config.json');

const han = (file: string): URL => new URL(`../../apps/han/${file}`, import.meta.url);
const set = values.word2vec ? [] : [`data.vectors=${join(folder, 'vectors.bin')}`];
const firstStep = `import { train } from '${han('dist/index.js')}';
  const onProgress = ({ type }) => type === 'step' && process.exit();
  await train(${JSON.stringify(config)}, { set: ${JSON.stringify(set)}, onProgress });`;
const COMMANDS: Record<string, string[]> = {
  check: [fileURLToPath(han('bin.js')), 'check', config],
  train: ['--input-type=module', '--eval', firstStep],
  epoch: [fileURLToPath(han('bin.js')), 'train', config, ...[...set, 'train.epochs=1'].flatMap((x) => ['--set', x])],
};
/** Loaded into the command, to report its use of the machine on a pipe of its own. */
const PROBE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

async function time(command: string): Promise<string> {
  if (!(command in COMMANDS)) throw new Error(`"${command}" is not one of ${Object.keys(COMMANDS).join(', ')}.`);
  const cwd = mkdtempSync(join(folder, 'run-'));
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  const child = spawn(process.execPath, ['--import', PROBE, ...COMMANDS[command]], {
    cwd,
    env: { ...process.env, OPENBELL_DATA_CACHE: join(folder, 'cache') },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  // The command names each stage as it begins. Between these two, the model trains and scores validation.
  const began: Record<string, number> = {};
  createInterface({ input: child.stderr as Readable }).on('line', (line) => {
    began[line.split(' ')[0]] = elapsed();
    console.error(`${elapsed().toFixed(0)} s: ${line}`);
  });
  const [usage, [status]] = await Promise.all([text(child.stdio[3] as Readable), once(child, 'close')]);
  const seconds = elapsed();
  rmSync(cwd, { recursive: true });
  if (status !== 0) throw new Error(`${command} failed.`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(usage) as NodeJS.ResourceUsage;
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  const epoch = began.Evaluating - began.Training;
  const share = epoch ? `, ${epoch.toFixed(1)} s (${Math.round((100 * epoch) / seconds)}%) in the epoch` : '';
  return `${command}: ${seconds.toFixed(1)} s${share}, ${cpu.toFixed(1)} s of CPU, ${Math.round(maxRSS / 1024)} MB`;
}

if (!existsSync(config)) await generate(folder, { size: Number(values.size), linked: Number(values.linked) });
for (const command of commands) console.log(await time(command));
