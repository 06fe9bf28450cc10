import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { type App, readConfig, writeCsv, writeDemo } from '@openbell/experiment';
import { app as han } from '@openbell/han';
import { app as lstmRgcn } from '@openbell/lstm-rgcn';

export interface CommandTiming {
  readonly work: string;
  readonly ours_ms: number;
  readonly beside_ms?: number;
  readonly target: string;
}

/** The files hold a year of 500 simulated stocks, which begins on 2021-01-04. */
const MARKET = { days: 250, sectors: 50, stocksPerSector: 10 };
const OPEN = '2021-12-16';
/** A few days of training give a model of the same size. */
const BRIEF = ['split.start=2021-06-01', 'split.validation=2021-06-08', 'split.test=none', 'split.end=2021-06-09'];
/** Simulated news has few words. A saved model has as many as real news would give it. */
const VOCABULARY = 40_000;

/** Runs an app's real command in a new process, and gives the time until it has ended. */
async function timed(app: App, folder: string, args: string[]): Promise<{ ms: number; stdout: string }> {
  const bin = join(dirname(createRequire(import.meta.url).resolve(`@openbell/${app.name}/package.json`)), 'bin.js');
  const env = { ...process.env, INIT_CWD: folder, OPENBELL_DATA_CACHE: join(folder, 'cache') };
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, [bin, ...args], {
    cwd: folder,
    env,
    maxBuffer: 2 ** 26,
  });
  return { ms: performance.now() - start, stdout };
}

async function medianOf(count: number, run: () => Promise<{ ms: number }>): Promise<number> {
  const times: number[] = [];
  while (times.length < count) times.push((await run()).ms);
  return times.sort((a, b) => a - b)[count >> 1];
}

const sets = (settings: string[]): string[] => settings.flatMap((text) => ['--set', text]);

async function benchPredict(app: App, folder: string): Promise<CommandTiming> {
  // Without the demo's small settings, the sizes are the defaults, which are the paper's.
  const demo = { market: app.demo?.market ?? 'us', simulation: MARKET };
  const { config } = await writeDemo({ ...app, demo }, { out: join(folder, 'large') });
  const { data } = readConfig(app, config);
  const code = data.market === 'china' ? '610001.SH' : '1001.T';
  const words = (k: number): string => Array.from({ length: 20 }, (_, i) => `w${20 * k + i}`).join(' ');
  const rows = Array.from({ length: VOCABULARY / 20 }, (_, k) => ['2021-06-02T03:00:00Z', code, words(k)]);
  await writeCsv(join(folder, 'words.csv'), ['time', 'codes', 'headline'], rows);
  const news = `data.news=${JSON.stringify([data.news, 'words.csv'].flat())}`;
  const settings = [...BRIEF, news, 'train.epochs=1', 'data.word2vec.epochs=1', 'data.word2vec.minCount=1'];
  await timed(app, folder, ['train', config, '--out', 'run', ...sets(settings)]);

  const args = ['predict', 'run', '--date', OPEN, '--news', String(data.news), '--json'];
  const { length } = JSON.parse((await timed(app, folder, args)).stdout).predictions;
  const ours_ms = await medianOf(3, () => timed(app, folder, args));
  return { work: `${app.name} predict, ${length} of 500 simulated stocks, cold start`, ours_ms, target: '3 s' };
}

async function benchCompare(app: App, folder: string): Promise<CommandTiming> {
  const { config } = await writeDemo(app, { out: join(folder, 'demo') });
  const compare = async (out: string, ...more: string[]): Promise<number> =>
    (await timed(app, folder, ['compare', config, '--out', out, ...more])).ms;
  // This fills the cache of word vectors, so that neither side pays for them.
  await compare('warm', '--models', 'majority');
  const four = ['--models', app.defaults.model, '--seeds', '4'];
  const beside_ms = await compare('in-turn', ...four, '--jobs', '1');
  const ours_ms = await compare('at-once', ...four);
  return {
    work: `${app.name} compare --seeds 4 on the demo, beside --jobs 1`,
    ours_ms,
    beside_ms,
    target: '1.6×',
  };
}

/** Times the built commands on simulated markets in a temporary folder. */
export async function benchCommands(): Promise<CommandTiming[]> {
  const root = await mkdtemp(join(tmpdir(), 'openbell-bench-'));
  const timings: CommandTiming[] = [];
  try {
    for (const app of [han, lstmRgcn]) {
      const folder = join(root, app.name);
      await mkdir(folder);
      const ours_ms = await medianOf(9, () => timed(app, folder, ['--help']));
      timings.push({ work: `${app.name} --help`, ours_ms, target: '0.3 s' });
      timings.push(await benchPredict(app, folder), await benchCompare(app, folder));
    }
    return timings;
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}
