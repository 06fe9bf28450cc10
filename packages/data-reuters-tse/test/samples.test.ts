import { tse } from '@openbell/data-reuters-tse';
import { us } from '@openbell/data-stocknet';
import { describe, expect, it } from 'vitest';
import { hasRealData } from '../../../tools/testing/files';
import { bothCalendars, overlap } from '../../market/test/calendar';
import { listed, pricesOf, quote, read, sample } from '../../market/test/helpers';

describe.skipIf(!hasRealData('formats'))('real files', () => {
  const calendar = () => bothCalendars(tse.exchange, 'xtks');

  it('Machine Readable News', async () => {
    const { accounts, news } = await read(tse, { news: sample('reuters-mrn'), prices: pricesOf('6098', '7911') });
    expect(accounts.news).toMatchObject({ formats: ['Machine Readable News'], read: 15, kept: 1 });
    expect(news[0].story).toBe('nIfp7HBgxs');
    expect(listed(news)[0].slice(0, 2)).toEqual(['2021-12-09T08:10:16', '6098.T 7911.T']);
  });

  it('Eikon headlines, dated by their version and linked by the RIC in their text', async () => {
    const market = { ...us, news: tse.news };
    const { accounts, news } = await read(market, { news: sample('eikon-headlines'), prices: pricesOf('HOG') });
    expect(accounts.news).toMatchObject({ formats: ['Eikon headlines'], read: 100 });
    expect(news.at(-1)).toMatchObject({ time: Date.parse('2020-03-18T23:48:18.959Z'), codes: ['HOG'] });
  });

  it.each([
    ['jquants-v1', 'J-Quants V1', 1, 1, '8697.T', '2022-01-18', 2482, 2465],
    ['jquants-v2', 'J-Quants V2', 1, 1, '8697.T', '2023-03-24', 2047, 2045],
    ['yfinance-classic/285A.T_daily.csv', 'plain prices', 108, 103, '285A.T', '2024-12-18', 1440, 1601],
  ])('%s', async (path, format, rows, days, code, day, open, close) => {
    const { accounts, prices } = await read(tse, { prices: sample(path) });
    expect(accounts.prices).toMatchObject({ formats: [format], read: rows, kept: days });
    expect(quote(prices, code, day)).toEqual([open, close]);
  });

  it("yfinance with three header rows, on the calendar's days", async () => {
    const { accounts, prices } = await read(tse, { prices: sample('yfinance-three-header') });
    expect(accounts.prices.read).toBe(702);
    const adjusted = 599.299072265625;
    expect(quote(prices, '7203.T', '2013-01-04')).toEqual(
      [(840 * adjusted) / 852, adjusted].map((x) => expect.closeTo(x, 6)),
    );
    const { own, open } = overlap((await calendar()).real, prices.days);
    expect(own).toEqual(open);
  });

  it("Stooq's Nikkei, with a row that lacks its volume, on the calendar's days", async () => {
    const context = [{ market: tse, prices: sample('stooq').path }];
    const {
      accounts,
      context: [{ days, series }],
    } = await read(tse, { prices: pricesOf('7203'), context });
    expect(accounts.context).toMatchObject({ read: 1090, kept: 1090 });
    expect([days[0], series.open[0], series.close[0]]).toEqual(['2008-01-04', 15155.73, 14691.41]);
    expect(series.close[days.indexOf('2012-06-06')]).toBe(8533.53);
    const { own, open } = overlap((await calendar()).real, days);
    expect(own).toEqual(open);
  });

  it("JPX's members, in Shift-JIS with footnotes", async () => {
    const { accounts, universe } = await read(tse, { universe: sample('jpx-topix-weight'), prices: pricesOf('7203') });
    expect(accounts.universe).toMatchObject({ formats: ['JPX members'], read: 1650, kept: 1650 });
    expect(universe.get('7203.T').name).toBe('トヨタ自動車');
    expect([...universe.keys()].filter((code) => /[A-Z].*\./.test(code))).toHaveLength(18);
  });

  it("has the calendar's sessions, with the later close from 2024-11-05", async () => {
    const { real, ours } = await calendar();
    expect(real).toHaveLength(3911);
    expect(ours).toEqual(real);
    expect(tse.exchange.session('2024-11-05').close).toBe(Date.parse('2024-11-05T06:30Z'));
  });
});
