import { tse } from '@openbell/data-reuters-tse';
import { us } from '@openbell/data-stocknet';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { pricesOf, quote, read, returns } from './helpers';

const daily = (header, ...rows) => ({
  '7203.csv': `date,${header}\n${rows.map((row, k) => `2021-01-0${4 + k},${row}\n`).join('')}`,
});

it.each([
  ['an adjusted close', daily('open,close,adj close', '100,100,25', '50,51,25.5')],
  ['a factor', daily('open,close,adj_factor', '100,100,2', '50,51,4')],
  ['pre_close', daily('open,close,pre_close', '100,100,99', '50,51,50')],
])('adjusts both prices by %s', async (_, files) => {
  const { prices } = await read(tse, { prices: files });
  expect(returns(prices, '7203.T')).toEqual([0.02]);
  expect(quote(prices, '7203.T', '2021-01-05')[0]).toBe(quote(prices, '7203.T', '2021-01-04')[1]);
});

it.each([
  ['100,100,0', 'no volume'],
  ['null,null,null', 'no price'],
  ['0,0,0', 'suspended'],
  ['100,abc,5', 'its close is not a number'],
])('bridges no return across %s', async (row, reason) => {
  const { prices, accounts } = await read(tse, {
    prices: daily('open,close,volume', '100,100,5', row, '101,101,5', '101,101,5'),
  });
  expect(returns(prices, '7203.T')).toEqual([NaN, NaN, 0]);
  expect(accounts.prices.dropped).toEqual({ [reason]: 1 });
});

it('lists a jump beyond 40% as a split', async () => {
  const { prices, splits } = await read(tse, { prices: daily('open,close', '100,100', '61,61', '30,30') });
  expect(returns(prices, '7203.T')).toEqual([-0.39, NaN]);
  expect(splits).toMatchObject([{ code: '7203.T', day: '2021-01-06' }]);
});

it('keeps one of equal rows and none of rows that disagree, and refuses prices by the hour', async () => {
  const rows = ['2021-01-04,7203,1,1', '2021-01-05,7203,1,1', '2021-01-05,7203,1,1.1'];
  const { accounts } = await read(tse, { prices: pricesOf('7203') + rows.join('\n') });
  expect(accounts.prices.dropped).toEqual({ 'a duplicate of another row': 1, 'rows of one stock and day disagree': 2 });
  const hourly = [10, 11, 12].map((hour) => `2021-01-04 ${hour}:00,7203,${hour},${hour}`);
  await expect(read(tse, { prices: pricesOf() + hourly.join('\n') })).rejects.toThrow('Export daily prices');
});

it.each(
  Object.entries({
    'a local midnight': { '7203.T.csv': 'Date,Open,Close\n2021-01-04 00:00:00+09:00,9,10' },
    'a local midnight in UTC': { '7203.T.csv': 'Date,Open,Close\n2021-01-03T15:00:00Z,9,10' },
    'a longer name': { '7203 (1).csv': 'Date,Open,Close\n2021-01-04,9,10' },
    'a name that starts with a word, and units': { 'daily_7203.csv': 'Date,Open (JPY),Close (JPY)\n2021-01-04,9,10' },
    'Stooq in Polish': {
      '7203_jp_d.csv': 'Data,Otwarcie,Najwyzszy,Najnizszy,Zamkniecie,Wolumen\n2021-01-04,9,11,8,10,5',
    },
    'Stooq in bulk':
      '<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>\n7203.JP,D,20210104,000000,9,11,8,10,5',
    'yfinance by field':
      'Price,Close,Close,Open,Open\nTicker,6758.T,7203.T,6758.T,7203.T\nDate,,,,\n2021-01-04,2,10,1,9',
    'yfinance by ticker':
      'Ticker,6758.T,6758.T,7203.T,7203.T\nPrice,Open,Close,Open,Close\nDate,,,,\n2021-01-04,1,2,9,10',
    'a spare column named Price': 'Price,Date,Code,Open,Close\n44000,2021-01-04,7203,9,10',
  }),
)('reads %s', async (_, files) => {
  expect(quote((await read(tse, { prices: files })).prices, '7203.T', '2021-01-04')).toEqual([9, 10]);
});

