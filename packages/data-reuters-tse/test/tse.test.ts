// Every file here is made up, from what the vendors say of their formats.
import { gzipSync } from 'node:zlib';
import { tse } from '@openbell/data-reuters-tse';
import { describe, expect, it } from 'vitest';
import { listed, pricesOf, read, returns } from '../../market/test/helpers';

const prices = pricesOf('7203', '6758', '6753');
const plain = (...headlines) =>
  `time,codes,headline\n${headlines.map((text, k) => `2021-01-04T10:${10 + k}Z,7203,${text}\n`).join('')}`;

it.each([
  ['7203.T', ['7203', '72030', '7203.T', '7203.jp', '7203 JP Equity', '７２０３', '7203.0']],
  ['130A.T', ['130A', '130a0', '130A.T']],
  [undefined, ['JPY=', '.N225', '7203.OS', '0700.HK', '72035', 'AAPL.O']],
])('spells a code as %s', (code, spellings) => {
  expect(new Set(spellings.map(tse.exchange.code))).toEqual(new Set([code]));
});

describe('Reuters', () => {
  it('daily files: by the take, month first, in UTC, in English, about Tokyo', async () => {
    const { news, accounts } = await read(tse, {
      prices,
      timezone: 'Asia/Tokyo',
      news: {
        '2015/03/04/2015-03-04.csv': [
          'Unique_Story_Index,PNAC,Story_Date_Time,Take_Date_Time,Headline,Story_Body,Products,Topics,Related_RICs,Attribution,Language,Issuer_OrgID,PILC,DATETIME,year,month,day',
          `a,n1,03/03/2015 20:00:00,03/04/2015 00:00:00,UPDATE 2-Toyota gains,"${'long\n'.repeat(1e5)}",E,JP,7203.T JPY= 6758.T,RTRS,en,,,,2015,3,4`,
          'b,n2,03/04/2015 01:00:00,03/04/2015 01:00:00,トヨタ,,E,JP,7203.T,RTRS,ja,,,,2015,3,4',
          'c,n3,03/04/2015 01:00:00,03/04/2015 01:00:00,Ford and 7203.T,,E,US,F.N,RTRS,en,,,,2015,3,4',
        ].join('\n'),
      },
    });
    expect(listed(news)).toEqual([['2015-03-04T00:00:00', '6758.T 7203.T', 'Toyota gains']]);
    expect(accounts.news.dropped).toEqual({
      'in another language than data.language': 1,
      'none of its codes is of this market': 1,
    });
  });

  it('the archive: each event is a version of its own time', async () => {
    const header =
      'DATE,TIME,UNIQUE_STORY_INDEX,EVENT_TYPE,PNAC,STORY_DATE_TIME,TAKE_DATE_TIME,HEADLINE_ALERT_TEXT,ACCUMULATED_STORY_TEXT,TAKE_TEXT,PRODUCTS,TOPICS,RELATED_RICS,NAMED_ITEMS,HEADLINE_SUBTYPE,STORY_TYPE,TABULAR_FLAG,ATTRIBUTION,LANGUAGE';
    const row = (hour, story, event, headline = '', take = '', rics = '7203.T', product = 'E') =>
      `2015-03-04,0${hour}:00:00.000,${story},${event},n,2015-03-04 01:00:00,,${headline},,${take},${product},,${rics},,,S,,RTRS,EN`;
    const rows = [
      row(6, 's', 'DELETE', '', '', ''),
      row(5, 's', 'STORY_TAKE_OVERWRITE', '', 'Anew.'),
      row(4, 's', 'STORY_TAKE_APPEND', '', 'Second.'),
      row(3, 's', 'STORY_TAKE_APPEND', '', 'First.'),
      row(2, 's', 'HEADLINE', 'Toyota lifts forecast'),
      row(1, 's', 'ALERT', 'TOYOTA FORECAST UP'),
      row(1, 't', 'ALERT', 'IGNORE THIS', '', '7203.T', 'TEST'),
      row(1, 'u', 'DELETE'),
    ];
    const { news, accounts } = await read(tse, { prices, news: [header, ...rows].join('\n') });
    expect(
      news.map(({ time, story, body, deleted }) => [new Date(time).getUTCHours(), story, deleted ?? body]),
    ).toEqual([
      [1, 's', undefined],
      [2, 's', undefined],
      [3, 's', 'First.'],
      [4, 's', 'First.\nSecond.'],
      [5, 's', 'Anew.'],
      [6, 's', true],
    ]);
    expect(
      news.slice(1).every(({ headline, codes }) => headline === 'Toyota lifts forecast' && codes[0] === '7203.T'),
    ).toBe(true);
    expect(accounts.news.dropped).toEqual({
      'a test message': 1,
      'an update or deletion of a story that is not kept': 1,
    });
  });

  it('Machine Readable News, gzipped: a repeat under another id is the same story', async () => {
    const message = (altId, hour, more) => ({
      data: {
        ...{ altId, headline: 'Sony raises its outlook', body: '', language: 'EN', pubStatus: 'stat:usable' },
        ...{ firstCreated: '2021-01-04T00:00:00.000Z', versionCreated: `2021-01-04T0${hour}:00:00.000Z` },
        ...{ subjects: ['N2:JP', 'P:7203', 'R:6758.T', 'R:JPY='], ...more },
      },
    });
    const Items = [
      message('a', 1),
      message('b', 2, { headline: 'RPT-Sony raises its outlook' }),
      message('a', 3, { pubStatus: 'stat:canceled' }),
    ];
    const { news } = await read(tse, { prices, news: gzipSync(JSON.stringify({ Items })) });
    expect(
      news.map(({ time, codes, story, deleted }) => [new Date(time).getUTCHours(), codes, story, deleted]),
    ).toEqual([
      [1, ['6758.T'], 'a', undefined],
      [2, ['6758.T'], 'a', undefined],
      [3, ['6758.T'], 'a', true],
    ]);
  });

  it('lseg-data: the versions of a storyId are one story', async () => {
    const rows = [1, 2].map(
      (k) => `2021-01-04 0${k}:00:00,Sony <6758.T> take ${k},urn:newsml:reuters.com:20210104:nL1:${k},NS:RTRS`,
    );
    const { news } = await read(tse, {
      prices,
      news: `versionCreated,headline,storyId,sourceCode\n${rows.join('\n')}`,
    });
    expect(listed(news)[0]).toEqual(['2021-01-04T01:00:00', '6758.T', 'Sony <6758.T> take 1']);
    expect(news[1].story).toBe(news[0].story);
  });

  it('takes off prefixes, and nothing else', async () => {
    const prefixes = ['UPDATE 2-', 'RPT-UPDATE 1-', 'CORRECTED (OFFICIAL)-', 'BRIEF-', 'REFILE - '];
    const { news } = await read(tse, {
      prices,
      news: plain(...prefixes.map((prefix) => `${prefix}Toyota gains`), 'U.S.-Japan talks'),
    });
    expect(news.map(({ headline }) => headline)).toEqual([...prefixes.map(() => 'Toyota gains'), 'U.S.-Japan talks']);
    expect(new Set(news.map(({ story }) => story)).size).toBe(2);
  });
});

