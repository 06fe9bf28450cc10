import { appendFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DataCache, readConfig } from '@openbell/experiment';
import { readMarket } from '@openbell/market';
import { afterAll, expect, test, vi } from 'vitest';
import { scratch } from '../tools/testing/files';
import { HAN, simulated } from './helpers';

vi.mock('@openbell/market', async (original) => {
  const market = await original();
  return { ...market, readMarket: vi.fn(market.readMarket) };
});
afterAll(() => vi.unstubAllEnvs());

test('files are read once, and again when they, the settings or the cache change', async () => {
  const cache = scratch();
  vi.stubEnv('OPENBELL_DATA_CACHE', cache);
  const { config, file, days } = await simulated(HAN);
  const context = `data.context=[{ prices: ${file('index')}, market: china }]`;
  async function start(...set) {
    readMarket.mockClear();
    const said = [];
    const watch = { onProgress: (progress) => said.push(progress) };
    const { data, rows } = await new DataCache().samples(
      HAN.app,
      readConfig(HAN.app, config, { set: [context, ...set] }),
      watch,
    );
    return { reads: readMarket.mock.calls.length, data, said, moves: rows.map(({ move }) => move) };
  }

  const first = await start();
  expect(first.reads).toBe(1);
  expect(await start()).toEqual({ ...first, reads: 0 });
  expect((await start('data.lead=30', 'train.seed=2')).reads).toBe(0);
  expect((await start(`data.holidays=${days[3]}`)).reads).toBe(1);
  expect((await start(`data.holidays=${days[3]}`)).data.exchange.holidays.has(days[3])).toBe(true);

  const folder = join(cache, 'markets');
  for (const entry of readdirSync(folder)) {
    rmSync(join(folder, entry));
    expect((await start()).data).toEqual(first.data);
  }

  appendFileSync(file('news'), 'soon,600000,Up\n');
  const [{ account }] = (await start()).said;
  expect(account.sources[0].read).toBe(first.said[0].account.sources[0].read + 1);
});
