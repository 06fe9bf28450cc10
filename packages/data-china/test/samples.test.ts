import { readFileSync } from 'node:fs';
import { china } from '@openbell/data-china';
import { localTime, readCsv } from '@openbell/market';
import { Ledger, readTables } from '@openbell/tables';
import { describe, expect, it } from 'vitest';
import { hasRealData } from '../../../tools/testing/files';
import { bothCalendars, overlap } from '../../market/test/calendar';
import { pricesOf, quote, read, returns, sample } from '../../market/test/helpers';

const beijing = (time) => localTime(time, 'Asia/Shanghai');

describe.skipIf(!hasRealData('formats'))('real news files', () => {
  it('Tushare news, whose titles are all empty', async () => {
    const news = sample('tushare-news/sina-2020-05-17.csv');
    const found = await read(china, { news, prices: pricesOf('600000'), universe: 'code,name\n600000,阿斯利康' });
    expect(found.accounts.news).toMatchObject({ formats: ['Tushare news'], read: 270 });
    expect(Object.values(found.newsSpan).map(beijing)).toEqual(['2020-05-17 00:04:08', '2020-05-17 23:57:49']);
    expect(beijing(found.news.at(-1).time)).toBe('2020-05-17 23:55:53');
    expect(found.news.at(-1).headline).toMatch(/^阿斯利康/);
  });

  it('Tushare major_news, with line breaks in its fields', async () => {
    const { accounts, news } = await read(china, {
      news: sample('tushare-major-news/general-2020-10-12.csv'),
      prices: pricesOf('600000'),
      universe: 'code,name\n600000,旅游价格',
    });
    expect(accounts.news).toMatchObject({ formats: ['Tushare major_news'], read: 13 });
    expect([news.at(-1).headline, beijing(news.at(-1).time)]).toEqual([
      '降价60% 节后旅游价格大跳水',
      '2020-10-12 23:53:47',
    ]);
  });

  it('AkShare, out of order', async () => {
    const { accounts, news } = await read(china, {
      news: sample('akshare-news/stock_news_em.csv'),
      prices: pricesOf('603777'),
    });
    expect(accounts.news).toMatchObject({ formats: ['AkShare stock_news_em'], read: 100 });
    expect(news.find(({ time }) => beijing(time) === '2025-10-14 20:31:25').codes).toEqual(['603777.SH']);
    expect(beijing(news.at(-1).time)).toBe('2025-10-18 07:48:24');
  });

  it('Astock, whose codes have lost their zeros', async () => {
    const { accounts, news } = await read(china, {
      news: sample('astock-news/test.csv'),
      prices: pricesOf('002376', '000157'),
    });
    expect(accounts.news).toMatchObject({ formats: ['Astock'], read: 28 });
    expect(beijing(news.find(({ codes }) => codes[0] === '002376.SZ').time)).toBe('2020-07-16 17:02:00');
    expect(news.some(({ codes }) => codes[0] === '000157.SZ')).toBe(true);
  });

  it('CMIN, by the name of its folder, at the end of its day', async () => {
    const { news } = await read(china, {
      news: sample('cmin'),
      prices: pricesOf('000100'),
      universe: 'code,name\n100,TCL科技',
    });
    expect(news).toMatchObject([{ codes: ['000100.SZ'], headline: 'TCL集团出售金能电池加速剥离非核心业务' }]);
    expect(beijing(news[0].time)).toBe('2018-01-03 23:59:59');
  });
});

