import { us } from '@openbell/data-stocknet';
import { isTradingDay } from '@openbell/market';
import { expect, it } from 'vitest';
import { hasRealData } from '../../../tools/testing/files';
import { listed, pricesOf, read, sample } from '../../market/test/helpers';

const prices = pricesOf('AAPL', 'BRK-A');

it.each([
  ['AAPL', ['aapl', '$AAPL', 'NASDAQ:AAPL', 'AAPL.O', 'aapl.us']],
  ['BRK-A', ['BRK.A', 'BRK/A', 'brk-a']],
  [undefined, ['^GSPC', '7203.T', 'Apple Inc']],
])('spells a code as %s', (code, spellings) => {
  expect(new Set(spellings.map(us.exchange.code))).toEqual(new Set([code]));
});

it('opens at 09:30 in summer and in winter, and not on a holiday', () => {
  const opens = ['2021-03-12', '2021-03-15'].map((day) => new Date(us.exchange.session(day).open).toISOString());
  expect(opens).toEqual(['2021-03-12T14:30:00.000Z', '2021-03-15T13:30:00.000Z']);
  expect(['2021-07-05', '2021-07-06'].map((day) => isTradingDay(us.exchange, day))).toEqual([false, true]);
});

it('dates a tweet by created_at and not by its file, and takes its stock from its folder', async () => {
  const tweet = { text: ['$', 'brk', 'is', 'up'], created_at: 'Wed Jan 01 03:59:03 +0000 2014', user_id_str: '1' };
  const { news } = await read(us, { prices, news: { 'BRK-A/2014-01-05': JSON.stringify(tweet) } });
  expect(listed(news)).toEqual([['2014-01-01T03:59:03', 'BRK-A', '$ brk is up']]);
});

it("takes FNSPID's midnight for no time, in a made-up file", async () => {
  const rows = ['2020-06-05 06:30:54 UTC,Timed,AAPL', '2020-06-05 00:00:00 UTC,Untimed,AAPL'];
  const { news } = await read(us, { prices, news: `Date,Article_title,Stock_symbol\n${rows.join('\n')}` });
  expect(listed(news).map(([time]) => time)).toEqual(['2020-06-05T06:30:54', '2020-06-06T03:59:59']);
});

it.skipIf(!hasRealData('formats'))(
  "reports the times in FNSPID's real scraper output that cannot be used",
  async () => {
    const { news, accounts } = await read(us, { prices, news: sample('fnspid') });
    expect(accounts.news).toMatchObject({ read: 41, dropped: { 'its time cannot be read': 40 } });
    expect(listed(news)[0].slice(0, 2)).toEqual(['2024-01-26T04:59:59', 'AAPL']);
  },
);
