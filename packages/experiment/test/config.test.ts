import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { scratch } from '../../../tools/testing/files';
import { defineApp, listKeys, readConfig, resolveConfig } from '../src';
import { configToYaml } from '../src/config/resolve';

const app = defineApp({
  name: 'toy',
  options: { labels: { excess: z.boolean().default(false) }, model: { hidden: z.int().min(1).default(4) }, train: {} },
  defaults: {
    lead: 10,
    dim: 8,
    model: 'one',
    train: { seed: 1, epochs: 3, batch: 8, learningRate: 0.1, decay: 1, clip: 0, weightDecay: 0, patience: 0 },
  },
  models: { one: {}, two: {} },
});

const DATA = 'data: { market: tse, news: news.csv, prices: p }\n';
const folder = scratch();
let files = 0;
function read(text, set = []) {
  const path = join(folder, `config-${files++}.yaml`);
  writeFileSync(path, text);
  return readConfig(app, path, { set, folder: '/typed' });
}

test('defaults are filled in, and paths are relative to the config, or in --set to the caller', () => {
  const config = read(DATA, ['data.universe=u.csv', 'data.vectors=~/v.txt', 'train.epochs=7']);
  expect(config.data).toMatchObject({ news: join(folder, 'news.csv'), universe: '/typed/u.csv', lead: 10 });
  expect(config.data.vectors).toBe(join(homedir(), 'v.txt'));
  expect(config).toMatchObject({ model: { name: 'one', hidden: 4 }, train: { epochs: 7, batch: 8 } });
});

test('--set takes lists, sections, odd paths and nothing', () => {
  const set = ['data.news=[a, b]', 'data.prices=x: #1=2.csv', 'data.context={ prices: us.csv, market: US }'];
  const config = read(`${DATA}train: { epochs: 9 }`, [...set, 'backtest.top=5,10', 'train.epochs=']);
  expect(config.data).toMatchObject({ news: ['/typed/a', '/typed/b'], prices: '/typed/x: #1=2.csv' });
  expect(config.data.context).toEqual([{ prices: '/typed/us.csv', market: 'us' }]);
  expect([config.backtest.top, config.train.epochs]).toEqual([[5, 10], 3]);
});

describe('a config as people type and save it', () => {
  const clean = `data:
  market: tse
  news: in/news.csv
  prices: 価格
split:
  test: 2016-01-04
labels:
  excess: true
train:
  learningRate: 0.001
`;
  const utf16 = Buffer.from(`\uFEFF${clean}`, 'utf16le');
  test.each([
    ['a byte order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16', utf16],
    ['tabs', clean.replaceAll('  ', '\t')],
    ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
    ['other letter case', clean.replace('data', 'Data').replace('tse', 'TSE')],
    ['snake case', clean.replace('learningRate', 'learning_rate')],
    ['quoted numbers', clean.replace('0.001', '"1e-3"')],
    ['yes for true', clean.replace('true', 'Yes')],
    ['backslashes', clean.replace('in/', '.\\in\\')],
    ['empty sections and keys', `---\n${clean}  epochs:\nmodel:\n`],
    ...['2016/1/4', '20160104', '2016年1月4日', '2016-01-04 00:00:00'].map((day) => [
      day,
      clean.replace('2016-01-04', day),
    ]),
  ])('%s', (_, text) => {
    expect(read(text)).toEqual(read(clean));
  });
});

test.each([
  ['model: { hiden: 3 }', /unknown key model\.hiden\. Did you mean model\.hidden\?/],
  ['model: { epochs: 3 }', /unknown key model\.epochs\. Did you mean train\.epochs\?/],
  ['train.epochs: 3', /unknown key train\.epochs\. Write it as train: \{ epochs: … \}/],
  ['colour: red', /unknown key colour\. The keys there are data, split/],
  ['__proto__: { a: 1 }', /unknown key __proto__/],
  ['model: { name: tow }', /model\.name is "tow", but must be one of `one`, `two`\. Did you mean two\?/],
  ['train: { epochs: 2.5 }', /train\.epochs is 2\.5, but must be a whole number from 1/],
  ['train:\n  learningRate: 0,001', /train\.learningRate is "0,001", but must be a number/],
  ['train: { seed: 1, Seed: 2 }', /train\.seed is given twice/],
  ['split: { test: 03/04/2021 }', /split\.test is "03\/04\/2021", but must be a date written YYYY-MM-DD, or `none`/],
  ['split: { end: 2021-02-30 }', /split\.end is "2021-02-30"/],
  ['model: [1', /line \d: not valid YAML/],
  ['data: {}', /line 2: not valid YAML\. Map keys must be unique/],
])('%s is refused by name', (text, message) => {
  expect(() => read(DATA + text)).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringMatching(message) }),
  );
});

test('what is missing is named', () => {
  expect(() => read('')).toThrow(/is not a config/);
  expect(() => read('train: {}')).toThrow(/data is missing\. Give market, news, prices/);
  expect(() => read('data: { market: tse, news: n }')).toThrow(/data\.prices is missing/);
  expect(() => read(DATA, ['data.context=[{ prices: p }]'])).toThrow(/data\.context\.market is missing/);
  expect(() => read(DATA, ['epochs'])).toThrow(/key\.path=value/);
});

test('any override is either refused as input, or gives a config that resolves and saves to itself', () => {
  const key = fc.constantFrom(...listKeys(app.shape).map(({ key }) => key));
  const value = fc.oneof(fc.json(), fc.string(), fc.nat(20).map(String), fc.constantFrom('none', '2021/3/4', 'no'));
  fc.assert(
    fc.property(key, value, (name, text) => {
      let config;
      try {
        config = read(DATA, [`${name}=${text}`]);
      } catch (error) {
        return void expect(error.name).toBe('InputError');
      }
      expect(resolveConfig(app, JSON.parse(JSON.stringify(config)), { name: 'job', folder: '/elsewhere' })).toEqual(
        config,
      );
      expect(read(configToYaml(config))).toEqual(config);
    }),
    { numRuns: 1000 },
  );
});