describe.skipIf(!hasRealData('formats'))('real price files', () => {
  const prices = (path) => read(china, { prices: sample(path) });

  it.each([
    ['tushare-daily/000001.SZ.csv', 'Tushare daily', 1212, 0, '000001.SZ', '2020-01-02', 16.65, 16.87],
    ['tushare-daily/000858.csv', 'Tushare daily', 266, 0, '000858.SZ', '2016-01-04', 24.9516, 23.3933],
    ['baostock/history_A_stock_k_data.csv', 'Baostock', 125, 0, '002057.SZ', '2017-07-03', 12.85, 13.19],
    ['baostock/000004.SZ.csv', 'Baostock', 738, 11, '000004.SZ', '2000-01-04', 8.5102767, 8.69939396],
    ['tongdaxin/SZ#000001.txt', 'Tongdaxin', 1237, 0, '000001.SZ', '2011-01-04', 6.49, 6.58],
    ['netease/000938.csv', 'NetEase', 524, 2, '000938.SZ', '1999-11-04', 26.75, 51.92],
  ])('%s', async (path, format, rows, suspended, code, day, open, close) => {
    const { accounts, prices: found } = await prices(path);
    expect(accounts.prices).toMatchObject({ formats: [format], read: rows, kept: rows - suspended });
    expect(accounts.prices.dropped).toEqual(suspended ? { suspended } : {});
    expect(quote(found, code, day)).toEqual([open, close]);
  });

  it('finds the first suspensions, and the days under special treatment', async () => {
    expect(quote((await prices('baostock/000004.SZ.csv')).prices, '000004.SZ', '2000-05-12')).toEqual([NaN, NaN]);
    expect(quote((await prices('netease/000938.csv')).prices, '000938.SZ', '2000-04-25')).toEqual([NaN, NaN]);
    let special = 0;
    const source = { paths: sample('baostock/000004.SZ.csv').path, layouts: china.prices, ledger: new Ledger('') };
    for await (const table of readTables(source)) {
      for await (const records of table.batches())
        special += records.filter((row) => row.text('special') === '1').length;
    }
    expect(special).toBe(274);
  });

  it("gives Tushare's own pct_chg on every day, ex-dividend days too, and on the calendar's days", async () => {
    const { prices: found } = await prices('tushare-daily/000001.SZ.csv');
    const rows = (await readCsv(sample('tushare-daily/000001.SZ.csv').path)).reverse();
    expect(rows.slice(1).filter((row, t) => row.pre_close !== rows[t].close)).toHaveLength(6);
    returns(found, '000001.SZ').forEach((move, t) => expect(100 * move).toBeCloseTo(Number(rows[t + 1].pct_chg), 1));
    const { own, open } = overlap((await bothCalendars(china.exchange, 'xshg')).real, found.days);
    expect(own).toEqual(open);
  });

  it('AkShare, which is refused until its file is named for a code', async () => {
    await expect(prices('akshare-hist/stock_zh_a_hist_df.csv')).rejects.toThrow(/60: no code.*name the file/);
    const content = readFileSync(sample('akshare-hist/stock_zh_a_hist_df.csv').path);
    const { accounts, prices: found } = await read(china, { prices: { '600000.csv': content } });
    expect(accounts.prices).toMatchObject({ formats: ['AkShare stock_zh_a_hist'], kept: 60 });
    expect(quote(found, '600000.SH', '2023-01-03')).toEqual([6.61, 6.94]);
  });

  it('Tongdaxin, which names its company and lacks 20 days, and whose series with negative prices is refused', async () => {
    const {
      accounts,
      prices: found,
      news,
    } = await read(china, {
      prices: sample('tongdaxin'),
      news: 'time,headline\n2012-01-04,平安银行发布公告',
    });
    expect(news[0].codes).toEqual(['000001.SZ']);
    expect([...found.series.keys()]).toEqual(['000001.SZ']);
    expect(
      Object.entries(accounts.prices.dropped).find(([reason]) => reason.includes('subtraction'))[1],
    ).toBeGreaterThan(700);
    expect(accounts.prices.read - accounts.prices.kept).toBe(737);
    const { own, open } = overlap((await bothCalendars(china.exchange, 'xshg')).real, found.days);
    expect(open.length - own.length).toBe(20);
    await expect(prices('tongdaxin/SH#600000.txt')).rejects.toThrow(/adjusted by subtraction.*export it unadjusted/);
  });

  it('yfinance, with its open adjusted as its close is', async () => {
    const { accounts, prices: found } = await prices('yfinance-classic/600000.csv');
    expect(accounts.prices).toMatchObject({ read: 623, dropped: { 'no volume': 62 } });
    const [open, close] = quote(found, '600000.SH', '1999-11-10');
    expect([open * (3.23545 / 1.403373), close]).toEqual([expect.closeTo(3.43948, 8), 1.403373]);
  });

  it("has the calendar's days and closes, and fixes the open five minutes before trading begins", async () => {
    const { real, ours } = await bothCalendars(china.exchange, 'xshg');
    expect(real).toHaveLength(3886);
    expect(ours).toEqual(real.map((session) => ({ ...session, open: session.open - 5 * 60_000 })));
  });
});
