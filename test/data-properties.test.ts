import { china } from '@openbell/data-china';
import { addDays, csvLine, isTradingDay, localTime } from '@openbell/market';
import { buildDataset, overnightTask, trendTask } from '@openbell/samples';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../packages/market/test/helpers';

const CODES = ['600000.SH', '000001.SZ', '601318.SH'];
const universe = 'code,name\n600000,浦发银行\n000001,平安银行\n601318,中国平安';
const TEXTS = ['平安银行发布年度报告', '中国平安, "增持"浦发银行', '平安银行发布年度报告！', '今日大盘震荡', ''];
// New York's clocks go forward on 2021-03-14.
const DAYS = Array.from({ length: 42 }, (_, k) => addDays('2021-03-01', k)).filter((day) =>
  isTradingDay(china.exchange, day),
);
const START = Date.parse('2021-03-01T00:00+08:00');

// Few times, so that rows meet, of which some are at a cutoff and none at a midnight.
const time = fc
  .tuple(fc.nat(40), fc.constantFrom(90, 554, 555, 564, 565, 1000))
  .map(([day, minute]) => START + (day * 1440 + minute) * 60_000);
const article = fc.record({
  time,
  codes: fc.constantFrom('', '', '600000', '1 sh601318', '600519', 'AAPL'),
  headline: fc.constantFrom(...TEXTS),
  body: fc.constantFrom('', '正文\n两行'),
  story: fc.constantFrom('', '', 'a', 'b'),
});
const anchor = (day) => ({
  time: Date.parse(`${day}T08:00+08:00`),
  codes: '600000',
  headline: day,
  body: '',
  story: '',
});
const bar = fc.record({
  open: fc.integer({ min: 98, max: 103 }),
  close: fc.integer({ min: 98, max: 103 }),
  volume: fc.nat(20),
});
const bars = fc.array(bar, { minLength: DAYS.length * 3, maxLength: DAYS.length * 3 });

const market = fc.record({
  news: fc.array(article, { minLength: 30, maxLength: 80 }).map((rows) => [...rows, ...DAYS.map(anchor)]),
  prices: bars.map((rows) =>
    rows.map((row, k) => ({ date: DAYS[k % DAYS.length], code: CODES[Math.floor(k / DAYS.length)], ...row })),
  ),
});

const utc = (instant) => new Date(instant).toISOString();
const asGiven = (rows) => [rows];

/** Each task's samples with their labels and their news, from the market's rows as `arrange` puts them into files. */
async function samplesOf({ news, prices }, { arrange = asGiven, stamp = utc, timezone } = {}) {
  const files = (rows) =>
    Object.fromEntries(
      arrange(rows).map((part, k) => [
        `part-${k}.csv`,
        [Object.keys(rows[0]), ...part.map(Object.values)].map(csvLine).join(''),
      ]),
    );
  const stamped = news.map(({ story, ...row }) => ({ ...row, time: stamp(row.time), 'story id': story }));
  // `read` fails unless the rows kept and dropped add up to those read.
  const data = await read(china, { news: files(stamped), prices: files(prices), universe, timezone });
  expect(data.accounts.news.read).toBe(arrange(news).flat().length);
  expect(data.accounts.prices.read).toBe(arrange(prices).flat().length);
  const datasets = [trendTask({ days: 2 }), overnightTask()].map((task) => buildDataset(task, data).rows);
  expect(datasets[0].length).toBeGreaterThan(DAYS.length / 2);
  return JSON.stringify(datasets);
}

/** Holds when writing a market as `options` says changes no sample. */
const changesNothing = (options) =>
  fc.assert(
    fc.asyncProperty(market, options, async (rows, how) => {
      expect((await samplesOf(rows, how)) === (await samplesOf(rows))).toBe(true);
    }),
    { numRuns: 25, endOnFailure: true },
  );

const draws = fc.array(fc.nat(999), { minLength: 200, maxLength: 200 });
const arranged = (arrange) => draws.map((draw) => ({ arrange: (rows) => arrange(rows, draw) }));

test('the order of rows changes no sample', () =>
  changesNothing(arranged((rows, draw) => [[...rows.keys()].sort((a, b) => draw[a] - draw[b]).map((k) => rows[k])])));

test('splitting the rows among files changes no sample', () =>
  changesNothing(arranged((rows, draw) => [0, 1, 2, 3].map((file) => rows.filter((_, k) => draw[k] % 4 === file)))));

test('duplicates change no sample', () =>
  changesNothing(arranged((rows, draw) => [rows, [...rows, ...rows].filter((_, k) => draw[k % 200] % 3 === 0)])));

test('the zone in which times are written changes no sample', () => {
  const named = fc
    .constantFrom('Asia/Shanghai', 'America/New_York', 'Asia/Kolkata', 'UTC')
    .map((timezone) => ({ timezone, stamp: (instant) => localTime(instant, timezone) }));
  const offset = fc.integer({ min: -11, max: 13 }).map((hours) => ({
    stamp: (instant) => utc(instant + hours * 3_600_000).replace('Z', `${hours < 0 ? '' : '+'}${hours}:00`),
  }));
  return changesNothing(fc.oneof(named, offset, fc.constant({ stamp: (instant) => instant / 1000 })));
});

test('times read in the wrong zone do change samples', async () => {
  const [rows] = fc.sample(market, 1);
  const wrong = await samplesOf(rows, { timezone: 'UTC', stamp: (instant) => localTime(instant, 'Asia/Shanghai') });
  expect(wrong === (await samplesOf(rows))).toBe(false);
});

test('every row is kept or dropped, whatever its cells hold', () => {
  const cell = fc.constantFrom(
    '',
    '2021-03-01',
    '2021-03-02T09:00Z',
    '600000',
    '0',
    '-1',
    '10.5',
    'NaN',
    '平安银行',
    '"',
    'a,b',
    '1e999',
  );
  const junk = (width) =>
    fc.array(
      fc.array(cell, { minLength: width, maxLength: width }).map((cells) => `7,${csvLine(cells)}`),
      { maxLength: 40 },
    );
  return fc.assert(
    fc.asyncProperty(junk(4), junk(6), async (news, prices) => {
      const { accounts } = await read(china, {
        news: `n,time,codes,headline,story id\n7,2021-03-01,1,Good\n${news.join('')}`,
        prices: `n,date,code,open,close,volume,pre_close\n7,2021-03-01,1,5,5\n${prices.join('')}`,
      });
      for (const [{ read: all, kept, dropped }, rows] of [
        [accounts.news, news],
        [accounts.prices, prices],
      ]) {
        expect(all).toBe(rows.length + 1);
        expect(Object.values(dropped).reduce((sum, count) => sum + count, kept)).toBe(all);
      }
    }),
  );
});
