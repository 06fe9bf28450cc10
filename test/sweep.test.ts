import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { readConfig } from '@openbell/experiment';
import { sweep } from '@openbell/sweep';
import { readCsv } from '@openbell/tables';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../tools/testing/files';
import { command, HAN, predictionsOf, readJson, rewrite, RGCN, small, start } from './helpers';
import { freePort, hasRedis, startRedis } from './redis';

const PASSWORD = 'hunter2-swordfish';
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

describe('a sweep of 12 jobs, of which 4 always fail', () => {
  const search = { grid: { 'train.learningRate': [0.0003, 0.02, 1e38] }, seeds: 2, folds: 2 };
  let market, local, printed;

  beforeAll(async () => {
    market = await small(HAN, { train: { epochs: 4, batch: 32 }, sweep: search });
    local = await command('han', ['sweep', market.config, '--out', 'local', '--jobs', '2', '--json'], {
      cwd: market.folder,
    });
    printed = JSON.parse(local.stdout);
  }, 300_000);

  test('reports the failures, and each fold chooses the best on its own validation', async () => {
    expect(local.code).toBe(2);
    expect(local.stderr.match(/^error: fold-\d\/learningRate-1e-?38.* is left out.*NaN/gm)).toHaveLength(4);
    expect(printed).toMatchObject({ tried: 3, failed: { length: 4 }, folds: { length: 2 } });
    expect(readFileSync(printed.report, 'utf8')).toContain('3 settings were tried');

    const rows = await readCsv(join(printed.folder, 'search.csv'));
    expect(rows).toHaveLength(4);
    const accuracy = ({ folder }) =>
      [1, 2].reduce(
        (sum, k) => sum + readJson(printed.folder, folder, `seed-${k}/metrics.json`).validation.accuracy / 2,
        0,
      );
    for (const [k, { settings, validation, runs }] of printed.folds.entries()) {
      const [best, other] = rows.filter(({ fold }) => Number(fold) === k + 1).sort((a, b) => accuracy(b) - accuracy(a));
      expect(accuracy(best)).toBeGreaterThan(accuracy(other));
      expect([best.chosen, other.chosen, validation]).toEqual(['true', 'false', accuracy(best)]);
      expect(settings).toEqual({ 'train.learningRate': Number(best['train.learningRate']) });
      expect(runs.map((run) => relative(printed.folder, run))).toEqual(
        [1, 2].map((seed) => `${best.folder}/seed-${seed}`),
      );
    }
  });

  test("joins the folds' test days, each once, into one evaluation and one backtest", async () => {
    const joined = await predictionsOf(printed.folder);
    const parts = [];
    for (const { runs } of printed.folds)
      parts.push(...(await predictionsOf(runs[0])).filter(({ split }) => split === 'test'));
    const keys = (rows) => rows.map(({ date, code }) => date + code);
    expect(keys(joined)).toEqual(keys(parts));
    expect(new Set(keys(joined)).size).toBe(joined.length);
    const days = [...new Set(joined.map(({ date }) => date))];
    expect(days).toEqual(market.days.slice(-days.length));
    expect(printed.test.samples).toBe(joined.filter(({ label }) => label).length);
    expect(printed.backtest.days).toBe(days.length - 1);
  });

  test.skipIf(!hasRedis)(
    'on two workers gives the same, though one is killed mid-job and Redis loses everything',
    async () => {
      const port = await freePort();
      let stopRedis = await startRedis(port, PASSWORD);
      const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
      const [home, cwd] = [scratch(), market.folder];
      const workers = [1, 2].map(() =>
        start('han', ['worker', '--redis', url, '--folder', cwd, '--jobs', '1'], {
          cwd: home,
          env: { OPENBELL_DATA_CACHE: home },
          group: true,
        }),
      );
      const sender = start('han', ['sweep', market.config, '--out', 'queued', '--redis', url, '--json'], { cwd });
      onTestFinished(() => Promise.all([stopRedis(), ...[sender, ...workers].map(({ kill }) => kill())]));

      await workers[0].said('epoch 1:');
      await workers[0].kill();
      await sender.said('3/12');
      await stopRedis();
      await sender.said('Lost Redis');
      stopRedis = await startRedis(port, PASSWORD);
      const { code, stdout, stderr } = await sender.done;
      workers[1].child.kill('SIGTERM');
      expect((await workers[1].done).code).toBe(0);

      expect(code, stderr).toBe(2);
      const ended = [...stderr.matchAll(/^\d+\/12 (\S+): (trained|failed)$/gm)];
      expect([ended.length, new Set(ended.map(([, name]) => name)).size]).toEqual([12, 12]);
      const queued = JSON.parse(stdout);
      expect(queued.failed.map(({ run }) => run)).toEqual(printed.failed.map(({ run }) => run));
      expect([queued.test, queued.backtest]).toEqual([printed.test, printed.backtest]);
      const tables = (folder) =>
        filesIn(folder)
          .filter((path) => path.endsWith('.csv'))
          .sort();
      expect(tables(queued.folder).length).toBeGreaterThan(8);
      const read = (path) => readFileSync(path, 'utf8');
      expect(tables(queued.folder).map(read)).toEqual(tables(printed.folder).map(read));

      expect(readdirSync(home)).toEqual([]);
      const logs = await Promise.all([sender, ...workers].map(({ done }) => done));
      expect([JSON.stringify(logs), ...filesIn(cwd).map(read)].filter((text) => text.includes(PASSWORD))).toEqual([]);
    },
    300_000,
  );
});

