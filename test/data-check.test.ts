import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { check, readConfig } from '@openbell/experiment';
import { afterAll, expect, test, vi } from 'vitest';
import { showDataReport } from '../packages/cli/src/show/data';
import { scratch } from '../tools/testing/files';
import { RGCN } from './helpers';

afterAll(() => vi.unstubAllEnvs());

const DAYS = [3, 10, 17, 24].flatMap((monday) =>
  [0, 1, 2, 3, 4].map((k) => `2019-06-${String(monday + k).padStart(2, '0')}`),
);
const prices = ['7203', '6758'].flatMap((code) =>
  DAYS.map((day, t) => `${day},${code},${t % 2 ? 103 : 97},${100 + (t % 3)}\n`),
);
const news = DAYS.map((day, t) => `${day} 07:30,7203,Toyota ${t > 17 ? 'stumbles' : 'gains'}\n`);

function market() {
  const folder = scratch({
    'in/news.csv': `time,codes,headline\n${news.join('')}soon,7203,Late\n`,
    'in/prices.csv': `date,code,open,close\n${prices.join('')}`,
    'in/universe.csv': 'code,name\n7203,Toyota\n6758,Sony\n9984,SoftBank',
    'config.yaml':
      'data: { market: tse, news: in/news.csv, prices: in/prices.csv, universe: in/universe.csv, timezone: Asia/Tokyo }',
  });
  const run = (set = [], options) =>
    check(RGCN.app, readConfig(RGCN.app, join(folder, 'config.yaml'), { set }), options);
  return { folder, run };
}

test('check tells of rows, hours, coverage, labels, words and the graph', async () => {
  const text = showDataReport(await market().run()).join('\n');
  expect(text).toContain('news: 21 rows in 1 file (plain news), 20 kept, 1 dropped');
  expect(text).toMatch(/dropped 1: its time cannot be read\n.*news\.csv, line 22: soon/);
  expect(text).toMatch(/07:00 +20 +█/);
  expect(text).toContain('with no news: 1, such as 6758.T');
  expect(text).toContain('with no prices: 1, such as 9984.T');
  expect(text).toMatch(/test +2019-06-26 +2019-06-28 +3 +3 +3 +33\.3% +66\.7%/);
  expect(text).toContain('commonest without: stumbles (2)');
  expect(text).toContain('2 stocks');
});

test('a wrong zone shows in the hours', async () => {
  expect((await market().run(['data.timezone=UTC'])).hours.counts.indexOf(20)).toBe(16);
});

test('--samples never overwrites an input', async () => {
  const { folder, run } = market();
  await expect(run([], { samples: join(folder, 'in/prices.csv') })).rejects.toThrow('one of the files of data.prices');
});

test('a data set may stay packed, and one that is cut short is refused', async () => {
  vi.stubEnv('OPENBELL_DATA_CACHE', scratch());
  const { folder, run } = market();
  const { splits } = await run();
  const archive = join(folder, `${basename(folder)}.tar.gz`);
  execFileSync('tar', ['czf', archive, '-C', folder, 'in']);
  rmSync(join(folder, 'in'), { recursive: true });
  expect((await run()).splits).toEqual(splits);
  writeFileSync(archive, readFileSync(archive).subarray(0, -200));
  await expect(run()).rejects.toThrow('could not be unpacked');
});