describe('topics', () => {
  const news = plain('Toyota profits rise', 'Toyota is sued', 'Toyota issue of the day', 'Toyota wins a rally');
  const kept = async (more) => (await read(tse, { prices, news, ...more })).news.map(({ headline }) => headline);

  it('keep headlines with a keyword, as a whole word in any form', async () => {
    expect(await kept({ topics: 'paper' })).toEqual(['Toyota profits rise', 'Toyota is sued']);
    expect(await kept({ topics: ['Affairs'] })).toEqual(['Toyota is sued']);
  });

  it("come from the user's file where there is one", async () => {
    expect(await kept({ topics: 'paper', lexicon: 'topic;keyword\nsport;rally|race' })).toEqual([
      'Toyota wins a rally',
    ]);
    await expect(kept({ topics: ['sport'] })).rejects.toThrow('"sport" is not a topic. Choose from earnings');
    await expect(kept({ topics: 'paper', lexicon: 'topic,keyword\nsport,' })).rejects.toThrow('line 2');
  });
});

it.each([
  ['Sharp and Toyota Motor agree', '6753.T 7203.T'],
  ["SONY's quarter", '6758.T'],
  ['ソニー<6758>が続伸', '6758.T'],
  ['A sharp fall at Sonya in 7203 shops', ''],
])('links "%s" to %j', async (headline, codes) => {
  const universe = 'code,name\n7203,TOYOTA MOTOR CORPORATION\n6758,"Sony Co., Ltd."\n6753,Sharp Corp';
  const { news } = await read(tse, {
    prices,
    universe,
    news: `time,headline\n2021-01-04,${headline}\n2021-01-05,Sony`,
  });
  expect(news.length > 1 ? news[0].codes.join(' ') : '').toBe(codes);
});

it("applies J-Quants' factor from its day on, even if that day has no trade", async () => {
  const rows = ['04,72030,100,100,5,1', '05,72030,51,51,5,0.5', '06,72030,,,,0.5', '07,72030,25.5,25.5,5,1'];
  const table = `Date,Code,Open,Close,Volume,AdjustmentFactor\n${rows.map((row) => `2021-01-${row}`).join('\n')}`;
  const found = await read(tse, { prices: table });
  expect([...found.prices.series.get('7203.T').close]).toEqual([100, 102, NaN, 102]);
  expect(returns(found.prices, '7203.T')).toEqual([0.02, NaN, NaN]);
});