it('takes a column named Price for the close when it is told to', async () => {
  const { prices } = await read(tse, { prices: daily('Price,Open', '10,9'), columns: { close: 'Price' } });
  expect(quote(prices, '7203.T', '2021-01-04')).toEqual([9, 10]);
});

it('keeps a context series on its own days, and an index on those of the stocks', async () => {
  const closes = 'date,open,close,volume\n2020-12-31,4,5,0\n2021-01-04,6,7,0';
  const { index, accounts } = await read(tse, { prices: pricesOf('7203'), index: closes });
  expect([[...index.close], accounts.index.kept]).toEqual([[7], 1]);
  const { context } = await read(tse, {
    prices: pricesOf('7203'),
    context: [{ market: us, prices: scratch({ 'spx.csv': closes }) }],
  });
  expect(context).toMatchObject([{ name: 'spx', days: ['2020-12-31', '2021-01-04'] }]);
});

describe('a universe', () => {
  const universeOf = async (universe) =>
    Object.fromEntries((await read(tse, { prices: pricesOf('7203'), universe })).universe);

  it('may be a bare list, and may give spells', async () => {
    expect(Object.keys(await universeOf('7203\r\n6758.T\r\n'))).toEqual(['6758.T', '7203.T']);
    expect(await universeOf('code,name,from,to\n7203,New,2021/6/1,\n7203,Old,NaT,20200131')).toEqual({
      '7203.T': { name: 'New', spells: [{ to: '2020-01-31' }, { from: '2021-06-01' }] },
    });
  });

  it.each([
    ['7203,spring,', 'line 2: "spring" is not a date'],
    ['7203,2021-02-01,2021-01-01', 'is after to'],
  ])('with %s is refused', async (row, message) => {
    await expect(universeOf(`code,from,to\n${row}`)).rejects.toThrow(message);
  });
});

describe('a correlation matrix', () => {
  const matrixOf = async (correlation) => (await read(tse, { prices: pricesOf('7203'), correlation })).correlation;

  it.each([',7203,6758\n7203,1,0.5\n6758,0.5,1', 'code;7203.T;6758.T\n6758.T;0,5;1\n7203.T;1;'])(
    'is read from %j',
    async (text) => {
      expect(await matrixOf(text)).toEqual({ codes: ['6758.T', '7203.T'], values: Float64Array.of(1, 0.5, 0.5, 1) });
    },
  );

  it.each([
    [',7203,6758\n7203,1,0.5\n6758,0.4,1', 'symmetric'],
    [',7203,6758\n7203,1,50\n6758,50,1', 'line 2: "50" is not a correlation'],
    [',7203,6758\n7203,1,0.5', 'no row for 6758.T'],
    [',7203,Sony\n7203,1,0.5', '"Sony" is no code'],
    ['', 'codes are missing'],
  ])('%j is refused', async (text, message) => {
    await expect(matrixOf(Buffer.from(text))).rejects.toThrow(message);
  });
});

it('reads a yfinance table of thousands of tickers', async () => {
  const tickers = Array.from({ length: 8000 }, (_, k) => `${1000 + k}.T`);
  const row = (first, close, open) => [first, ...tickers.map(close), ...tickers.map(open)].join(',');
  const rows = [
    row(
      'Price',
      () => 'Close',
      () => 'Open',
    ),
    row('Ticker', String, String),
    row(
      '2021-01-04',
      () => 10,
      () => 9,
    ),
  ];
  expect(quote((await read(tse, { prices: rows.join('\n') })).prices, '8999.T', '2021-01-04')).toEqual([9, 10]);
});
