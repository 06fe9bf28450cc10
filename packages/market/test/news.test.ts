import { tse } from '@openbell/data-reuters-tse';
import { us } from '@openbell/data-stocknet';
import { instantOf, localTime } from '@openbell/market';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listed, pricesOf, read } from './helpers';

const prices = pricesOf('7203', '6758');
const at = (...times) => `time,codes,headline\n${times.map((time, k) => `${time},7203,Story ${k}\n`).join('')}`;
const timesOf = async (news, more) => listed((await read(tse, { prices, news, ...more })).news).map(([time]) => time);

describe('times', () => {
  it('need a zone, which an offset in the file overrides', async () => {
    await expect(timesOf(at('2021-01-04 08:00'))).rejects.toThrow(/line 2.*names no time zone.*data\.timezone/);
    expect(await timesOf(at('2021-01-04 08:00Z'), { timezone: 'Asia/Tokyo' })).toEqual(['2021-01-04T08:00:00']);
  });

  it.each(['Asia/Tokyo', 'asia/tokyo', 'JST', 'UTC+9', '+09:00', 'GMT+0900'])('may be in %s', async (timezone) => {
    expect(await timesOf(at('2021-01-04 08:00'), { timezone })).toEqual(['2021-01-03T23:00:00']);
  });

  it.each(['CST', 'EST', 'BST', 'Tokyo', 'UTC+99'])('may not be in %s', async (timezone) => {
    await expect(timesOf(at('2021-01-04 08:00Z'), { timezone })).rejects.toThrow(/Set data\.timezone to a name/);
  });

  it.each([
    ['a date alone', ['2021-01-04']],
    ['a file of midnights', ['2021-01-04 00:00:00', '2021-01-05 00:00:00']],
    ['local midnights written in UTC', ['2021-01-03T15:00:00Z', '2021-01-04T15:00:00Z']],
  ])('of %s are the end of the day', async (_, times) => {
    expect((await timesOf(at(...times)))[0]).toBe('2021-01-04T14:59:59');
  });

  it.each([
    ['datetime,time', '2021-01-03T23:10:00Z,08:10'],
    ['date,timestamp', '2021-01-04,08:10'],
    ['date,timestamp', '2021-01-04,1609715400'],
  ])('may be in the two columns %s', async (header, cells) => {
    expect(await timesOf(`${header},code,title\n${cells},7203,Up`, { timezone: 'Asia/Tokyo' })).toEqual([
      '2021-01-03T23:10:00',
    ]);
  });

  it('of midnight stand where the file has other times', async () => {
    expect((await timesOf(at('2021-01-04 00:00+09:00', '2021-01-04 00:01+09:00')))[0]).toBe('2021-01-03T15:00:00');
  });

  it('of a date alone are never before the end of that day at the exchange', async () => {
    const { news } = await read(us, {
      prices: pricesOf('F'),
      news: 'date,code,title\n2021-01-04,F,Up',
      timezone: 'Asia/Tokyo',
    });
    expect(localTime(news[0].time, 'America/New_York')).toBe('2021-01-04 23:59:59');
  });

  it('are never dated early when the clocks change', () => {
    const instants = fc.integer({ min: 1.6e9, max: 1.7e9 }).map((second) => second * 1000);
    const zones = fc.constantFrom('America/New_York', 'Europe/London', 'Australia/Lord_Howe', 'Asia/Kolkata');
    fc.assert(
      fc.property(instants, zones, (time, timeZone) => {
        const shown = localTime(time, timeZone);
        expect(shown).toBe(new Date(time).toLocaleString('sv', { timeZone }));
        expect([0, 1_800_000, 3_600_000]).toContain(instantOf(...shown.split(' '), timeZone) - time);
      }),
      { numRuns: 300, examples: [[Date.parse('2021-11-07T05:30Z'), 'America/New_York']] },
    );
    expect(instantOf('2021-11-07', '01:30', 'America/New_York')).toBe(Date.parse('2021-11-07T06:30Z'));
  });
});

describe('stocks', () => {
  it.each(['7203.T 6758.T', '"7203,6758"', '7203;6758;7203', `"['7203.T', '6758.T']"`, '7203|JPY=|6758'])(
    'may be listed as %s',
    async (codes) => {
      const { news } = await read(tse, { prices, news: `time,codes,headline\n2021-01-04,${codes},Up` });
      expect(news[0].codes).toEqual(['6758.T', '7203.T']);
    },
  );

  it.each(['Apple', '"Apple, Inc.; Ford Motor"', 'None', 'NaN'])(
    'may be named, or left to the text, as in %s',
    async (codes) => {
      const news = `time,company,headline\n2021-01-04,${codes},${codes[0] === 'N' ? 'Apple' : 'Profit'} is up`;
      const found = await read(us, { prices: pricesOf('AAPL'), universe: 'symbol,name\nAAPL,"Apple, Inc."', news });
      expect(found.news[0].codes).toEqual(['AAPL']);
    },
  );

  it('may be the name of the file or of its folder, but a year is no stock', async () => {
    const table = (headline) => `time,headline\n2021-01-04,${headline}`;
    const news = { '7203.T.csv': table('A'), '6758/jan.csv': table('B'), '2002/jan.csv': table('C') };
    const found = await read(tse, { prices: pricesOf('7203', '6758', '2002'), news });
    expect(found.news.map(({ codes }) => codes[0])).toEqual(['7203.T', '6758.T']);
  });
});

it('gives a reason for each row that it drops', async () => {
  const rows = ['2021-01-04,7203,Up', '2021-01-04,7203,Up', 'soon,7203,Up', ',7203,Up', '2021-01-04,7203,'];
  const more = ['2021-01-04,F.N,Up', '2021-01-04,,Up', '2021-01-04,6758,Up', '2021-01-04,9984,Up'];
  const { accounts } = await read(tse, {
    prices,
    universe: '7203\n9984',
    news: ['time,codes,headline', ...rows, ...more].join('\n'),
  });
  expect(accounts.news.kept).toBe(1);
  expect(Object.keys(accounts.news.dropped).sort()).toEqual([
    'a duplicate of another row',
    'its stocks are not in the universe',
    'its stocks have no prices',
    'its time cannot be read',
    'no code, and no known name in its text',
    'no text',
    'no time',
    'none of its codes is of this market',
  ]);
});

it('keeps nothing in a headline or a name that a terminal would obey', async () => {
  const text = '"\x1b[32mToyota\x1b[0m\x07\n gains"';
  const found = await read(tse, {
    prices,
    news: `time,codes,headline\n2021-01-04,7203,${text}`,
    universe: `code,name\n7203,${text}`,
  });
  expect([found.news[0].headline, found.universe.get('7203.T').name]).toEqual(['Toyota gains', 'Toyota gains']);
});

it('takes a mapping of columns, and refuses one that no file has', async () => {
  const news = 'Tag,Uhrzeit,Aktie,Titel\n13.01.2021,08:00,7203,Hoch';
  const columns = { time: 'Tag', clock: 'Uhrzeit', codes: 'Aktie', headline: 'Titel' };
  expect(await timesOf(news, { columns, timezone: 'Europe/Berlin' })).toEqual(['2021-01-13T07:00:00']);
  await expect(timesOf(at('2021-01-04'), { columns: { body: 'Inhalt' } })).rejects.toThrow(
    'data.columns.body: no file has',
  );
});
