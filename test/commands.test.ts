import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readCsv } from '@openbell/tables';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratch } from '../tools/testing/files';
import { APPS, command, predictionsOf, readJson, RGCN, rewrite, simulated } from './helpers';

const quick = ['--set', 'model.name=logistic'];
let market;
beforeAll(async () => {
  // One config serves both apps here, so it has no key of either's own.
  market = await simulated(RGCN);
});

describe.each(APPS)('$name', (app) => {
  test('demo writes a market, its config and a run folder', async () => {
    const cwd = scratch();
    const set = ['split.end=2021-03-31', 'train.epochs=1', 'model.hidden=4', 'data.word2vec.epochs=1'].flatMap(
      (text) => ['--set', text],
    );
    const { code, stdout, stderr } = await command(app.name, ['demo', '--out', 'demo', '--json', ...set], { cwd });
    expect(code, stderr).toBe(0);
    const { folder, report, config, backend } = JSON.parse(stdout);
    expect(stderr).toMatch(backend === 'wasm' ? /Backend: WebAssembly/ : /Backend: .*TensorFlow/);
    expect(readFileSync(config, 'utf8')).toContain('simulated');
    expect(readFileSync(report, 'utf8')).toMatch(/simulated/i);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(['checkpoint', 'config.yaml', 'model']));
    const columns = ['date', 'code', 'split', 'news', 'move', 'label', 'score', 'p_down', 'p_up'];
    const [row] = await predictionsOf(folder);
    expect(Object.keys(row)).toEqual(app.task === 'trend' ? [...columns, 'p_preserve'] : columns);
    expect(Object.keys(readJson(folder, 'metrics.json').test)).toEqual(
      expect.arrayContaining(['samples', 'accuracy', 'mcc', 'majority', 'interval']),
    );

    const page = readFileSync(report, 'utf8');
    rmSync(report);
    expect((await command(app.name, ['report', folder])).stdout).toContain(report);
    expect(readFileSync(report, 'utf8')).toBe(page);
  });

  test('--help and check load no tfjs, and --help nothing else either', async () => {
    const spy = "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')))";
    const node = ['--require', join(scratch({ 'spy.cjs': spy }), 'spy.cjs')];
    const help = await command(app.name, ['--help'], { node });
    expect(help.stdout).toContain('predict');
    expect(help.stderr).not.toMatch(/tensorflow|yaml/);
    const checked = await command(app.name, ['check', market.config], { node });
    expect(checked.code).toBe(0);
    expect(checked.stderr).toMatch(/yaml/);
    expect(checked.stderr).not.toMatch(/tensorflow/);
    expect((await command(app.name, ['doctor'], { node })).stderr).toMatch(/tensorflow/);
  });
});

test('check shows the hours, the coverage, the classes, the words and the graph, and writes the samples', async () => {
  const cwd = scratch();
  const { stdout } = await command('lstm-rgcn', ['check', market.config, '--samples', 'samples.csv'], { cwd });
  for (const part of ['simulated', 'News by hour, Asia/Tokyo', 'Coverage of 9 stocks', 'validation', 'no vector']) {
    expect(stdout).toContain(part);
  }
  expect(stdout).toContain('9 stocks, 9 positive and 0 negative edges');
  const rows = await readCsv(join(cwd, 'samples.csv'));
  expect(Object.keys(rows[0])).toEqual(['date', 'code', 'split', 'move', 'label', 'news']);
  expect(rows.every(({ news }) => news > 0)).toBe(true);
});

describe('bad input gets exit 2 and one message with the cause and the fix', () => {
  const set = (text) => [market.config, '--set', text];
  const file = (name, text) => join(scratch({ [name]: text }), name);
  const otherCodes = () =>
    rewrite(
      market.file('news'),
      (rows) => rows.map((row) => ({ ...row, codes: '9999.T' })),
      join(scratch(), 'news.csv'),
    );

  test.each([
    ['no config', () => ['absent.yaml'], /absent\.yaml: there is no such config/],
    ['a missing file', () => set('data.prices=absent.csv'), /data\.prices: .*absent\.csv.*Check the path/],
    [
      'a missing column',
      () => set(`data.prices=${file('p.csv', 'code,date,open\n1301,2021-01-04,1\n')}`),
      /p\.csv.*close/s,
    ],
    ['an unknown key', () => set('train.epoch=3'), /unknown key train\.epoch\. Did you mean train\.epochs\?/],
    ['a wrong value', () => set('model.hidden=-1'), /model\.hidden is -1, but must be a whole number from 1/],
    ['an unknown zone', () => set('data.timezone=Tokio'), /Tokio/],
    ['no labelled sample', () => set('labels.sigmas=1000'), /No labelled sample in the train split/],
    ['news of other stocks', async () => set(`data.news=${await otherCodes()}`), /news/],
    ['an empty split', () => set('split.test=2031-01-01'), /the test split is empty.*split\.test is 2031-01-01/],
  ])('%s', async (_, args, message) => {
    const cwd = scratch();
    const { code, stdout, stderr } = await command('lstm-rgcn', ['train', ...(await args()), '--out', 'run'], { cwd });
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr.match(/^error: /gm)).toHaveLength(1);
    expect(stderr.slice(stderr.indexOf('error: '))).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.each([[['trian']], [['train']], [['compare', 'c.yaml', '--seeds', '0']], [['report', 'absent']]])(
    'the command line %j',
    async (args) => {
      expect(await command('han', args)).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringMatching(/^error/),
      });
    },
  );

  test('samples are not written over an input file', async () => {
    const before = readFileSync(market.file('news'));
    expect((await command('lstm-rgcn', ['check', market.config, '--samples', market.file('news')])).code).toBe(2);
    expect(readFileSync(market.file('news'))).toEqual(before);
  });
});

describe('a run never overwrites another', () => {
  const twice = (cwd, ...args) =>
    Promise.all([1, 2].map(() => command('lstm-rgcn', ['train', market.config, ...quick, ...args], { cwd })));

  test('two that start at once get a folder each', async () => {
    const cwd = scratch();
    expect((await twice(cwd)).map(({ code }) => code)).toEqual([0, 0]);
    expect(readdirSync(join(cwd, 'runs'))).toHaveLength(2);
  });

  test('of two that start at once in one folder, one is refused', async () => {
    const cwd = scratch();
    expect((await twice(cwd, '--out', 'run')).map(({ code }) => code).sort()).toEqual([0, 2]);
    expect(readJson(cwd, 'run/metrics.json').model).toBe('logistic');
  });

  test("nor anybody's files", async () => {
    const cwd = scratch({ 'mine/config.yaml': 'mine' });
    for (const args of [['train', market.config, '--resume'], ['compare', market.config], ['demo']]) {
      expect((await command('lstm-rgcn', [...args, '--out', 'mine'], { cwd })).code).toBe(2);
    }
    expect(readdirSync(join(cwd, 'mine'))).toEqual(['config.yaml']);
  });
});

test("paths follow INIT_CWD under the repository's own scripts, and under no others", async () => {
  const caller = scratch();
  const run = (script) =>
    command('lstm-rgcn', ['check', market.config, '--samples', 's.csv'], { env: { INIT_CWD: caller, ...script } });
  await run({ npm_package_name: 'my-desk', npm_lifecycle_event: 'lstm-rgcn' });
  expect(existsSync(join(caller, 's.csv'))).toBe(false);
  await run({ npm_package_name: 'openbell', npm_lifecycle_event: 'lstm-rgcn' });
  expect(existsSync(join(caller, 's.csv'))).toBe(true);
});
