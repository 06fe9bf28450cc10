import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { china } from '@openbell/data-china';
import { tse } from '@openbell/data-reuters-tse';
import { us } from '@openbell/data-stocknet';
import { readLexicon } from '@openbell/market';
import { loadVectors } from '@openbell/text/words';
import { expect, test } from 'vitest';
import { plainCloses, plainNews, plainPrices, plainUniverse } from '../packages/market/src/plain';
import { pricesOf, read } from '../packages/market/test/helpers';
import { repo, scratch } from '../tools/testing/files';

const MARKETS = { tse, china, us };
const STOCKS = {
  tse: { prices: pricesOf('7203', '6758'), universe: 'code,name\n7203,Toyota\n6758,Sony' },
  china: { prices: pricesOf('600000', '1'), universe: 'code,name\n600000,浦发银行\n1,平安银行' },
  us: { prices: pricesOf('AAPL') },
};

/** An example's fence names its market, its key of `data` and its file. */
const page = readFileSync(join(repo, 'docs/data.md'), 'utf8');
const examples = [...page.matchAll(/^```text (\w+) (\w+) (\S+)\n([^`]+)```/gm)].map(([, market, key, file, text]) => {
  return { market, key, file, path: join(scratch({ [file]: text }), file) };
});
const tables = examples.filter(({ key }) => key !== 'vectors' && key !== 'lexicon');

async function accountOf({ market, key, file, path }) {
  const adjusted = file.includes('factor') ? [scratch({ 'p.csv': `${pricesOf('1')}2021-01-05,1,1,1` })] : [];
  const source =
    key === 'context' ? [{ market: us, prices: path }] : { path: adjusted.length ? [path, ...adjusted] : path };
  const { accounts } = await read(MARKETS[market], {
    ...STOCKS[market],
    timezone: MARKETS[market].exchange.timezone,
    [key]: source,
  });
  return accounts[key];
}

test.each(tables)('every row of $market $key in $file is kept', async (example) => {
  const { read: rows, kept } = await accountOf(example);
  expect(kept).toBeGreaterThan(0);
  expect(kept).toBe(rows);
});

test('every format has an example', async () => {
  const shown = (await Promise.all(tables.map(accountOf))).flatMap(({ formats }) => formats);
  const own = Object.values(MARKETS).flatMap(({ news = [], prices = [], universes = [] }) => [
    ...news,
    ...prices,
    ...universes,
  ]);
  const all = [
    ...own,
    ...plainNews,
    ...plainPrices,
    plainCloses,
    plainUniverse(tse.exchange),
    { name: 'correlation matrix' },
  ];
  expect(new Set(shown)).toEqual(new Set(all.map(({ name }) => name)));
});

test('the topics and the vectors are read', async () => {
  const [lexicon, ...vectors] = examples.filter((example) => !tables.includes(example)).map(({ path }) => path);
  expect((await readLexicon(tse, { lexicon })).get('supply')).toEqual(['shortage', 'chip supply']);
  const loaded = await Promise.all(vectors.map((path) => loadVectors(path)));
  expect(loaded.map(({ words }) => words)).toEqual([
    ['profit', 'loss', 'at home'],
    ['利润', '亏损'],
  ]);
});