describe('sweep', () => {
  const search = { grid: { 'model.name': ['majority', 'logistic'] }, folds: 2 };
  const run = async ({ config, folder }, out, ...set) => {
    const results = [];
    const options = { out: join(folder, out), onResult: ({ status }) => results.push(status) };
    return { ...(await sweep(RGCN.app, readConfig(RGCN.app, config, { set }), options)), results };
  };

  test('run again, does only what is missing, also for a larger grid, and refuses other folds', async () => {
    const market = await small(RGCN, { sweep: search });
    const first = await run(market, 'out');
    const before = await predictionsOf(first.folder);
    rmSync(first.folds[1].runs[0], { recursive: true });
    expect((await run(market, 'out')).results).toEqual(['skipped', 'skipped', 'skipped', 'trained']);
    expect(await predictionsOf(first.folder)).toEqual(before);

    const larger = await run(market, 'out', 'sweep.grid.model.name=random,logistic,majority');
    expect([larger.tried, larger.results.filter((status) => status === 'trained').length]).toEqual([3, 2]);
    await expect(run(market, 'out', 'sweep.folds=3')).rejects.toThrow(/sweep\.folds was 2 and is now 3/);
  });

  test('refits everything in each fold, and a fold sees nothing of later days', async () => {
    const market = await small(RGCN, { sweep: search });
    const original = await run(market, 'original');
    const [words, later] = original.folds.map(({ runs }) => readFileSync(join(runs[0], 'model/words.safetensors')));
    expect(words.equals(later)).toBe(false);

    const from = original.folds[0].split.test;
    const upsideDown = (row) => (row.date < from ? row : { ...row, open: row.close, close: row.open });
    await rewrite(market.file('prices'), (rows) => rows.map(upsideDown));
    const changed = await run(market, 'changed');
    const choices = ({ folds }) => folds.map(({ settings, validation }) => ({ settings, validation }));
    expect(choices(changed)[0]).toEqual(choices(original)[0]);
    expect(choices(changed)[1]).not.toEqual(choices(original)[1]);
  });

  test('with no test period, chooses a run to deploy', async () => {
    const market = await small(RGCN, { split: { test: 'none' }, sweep: { grid: search.grid } });
    const { stdout } = await command('lstm-rgcn', ['sweep', market.config, '--jobs', '1']);
    expect(stdout).toMatch(/1 +none +[\d.]+ +model\.name=logistic/);
    const [, chosen] = /Latest chosen run: (.*)/.exec(stdout);
    expect((await RGCN.predict(chosen, { date: '2021-07-05' })).model).toBe('logistic');
  });
});

describe('a Redis that cannot be used gets exit 2 and one message, without the password', () => {
  async function expectRefusal(args, message) {
    const { code, stdout, stderr } = await command('han', args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain(PASSWORD);
  }

  test('unreachable', async () => {
    const config = join(scratch({ 'c.yaml': 'data: { market: us, news: n.csv, prices: p.csv }' }), 'c.yaml');
    const url = `redis://:${PASSWORD}@127.0.0.1:${await freePort()}`;
    for (const args of [['sweep', config], ['worker']]) {
      await expectRefusal(
        [...args, '--redis', url],
        /^error: Redis at 127\.0\.0\.1:\d+ cannot be reached.*ECONNREFUSED.*\n$/,
      );
    }
  });

  test('mistyped', async () => {
    await expectRefusal(['worker', '--redis', `redis://me:12/${PASSWORD}@127.0.0.1`], /--redis: write it as/);
    await expectRefusal(['sweep', 'c.yaml', `--reddis=redis://:${PASSWORD}@127.0.0.1`], /unknown option/);
  });

  test.skipIf(!hasRedis)('with another password', async () => {
    const port = await freePort();
    onTestFinished(await startRedis(port, 'another'));
    await expectRefusal(['worker', '--redis', `redis://:${PASSWORD}@127.0.0.1:${port}`], /WRONGPASS/);
  });
});
