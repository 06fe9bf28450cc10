// Every file here is made up, from what the vendors say of their formats.
import { china } from '@openbell/data-china';
import { describe, expect, it } from 'vitest';
import { listed, pricesOf, quote, read, returns } from '../../market/test/helpers';
import { encode } from '../../tables/test/encode';

const { exchange } = china;

describe('the exchanges', () => {
  it.each(
    Object.entries({
      '600000.SH':
        "600000 600000.SH sh.600000 sh600000 SH600000 SH#600000 600000.SS 600000.ss 600000.XSHG '600000 ６０００００",
      '000001.SZ': '1 1.0 000001 sz.000001 SZ#000001 000001.XSHE',
      '688981.SH': '688981',
      '300750.SZ': '300750',
      '830799.BJ': '830799 bj830799',
      '920002.BJ': '920002',
    }),
  )('know every spelling of %s', (code, spellings) => {
    expect(new Set(spellings.split(' ').map(exchange.code))).toEqual(new Set([code]));
  });

  it.each(['sh.000001', '000300.SH', '399001.SZ', '600000.SZ', '00700.HK', '0', 'AAPL'])(
    'take %s for no stock',
    (text) => {
      expect(exchange.code(text)).toBeUndefined();
    },
  );

  it.each([
    ['600000.SH', '2021-01-04', 0.1, 0.05],
    ['600000.SH', '2026-07-06', 0.1, 0.1],
    ['300750.SZ', '2020-08-21', 0.1, 0.05],
    ['300750.SZ', '2020-08-24', 0.2, 0.2],
    ['688981.SH', '2021-01-04', 0.2, 0.2],
    ['830799.BJ', '2022-01-04', 0.3, 0.3],
  ])('limit %s on %s to %d, or to %d under ST', (code, day, ...limits) => {
    expect([exchange.limit(code, day), exchange.specialLimit(code, day)]).toEqual(limits);
  });
});

describe('linking by name', () => {
  const members = [
    '601318,中国平安,平安保险|Ping An',
    '000001,平安银行,',
    '000002,万 科Ａ,',
    '600518,*ST康美,',
    '000100,TCL科技,',
    '000504,ST生物,',
    '600000,浦发银行,',
  ];
  const market = {
    universe: `code,name,aliases\n${members.join('\n')}`,
    prices: pricesOf(...members.map((row) => row.slice(0, 6))),
  };

  it.each([
    ['中国平安发布年报', '601318.SH'],
    ['平安银行发布年报', '000001.SZ'],
    ['中国平安银行发布年报', '000001.SZ'],
    ['中国平安增持平安银行', '000001.SZ 601318.SH'],
    ['平安保险理赔', '601318.SH'],
    ['Ping An lifts its dividend', '601318.SH'],
    ['万科A涨停，万科回应', '000002.SZ'],
    ['ＴＣＬ科技回购', '000100.SZ'],
    ['ST康美摘帽', '600518.SH'],
    ['＊ＳＴ康美跌停', '600518.SH'],
    ['*ST生物公告', '000504.SZ'],
    ['某银行（600000.SH）与（000002）合作', '000002.SZ 600000.SH'],
    ['祝大家一路平安', ''],
    ['生物医药板块走强', ''],
    ['成交600000股，金额1600000元', ''],
    ['上证指数(000001)收涨', ''],
    ['Shopping Annual report', ''],
  ])('%s', async (headline, codes) => {
    const { news } = await read(china, {
      ...market,
      news: `time,headline\n2021-01-04,${headline}\n2021-01-05,浦发银行`,
    });
    expect(news.length > 1 ? news[0].codes.join(' ') : '').toBe(codes);
  });

  it('gives reposts one story, and other figures another', async () => {
    const titles = [
      '平安银行：净利润增长12.5%',
      '平安银行:净利润增长１２.５％！',
      '【平安银行：净利润增长12.5%】据公告',
      '平安银行：净利润增长125%',
    ];
    const rows = titles.map((title, k) => `2021-01-04 10:0${k},${title},`);
    const { news } = await read(china, { ...market, news: `datetime,content,title\n${rows.join('\n')}` });
    expect(news.map(({ story }) => story === news[0].story)).toEqual([true, true, true, false]);
  });

  it('reads a scraped table in GBK, whose zone it has to be told', async () => {
    const news = encode('日期,时间,标题,正文\r\n2021/1/4,9:20,年报发布,浦发银行今日公告\r\n', 'gbk');
    await expect(read(china, { ...market, news })).rejects.toThrow('data.timezone');
    const found = await read(china, { ...market, news, timezone: 'Asia/Shanghai' });
    expect(listed(found.news)).toEqual([['2021-01-04T01:20:00', '600000.SH', '年报发布']]);
  });

  it("takes AkShare's query word for a code, a name, or neither", async () => {
    const rows = ['2,甲,', '浦发银行,乙,', '保险,丙,<em>中国</em>平安'].map((row) => `${row},2021-01-04 10:00:00`);
    const { news } = await read(china, { ...market, news: `关键词,新闻标题,新闻内容,发布时间\n${rows.join('\n')}` });
    expect(Object.fromEntries(news.map(({ headline, codes }) => [headline, codes[0]]))).toEqual({
      甲: '000002.SZ',
      乙: '600000.SH',
      丙: '601318.SH',
    });
  });
});

