// Times the built `han` command on a simulated market of the HAN paper's size:
//   pnpm exec tsx tools/scale/time.ts FOLDER [--size 0.1] [--linked 1] [check] [train]...
// The market is written into FOLDER unless it is there. `train` is timed until training begins: name it twice to
// time it with the cache cold and warm. Memory is the peak resident size.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { generate } from './generate';

const HAN = fileURLToPath(new URL('../../apps/han/bin.js', import.meta.url));
/** Loaded into the command, to report its use of the machine when it ends or is stopped. */
const PROBE = `data:text/javascript,
  process.on('exit', () => console.error('usage', JSON.stringify(process.resourceUsage())));
  process.on('SIGUSR2', () => process.exit());`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: 'string', default: '1' }, linked: { type: 'string', default: '0.327' } },
});
const [path, ...commands] = positionals;
if (!path) throw new Error('Name a folder for the simulated market, which takes 1.3 GB at full size.');
const folder = resolve(path);
const config = join(folder, 'config.json');

async function time(command: string): Promise<string> {
  const scratch = mkdtempSync(join(folder, 'run-'));
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', PROBE, HAN, command, config], {
    cwd: scratch,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const closed = once(child, 'close');
  const elapsed = (): string => ((performance.now() - started) / 1000).toFixed(1);
  let seconds: string | undefined;
  let usage = '';
  for await (const line of createInterface(child.stderr)) {
    if (line.startsWith('usage ')) {
      const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(line.slice(6)) as NodeJS.ResourceUsage;
      usage = `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of CPU, ${Math.round(maxRSS / 1024)} MB`;
      continue;
    }
    console.error(`${elapsed()} s: ${line}`);
    if (!line.startsWith('Training ')) continue;
    seconds = elapsed();
    child.kill('SIGUSR2');
  }
  const [code] = await closed;
  rmSync(scratch, { recursive: true });
  if (code !== 0) throw new Error(`han ${command} failed.`);
  return `${command}: ${seconds ?? elapsed()} s, ${usage}`;
}

if (!existsSync(config)) await generate(folder, { size: Number(values.size), linked: Number(values.linked) });
for (const command of commands) console.log(await time(command));