describe('prices', () => {
  it("adjusts Tushare's prices by a file of adj_factor", async () => {
    const { prices, accounts } = await read(china, {
      prices: {
        'daily.csv': 'ts_code,trade_date,open,close\n000001.SZ,20200528,5,5.1\n000001.SZ,20200527,10,10',
        'factors.csv': ',ts_code,trade_date,adj_factor\n0,000001.SZ,20200528,6\n1,000001.SZ,20200527,3',
      },
    });
    expect(returns(prices, '000001.SZ')).toEqual([0.02]);
    expect(accounts.prices).toMatchObject({ kept: 4, formats: ['Tushare adj_factor', 'Tushare daily'] });
  });

  it("adjusts AkShare's unadjusted prices for nothing, and takes a jump past the limit for a split", async () => {
    const rows = ['2021-01-04,2,10,10', '2021-01-05,2,11,11', '2021-01-06,2,8,8'].map((row) => `${row},1,1`);
    const { prices, splits } = await read(china, { prices: `日期,股票代码,开盘,收盘,振幅,换手率\n${rows.join('\n')}` });
    expect(returns(prices, '000002.SZ')).toEqual([0.1, NaN]);
    expect([...prices.series.get('000002.SZ').openLimit]).toEqual([0, 1, 0]);
    expect(splits).toMatchObject([{ code: '000002.SZ', day: '2021-01-06' }]);
  });

  it.each([
    ['no title or header', '20210104,9,11,8,10,5,50\r\n20210105,10,11,9,10.5,5,50\r\n数据来源:通达信\r\n'],
    [
      'tabs',
      '600000 浦发银行 日线 不复权\r\n  日期\t 开盘\t 最高\t 最低\t 收盘\t 成交量\t 成交额\r\n2021/01/04\t9\t11\t8\t10\t5\t50\r\n2021/01/05\t10\t11\t9\t10.5\t5\t50\r\n#数据来源:通达信\r\n',
    ],
  ])('reads Tongdaxin with %s', async (_, text) => {
    const { prices, accounts } = await read(china, { prices: { 'SH#600000.txt': encode(text, 'gbk') } });
    expect(quote(prices, '600000.SH', '2021-01-04')).toEqual([9, 10]);
    expect(accounts.prices).toMatchObject({ read: 2, kept: 2 });
  });

  it('refuses a series whose impossible returns show subtraction, though no price is negative', async () => {
    const closes = [0.1, 0.2, 0.1, 0.3, 0.2, 0.4, 0.6];
    const rows = closes.map((close, k) => `2021-03-${15 + k + (k > 4) * 2},600000,${close},${close}`);
    await expect(read(china, { prices: `date,code,open,close\n${rows.join('\n')}` })).rejects.toThrow(
      /7: the series is adjusted by subtraction/,
    );
  });
});
